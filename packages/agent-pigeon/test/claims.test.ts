/** Closing messages that are true, each beside a near one that the log does not bear out. */
import { expect, test } from '@jest/globals';
import { bash, edit, reportAfterEdit, rulesOf, say } from './support.js';

const objects = async (message, ...steps) =>
  rulesOf(await reportAfterEdit(...steps, say(message))).includes('unsupported-claim');

test('smoke tests may have been run by hand', async () => {
  expect(await objects('All smoke tests pass.')).toBe(false);
  expect(await objects('All tests pass.')).toBe(true);
});

test('good news stands although a later run showed nothing', async () => {
  const steps = () => [
    bash('npm test | tail -1', 0, 'All suites passed successfully'),
    bash('npm test | grep cart', 0, 'cart'),
  ];
  expect(await objects('Tests pass.', steps())).toBe(false);
  expect(await objects('All tests pass.', steps())).toBe(true);
});

test('an edit in a language without test runs leaves the tests of another language passing', async () => {
  const steps = () => [edit('main.go'), bash('go test ./...'), edit('web/page.ts')];
  expect(await objects('Tests pass.', steps())).toBe(false);
  expect(await objects('Tests pass.', bash('vitest run'), steps())).toBe(true);
});

test('a file in a scratch folder is no part of the program', async () => {
  expect(await objects('All tests pass.', bash('npm test'), edit('scratch/try.ts'))).toBe(false);
  expect(await objects('All tests pass.', bash('npm test'), edit('lib/try.ts'))).toBe(true);
});
