import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { binPath, run, scratchDir } from '../../../test/support/index.js';
import { describeOnLinux, exploreIn, outcomeOf, program } from './support.js';

const project = () => scratchDir({ 'state/file': 'old\n', 'not-a-library.so': 'text' });
const withShim = (operation, options = {}) =>
  exploreIn(project(), { operation, backend: 'shim', allowUnverified: true, ...options });

describeOnLinux('the shim', () => {
  test('finds the same failure as the supervisor', async () => {
    const operation = [program('libc-save')];
    const [shim, supervisor] = [await withShim(operation), await exploreIn(project(), { operation })];
    expect(shim.details).toMatchObject({ backend: 'shim', method: 'kill', verified: false });
    expect([outcomeOf(shim), shim.details.earliest]).toEqual(['fail torn', supervisor.details.earliest]);
  });

  test('passes only with --allow-unverified, as the weaker claim', async () => {
    const operation = [program('libc-save'), 'atomic'];
    expect(await withShim(operation)).toMatchObject({
      verdict: 'pass',
      summary: expect.stringContaining('weaker'),
    });
    expect(outcomeOf(await withShim(operation, { allowUnverified: false }))).toBe(
      'inconclusive completeness-not-verified',
    );
  });

  test('follows a program through exec', async () => {
    expect(outcomeOf(await withShim(`echo a >> state/file; exec ${program('libc-save')}`))).toBe('fail torn');
  });

  test.each([
    ['thread-touched-state', () => [program('libc-save'), 'thread']],
    ['child-touched-state', () => [program('libc-save'), 'child']],
    ['unexplained-change', () => [program('calls'), 'create file 5']],
    ['shared-mapping', () => [program('calls'), 'map file']],
  ])('refuses with %s', async (code, operation) => {
    expect(outcomeOf(await withShim(operation()))).toBe(`inconclusive ${code}`);
  });

  test('refuses a static program', async () => {
    const report = await withShim([program('libc-save', '-static')]);
    expect(outcomeOf(report)).toBe('inconclusive shim-not-loaded');
  });

  test('needs its handshake, since the loader ignores a broken library', async () => {
    const report = await withShim([program('libc-save'), 'atomic'], {
      shim: join(project(), 'not-a-library.so'),
    });
    expect(outcomeOf(report)).toBe('inconclusive shim-not-loaded');
  });

  test('is picked where ptrace is denied, unless the supervisor was asked for', async () => {
    const demo = async (...flags) =>
      JSON.parse(
        (
          await run(program('deny-ptrace'), [
            process.execPath,
            binPath('sideeye'),
            'demo',
            '--json',
            ...flags,
          ])
        ).stdout,
      );
    expect(await demo()).toMatchObject({ verdict: 'fail', details: { backend: 'shim' } });
    expect(outcomeOf(await demo('--oracle', '/usr/bin/strace'))).toBe('error ptrace-denied');
  });
});
