import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { changedLines, similarity } from './changed-lines.js';
import type { Git } from './git.js';
import { exclusionByContent, exclusionByPath, isOtherCode, isScript } from './production-code.js';
import type { Revisions } from './revisions.js';

export interface ChangedFile {
  /** Relative to the repository root, with forward slashes. */
  path: string;
  text: string;
  lines: number[];
}

export interface SkippedFile {
  file: string;
  why: string;
}

export interface Changes {
  files: ChangedFile[];
  skipped: SkippedFile[];
}

interface Entry {
  path: string;
  oldBlob: string | null;
  newBlob: string | null;
  isDeleted: boolean;
}

export const OTHER_LANGUAGE = 'not JavaScript or TypeScript';
const MOST_RENAME_PAIRS = 2500;

/** The production files that the diff changes, with their changed lines. */
export async function readChanges(git: Git, revisions: Revisions): Promise<Changes> {
  const onDisk = revisions.target.kind === 'working-tree';
  const entries = await listEntries(git, revisions);
  const skipped: SkippedFile[] = entries
    .filter(({ path, isDeleted }) => !isDeleted && isOtherCode(path))
    .map(({ path }) => ({ file: path, why: OTHER_LANGUAGE }));

  const scripts = entries.filter(({ path }) => isScript(path));
  const markedGenerated = await generatedByAttribute(git, scripts);
  const wanted = scripts.filter(({ path, isDeleted }) => {
    const why = markedGenerated.has(path)
      ? 'generated or built'
      : exclusionByPath(inPackage(git.folder, path));
    if (why && !isDeleted) skipped.push({ file: path, why });
    return !why;
  });
  const ids = wanted.flatMap(({ oldBlob, newBlob }) => (onDisk ? [oldBlob] : [oldBlob, newBlob]));
  const blobs = await git.blobs(ids.filter((id) => id !== null));
  const textOf = (id: string | null): string => decode(id === null ? undefined : blobs.get(id));

  // git sees no rename where a file was moved without `git add`.
  const mayPair = wanted.filter((entry) => entry.isDeleted).length * wanted.length <= MOST_RENAME_PAIRS;
  const deleted = wanted.filter((entry) => mayPair && entry.isDeleted).map(({ oldBlob }) => textOf(oldBlob));

  const files: ChangedFile[] = [];
  for (const { path, oldBlob, newBlob, isDeleted } of wanted) {
    const file = join(git.folder, path);
    if (isDeleted || (onDisk && !lstatSync(file, { throwIfNoEntry: false })?.isFile())) continue;
    const text = onDisk ? decode(readFileSync(file)) : textOf(newBlob);
    const why = exclusionByContent(text);
    const lines = why ? [] : changedLines(oldBlob ? textOf(oldBlob) : closestOf(deleted, text), text);
    if (why) skipped.push({ file: path, why });
    if (lines.length > 0) files.push({ path, text, lines });
  }
  return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), skipped };
}

async function listEntries(git: Git, { base, target }: Revisions): Promise<Entry[]> {
  const format = ['--raw', '-z', '-M', '--no-abbrev', '--ignore-submodules'];
  const fields = await git.fields(
    target.kind === 'commit'
      ? ['diff-tree', '-r', ...format, base, target.id, '--']
      : ['diff-index', ...format, ...(target.kind === 'index' ? ['--cached'] : []), base, '--'],
  );
  const entries = new Map<string, Entry>();
  for (let at = 0; at < fields.length; at++) {
    const [oldMode, newMode, oldId, newId, status = ''] = (fields[at] ?? '').slice(1).split(' ');
    const path = fields[(at += /^[RC]/.test(status) ? 2 : 1)] ?? '';
    const [oldBlob, newBlob] = [blobOf(oldMode, oldId), blobOf(newMode, newId)];
    entries.set(path, { path, oldBlob, newBlob, isDeleted: status === 'D' });
  }
  if (target.kind === 'working-tree') {
    for (const path of await git.fields([
      'ls-files',
      '-z',
      '-o',
      '--exclude-standard',
      '-x',
      'node_modules',
    ])) {
      entries.set(path, {
        path,
        oldBlob: entries.get(path)?.oldBlob ?? null,
        newBlob: null,
        isDeleted: false,
      });
    }
  }
  return [...entries.values()];
}

/** Null for a link, a submodule, or a file that is not in the object store. */
function blobOf(mode = '', id = ''): string | null {
  return mode.startsWith('100') && /[^0]/.test(id) ? id : null;
}

async function generatedByAttribute(git: Git, entries: Entry[]): Promise<Set<string>> {
  const input = entries.map(({ path }) => `${path}\0`).join('');
  const fields = (await git.line(['check-attr', '-z', '--stdin', 'linguist-generated'], { input })).split(
    '\0',
  );
  return new Set(fields.filter((_, at) => at % 3 === 0 && /^(set|true)$/.test(fields[at + 2] ?? '')));
}

function inPackage(root: string, path: string): string {
  let folder = posix.dirname(path);
  // Builds write a package.json into their output, to mark it as CommonJS or ESM.
  const isPackage = (): boolean =>
    existsSync(join(root, folder, 'package.json')) &&
    !/(^|\/)(dist|fixtures?|__fixtures__)(\/|$)/.test(folder);
  while (folder !== '.' && !isPackage()) folder = posix.dirname(folder);
  return folder === '.' ? path : path.slice(folder.length + 1);
}

function closestOf(texts: string[], text: string): string {
  const scored = texts
    .map((old) => ({ old, score: similarity(old, text) }))
    .sort((a, b) => b.score - a.score);
  return scored[0] && scored[0].score > 0.5 ? scored[0].old : '';
}

function decode(bytes: Buffer | undefined): string {
  return bytes?.toString().replace(/^\uFEFF/, '') ?? '';
}
