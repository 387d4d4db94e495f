import { oneOf, splitArguments } from '../shell/arguments.js';
import { programName, resolveFrom } from '../shell/paths.js';
import { unwrap } from '../shell/wrappers.js';
import { CHECK_KINDS, type CheckScope, type CustomCheck, type RecognizedCheck } from './check.js';
import { RUNNERS } from './runners.js';
import { narrowingOf } from './scope.js';
import { javaTask, makeTask, taskNamed, type Task } from './tasks.js';

const onlyInforms =
  oneOf(`--help -h --version -version --init --collect-only --co --listTests --list --list-tests
  -list --showConfig --show-config --print-config --dry-run --dry --just-print --fixtures --clearCache --listFilesOnly`);
const isPackageManager = oneOf('npm pnpm yarn bun');
const isManagerCommand = oneOf(
  'ci install i add remove view info why ls list init create publish pack audit',
);
const isMakeLike = oneOf('make gmake mingw32-make ninja');
const isTaskRunner = oneOf('just task rake turbo nx lerna poe invoke mise composer run-s run-p npm-run-all');
const managesTasks = oneOf('add remove require generate g show prune graph use');
const isDirectoryOption = oneOf('-C --prefix --dir --cwd --directory --project-dir');
const isPackageOption = oneOf('--filter -F --workspace -w --scope -pl --projects');
const INTERPRETER = /^(?:(?:ba|z)?sh|python[\d.]*|py|node|tsx|ruby|pwsh|powershell)$/;
const WHOLE: CheckScope = {
  ecosystem: null,
  runner: null,
  part: null,
  expansion: null,
  directory: '.',
  targets: [],
  filters: [],
};

/** The check that a command runs, judged by its program and never by the text of its arguments alone. */
export function recognizeCheck(
  argv: string[],
  custom: CustomCheck[] = [],
  text = '',
): RecognizedCheck | null {
  const program = programName(argv[0] ?? '').replace(/(?<=.)@.*$/, '');
  const args = argv.slice(1);
  if (args.some(onlyInforms)) return null;
  if (program === 'go' && args[0] === '-C') {
    const check = runnerCheck(program, args.slice(2));
    return check && { ...check, scope: { ...check.scope, directory: args[1] ?? '.' } };
  }
  const script = INTERPRETER.test(program) ? args.slice(Math.max(0, args.findIndex(isOperand))) : [];
  const known =
    runnerCheck(program, args) ?? taskCheck(program, args) ?? scriptCheck(program, args, script, argv);
  for (const { pattern, kind } of custom) {
    const line = [argv.join(' '), script.join(' '), text].find((candidate) => pattern.test(candidate));
    if (line === undefined) continue;
    const rest = line.replace(pattern, '').split(' ').slice(1);
    const scope = known?.scope ?? { ...WHOLE, runner: pattern.source, ...narrowingOf(rest, kind, program) };
    return { kinds: [kind], script: known?.script ?? null, scope };
  }
  return known;
}

function isOperand(word: string): boolean {
  return !word.startsWith('-');
}

function runnerCheck(program: string, args: string[]): RecognizedCheck | null {
  const line =
    `${[program, ...args.map((word) => word.slice(0, 200).replaceAll(' ', '_'))].join(' ')} `.toLowerCase();
  for (const { start, kind, ecosystem, name = program, part = null, needs } of RUNNERS) {
    const match = start.exec(line);
    if (!match || (needs && !args.some((word) => needs.test(word)))) continue;
    if (program === 'tsc' && args.includes('-v')) return null;
    const rest = args.slice(match[0].split(' ').length - 1).filter((word) => !needs?.test(word));
    const scope = { ...WHOLE, ecosystem, runner: name, part, ...narrowingOf(rest, kind, program) };
    return { kinds: [kind], script: null, scope };
  }
  return null;
}

/** A runner started through its interpreter, or a script whose name says what it checks. */
function scriptCheck(
  program: string,
  args: string[],
  script: string[],
  argv: string[],
): RecognizedCheck | null {
  if (script.length > 0 && args.some((word) => /^-[cenp]$/.test(word))) return null;
  const [path = '', ...rest] = script.length > 0 ? script : argv;
  const name = programName(path);
  const inner = script.length > 0 ? name.replace(/\.[cm]?js$/, '') : program;
  if (
    script.length > 0 &&
    (path.includes('node_modules') || /^(?:manage\.py|setup\.py|gradlew|mvnw)$/.test(inner))
  ) {
    return runnerCheck(inner, rest) ?? taskCheck(inner, rest);
  }
  const isTestFile = script.length > 0 && /^test_\w+\.py$|_test\.py$|\.(?:test|spec)\.[cm]?[jt]s$/.test(name);
  // A script in a temporary folder is an experiment, not one of the project's tests.
  if (isTestFile && !/^(?:\/tmp\/|\$TMPDIR)/.test(path))
    return { kinds: ['test'], script: null, scope: { ...WHOLE, targets: [resolveFrom('.', path)] } };
  const stem = /^(?:run[-_]?)?(tests?|lint|build|typecheck)\.(?:sh|ps1)$/.exec(name)?.[1];
  const task = stem ? taskNamed(stem) : null;
  return task && fromTasks([task], narrowingOf(rest, task.kind, program));
}

function taskCheck(program: string, args: string[]): RecognizedCheck | null {
  if (isPackageManager(program)) return packageScript(program, args);
  if (program === 'deno' && args[0] === 'task') return packageScript(program, args.slice(1));
  if (program === 'node' && args[0] === '--run') return packageScript(program, args.slice(1));
  const isJava = /^(?:mvnw?|gradlew?|ant)$/.test(program);
  if (!isJava && !isMakeLike(program) && !isTaskRunner(program)) return null;
  if (!isJava && (args.includes('-n') || managesTasks(args[0] ?? ''))) return null;

  const valued = oneOf('-f --file -x --exclude-task --tests -P -p');
  const { operands, options } = splitArguments(
    args,
    (name) => isDirectoryOption(name) || isPackageOption(name) || valued(name),
  );
  const directory = options.find(([name]) => isDirectoryOption(name))?.[1] ?? '.';
  const settings = operands.filter((word) => /^(?:TESTS?|SPEC|FILES?|PKG|FILTER|RUN|\w*ARGS)=/i.test(word));
  const names = operands.filter((word) => !word.includes('=') && !/^\d+$/.test(word));
  const { filters } = narrowingOf(args, 'test', program);
  if (isJava) {
    const skips = options.some(([name, value]) =>
      /^-D(?:skipTests|maven\.test\.skip)$/.test(name)
        ? value !== 'false'
        : name === '-x' && value === 'test',
    );
    const isGradle = program.startsWith('gradle');
    const tasks = names.map((name) => javaTask(isGradle ? name.replace(/^.*:/, '') : name, skips));
    const modules = isGradle ? names.flatMap((name) => /^:?(.+):/.exec(name)?.[1] ?? []) : [];
    const runsTests = !skips && names.some((name) => /(?:^|:)(?:package|install|build)$/.test(name));
    return fromTasks(tasks, { ecosystem: 'java', runsTests, directory, filters: [...filters, ...modules] });
  }
  const bare = isMakeLike(program) ? 'all' : program === 'rake' ? 'test' : '';
  const tasks = (names.length > 0 ? names : [bare]).map(isMakeLike(program) ? makeTask : taskNamed);
  // To make, every word is a target of its own. To the others, a word that is no task narrows the run.
  const targets = isMakeLike(program)
    ? []
    : names.filter((name, index) => !tasks[index] && !/^run(?:-many)?$/.test(name));
  return fromTasks(tasks, {
    directory,
    targets,
    filters: [...(program === 'nx' ? [] : filters), ...settings],
  });
}

function packageScript(program: string, args: string[]): RecognizedCheck | null {
  const selection: string[] = [];
  let directory = '.';
  let index = 0;
  let explicit = false;
  for (let word = args[0]; word !== undefined; word = args[++index]) {
    const [name = '', value] = word.split(/=(.*)/);
    const selects = (isPackageOption(name) && !(program === 'pnpm' && name === '-w')) || word === 'workspace';
    if (isDirectoryOption(name)) directory = value ?? args[++index] ?? '.';
    else if (selects) selection.push(`--workspace ${value ?? args[++index] ?? ''}`);
    else if (/^(?:run|run-script)$/.test(word)) explicit = true;
    else if (isOperand(word) && !/^(?:workspaces|foreach|recursive)$/.test(word)) break;
  }
  const [name = '', ...rest] = args.slice(index);
  const script = program === 'npm' && /^(?:t|tst)$/.test(name) ? 'test' : name;
  const isOwnCommand = program === 'npm' ? script !== 'test' && script !== 'exec' : isManagerCommand(script);
  if (isOwnCommand && !explicit) return null;

  // pnpm, yarn and bun also start installed programs by name.
  const installed = script === 'exec' ? unwrap(['npx', ...rest]).argv : [script, ...rest];
  const direct =
    program === 'npm' && script !== 'exec' ? null : runnerCheck(installed[0] ?? '', installed.slice(1));
  const task = taskNamed(script);
  const check =
    (script === 'build' ? null : direct) ??
    (isTaskRunner(script) ? taskCheck(script, rest) : null) ??
    (task &&
      fromTasks([task], { ecosystem: 'javascript', ...narrowingOf(rest, task.kind, program) }, script));
  if (!check) return null;
  const trailing = splitArguments(rest, isDirectoryOption).options.find(([option]) =>
    isDirectoryOption(option),
  );
  const filters = [...check.scope.filters, ...selection].map((filter) =>
    filter.replace(/^(?:-w|--filter) /, '--workspace '),
  );
  const targets = check.scope.targets.filter((target) => target !== trailing?.[1] && target !== 'run');
  return { ...check, scope: { ...check.scope, directory: trailing?.[1] ?? directory, targets, filters } };
}

function fromTasks(
  tasks: (Task | null)[],
  scope: Partial<CheckScope>,
  script: string | null = null,
): RecognizedCheck | null {
  const [kind, ...others] = CHECK_KINDS.filter((candidate) => tasks.some((task) => task?.kind === candidate));
  if (!kind) return null;
  const parts = tasks.flatMap((task) => (task?.kind === kind ? [task.part] : []));
  const part = parts.includes(null) ? null : parts.join(',');
  return { kinds: [kind, ...others], script, scope: { ...WHOLE, part, ...scope } };
}
