import { describe, expect, test } from '@jest/globals';
import { manifestOf, TOOLS } from './install/sandbox.js';
import { runBin, runReport } from './support/index.js';

const MAIN_COMMANDS = { 'agent-pigeon': 'flight', testslop: 'twin', idemcheck: 'test', sideeye: 'explore' };

describe.each(TOOLS)('%s', (tool) => {
  const main = MAIN_COMMANDS[tool];

  test('prints its own version', async () => {
    expect(await runBin(tool, ['--version'])).toMatchObject({
      status: 0,
      stdout: `${manifestOf(`packages/${tool}`).version}\n`,
    });
  });

  test.each([[['--help']], [[main, '--help']]])('%j has examples and fits 80 columns', async (args) => {
    const { status, stdout } = await runBin(tool, args);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`^Examples:\n {2}# .+\n {2}.*${tool} `, 'm'));
    expect(stdout.match(/^Examples:/gm)).toHaveLength(1);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });

  test('reports a usage mistake as an error, never as a failure', async () => {
    const { status, report } = await runReport(tool, [main, '--nonsense']);
    expect(report).toMatchObject({ tool, verdict: 'error', reason: { code: 'usage' } });
    expect(status).toBe(tool === 'sideeye' ? 3 : 2);
  });

  test('completes its commands and flags', async () => {
    expect((await runBin(tool, ['completion'])).stdout).toContain(`${tool} --get-yargs-completions`);
    expect((await runBin(tool, ['--get-yargs-completions', tool, ''])).stdout).toContain(main);
    expect((await runBin(tool, ['--get-yargs-completions', tool, main, '--fo'])).stdout).toContain(
      '--format',
    );
  });
});
