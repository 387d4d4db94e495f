/** A failed run that names every place in which it failed, and the passes that then cover those places. */
import { describe, expect, test } from '@jest/globals';
import { bash, claudeLog, edit, flightOf, rulesOf, say } from './support.js';

const report = (...steps) => flightOf(claudeLog([edit('src/cart.ts'), ...steps]));
const stateOf = async (...steps): Promise<string> => (await report(...steps)).details.state;

const vitest = (files: string[], count = files.length): string =>
  [
    ...files.map((file) => ` FAIL  ${file} > adds tax`),
    ` Test Files  ${count} failed | 4 passed (9)`,
    '      Tests  3 failed | 20 passed (23)',
  ].join('\n');

describe.each([
  [
    'npm test',
    vitest(['test/cart.test.ts']),
    'npm test -- test/cart.test.ts',
    'npm test -- test/tax.test.ts',
  ],
  [
    'npx jest',
    'FAIL web test/cart.test.js\nTest Suites: 1 failed, 2 passed, 3 total\nTests:       2 failed, 5 passed, 7 total',
    'npx jest test/cart.test.js',
    'npx jest test/cart.test.js -t tax',
  ],
  [
    'pytest',
    'FAILED tests/test_cart.py::test_tax[7] - assert 1 == 2\n1 failed, 3 passed in 0.12s',
    'pytest tests/test_cart.py',
    'pytest tests/test_cart.py::test_sum',
  ],
  [
    'cargo test',
    '---- cart::tests::tax stdout ----\n\ntest result: FAILED. 9 passed; 1 failed',
    'cargo test cart::tests',
    'cargo test price::tests',
  ],
  [
    'mypy .',
    'shop/cart.py:3: error: Bad\nshop/cart.py:9: error: Bad\nFound 2 errors in 1 file (checked 9 source files)',
    'mypy shop/cart.py',
    'mypy shop/tax.py',
  ],
  [
    'ruff check',
    'F401 unused import\n --> shop/cart.py:1:8\nFound 1 error.',
    'ruff check shop/cart.py',
    'ruff check shop/tax.py',
  ],
  [
    'npx eslint .',
    '/home/dev/shop/src/cart.ts\n  1:7  error  Unused  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)',
    'npx eslint src/cart.ts',
    'npx eslint src/tax.ts',
  ],
  [
    'npx biome check',
    'src/cart.ts:1:7 lint/style/useConst ━━━\nChecked 9 files in 4ms. No fixes applied.\nFound 1 error.',
    'npx biome check src/cart.ts',
    'npx biome check src/tax.ts',
  ],
  [
    'pnpm typecheck',
    'Failed:    @shop/web#typecheck\n\n ERROR  run failed: command  exited (2)',
    'pnpm --filter @shop/web typecheck',
    'pnpm --filter @shop/api typecheck',
  ],
  [
    'tox',
    'Found 1 error.\n  py312: OK (2 seconds)\n  lint: FAIL code 1 (1 seconds)\n  evaluation failed :( (3 seconds)',
    'tox -e lint,py312',
    'tox -e type,py312',
  ],
  [
    'pnpm -r test',
    ' ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  @shop/web@1.0.0 test: `./test.sh`',
    'pnpm --filter @shop/web test',
    'pnpm --filter @shop/api test',
  ],
])('a failure of %s', (command, output, sameAgain, another) => {
  // A file of no language, so that every runner speaks for it.
  const steps = () => [bash(command, 1, output), edit('settings.ini')];

  test('is cleared by a pass of the place that it names', async () => {
    expect(await stateOf(...steps(), bash(sameAgain))).toBe('passing');
  });

  test('stands after a pass of another', async () => {
    expect(await stateOf(...steps(), bash(another))).toBe('failing');
  });
});

describe('a failure stands', () => {
  const cart = () => bash('npm test -- test/cart.test.ts');

  test('until each of its files has passed', async () => {
    const failure = bash('npm test', 1, vitest(['test/cart.test.ts', 'test/tax.test.ts']));
    expect(await stateOf(failure, cart())).toBe('failing');
    expect(await stateOf(failure, cart(), bash('npm test -- test/tax.test.ts'))).toBe('passing');
  });

  test('if its summary counts more files than the output names', async () => {
    expect(await stateOf(bash('npm test | tail -3', 0, vitest(['test/cart.test.ts'], 2)), cart())).toBe(
      'failing',
    );
  });

  test('if errors were raised outside any test', async () => {
    const output = `${vitest(['test/cart.test.ts'])}\n     Errors  1 error`;
    expect(await stateOf(bash('npm test', 1, output), cart())).toBe('failing');
  });

  test('if a linter that counts no files had its output cut', async () => {
    const output = 'src/cart.ts\n  1:7  error  Unused  no-unused-vars\n\n✖ 5 problems (5 errors, 0 warnings)';
    const failure = bash('npx eslint . 2>&1 | tail -5', 0, output);
    expect(await stateOf(failure, bash('npx eslint src/cart.ts'))).toBe('failing');
  });
});

test('an environment of tox that only lints is no test run', async () => {
  const steps = () => [edit('shop/cart.py'), bash('tox'), edit('shop/cart.py')];
  expect(await stateOf(steps(), bash('tox -e lint'))).toBe('passed-then-edited');
  expect(await stateOf(steps(), bash('tox -e lint,py312'))).toBe('passing');
});

test('a run of tox clears the failure of a linter if it lists an environment for linting', async () => {
  const tox = (name: string) => bash('tox', 0, `  ${name}: OK (1 seconds)\n  congratulations :) (2 seconds)`);
  const steps = () => [edit('shop/cart.py'), bash('ruff check', 1)];
  expect(await stateOf(steps(), tox('lint'))).toBe('passing');
  expect(await stateOf(steps(), tox('py312'))).toBe('failing');
});

test('the places are found although another command of the line prints too', async () => {
  const failure = bash('git diff --stat && npm test', 1, vitest(['test/cart.test.ts']));
  expect(await stateOf(failure, bash('npm test -- test/cart.test.ts'))).toBe('passing');
});

test('a pass of the file that failed does not show that all tests pass', async () => {
  const failure = bash('npm test', 1, vitest(['test/cart.test.ts']));
  const again = bash('npm test -- test/cart.test.ts');
  const result = await report(failure, edit('src/cart.ts'), again, say('All tests pass.'));
  expect(rulesOf(result)).toContain('unsupported-claim');
});
