import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { packageFolder } from '../../../examples/testslop/replay.mjs';

/** Runs a Node script to its end, and gives its output and wall time. */
export function timed(script, args, cwd) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr, seconds: (performance.now() - started) / 1000 };
}

export function testslop(args, cwd) {
  const { stdout, seconds } = timed(join(packageFolder, 'dist', 'bin.js'), ['twin', '--json', ...args], cwd);
  return { report: JSON.parse(stdout), seconds };
}

/** The run with the middle time. */
export function medianOf(count, measure) {
  return Array.from({ length: count }, measure).sort((a, b) => a.seconds - b.seconds)[Math.floor(count / 2)];
}
