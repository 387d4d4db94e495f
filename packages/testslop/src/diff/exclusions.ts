import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Git } from './git.js';
import { importersOf, readImports, type Import } from './importers.js';
import { exclusionByPath, isEditable, isTestFile, mayBeImportedCode } from './production-code.js';
import type { Target } from './revisions.js';
import type { SkipReason } from './skipped.js';

/** The paths that are no production code, with the reason. What production code imports is never among them. */
export async function exclusionsOf(
  git: Git,
  target: Target,
  paths: string[],
): Promise<Map<string, SkipReason>> {
  const marked = await generatedByAttribute(git, paths);
  const exclusions = new Map<string, SkipReason>();
  let imports: Import[] | undefined;
  for (const path of paths) {
    const reason = marked.has(path) ? 'generated' : exclusionByPath(inPackage(git.folder, path));
    if (!reason) continue;
    if (!marked.has(path) && isEditable(path) && mayBeImportedCode(path) && !isBuilt(git.folder, path)) {
      imports ??= await readImports(git, target);
      if (isImportedCode(git.folder, path, imports)) continue;
    }
    exclusions.set(path, reason);
  }
  return exclusions;
}

function isImportedCode(root: string, path: string, imports: Import[]): boolean {
  // Nobody tests what they took from elsewhere, so a tested `vendor` folder is about vendors.
  if (/(^|\/)vendor\//i.test(path) && importersOf(path, imports).some(isTestFile)) return true;
  const chain = new Set([path]);
  for (const file of chain) {
    if (!exclusionByPath(inPackage(root, file))) return true;
    if (mayBeImportedCode(file)) for (const importer of importersOf(file, imports)) chain.add(importer);
  }
  return false;
}

/** A package's `dist`, beside the sources that it is made from. */
function isBuilt(root: string, path: string): boolean {
  const own = inPackage(root, path);
  const home = path.slice(0, -own.length);
  return (
    own.startsWith('dist/') && ['src', 'source', 'lib'].some((name) => existsSync(join(root, home, name)))
  );
}

async function generatedByAttribute(git: Git, paths: string[]): Promise<Set<string>> {
  const input = paths.map((path) => `${path}\0`).join('');
  const answer = await git.line(['check-attr', '-z', '--stdin', 'linguist-generated'], { input });
  const fields = answer.split('\0');
  return new Set(fields.filter((_, at) => at % 3 === 0 && /^(set|true)$/.test(fields[at + 2] ?? '')));
}

/** A path from the folder of its package. */
function inPackage(root: string, path: string): string {
  let folder = posix.dirname(path);
  // Builds write a package.json into their output, to mark it as CommonJS or ESM. Tests keep sample projects.
  const isPackage = (): boolean =>
    existsSync(join(root, folder, 'package.json')) &&
    !/(^|\/)(dist|fixtures?|__fixtures__)(\/|$)|^tests?\//.test(folder);
  while (folder !== '.' && !isPackage()) folder = posix.dirname(folder);
  return folder === '.' ? path : path.slice(folder.length + 1);
}
