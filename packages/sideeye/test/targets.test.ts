import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchDir, testNeeding } from '../../../test/support/index.js';
import { describeOnLinux, exploreIn, fixtures, outcomeOf, packageDir, reportOf } from './support.js';

const TARGETS = [
  ['timew', ['timew'], 'fail checker'],
  ['stow', ['stow'], 'fail checker'],
  ['calcurse', ['calcurse'], 'fail checker'],
  ['git-commit', ['git'], 'pass'],
  ['sqlite-journal', ['sqlite3'], 'pass'],
  ['sqlite-wal', ['sqlite3'], 'pass'],
  ['sed-i', ['sed'], 'pass'],
  ['sh-cp', [], 'fail checker'],
  ['sh-cp-mv', [], 'pass'],
  ['busybox-cp', ['busybox'], 'fail checker'],
  ['py-json', ['python3'], 'fail checker'],
  ['py-timestamp', ['python3'], 'pass'],
  ['node-sync', [], 'fail checker'],
  ['node-wfa', [], 'pass'],
  ['node-parallel', [], 'pass'],
  ['npm-pkg-set', ['npm'], 'fail checker'],
  ['conf-1.1.2', [], 'fail checker'],
  ['conf-1.2.0', [], 'pass'],
  ['nedb-0.8.9', [], 'fail checker'],
  ['nedb-0.8.13', [], 'pass'],
  ['exec-bit', ['python3'], 'fail checker'],
  ['exec-bit-safe', ['python3'], 'pass'],
  ['mmap-tear', ['cc'], 'inconclusive shared-mapping'],
  ['new-file', ['python3'], 'fail partial'],
  ['lost-rename', ['python3'], 'fail lost'],
];

function copyOf(name) {
  const folder = scratchDir();
  cpSync(join(fixtures, 'targets', name), folder, { recursive: true });
  symlinkSync(join(packageDir, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

const exploreTarget = (cwd, options = {}) =>
  exploreIn(cwd, { state: undefined, config: 'sideeye.toml', ...options });

describeOnLinux('real programs', () => {
  for (const [name, needs, outcome] of TARGETS) {
    testNeeding(needs, `${name}: ${outcome}`, async () => {
      const cwd = copyOf(name);
      const report = await reportOf(['explore', '--config', 'sideeye.toml'], { cwd });
      expect(outcomeOf(report)).toBe(outcome);
      expect(report.details).toMatchObject({
        backend: 'supervisor',
        verified: report.verdict !== 'inconclusive',
      });
      expect(report.details.earliest?.confirmed).toBe(report.verdict === 'fail' ? true : undefined);
      expect(existsSync(join(cwd, 'state'))).toBe(false);
    });
  }

  for (const [name, needs] of [
    ['timew', ['timew']],
    ['py-timestamp', ['python3']],
    ['node-parallel', []],
  ]) {
    testNeeding(needs, `${name}: real kills agree with the rebuilt worlds`, async () => {
      const cwd = copyOf(name);
      const [rebuilt, killed] = [await exploreTarget(cwd), await exploreTarget(cwd, { method: 'kill' })];
      expect(outcomeOf(killed)).toBe(outcomeOf(rebuilt));
      expect(killed.details.earliest?.crashPoint).toBe(rebuilt.details.earliest?.crashPoint);
      expect(killed.details.violations).toBe(rebuilt.details.violations);
    });
  }

  testNeeding(['sqlite3'], 'a mapped file that is not scratch stops a pass', async () => {
    const cwd = copyOf('sqlite-wal');
    const config = join(cwd, 'sideeye.toml');
    writeFileSync(config, readFileSync(config, 'utf8').replace(/^scratch.*$/m, ''));
    expect(outcomeOf(await exploreTarget(cwd))).toBe('inconclusive shared-mapping');
  });

  testNeeding(
    ['sqlite3'],
    'a torn file beside a checker is a note, and a failure with --strict',
    async () => {
      const cwd = copyOf('sqlite-journal');
      expect((await exploreTarget(cwd)).findings[0]).toMatchObject({ rule: 'torn', level: 'note' });
      expect(outcomeOf(await exploreTarget(cwd, { strict: true }))).toBe('fail torn');
    },
  );

  test('Node falls back from io_uring, so its bug still shows', async () => {
    const operation = [
      'env',
      'UV_USE_IO_URING=1',
      process.execPath,
      '-e',
      "fs.promises.writeFile('state/a', 'new')",
    ];
    expect(outcomeOf(await exploreIn(scratchDir({ 'state/a': 'old' }), { operation }))).toBe('fail torn');
  });
});
