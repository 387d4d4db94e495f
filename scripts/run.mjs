import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const repoRoot = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program, and ends this process if it fails.
 * @param {string} file
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function mustRun(file, args, options = {}) {
  // On Windows npm, npx and every bin are batch files, which only a shell can start.
  const inShell = process.platform === 'win32' && file !== process.execPath;
  const settings = { cwd: repoRoot, stdio: /** @type {const} */ ('inherit'), ...options };
  const { status, error } = inShell
    ? spawnSync([file, ...args.map((arg) => `"${arg}"`)].join(' '), { ...settings, shell: true })
    : spawnSync(file, args, settings);
  if (error) console.error(`Cannot run ${file}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the pinned pnpm through npx, which also puts it on PATH for turbo. Nothing is installed globally.
 * @param {string[]} args
 * @returns {void}
 */
export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  mustRun('npx', ['--yes', '--loglevel=error', packageManager, ...args]);
}
