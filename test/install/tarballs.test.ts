import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { repoRoot, scratchDir, writeFiles } from '../support/index.js';
import { cloneRepository, expectMainJob, manifestOf, mustRun, newProject, pnpm, TOOLS } from './sandbox.js';

const packed = scratchDir();
const tarball = (name) => join(packed, `skeptics-${name}-${manifestOf(`packages/${name}`).version}.tgz`);
const devBin = (name) => join(repoRoot, 'node_modules/.bin', name);
const dependenciesOf = (tool) => Object.keys(manifestOf(`packages/${tool}`).dependencies);

beforeAll(async () => {
  const clone = await cloneRepository();
  await pnpm(['install', '--frozen-lockfile'], clone);
  for (const name of ['core', ...TOOLS]) {
    await pnpm(['--filter', `@skeptics/${name}`, 'pack', '--pack-destination', packed], clone);
  }
});

test.each(['core', ...TOOLS])('publint and attw find nothing in %s', async (name) => {
  expect(await mustRun(devBin('publint'), ['run', tarball(name), '--strict'], packed)).toContain('All good');
  await mustRun(devBin('attw'), [tarball(name), '--profile', 'esm-only'], packed);
});

/** Type-checks a consumer's file strictly, the declarations it imports included. */
async function typeCheck(project, source) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], noEmit: true };
  writeFiles(project, {
    'use.ts': source,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['use.ts'] }),
  });
  return mustRun(devBin('tsc'), [], project);
}

describe.each(TOOLS)('%s, with install scripts off', (tool) => {
  test('installs alone with npm, without what only other tools need, and with its types', async () => {
    const project = newProject();
    await mustRun('npm', ['install', '--ignore-scripts', tarball(tool)], project);
    await expectMainJob(tool, join(project, 'node_modules/.bin'));

    expect(readdirSync(join(project, 'node_modules/@skeptics'))).toEqual([tool]);
    const foreign = ['ink', 'ts-morph', 'got', 'smol-toml'].filter(
      (name) => !dependenciesOf(tool).includes(name),
    );
    expect(foreign.filter((name) => existsSync(join(project, 'node_modules', name)))).toEqual([]);
    expect(await typeCheck(project, `export * from '@skeptics/${tool}';`)).toBe('');
  });

  // pnpm runs no script unasked, and fails if a dependency has one.
  test('installs alone with pnpm', async () => {
    const project = newProject();
    await pnpm(['add', tarball(tool)], project);
    await expectMainJob(tool, join(project, 'node_modules/.bin'));
  });

  test('installs globally with npm', async () => {
    const prefix = scratchDir();
    await mustRun(
      'npm',
      ['install', '--global', '--prefix', prefix, '--ignore-scripts', tarball(tool)],
      prefix,
    );
    await expectMainJob(tool, join(prefix, 'bin'));
  });
});

test('core installs alone, type-checks and renders in a consumer’s project', async () => {
  const source = `
    import { mergeReports, parseReport, render } from '@skeptics/core';
    import schema from '@skeptics/core/report.schema.json' with { type: 'json' };
    const report = parseReport(render(mergeReports([]), 'json'));
    console.log(schema.title, report.verdict === 'inconclusive' && report.reason.code);
  `;
  const project = newProject({ 'use.js': source });
  await mustRun('npm', ['install', '--ignore-scripts', tarball('core')], project);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    '@skeptics',
  ]);
  expect(await mustRun('node', ['use.js'], project)).toBe('Skeptics report reports-missing\n');
  expect(await typeCheck(project, `${source}\n// @ts-expect-error\nrender(report, 'pdf');`)).toBe('');
});
