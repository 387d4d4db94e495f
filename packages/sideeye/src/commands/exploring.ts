import { defineCommand } from '@skeptics/core/cli';
import {
  definitionOptions,
  judgeFlags,
  observeFlags,
  operationFlags,
  runOptions,
  verdictFlags,
} from './flags.js';

export const explore = defineCommand({
  usage: 'explore',
  description: 'Judge what a crash at each point leaves on disk',
  jsonTakesPath: true,
  examples: [
    ['sideeye explore --state data --operation "node save.js"', 'Judge by the built-in rules'],
    ['sideeye explore --state db --operation ./migrate --check ./verify', 'Let your own checker judge'],
    ['sideeye explore --config sideeye.toml --case crash.json', 'Save a failure as a case to commit'],
  ],
  options: (parser) =>
    parser.options({
      ...operationFlags,
      ...judgeFlags,
      ...verdictFlags,
      case: { ...observeFlags.work, describe: "Save a failure's case to this file" },
      ...observeFlags,
    }),
  async run(args, context) {
    const options = { ...definitionOptions(args), ...runOptions(args, context), caseFile: args.case };
    return (await import('../explore.js')).runExplore(options);
  },
});

export const preflight = defineCommand({
  usage: 'preflight',
  description: 'Run once without a crash, and list the crash points',
  jsonTakesPath: true,
  examples: [['sideeye preflight --state data --operation "node save.js"', 'See whether it can be explored']],
  options: (parser) => parser.options({ ...operationFlags, ...observeFlags }),
  async run(args, context) {
    const options = { ...definitionOptions(args), ...runOptions(args, context) };
    return (await import('../explore.js')).runPreflight(options);
  },
});

export const replay = defineCommand({
  usage: 'replay <case>',
  description: 'Run a saved failure against the program as it is now',
  jsonTakesPath: true,
  examples: [
    ['sideeye replay crash.json', 'Fails until the bug is fixed'],
    ['sideeye replay crash.json --keep crashed', 'Write the crashed state out to look at'],
  ],
  options: (parser) =>
    parser.positional('case', { type: 'string', demandOption: true, describe: 'A case file' }).options({
      keep: { ...observeFlags.work, describe: 'Write the crashed state to this new folder' },
      'fresh-state': { ...verdictFlags.strict, describe: 'Start the setup from an empty state' },
      ...verdictFlags,
      ...observeFlags,
    }),
  async run(args, context) {
    const options = { ...runOptions(args, context), keep: args.keep, freshState: args.freshState };
    return (await import('../case/replay.js')).replay(args.case, options);
  },
});

export const demo = defineCommand({
  usage: 'demo',
  description: 'Find a planted bug in a small program (exits 1)',
  jsonTakesPath: true,
  examples: [['sideeye demo', 'See what a failure looks like']],
  options: (parser) =>
    parser.options({
      ...observeFlags,
      shim: {
        ...observeFlags.shim,
        requiresArg: false,
        describe: 'Observe with the shim, or with this build of it',
      },
    }),
  async run(args, context) {
    const withShim =
      args.shim === undefined ? {} : { backend: 'shim' as const, shim: args.shim || undefined };
    return (await import('../demo.js')).runDemo({ ...runOptions(args, context), ...withShim });
  },
});
