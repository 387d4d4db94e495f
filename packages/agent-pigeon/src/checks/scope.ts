import { oneOf, splitArguments } from '../shell/arguments.js';
import { isWithin, resolveFrom } from '../shell/paths.js';
import type { CheckKind, CheckScope } from './check.js';

const selectsByValue =
  oneOf(`-k -m -t -g -e -run -skip --run --skip --grep --fgrep --filter -F --testNamePattern
  --test-name-pattern --test-skip-pattern --testPathPattern --testPathPatterns --testPathIgnorePatterns --tests
  --test --example --tag --name --package --workspace -w --project --selectProjects --shard --spec --bin
  --ignore --deselect --exclude -Dtest -Dit.test -pl --projects -R -E --select --scope --features`);
const selectsByFlag =
  oneOf(`--lf --last-failed --onlyFailures --only-failures --onlyChanged --changed --lib --doc
  --bins --findRelatedTests --changedSince --test-only -short --affected`);
const takesOtherValue = oneOf(`-c --config --reporter --test-reporter --test-reporter-destination --require -r
  --import --loader --env --environment --maxWorkers --pool --timeout -timeout -count -tags -coverprofile -n -j
  --jobs --tb -W -o --output --outputFile --format -f --cov-report --rootdir --junitxml --color --ext -p
  --max-warnings --target --profile --configuration --framework --logger --verbosity --settings -D -A -s
  --output-format --outDir --mode --pretty --manifest-path --message-format --log-level --log-cli-level --dist
  --capture --import-mode --cov-config --testEnvironment --coverageReporters --coverageProvider --browser --seed
  --order --python-version --config-file --cache-dir --console -covermode -coverpkg -mod`);

/** Names for everything that there is to check. */
const EVERYTHING = /^(?:\.|\.\/\.\.\.|\.\.\.|\d+|.*\.slnx?)$/;
const ALL_TESTS = /^(?:tests?|specs?|__tests__)(?:\/\*\*?(?:\/\*)?(?:\.[\w.]+)?)?$/;
/** Suites that a project's plain test command usually leaves out. */
const SEPARATE_PART = /e2e|integration|format|syntax/;

/** The files and filters that narrow a run. An option that is not known here makes its value a target. */
export function narrowingOf(
  args: string[],
  kind: CheckKind,
  program: string,
): Pick<CheckScope, 'targets' | 'filters'> {
  const selects = (option: string): boolean => {
    if (program === 'cargo' && option === '--workspace') return false;
    return selectsByValue(option) || (option === '-p' && /^(?:cargo|tsc)$/.test(program));
  };
  // To pytest, `-s` is a plain flag.
  const takesValue = (option: string): boolean =>
    selects(option)
      ? option !== '--run' && !(option === '--test' && program !== 'cargo')
      : takesOtherValue(option) && !(option === '-s' && program !== 'unittest');
  const { operands, options } = splitArguments(
    program === 'pytest' ? args.flatMap(unbundle) : args,
    takesValue,
  );
  const paths = operands.map((word) => resolveFrom('.', word).replace(/\/\.\.\.$/, ''));
  const isWhole = (path: string): boolean =>
    EVERYTHING.test(path) || (kind === 'test' && ALL_TESTS.test(path));
  const filters = options
    .filter(
      ([name, value]) =>
        selectsByFlag(name) || (selects(name) && !/^(?:|\.|(?:\.\/)?tsconfig\.json)$/.test(value)),
    )
    .map(([name, value]) => `${name} ${value}`.trim());
  const named = paths.filter((path) => !/^\d+$/.test(path));
  // Without `./...`, Go checks only the package in the current folder.
  if (program === 'go' && !args.some((word) => word.endsWith('...')) && named.every(isWhole))
    filters.push('.');
  return { targets: named.some(isWhole) ? [] : named, filters };
}

/** `-xkname` is `-x -k name`. */
function unbundle(word: string): string[] {
  const [, option, value] = /^-[xvqsl]*([km])(.*)$/.exec(word) ?? [];
  return option ? [`-${option}`, ...(value ? [value] : [])] : [word];
}

/** Whether a run of `later` checks everything that a run of `earlier`, of the same kind, did. */
export function covers(later: CheckScope, earlier: CheckScope): boolean {
  if (later === earlier) return true;
  const differ = (key: 'ecosystem' | 'runner'): boolean =>
    later[key] !== null && earlier[key] !== null && later[key] !== earlier[key];
  if (differ('ecosystem') || differ('runner') || !coversPart(later, earlier)) return false;
  if (!later.filters.every((filter) => earlier.filters.includes(filter))) return false;
  return placesOf(earlier).every((place) =>
    placesOf(later).some((wider) => wider === '.' || isWithin(wider, place) || place.startsWith(`${wider}:`)),
  );
}

export function isPartial({ targets, filters }: CheckScope): boolean {
  return targets.length > 0 || filters.some((filter) => filter !== '.');
}

function coversPart(later: CheckScope, earlier: CheckScope): boolean {
  if (later.part === earlier.part) return true;
  if (later.expansion !== null && later.expansion === earlier.expansion) return true;
  return later.part === null && !SEPARATE_PART.test(earlier.part ?? '');
}

function placesOf({ directory, targets, runner, ecosystem, expansion }: CheckScope): string[] {
  if (targets.length > 0) return targets.map((target) => resolveFrom(directory, target));
  // Package managers and cargo look upwards for their project, so a source folder is not a smaller one.
  const looksUp = ecosystem === 'javascript' || runner === 'cargo' || expansion !== null;
  return [looksUp ? directory.replace(/\/(?:src|lib|tests?|__tests__)$/, '') : directory];
}
