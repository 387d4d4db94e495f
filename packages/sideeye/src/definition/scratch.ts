import picomatch from 'picomatch';
import { parentOf, readable, ROOT, type Path } from '../state/tree.js';

export type ScratchTest = (path: Path) => boolean;

/** As in .gitignore: a glob without a slash matches at any depth, and a directory covers all that it holds. */
export function scratchTest(globs: string[]): ScratchTest {
  if (globs.length === 0) return () => false;
  const patterns = globs
    .map((glob) => glob.replace(/(?<=.)\/+$/, ''))
    .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\/(?=.)/, '') : `**/${glob}`));
  const matches = picomatch(patterns, { dot: true });
  const isScratch: ScratchTest = (path) =>
    path !== ROOT && (matches(readable(path)) || isScratch(parentOf(path)));
  return isScratch;
}
