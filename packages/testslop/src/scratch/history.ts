// Many configs ask git for the commit or the last tag, so each copy gets a repository of its own.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Git } from '../diff/git.js';
import type { Target } from '../diff/revisions.js';

/** What a copy takes over of the user's repository. It has no remote to push to, and no hooks. */
export interface History {
  /** The user's git folder, whose objects the copies read where they are. */
  folder: string;
  commit: string;
  /** Null for a detached head. */
  branch: string | null;
  /** As the file `packed-refs` lists them. */
  refs: string;
}

const SHA1_LENGTH = 40;

/** Null before the first commit. */
export async function readHistory(git: Git, target: Target): Promise<History | null> {
  const format = '--format=%(objectname) %(refname)';
  const [heads, refs] = await Promise.all([
    git.ask(['rev-parse', '--git-common-dir', 'HEAD', '--symbolic-full-name', 'HEAD']),
    git.ask(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags']),
  ]);
  const [folder, head, name] = heads?.split(/\r?\n/) ?? [];
  if (!folder || !head || !name) return null;
  return {
    folder: resolve(git.folder, folder),
    commit: target.kind === 'commit' ? target.id : head,
    branch: target.kind === 'commit' || name === 'HEAD' ? null : name,
    refs: refs ? `${refs}\n` : '',
  };
}

export async function writeHistory(history: History, git: Git, root: string): Promise<void> {
  const { folder, commit, branch, refs } = history;
  const own = join(root, '.git');
  for (const path of ['objects/info', 'refs']) mkdirSync(join(own, path), { recursive: true });
  writeFileSync(join(own, 'objects/info/alternates'), `${join(folder, 'objects')}\n`);
  writeFileSync(join(own, 'HEAD'), branch === null ? `${commit}\n` : `ref: ${branch}\n`);
  writeFileSync(join(own, 'packed-refs'), refs);
  if (commit.length > SHA1_LENGTH) {
    writeFileSync(
      join(own, 'config'),
      '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n',
    );
  }
  if (existsSync(join(folder, 'shallow'))) copyFileSync(join(folder, 'shallow'), join(own, 'shallow'));
  const env = { GIT_INDEX_FILE: join(own, 'index') };
  await git.bytes(['read-tree', '--no-sparse-checkout', commit], { env });
}
