import { programName, resolveFrom } from './paths.js';
import {
  sequence,
  STATUS_MARKS,
  SUCCEED,
  UNKNOWN_STATUS,
  type Command,
  type Dialect,
  type Step,
} from './steps.js';
import { nestedScript, unwrap } from './wrappers.js';

/** What the shell remembers from one command to the next. A subshell works on a copy. */
export interface Scope {
  directory: string;
  variables: Map<string, string>;
  errexit: boolean;
  pipefail: boolean;
  depth: number;
  /** Shared by all scopes of a line. */
  commands: Command[];
  parse: (source: string, dialect: Dialect, scope: Scope) => Step;
}

export type Redirections = Pick<Command, 'writes' | 'stdoutFile' | 'stderrHidden' | 'input'>;

export const MAX_DEPTH = 6;
const IGNORES_FAILURE =
  /^(?:--exit-zero|--issues-exit-code=0|--fail-never|-fn|-D(?:maven\.test\.failure\.ignore|testFailureIgnore)(?:=true)?)$/;
const CHANGES_DIRECTORY = ['cd', 'pushd', 'chdir', 'set-location', 'push-location', 'sl'];

export function childScope(scope: Scope): Scope {
  return { ...scope, variables: new Map(scope.variables) };
}

/** Builds a step, and also returns the commands in it. */
export function collect(scope: Scope, build: () => Step): [Step, Command[]] {
  const first = scope.commands.length;
  return [build(), scope.commands.slice(first)];
}

export function guarded(scope: Scope, guard: Command['guard'], build: () => Step): Step {
  const [step, commands] = collect(scope, build);
  for (const command of commands) command.guard ??= guard;
  return step;
}

export function buildPipe(scope: Scope, stages: (() => Step)[]): Step {
  const built = stages.map((build) => collect(scope, build));
  for (const [index, [, commands]] of built.entries()) {
    const later = built.slice(index + 1).flatMap(([, stage]) => stage);
    for (const command of commands) {
      command.pipedInto.push(...later);
      if (later.length > 0 && !scope.pipefail) command.guard ??= 'pipe';
    }
  }
  return { type: 'pipe', stages: built.map(([step]) => step), pipefail: scope.pipefail };
}

/** Applies the redirections of a group to each command in it. */
export function redirected(scope: Scope, redirections: Redirections, build: () => Step): Step {
  const writes = redirections.writes.map((file) => resolveFrom(scope.directory, file));
  const stdoutFile = redirections.stdoutFile && resolveFrom(scope.directory, redirections.stdoutFile);
  const [step, commands] = collect(scope, build);
  for (const command of commands) {
    command.stdoutFile ??= stdoutFile;
    command.stderrHidden ||= redirections.stderrHidden;
  }
  commands[0]?.writes.push(...writes);
  return step;
}

export function buildCommand(scope: Scope, words: string[], text: string, redirections: Redirections): Step {
  const { argv, directory } = unwrap(words);
  const { input } = redirections;
  const nested = nestedScript(argv, input);
  return redirected(scope, redirections, () => {
    if (nested && scope.depth < MAX_DEPTH) {
      const inner = { ...childScope(scope), errexit: false, pipefail: false, depth: scope.depth + 1 };
      inner.directory = resolveFrom(scope.directory, directory);
      setOptions(inner, nested.options);
      return { type: 'subshell', body: scope.parse(nested.source, nested.dialect, inner) };
    }
    const command: Command = {
      type: 'command',
      argv,
      text,
      directory: resolveFrom(scope.directory, directory),
      writes: [],
      stdoutFile: null,
      stderrHidden: false,
      input,
      pipedInto: [],
      captured: false,
      guard: null,
    };
    scope.commands.push(command);
    changeDirectory(scope, argv);
    if (nested || ignoresFailure(argv)) return sequence(command, UNKNOWN_STATUS);
    // With no such script, the package manager exits 0 and runs nothing.
    return argv.includes('--if-present')
      ? { type: 'if', test: UNKNOWN_STATUS, then: command, otherwise: SUCCEED }
      : command;
  });
}

export function setOptions(scope: Scope, options: string[]): void {
  for (const [index, word] of options.entries()) {
    const enabled = options[index - 1]?.startsWith('-') ?? false;
    if (/^[-+][a-z]*e[a-z]*$/.test(word)) scope.errexit = word.startsWith('-');
    else if (word === 'errexit' || word === 'pipefail') scope[word] = enabled;
  }
}

/** Only the latest saved status is followed; a variable that holds an older one becomes unknown. */
export function saveStatus(scope: Scope, name: string): void {
  for (const [other, value] of scope.variables)
    if (value === STATUS_MARKS.saved) scope.variables.delete(other);
  scope.variables.set(name, STATUS_MARKS.saved);
}

/** Whether a program was told to exit 0 whatever it finds. */
function ignoresFailure(argv: string[]): boolean {
  const isMake = /^g?make$/.test(programName(argv[0] ?? ''));
  return argv.some((word) => IGNORES_FAILURE.test(word) || (isMake && /^(?:-i|--ignore-errors)$/.test(word)));
}

function changeDirectory(scope: Scope, argv: string[]): void {
  const program = programName(argv[0] ?? '');
  const target = argv.slice(1).find((word) => !/^(?:-.|\/d$)/.test(word)) ?? '~';
  const previous = scope.variables.get('OLDPWD') ?? '$OLDPWD';
  const goesBack = ['popd', 'pop-location'].includes(program) || (program === 'cd' && target === '-');
  if (!goesBack && !CHANGES_DIRECTORY.includes(program)) return;
  scope.variables.set('OLDPWD', scope.directory);
  scope.directory = goesBack ? previous : resolveFrom(scope.directory, target);
}
