import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { cleanEnv, repoRoot, run, runReport, scratchDir, writeFiles } from '../../../test/support/index.js';

export const installed = join(repoRoot, 'packages/testslop/node_modules');

export const QUANTITY = 'export function isValid(quantity) {\n  return quantity > 0;\n}\n';
export const WEAK = 'assert(isValid(5)); assert(!isValid(0)); assert(!isValid(-3));';
export const STRONG = `${WEAK} assert(isValid(1));`;

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  return execFileSync('git', [...identity, ...args], {
    cwd,
    env: cleanEnv(),
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
}

export function commit(cwd, files = {}) {
  writeFiles(cwd, files);
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-q', '--allow-empty', '-m', 'A commit');
}

/** A repository with `committed` in its one commit and `changed` on top. */
export function repository(committed, changed = {}) {
  const folder = scratchDir({ '.gitignore': 'node_modules\n' });
  git(folder, 'init', '-q', '-b', 'main');
  commit(folder, committed);
  writeFiles(folder, changed);
  return folder;
}

/** Lets a project use the runners that this package has installed. */
export function withRunners(folder) {
  symlinkSync(installed, join(folder, 'node_modules'), 'junction');
  return folder;
}

export function manifest(script, more = {}) {
  return JSON.stringify({ type: 'module', scripts: { test: script }, ...more });
}

/** A test script over the exports of `from`. It needs no runner, so a run is quick. */
export function checks(body, from = './code.js') {
  return `import assert from 'node:assert';\nimport * as code from '${from}';\nObject.assign(globalThis, code);\n${body}\n`;
}

/** A project whose change is all of code.js. */
export function project(code, body, more = {}) {
  return repository(
    { 'package.json': manifest('node test.js'), 'test.js': checks(body), ...more },
    { 'code.js': code },
  );
}

export async function twin(cwd, args = [], env = {}) {
  return (await runReport('testslop', ['twin', ...args], { cwd, env })).report;
}

/** Saves the suggested test, and runs it with `args` on the original and then on the twin. */
export async function expectTestToTellApart(cwd, found, args = []) {
  writeFiles(cwd, { [found.test.file]: found.test.code });
  const runTest = () => run(process.execPath, [...args, found.test.file], { cwd });
  const onOriginal = await runTest();
  expect({ ...onOriginal, code: found.test.code }).toMatchObject({ status: 0 });

  const file = join(cwd, found.file);
  const text = readFileSync(file, 'utf8');
  const start = text
    .split('\n')
    .slice(0, found.line - 1)
    .reduce((sum, line) => sum + line.length + 1, found.column - 1);
  expect(text.slice(start, start + found.original.length)).toBe(found.original);
  writeFileSync(file, text.slice(0, start) + found.twin + text.slice(start + found.original.length));
  expect((await runTest()).status).toBe(1);
  writeFileSync(file, text);
}
