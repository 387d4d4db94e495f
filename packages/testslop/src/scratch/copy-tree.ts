import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import type { Git } from '../diff/git.js';
import type { Target } from '../diff/revisions.js';
import { isInside } from '../values/is-inside.js';
import { readHistory, writeHistory, type History } from './history.js';
import { linkModules, linkOuterModules } from './link-modules.js';
import { destinationOf, linkFolder, redirected, type Roots } from './paths.js';

/** What to copy, as paths relative to the repository root. */
export interface Inventory {
  /** The files of the checked version. */
  files: string[];
  /** Ignored files and folders, such as `.env` and generated code. */
  ignored: string[];
  /** Ignored files and folders that are too large to copy. */
  leftOut: string[];
  history: History | null;
}

const CACHES =
  /^(\.(git|cache|turbo|next|nx|nyc_output|parcel-cache|stryker-tmp|venv|idea|pnpm-store)|coverage)$/;
const MOST_IGNORED = { files: 5000, bytes: 200 * 1024 * 1024 };
const FILES_BETWEEN_YIELDS = 200;

export async function takeInventory(git: Git, target: Target): Promise<Inventory> {
  const listing = {
    'working-tree': ['ls-files', '-z', '-c', '-o', '--exclude-standard', '-x', 'node_modules'],
    index: ['ls-files', '-z'],
    commit: ['ls-tree', '-z', '-r', '--name-only', target.kind === 'commit' ? target.id : ''],
  }[target.kind];
  const [listed, others, history] = await Promise.all([
    git.fields(listing),
    git.fields(['ls-files', '-z', '-o', '-i', '--exclude-standard', '-x', 'node_modules', '--directory']),
    readHistory(git, target),
  ]);
  const inventory: Inventory = {
    files: [...new Set(listed)].filter(isOutsideModules),
    ignored: [],
    leftOut: [],
    history,
  };
  for (const path of others.filter((other) => isOutsideModules(other) && !CACHES.test(basename(other)))) {
    inventory[fits(join(git.folder, path), { ...MOST_IGNORED }) ? 'ignored' : 'leftOut'].push(path);
  }
  return inventory;
}

/** Builds the checked version of the project in `to`. */
export async function copyTree(
  git: Git,
  target: Target,
  inventory: Inventory,
  to: string,
  signal: AbortSignal,
): Promise<void> {
  const roots = { from: git.folder, to };
  const folders = new Set<string>();
  let copied = 0;

  async function copy(path: string): Promise<void> {
    const [source, copyPath] = [join(roots.from, path), join(to, path)];
    if (++copied % FILES_BETWEEN_YIELDS === 0) await yieldToEvents(undefined, { signal });
    const stats = lstatSync(source, { throwIfNoEntry: false });
    if (!stats || basename(path) === '.git' || isInside(source, to)) return;
    if (!folders.has(dirname(path))) mkdirSync(dirname(copyPath), { recursive: true });
    folders.add(dirname(path));
    if (basename(path) === 'node_modules') return;
    if (stats.isDirectory()) {
      mkdirSync(copyPath, { recursive: true });
      for (const name of readdirSync(source)) await copy(join(path, name));
    } else if (stats.isSymbolicLink()) copyLink(source, copyPath, roots);
    else if (stats.isFile())
      copyFileSync(source, copyPath, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  }

  mkdirSync(to, { recursive: true });
  await Promise.all([
    inventory.history && writeHistory(inventory.history, git, to),
    target.kind !== 'working-tree' && checkOut(git, target, to),
  ]);
  // A checkout leaves each submodule as an empty folder.
  const isSubmodule = (path: string): boolean =>
    !/\.\w+$/.test(path) && existsSync(join(roots.from, path, '.git'));
  const fromDisk = target.kind === 'working-tree' ? inventory.files : inventory.files.filter(isSubmodule);
  for (const path of [...fromDisk, ...inventory.ignored]) await copy(path).catch(skipUnlessFatal);

  for (const folder of new Set(['.', ...folders, ...inventory.files.map(dirname)].flatMap(withParents))) {
    const modules = join(roots.from, folder, 'node_modules');
    if (existsSync(modules)) linkModules(modules, join(to, folder, 'node_modules'), roots);
  }
  linkOuterModules(roots);
}

async function checkOut(git: Git, target: Target, to: string): Promise<void> {
  const env = target.kind === 'commit' ? { GIT_INDEX_FILE: `${to}.index` } : undefined;
  if (target.kind === 'commit') await git.bytes(['read-tree', '--no-sparse-checkout', target.id], { env });
  await git.bytes(['checkout-index', '--all', `--prefix=${to}/`], { env });
}

function copyLink(link: string, copy: string, roots: Roots): void {
  const destination = destinationOf(link);
  if (destination === null) return;
  if (statSync(destination).isDirectory()) linkFolder(redirected(destination, roots), copy);
  else if (process.platform === 'win32') copyFileSync(destination, copy, constants.COPYFILE_EXCL);
  else symlinkSync(relative(dirname(copy), redirected(destination, roots)), copy);
}

/** A file that the copy has already, or that the user cannot read either, does not stop the run. */
function skipUnlessFatal(error: NodeJS.ErrnoException): void {
  if (!['EEXIST', 'EACCES', 'ENOTDIR', 'ENOENT'].includes(error.code ?? '')) throw error;
}

function isOutsideModules(path: string): boolean {
  return !/(^|\/)node_modules(\/|$)/.test(path);
}

function withParents(folder: string): string[] {
  return folder === '.' ? ['.'] : [folder, ...withParents(dirname(folder))];
}

/** Stops counting as soon as the allowance is spent. */
function fits(path: string, left: { files: number; bytes: number }): boolean {
  try {
    const stats = lstatSync(path);
    if (--left.files < 0 || (left.bytes -= stats.size) < 0) return false;
    const names = stats.isDirectory() && basename(path) !== 'node_modules' ? readdirSync(path) : [];
    return names.every((name) => fits(join(path, name), left));
  } catch {
    return true;
  }
}
