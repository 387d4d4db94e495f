import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { repoRoot, run, runBin, scratchDir } from './support/index.js';

const merge = (args, cwd) =>
  run(process.execPath, [join(repoRoot, 'examples/core/merge.mjs'), ...args], { cwd });

test('the merge example turns two tools’ saved reports into one page and one exit code', async () => {
  const cwd = scratchDir();
  await runBin('idemcheck', ['demo', '--output', 'idemcheck.json'], { cwd });
  await runBin('sideeye', ['demo', '--output', 'sideeye.json'], { cwd });
  const { status, stdout } = await merge(['2', 'idemcheck.json', 'sideeye.json'], cwd);
  expect(stdout).toContain('2 reports: 2 fail.');
  expect(stdout).toMatch(/### idemcheck\/duplicate[^]*### sideeye\//);
  expect(status).toBe(1);
});
