import { existsSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { isWithin, resolveFrom } from '../shell/paths.js';

export interface Project {
  /** The current folder and those above it, up to the root of its repository. */
  folders: string[];
  root: string;
  /** Whether a session that started in `directory` belongs to it. */
  owns(directory: string): boolean;
}

export function projectAt(cwd: string): Project {
  const given = resolve(cwd);
  const start = existsSync(given) ? realpathSync(given) : given;
  const above = [start];
  for (let folder = start; dirname(folder) !== folder;) above.push((folder = dirname(folder)));
  // Everything lies in these, so lying in one of them says nothing.
  const general = [homedir(), tmpdir(), above.at(-1) ?? start].map(portable);
  const top = above.findIndex(
    (folder) => existsSync(join(folder, '.git')) && !general.includes(portable(folder)),
  );
  const root = above[Math.max(top, 0)] ?? start;
  const here = portable(root);
  return {
    folders: above.slice(0, Math.max(top, 0) + 1),
    root,
    owns(directory) {
      const other = portable(directory);
      if (other === here || other === portable(given)) return true;
      if (isWithin(here, other)) return !general.includes(here);
      return top < 0 && isWithin(other, here) && !general.includes(other);
    },
  };
}

function portable(path: string): string {
  return resolveFrom('', path);
}
