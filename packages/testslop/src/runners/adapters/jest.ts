import { countsOf, numberIn } from '../counts.js';
import type { RunnerAdapter } from './adapter.js';

/** jest takes each flag in camel case and with dashes. */
function flagPattern(names: string[], letters: string): RegExp {
  const spellings = names.map((name) => name.replace(/[A-Z]/g, (it) => `(${it}|-${it.toLowerCase()})`));
  return new RegExp(`^(--(no-)?(${spellings.join('|')})|-[${letters}])$`);
}

const WATCHING = ['watch', 'watchAll', 'onlyChanged', 'lastCommit', 'onlyFailures'];
const DROPPED_SWITCHES = [...WATCHING, 'coverage', 'collectCoverage', 'json', 'updateSnapshot', 'bail'];
const DROPPED_VALUES = ['coverage.+', 'collectCoverage.+', 'reporters', 'outputFile', 'changedSince'];
const SWITCHES = [
  'no.+',
  'verbose',
  'silent',
  'ci',
  'cache',
  'colors?',
  'runInBand',
  'forceExit',
  'detect.+',
  'passWithNoTests',
  'logHeapUsage',
  'randomize',
  'runTestsByPath',
  '(clear|reset|restore)Mocks',
];
const LISTS = [
  '.+Patterns',
  'testPathPattern',
  'testMatch',
  'testRegex',
  'projects',
  '(select|ignore)Projects',
  'roots',
  'setupFiles(AfterEnv)?',
  'module(Directories|FileExtensions|Paths)',
  'snapshotSerializers',
  'reporters',
  'coverageReporters',
];

export const jest: RunnerAdapter = {
  name: 'jest',
  package: 'jest',
  otherPackage: 'jest-cli',
  command: ['jest'],
  reads: {
    dropped: flagPattern([...DROPPED_SWITCHES, ...DROPPED_VALUES], 'uobf'),
    switches: flagPattern([...DROPPED_SWITCHES, ...SWITCHES], 'uobfi'),
    valued: flagPattern(['config', 'rootDir', 'env', 'testEnvironment', 'global.+', 'filter'], 'ct'),
    lists: flagPattern(LISTS, ''),
  },
  adds: {
    always: ['--coverage=false', '--watchman=false', '--reporters=default', '--passWithNoTests'],
    // To jest this flag is a switch, and `--bail=1` turns it off.
    bail: ['--bail', '--noStackTrace'],
    patience: ['--testTimeout=3600000'],
    exactPaths: ['--runTestsByPath'],
  },
  // Tests: 1 failed, 2 passed, 3 total
  readSummaries: (output) =>
    [...output.matchAll(/\bTests: +(\d+ (?:passed|failed|skipped|todo|total).*)$/gm)].map(([, line = '']) =>
      countsOf(numberIn(line, /(\d+) passed/), numberIn(line, /(\d+) failed/)),
    ),
  // A larger young generation saves a tenth of the time: jest makes all its modules anew for each test file.
  server: {
    script: 'jest-server',
    firstVersion: 29,
    nodeFlags: ['--max-semi-space-size=64'],
    startsWorkers: false,
  },
  // jest reads its settings from a comment that must stay first. ts-jest would refuse the last line.
  withReruns: (text, screening) =>
    `${text.replace(/^(\s*\/\*[^]*?\*\/)?/, '$&\n// @ts-nocheck\n')}\n;${screening}.inJest(globalThis);\n`,
};
