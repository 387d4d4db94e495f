import { existsSync } from 'node:fs';
import { problem } from '@skeptics/core';
import { parseDuration, wholeNumber, type CommandContext } from '@skeptics/core/cli';
import type { InferredOptionTypes, Options } from 'yargs';
import type { DefinitionOptions, RunOptions } from '../options.js';

const DEFAULT_CONFIG = 'sideeye.toml';

const what = { type: 'string', requiresArg: true, group: 'What to run:' } as const;
const how = { type: 'string', requiresArg: true, group: 'How to run it:' } as const;
const toggle = { type: 'boolean', group: how.group } as const;

export const operationFlags = {
  config: { ...what, describe: `A config file, in place of the flags below (default: ${DEFAULT_CONFIG})` },
  state: { ...what, describe: 'The directory whose files must survive a crash' },
  setup: { ...what, describe: 'A command that makes the start state' },
  operation: { ...what, describe: 'The command to crash' },
  'expect-status': { ...what, describe: "The operation's status on success (default: 0)" },
  scratch: { ...what, array: true, describe: 'A glob of files whose content does not matter (repeatable)' },
} as const satisfies Record<string, Options>;

export const judgeFlags = {
  check: { ...what, describe: 'A command that exits 0 on a sound state' },
  marker: { ...what, describe: 'Text that the operation prints on success' },
} as const satisfies Record<string, Options>;

export const observeFlags = {
  timeout: { ...how, describe: 'The limit for each command (default: 60s)' },
  backend: {
    ...how,
    choices: ['supervisor', 'shim'],
    describe: 'supervisor or shim (default: the supervisor where ptrace works)',
  },
  work: { ...how, describe: 'The folder for cases (default: sideeye-work in the temporary folder)' },
  oracle: { ...how, describe: 'Same as --backend supervisor; its path is unused' },
  shim: { ...how, describe: 'Another build of the preload library' },
} as const satisfies Record<string, Options>;

export const verdictFlags = {
  method: {
    ...how,
    choices: ['record', 'kill'],
    describe: 'record (rebuild crashes from one run; the default) or kill (a real kill for each)',
  },
  strict: { ...toggle, describe: 'Fail on the built-in rules beside a checker' },
  'allow-unverified': { ...toggle, describe: 'Let the shim give a PASS, the weaker claim' },
} as const satisfies Record<string, Options>;

type Given<Flags extends Record<string, Options>> = Partial<InferredOptionTypes<Flags>>;

export function definitionOptions(args: Given<typeof operationFlags & typeof judgeFlags>): DefinitionOptions {
  const { state, setup, operation, check, marker, scratch, 'expect-status': status } = args;
  const expectedStatus = status === undefined ? undefined : wholeNumber(status, '--expect-status', 0, 255);
  const flags = { state, setup, operation, check, marker, scratch, expectedStatus };
  const usesDefault =
    Object.values(flags).every((value) => value === undefined) && existsSync(DEFAULT_CONFIG);
  return { ...flags, config: args.config ?? (usesDefault ? DEFAULT_CONFIG : undefined) };
}

export function runOptions(
  args: Given<typeof observeFlags & typeof verdictFlags>,
  context: CommandContext,
): RunOptions {
  if (args.oracle !== undefined && args.backend === 'shim') {
    throw problem(
      'usage',
      '--oracle asks for the supervisor, and --backend for the shim.',
      'Give only one of them.',
    );
  }
  return {
    backend: args.oracle === undefined ? args.backend : 'supervisor',
    method: args.method,
    strict: args.strict,
    allowUnverified: args['allow-unverified'],
    timeoutMs: args.timeout === undefined ? undefined : parseDuration(args.timeout, '--timeout', 's'),
    work: args.work,
    shim: args.shim,
    signal: context.signal,
    onProgress: context.progress,
    onWarning: context.warn,
  };
}
