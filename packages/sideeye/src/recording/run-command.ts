import { spawn } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync, rmSync, symlinkSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { problem } from '@skeptics/core';
import type { Session } from '../session.js';

const MOST_OUTPUT_BYTES = 1024 ** 3;
const KEPT_OUTPUT_BYTES = 8192;
const WATCH_MS = 50;

export type Role = 'setup' | 'operation' | 'check';

export interface CommandEnd {
  status: number | null;
  signal: string | null;
  /** The limit that made sideeye stop it. */
  overran: 'time' | 'output' | null;
  /** Some of its processes outlived it and had to be ended. */
  leftRunning: boolean;
  /** The end of what it printed. */
  output: string;
}

/** Has the command observed, with its log and its standard output in `folder`. */
export interface Observation {
  folder: string;
  killAt: number;
}

/** What the native side reports. */
interface Outcome {
  status?: number;
  signal?: number;
  leftRunning?: boolean;
  unstarted?: number;
  broken?: string;
}

/** Runs one of the definition's commands to its end, or to the timeout. Its input is empty. */
export async function runCommand(
  session: Session,
  role: Role,
  observation?: Observation,
): Promise<CommandEnd> {
  session.signal?.throwIfAborted();
  const errors = openNew(join(session.backup.folder, 'output'));
  const output = observation ? openNew(join(observation.folder, 'stdout')) : errors;
  const files = [...new Set([output, errors])];
  try {
    const args = [...modeArguments(session, role, observation), ...(session.definition[role] ?? [])];
    const { outcome, overran } = await supervise(session, args, output, errors);
    session.signal?.throwIfAborted();
    if (outcome.unstarted) throw unstartable(session, role, outcome.unstarted);
    if (outcome.broken !== undefined || outcome.leftRunning === undefined) {
      const message = `The supervisor stopped while running the ${role}: ${outcome.broken ?? 'it was killed'}.`;
      throw problem(
        'supervisor-failed',
        message,
        `Check that the disk with ${session.backup.folder} has room.`,
      );
    }
    const signal = Object.entries(constants.signals).find(([, number]) => number === outcome.signal)?.[0];
    const { status = null, leftRunning } = outcome;
    return { status, signal: signal ?? null, overran, leftRunning, output: files.map(tailOf).join('') };
  } finally {
    files.forEach((fd) => closeSync(fd));
  }
}

export function describeEnd({ status, signal }: CommandEnd): string {
  return status === null ? `died of ${signal ?? 'a signal'}` : `exited with status ${status}`;
}

export function lastLines(output: string, count: number): string[] {
  return output.trim() === '' ? [] : output.trimEnd().split(/\r?\n/).slice(-count);
}

function modeArguments({ backend, backup, parts }: Session, role: Role, observation?: Observation): string[] {
  if (!observation) return [role === 'setup' ? 'setup' : 'run'];
  const { folder, killAt } = observation;
  if (backend === 'supervisor') return ['trace', folder, backup.state, String(killAt)];
  // The loader splits its variable at spaces and colons, which the path of an installation may hold.
  const library = join(folder, 'shim.so');
  symlinkSync(parts.shim, library);
  return ['preload', folder, backup.state, String(killAt), library];
}

function supervise(
  session: Session,
  args: string[],
  output: number,
  errors: number,
): Promise<{ outcome: Outcome; overran: CommandEnd['overran'] }> {
  const { definition, backup, timeoutMs, signal } = session;
  const names = {
    SIDEEYE_STATE_DIR: backup.state,
    SIDEEYE_STATE_DIR_ALT: definition.state,
    TOY_STATE: backup.state,
  };
  // Detached, so that Ctrl-C reaches only sideeye. The supervisor ends its command when sideeye dies.
  const child = spawn(session.parts.supervisor, args, {
    cwd: definition.cwd,
    env: { ...process.env, ...names, PWD: definition.cwd },
    stdio: ['ignore', output, errors, 'pipe'],
    detached: true,
  });
  const deadline = performance.now() + timeoutMs;
  let overran: CommandEnd['overran'] = null;
  const watch = setInterval(() => {
    if (performance.now() > deadline) overran ??= 'time';
    if (Math.max(fstatSync(output).size, fstatSync(errors).size) > MOST_OUTPUT_BYTES) overran ??= 'output';
    if (overran || signal?.aborted) child.kill('SIGTERM');
  }, WATCH_MS);

  let lines = '';
  (child.stdio[3] as Readable).on('data', (bytes: Buffer) => (lines += bytes.toString()));
  return new Promise<void>((resolve, reject) => child.on('error', reject).on('close', () => resolve()))
    .finally(() => clearInterval(watch))
    .then(() => {
      const reports = lastLines(lines, Infinity).map((line) => JSON.parse(line) as Outcome);
      return { outcome: Object.assign({}, ...reports) as Outcome, overran };
    });
}

/** A new file, since a daemon from the setup may still write to the old one. */
function openNew(file: string): number {
  rmSync(file, { force: true });
  return openSync(file, 'a+', 0o600);
}

function tailOf(fd: number): string {
  const { size } = fstatSync(fd);
  const tail = Buffer.alloc(Math.min(size, KEPT_OUTPUT_BYTES));
  return tail.toString('utf8', 0, readSync(fd, tail, 0, tail.length, size - tail.length));
}

function unstartable({ definition }: Session, role: Role, errno: number): Error {
  const program = definition[role]?.[0] ?? '';
  const cause = getSystemErrorMap().get(-errno)?.[1] ?? `error ${errno}`;
  const hint =
    errno === constants.errno.EACCES
      ? 'Make it executable with chmod +x, or name its interpreter first.'
      : `Check its name and its #! line. Commands run in ${definition.cwd}, where a program needs "./" in front.`;
  return problem('command-not-runnable', `Cannot start the ${role} "${program}": ${cause}.`, hint);
}
