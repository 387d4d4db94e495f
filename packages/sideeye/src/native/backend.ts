import { spawnSync } from 'node:child_process';
import { problem } from '@skeptics/core';
import type { Backend, Method } from '../options.js';

/** The supervisor wherever it works, since only it sees everything. */
export function chooseBackend(supervisor: string, wanted: Backend | undefined): Backend {
  if (wanted === 'shim') return wanted;
  if (spawnSync(supervisor, ['probe'], { stdio: 'ignore' }).status === 0) return 'supervisor';
  if (wanted === undefined) return 'shim';
  throw problem(
    'ptrace-denied',
    'The supervisor cannot trace programs here.',
    'It needs Linux 5.3 or later with ptrace allowed (in Docker: --cap-add SYS_PTRACE), and no debugger on sideeye. Or use --backend shim.',
  );
}

export function chooseMethod(backend: Backend, wanted: Method | undefined): Method {
  if (backend === 'supervisor') return wanted ?? 'record';
  if (wanted !== 'record') return 'kill';
  const message = "--method record needs the supervisor: the shim's log may lack calls.";
  throw problem('usage', message, 'Leave --method out, and the shim kills once per crash point.');
}
