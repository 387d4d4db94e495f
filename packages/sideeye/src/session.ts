import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, problem } from '@skeptics/core';
import type { Definition } from './definition/definition.js';
import { scratchTest, type ScratchTest } from './definition/scratch.js';
import { firstOwnFolder, userId } from './folders.js';
import { chooseBackend, chooseMethod } from './native/backend.js';
import { loadNativeParts, type NativeParts } from './native/parts.js';
import type { Backend, Method, RunOptions } from './options.js';
import { describeEnd, lastLines, runCommand, type CommandEnd } from './recording/run-command.js';
import type { Backup } from './state/backup.js';
import { borrowState } from './state/custody.js';
import { ROOT, type Tree } from './state/tree.js';

export const DEFAULT_TIMEOUT_MS = 60_000;

/** What every stage of one run works with, while sideeye has the state on loan. */
export interface Session {
  definition: Definition;
  backup: Backup;
  parts: NativeParts;
  backend: Backend;
  method: Method;
  strict: boolean;
  allowUnverified: boolean;
  timeoutMs: number;
  isScratch: ScratchTest;
  /** Empties the state before the setup. */
  freshState: boolean;
  signal: AbortSignal | undefined;
  progress: (text: string) => void;
}

export async function withSession<Result>(
  definition: Definition,
  options: RunOptions & { freshState?: boolean },
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const {
    signal,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    onProgress: progress = ignore,
    onWarning: warn = ignore,
  } = options;
  if (!(timeoutMs > 0))
    throw problem('usage', 'The timeout must be more than 0.', 'Give a duration such as 2s.');
  const shipped = await loadNativeParts(warn);
  const parts = { ...shipped, shim: options.shim === undefined ? shipped.shim : resolve(options.shim) };
  const backend = chooseBackend(parts.supervisor, options.backend);
  const method = chooseMethod(backend, options.method);
  const { strict = false, allowUnverified = false, freshState = false } = options;
  const settings = {
    parts,
    backend,
    method,
    strict,
    allowUnverified,
    freshState,
    timeoutMs,
    signal,
    progress,
  };

  progress('Backing up the state');
  const custody = { state: definition.state, work: workFolder(options), supervisor: parts.supervisor };
  return borrowState({ ...custody, timeoutMs, signal, warn }, (backup) =>
    use({ ...settings, definition, backup, isScratch: scratchTest(definition.scratch) }),
  );
}

export function workFolder({ work, cwd = '.' }: RunOptions): string {
  if (work !== undefined) return resolve(cwd, work);
  const own = join(tmpdir(), `sideeye-work-${userId()}`);
  return firstOwnFolder([join(tmpdir(), 'sideeye-work'), own]) ?? own;
}

/** Runs the setup. The state must be as it was found. Returns the limit that it overran, and throws if it failed. */
export async function runSetup(session: Session): Promise<CommandEnd['overran']> {
  const { backup, definition } = session;
  if (session.freshState) {
    backup.directory.write(new Map([...backup.found].filter(([path]) => path === ROOT)), 'all');
  }
  makeStateDirectory(backup.state);
  if (!definition.setup) return null;

  session.progress('Running the setup');
  const end = await runCommand(session, 'setup');
  if (end.overran || end.status === 0) return end.overran;
  const message = [`The setup ${describeEnd(end)}.`, ...lastLines(end.output, 5)].join('\n');
  throw problem('setup-failed', message, 'Run it by hand. It starts from the state as it is now.');
}

/** Reads the state that the operation starts from. */
export function readStart({ backup, definition }: Session): Tree {
  if (definition.setup) backup.pinOutsideLinks();
  return backup.directory.read();
}

function makeStateDirectory(state: string): void {
  try {
    if (!existsSync(state)) mkdirSync(state, { recursive: true });
  } catch (error) {
    const message = `Cannot make the state directory: ${messageOf(error)}.`;
    throw problem('folder-unwritable', message, 'Name a state in a folder that you can write to.');
  }
}

function ignore(): void {}
