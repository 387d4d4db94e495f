import { isWithin } from '../folders.js';

/** Real paths of the places that a state must keep clear of. */
export interface Surroundings {
  homes: string[];
  work: string;
  backups: string;
  /** Where sideeye itself is installed. */
  program: string;
}

/** Why sideeye must not rewrite the directory at this real path, or null where it may. */
export function refusalOf(state: string, { homes, work, backups, program }: Surroundings): string | null {
  if (state === '/') return 'is the root of the file system';
  if (homes.includes(state)) return 'is the home directory';
  if (homes.some((home) => isWithin(home, state))) return 'holds the home directory';
  if (state.lastIndexOf('/') === 0) return 'is a top-level directory';
  if (/^\/(proc|sys)\//.test(state)) return 'belongs to the kernel';
  if (isWithin(work, state)) return `holds the work directory ${work}`;
  if (isWithin(backups, state) || isWithin(state, backups)) return `overlaps sideeye's backups in ${backups}`;
  if (isWithin(program, state)) return 'holds sideeye itself';
  return null;
}
