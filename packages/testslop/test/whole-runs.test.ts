import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runBin, scratchDir, writeFiles } from '../../../test/support/index.js';
import {
  checks,
  commit,
  git,
  installed,
  manifest,
  project,
  QUANTITY,
  repository,
  STRONG,
  twin,
  WEAK,
  withRunners,
} from './project.js';

const nodeTests = (text) => ({ 'package.json': manifest('node --test'), 'code.test.js': text });

const INCONCLUSIVE: [string, string, () => string, string[]?][] = [
  ['the tests are red', 'tests-red', () => project(QUANTITY, 'assert(!isValid(5));')],
  [
    'the summary is green and the exit status is not',
    'tests-red',
    () => project(QUANTITY, 'console.log("  21 tests passed"); process.exit(1);'),
  ],
  [
    'the exit status is green and the summary is not',
    'tests-red',
    () => project(QUANTITY, 'console.log("  1 passing (1ms)\\n  2 failing");'),
  ],
  [
    'a node:test file declares no test',
    'no-tests',
    () => repository(nodeTests("import 'node:test'; import './code.js';"), { 'code.js': QUANTITY }),
  ],
  [
    'jest finds no test',
    'no-tests',
    () => withRunners(repository({ 'package.json': manifest('jest') }, { 'code.js': QUANTITY })),
  ],
  ['the project has no tests', 'no-tests', () => repository({}, { 'code.js': QUANTITY })],
  [
    'the tests load a stale build',
    'file-not-loaded',
    () => project(QUANTITY, '', { 'dist/code.js': QUANTITY, 'test.js': checks(WEAK, './dist/code.js') }),
  ],
  [
    'no test runs the changed code, and no export leads to it',
    'nothing-reached',
    () => project(QUANTITY.replace('export ', ''), ''),
  ],
  [
    'an edit survives in code that no export can reach',
    'witness-unavailable',
    () =>
      project(
        "process.on('order', (order) => {\n  order.isLarge = order.size > 9;\n});",
        "process.emit('order', { size: 3 });",
      ),
  ],
  ['the file does not parse', 'parse-failed', () => project('export const = ;', '')],
  [
    'the tests outlast the time',
    'timed-out',
    () => project(QUANTITY, 'setInterval(() => {}, 1000);'),
    ['--timeout', '1s'],
  ],
  [
    'the tests pass once and never again',
    'tests-unstable',
    () =>
      project(
        QUANTITY,
        `${WEAK} (await import('fs')).mkdirSync(${JSON.stringify(join(scratchDir(), 'once'))});`,
      ),
  ],
];

test.each(INCONCLUSIVE.map(([name, code, make, args = []]) => ({ name, code, make, args })))(
  'exits 3 when $name',
  async ({ code, make, args }) => {
    expect(await twin(make(), args)).toMatchObject({ exitCode: 3, reason: { code }, details: { twins: [] } });
  },
);

test('one file that no test loads keeps a clean result for another from passing', async () => {
  const folder = project(QUANTITY, STRONG);
  writeFiles(folder, { 'other.js': QUANTITY });
  expect(await twin(folder)).toMatchObject({
    exitCode: 3,
    summary: 'The tests never loaded other.js.',
    details: { counts: { killed: 2 } },
  });
});

test('strong tests give no twin, and the report says that this proves nothing', async () => {
  const { status, stdout } = await runBin('testslop', ['twin'], { cwd: project(QUANTITY, STRONG) });
  expect(status).toBe(0);
  expect(stdout).toContain('The tests killed 2 of 2 edits.');
  expect(stdout).toContain('does not prove the code correct');
});

test('a diff without production code exits 0 and runs nothing', async () => {
  const folder = repository(
    { 'code.js': QUANTITY },
    { 'code.js': `// A note\n${QUANTITY}`, 'a.test.js': 'throw 1;', 'README.md': 'Text' },
  );
  expect(await twin(folder)).toMatchObject({
    exitCode: 0,
    summary: expect.stringContaining('no production code'),
    details: { suites: [] },
  });
});

test('--no-fail keeps the verdict and exits 0', async () => {
  expect(await twin(project(QUANTITY, WEAK), ['--no-fail'])).toMatchObject({ verdict: 'fail', exitCode: 0 });
});

test('--staged and --head test what the diff describes, not the working tree', async () => {
  const folder = project(QUANTITY, WEAK);
  git(folder, 'add', 'code.js');
  writeFiles(folder, { 'test.js': checks(STRONG), 'code.js': 'broken(' });
  expect((await twin(folder, ['--staged'])).verdict).toBe('fail');
  git(folder, 'commit', '-q', '-m', 'Add the check');
  commit(folder);
  expect((await twin(scratchDir(), ['--cwd', folder, '--head', 'HEAD^'])).verdict).toBe('fail');
});

test('the shards together give the twins of one run, and the budget limits what is tried', async () => {
  const folder = project(
    'export const grade = (n) => (n >= 90 ? "A" : n >= 50 ? "B" : "C");',
    'assert.equal(grade(99), "A"); assert.equal(grade(70), "B");',
  );
  const twinsOf = async (...args) =>
    (await twin(folder, ['--all', ...args])).details.twins.map((found) => JSON.stringify(found));
  const whole = await twinsOf();
  expect(whole).toHaveLength(5);
  expect([...(await twinsOf('--shard', '1/2')), ...(await twinsOf('--shard', '2/2'))].sort()).toEqual(
    whole.sort(),
  );
  expect((await twin(folder, ['--all', '--budget', '2'])).details.counts).toMatchObject({
    twins: 2,
    untried: 6,
  });
});

test('a flaky failure does not hide a twin', async () => {
  const marker = JSON.stringify(join(scratchDir(), 'failed'));
  const failOnce = `const fs = await import('fs');
    if (fs.readFileSync('code.js', 'utf8').includes('> 1') && !fs.existsSync(${marker})) { fs.mkdirSync(${marker}); process.exit(1); }`;
  const report = await twin(project(QUANTITY, WEAK + failOnce));
  expect(report).toMatchObject({
    verdict: 'fail',
    notTested: expect.arrayContaining([expect.stringContaining('flaky')]),
  });
});

test('tests that trip over their own leftovers do not hide a twin', async () => {
  expect((await twin(project(QUANTITY, `${WEAK} (await import('fs')).mkdirSync('made');`))).verdict).toBe(
    'fail',
  );
});

test('a test that fails only under tracing does not stop the run', async () => {
  const readsSource = "assert((await import('fs')).readFileSync('code.js', 'utf8').length < 99);";
  expect((await twin(project(QUANTITY, WEAK + readsSource))).verdict).toBe('fail');
  // Here the traced run ends before any call, so the search has to guess one.
  expect((await twin(project(QUANTITY, readsSource + WEAK))).verdict).toBe('fail');
});

test('a twin must pass every part of the test script', async () => {
  const folder = project(QUANTITY, WEAK, {
    'package.json': manifest('node test.js && node more.js'),
    'more.js': checks(STRONG),
  });
  expect((await twin(folder)).details.counts).toMatchObject({ twins: 0, killed: 2 });
});

test('ignored files that the tests need are in the copy', async () => {
  const folder = project(
    QUANTITY,
    `${WEAK} await import('./generated/schema.js'); (await import('fs')).readFileSync('.env');`,
    { '.gitignore': '.env\ngenerated\n' },
  );
  writeFiles(folder, { '.env': 'A=1', 'generated/schema.js': '' });
  expect((await twin(folder)).verdict).toBe('fail');
});

test.each([
  [['--shard', '3/2'], 'usage'],
  [['--jobs', '0'], 'usage'],
  [['--timeout', 'soon'], 'usage'],
  [['--staged', '--head', 'HEAD'], 'usage'],
  [['--cwd', 'nowhere'], 'cwd-missing'],
  [[], 'not-a-repository'],
])('%j is an error with a next step', async (args, code) => {
  expect(await twin(scratchDir(), args)).toMatchObject({
    exitCode: 2,
    reason: { code, hint: expect.stringMatching(/\w/) },
  });
});

test('a runner that is not installed is named', async () => {
  const report = await twin(repository({ 'package.json': manifest('vitest') }, { 'code.js': QUANTITY }));
  expect(report).toMatchObject({ exitCode: 2, reason: { code: 'runner-not-installed' } });
});

test('jest is found where only jest-cli is installed', async () => {
  const tests =
    "const { isValid } = require('./code.js');\ntest('valid', () => expect(isValid(5)).toBe(true));\n";
  const folder = repository(
    { 'package.json': JSON.stringify({ scripts: { test: 'jest' } }), 'code.test.js': tests },
    { 'code.js': 'exports.isValid = (quantity) => quantity > 0;\n' },
  );
  mkdirSync(join(folder, 'node_modules'));
  const cli = join(realpathSync(join(installed, 'jest')), '../jest-cli');
  symlinkSync(realpathSync(cli), join(folder, 'node_modules/jest-cli'), 'junction');
  expect(await twin(folder)).toMatchObject({ exitCode: 1 });
});
