import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { cloneRepository, expectMainJob, mustRun, newProject, pnpm, TOOLS } from './sandbox.js';

let url;

beforeAll(async () => {
  url = `git+${pathToFileURL(await cloneRepository())}`;
});

test('npm installs all four bins from a git URL', async () => {
  const project = newProject();
  await mustRun('npm', ['install', url], project);
  for (const tool of TOOLS) await expectMainJob(tool, join(project, 'node_modules/.bin'));
});

test.each(TOOLS)('pnpm installs %s alone from a git URL', async (tool) => {
  const project = newProject({ 'pnpm-workspace.yaml': `allowBuilds:\n  '@skeptics/${tool}@${url}': true\n` });
  await pnpm(['add', `${url}#path:packages/${tool}`], project);
  expect(readdirSync(join(project, 'node_modules/@skeptics'))).toEqual([tool]);
  await expectMainJob(tool, join(project, 'node_modules/.bin'));
});
