import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const packageFolder = fileURLToPath(new URL('../../packages/testslop/', import.meta.url));

/** Stages everything in a folder's repository, which makes it the "before" of a diff once it is committed. */
export function commitAll(folder) {
  const identity = [
    '-c',
    'user.name=Example',
    '-c',
    'user.email=example@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...identity, 'commit', '-q', '--no-verify', '-m', 'Before'],
  ]) {
    execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
  }
}

/** Lets `setUp` fill a temporary folder, runs `testslop twin` there with this script's arguments, and cleans up. */
export function replay(setUp) {
  const folder = mkdtempSync(join(tmpdir(), 'testslop-example-'));
  // On Ctrl-C, wait for testslop to end, so that the folder is still removed.
  process.on('SIGINT', () => {});
  try {
    setUp(folder);
    const args = [join(packageFolder, 'dist', 'bin.js'), 'twin', ...process.argv.slice(2)];
    process.exitCode = spawnSync(process.execPath, args, { cwd: folder, stdio: 'inherit' }).status ?? 2;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
