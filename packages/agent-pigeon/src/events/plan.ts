import type { CustomCheck, RecognizedCheck } from '../checks/check.js';
import type { View } from '../checks/read-output.js';
import { recognizeCheck } from '../checks/recognize.js';
import { oneOf, splitArguments } from '../shell/arguments.js';
import { fatesOf } from '../shell/fates.js';
import { fileEffectsOf, type FileEffects } from '../shell/file-effects.js';
import { parseLine } from '../shell/parse-line.js';
import { programName, resolveFrom } from '../shell/paths.js';
import type { Command, Dialect, Step } from '../shell/steps.js';
import type { Mask } from './event.js';

/** All that can be known about a shell line before its result is seen. */
export interface Plan {
  root: Step;
  commands: PlannedCommand[];
  /** It runs a check, or reads or changes a file. */
  matters: boolean;
}

export interface PlannedCommand extends FileEffects {
  command: Command;
  program: string;
  check: RecognizedCheck | null;
  /** How much of what it prints the line passes on. */
  view: View;
  /** Files that receive its output. */
  logs: string[];
  hiddenBy: Mask | null;
}

/** Following a line takes time by the square of its length. */
const MAX_COMMANDS = 500;
const isGrep = oneOf('grep egrep rg select-string sls findstr');
const passesThrough = oneOf('tee cat tee-object out-string out-host less more');

/** Null for a line too long or too deep to follow. */
export function planLine(source: string, dialect: Dialect, custom: CustomCheck[]): Plan | null {
  const line = parseLine(source, dialect);
  if (!line || line.commands.length > MAX_COMMANDS) return null;
  const commands = line.commands.map((command): PlannedCommand => {
    const check = recognizeCheck(command.argv, custom, command.text);
    const hidden = check && fatesOf(line.root, command, true, new Map())?.failed;
    const copies = command.pipedInto.filter(({ argv }) =>
      /^(?:tee|tee-object|out-file)$/i.test(argv[0] ?? ''),
    );
    return {
      command,
      program: programName(command.argv[0] ?? ''),
      ...fileEffectsOf(command),
      check,
      view: viewOf(command),
      logs: [
        ...[command, ...command.pipedInto].flatMap(({ writes }) => writes),
        ...copies.flatMap(filesChangedBy),
      ],
      hiddenBy: hidden ? (command.guard ?? 'later-command') : null,
    };
  });
  for (const planned of commands) if (planned.check) planned.view = checkView(planned, commands);
  const matters = commands.some(
    ({ check, reads, changes, command }) =>
      check ?? reads.length + changes.length + command.writes.length > 0,
  );
  return { root: line.root, commands, matters };
}

/** The files whose text a command prints, in whole or in part. */
export function filesShownBy({ command, reads, program }: PlannedCommand): string[] {
  const files = isGrep(program) ? grepArguments(command.argv.slice(1)).files : reads;
  return files.map((file) => resolveFrom(command.directory, file));
}

/** How much of a file is seen through the command that prints it. */
export function viewThrough({ command }: PlannedCommand): View {
  return narrow(filterOf(command), viewOf(command));
}

function filesChangedBy(command: Command): string[] {
  return fileEffectsOf(command).changes.map((file) => resolveFrom(command.directory, file));
}

function viewOf(command: Command): View {
  if (command.captured) return { kind: 'part' };
  if ([command, ...command.pipedInto].some(({ stdoutFile }) => stdoutFile !== null)) {
    return { kind: command.stderrHidden ? 'none' : 'part' };
  }
  return command.pipedInto.map(filterOf).reduce(narrow, { kind: 'whole' });
}

function checkView(check: PlannedCommand, commands: PlannedCommand[]): View {
  const others = commands.filter((other) => other !== check && filesShownBy(other).length > 0);
  const ownLogs = check.command.stdoutFile === null ? [] : check.logs;
  const readers = others.filter(
    (other) =>
      commands.indexOf(other) > commands.indexOf(check) &&
      filesShownBy(other).some((file) => ownLogs.includes(file)),
  );
  const view = readers[0] ? viewThrough(readers[0]) : check.view;
  // An old log that the line also prints could hold another run's summary.
  const showsOtherLog = others.some((other) =>
    filesShownBy(other).some(
      (file) => /\.(?:log|txt|out)$/.test(file) && !commands.some(({ logs }) => logs.includes(file)),
    ),
  );
  // These carry on after a package fails, so the end of the output speaks for the last package only.
  const carriesOn = check.command.argv.some((word) =>
    /^(?:--workspaces|-ws|--no-bail|--continue)$/.test(word),
  );
  // Behind a filter, one package's summary says nothing of another that broke before it had one.
  const filtersMany =
    (view.kind === 'grep' || view.kind === 'head') &&
    (carriesOn ||
      check.command.argv.some((word) => /^(?:-r|--recursive|workspaces|turbo|nx|lerna|tox|nox)$/.test(word)));
  return view.kind !== 'none' && (showsOtherLog || filtersMany || (carriesOn && view.kind === 'tail'))
    ? { kind: 'part' }
    : view;
}

function narrow(first: View, second: View): View {
  if (first.kind === 'whole' || second.kind === 'none') return second;
  if (second.kind === 'whole') return first;
  // The last of the lines that grep kept still include the summary.
  return first.kind === 'grep' && second.kind === 'tail' && second.lines >= 3 ? first : { kind: 'part' };
}

function filterOf({ argv }: Command): View {
  const program = programName(argv[0] ?? '');
  const options = argv.slice(1).join(' ').toLowerCase();
  if (program === 'out-null' || program === 'out-file') return { kind: 'part' };
  if (passesThrough(program)) return { kind: 'whole' };
  if (isGrep(program)) {
    const { words, plain } = grepArguments(argv.slice(1));
    return plain ? { kind: 'grep', words } : { kind: 'part' };
  }
  if (program === 'head' || program === 'tail') {
    if (/(?:^| )(?:-c|--bytes)|\+\d|-n ?-/.test(options)) return { kind: 'part' };
    return { kind: program, lines: Number(/(?:^| )(?:-n? ?|--lines[= ])(\d+)/.exec(options)?.[1] ?? 10) };
  }
  if (!/^(?:select-object|select|get-content|gc)$/.test(program)) return { kind: 'part' };
  const [, end, lines] = /-(last|tail|first|totalcount) (\d+)/.exec(options) ?? [];
  if (!end) return { kind: program.startsWith('g') ? 'whole' : 'part' };
  return { kind: end === 'last' || end === 'tail' ? 'tail' : 'head', lines: Number(lines) };
}

/** The plain words that a grep looks for. It is not `plain` if it inverts, counts or cuts its matches. */
function grepArguments(args: string[]): { words: string[]; files: string[]; plain: boolean } {
  const { operands, options } = splitArguments(args, oneOf('-e -A -B -C -m -g -Pattern -Context'));
  const given = options.flatMap(([name, value]) => (name === '-e' || name === '-Pattern' ? [value] : []));
  const patterns = given.length > 0 ? given : operands.splice(0, 1);
  const words = patterns
    .flatMap((pattern) => pattern.split(/\\?\|/))
    .map((word) => word.replace(/[\\^$()]/g, ''));
  const ignoresCase = options.some(([name]) => /^-[a-zA-Z]*i/.test(name));
  return {
    words: (ignoresCase
      ? words.flatMap((word) => [word.toLowerCase(), word.toUpperCase(), word])
      : words
    ).filter(Boolean),
    files: operands,
    plain: !options.some(([name]) => /^(?:-[EFinw]*[vcoqlm]|--invert|--count|--only|-NotMatch)/.test(name)),
  };
}
