import { extname, resolve } from 'node:path';
import type { Argv } from 'yargs';
import { FORMATS } from '../render/formats.js';
import { problem } from '../report/problem.js';
import type { Command } from './command.js';

export interface Destination {
  format: string;
  file: string | null;
}

const FORMAT_BY_EXTENSION: Record<string, string> = { '.md': 'markdown', '.xml': 'junit' };

export function addOutputFlags(parser: Argv, command: Command): Argv {
  return parser
    .option('format', {
      type: 'string',
      requiresArg: true,
      describe: `${formatsOf(command).join(', ')} (default: text, or as the --output file's name ends)`,
    })
    .option('json', {
      type: command.jsonTakesPath ? 'string' : 'boolean',
      describe: `Short for --format json${command.jsonTakesPath ? '; given a path, also for --output' : ''}`,
    })
    .option('output', {
      type: 'string',
      requiresArg: true,
      describe: 'Write the report to this file; the terminal still gets text',
    })
    .group(['format', 'json', 'output'], 'Output:');
}

export function destinationOf(args: Record<string, unknown>, command: Command): Destination {
  const formats = formatsOf(command);
  const json = args.json !== undefined && args.json !== false;
  const named = typeof args.format === 'string' ? args.format.toLowerCase() : undefined;
  if (named !== undefined && !formats.includes(named)) {
    throw problem('usage', `There is no format "${named}".`, `Use one of: ${formats.join(', ')}.`);
  }
  if (json && named !== undefined && named !== 'json') {
    throw problem('usage', `--json and --format ${named} disagree.`, 'Give only one of them.');
  }
  if (args.output === '') throw problem('usage', '--output is empty.', 'Give the path of the file to write.');
  const files = [args.output, args.json].filter(
    (path): path is string => typeof path === 'string' && path !== '',
  );
  if (files.length > 1)
    throw problem('usage', '--json and --output both name a file.', 'Give only one of them.');

  const file = files[0] === undefined || files[0] === '-' ? null : resolve(files[0]);
  const extension = extname(file ?? '').toLowerCase();
  const implied = FORMAT_BY_EXTENSION[extension] ?? formats.find((format) => `.${format}` === extension);
  return { format: json ? 'json' : (named ?? implied ?? 'text'), file };
}

/** Where to report a command line that did not parse, so that a program that asked for JSON still gets it. */
export function guessDestination(argv: string[], command: Command): Destination {
  const valueOf = (flag: string): string | undefined => {
    const index = argv.findLastIndex((word) => word === flag || word.startsWith(`${flag}=`));
    if (index < 0) return undefined;
    const value = argv[index] === flag ? (argv[index + 1] ?? '') : (argv[index] ?? '').slice(flag.length + 1);
    return value.startsWith('-') ? '' : value;
  };
  const json = valueOf('--json');
  // In `replay --json case.json` the flag swallows the input, which an error report must not replace.
  const jsonNamesFile = command.jsonTakesPath && !command.usage.includes(' ');
  const args = {
    format: valueOf('--format'),
    output: valueOf('--output'),
    json: jsonNamesFile ? json : json !== undefined,
  };
  try {
    return destinationOf(args, command);
  } catch {
    return { format: json !== undefined || args.format === 'json' ? 'json' : 'text', file: null };
  }
}

function formatsOf(command: Command): string[] {
  return [...FORMATS, ...Object.keys(command.extraFormats ?? {})];
}
