import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { repoRoot, run, scratchDir } from '../support/index.js';

export const TOOLS = ['agent-pigeon', 'testslop', 'idemcheck', 'sideeye'];

export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(repoRoot, folder, 'package.json'), 'utf8'));
}

/** Package managers keep the real home, which holds their settings and caches. The tools never get it. */
export const installerEnv = { HOME: homedir() };

export async function mustRun(file, args, cwd) {
  const result = await run(file, args, { cwd, env: installerEnv });
  if (result.status !== 0)
    throw new Error(`${file} ${args.join(' ')} failed:\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

export function pnpm(args, cwd) {
  return mustRun('npx', ['--yes', manifestOf('.').packageManager, ...args], cwd);
}

/** A clone of the last commit. Packing rebuilds `dist`, which must not happen under other tests. */
export async function cloneRepository() {
  const clone = join(scratchDir(), 'skeptics');
  await mustRun('git', ['clone', '--quiet', repoRoot, clone], repoRoot);
  return clone;
}

export function newProject(files = {}) {
  return scratchDir({
    'package.json': '{ "name": "consumer", "private": true, "type": "module" }',
    ...files,
  });
}

/** A repository whose changed line has a boundary that its tests miss. */
export async function repositoryWithTwin() {
  const cwd = scratchDir({
    'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }',
    'src/age.js': '// Who may vote.\nexport function isAdult(age) {\n  return age >= 18;\n}\n',
    'age.test.js': [
      "import assert from 'node:assert';",
      "import { test } from 'node:test';",
      "import { isAdult } from './src/age.js';",
      "test('a child', () => assert.equal(isAdult(5), false));",
      "test('an adult', () => assert.equal(isAdult(40), true));",
    ].join('\n'),
  });
  await mustRun('git', ['init', '--quiet'], cwd);
  return cwd;
}

const MAIN_JOBS = {
  'agent-pigeon': async () => ['flight', join(repoRoot, 'examples/agent-pigeon/session.jsonl'), '--check'],
  testslop: async () => ['twin', '--cwd', await repositoryWithTwin()],
  idemcheck: async () => ['demo'],
  sideeye: async () => {
    const state = join(scratchDir(), 'state');
    mkdirSync(state);
    return ['explore', '--state', state, '--operation', `sh -c 'echo new > ${state}/file'`];
  },
};

/** Runs an installed bin on real input, and expects its finding. */
export async function expectMainJob(tool, binFolder) {
  const bin = join(binFolder, tool);
  const cwd = scratchDir();
  expect((await run(bin, ['--version'], { cwd })).stdout.trim()).toBe(manifestOf(`packages/${tool}`).version);
  const { stdout, stderr } = await run(bin, [...(await MAIN_JOBS[tool]()), '--format', 'json'], { cwd });
  expect(JSON.parse(stdout || JSON.stringify({ stderr }))).toMatchObject({
    tool,
    reason: null,
    findings: expect.arrayContaining([expect.objectContaining({ level: 'failure' })]),
  });
}
