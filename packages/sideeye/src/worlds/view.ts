import type { Version } from '../recording/model.js';
import type { Change, Step } from '../recording/timeline.js';
import { differingPaths, type Entry, type Path, type Tree } from '../state/tree.js';

/** Ids are sums of hashes, and stay below this so that a number holds them exactly. */
export const ID_RANGE = 2 ** 52;

/** A tree that is changed from one world into the next, at the cost of the difference. */
export class WorldView {
  private readonly entries: Map<Path, Entry>;
  private readonly hashes = new Map<Path, number>();
  private readonly unhashed = new Map<Path, Change>();
  private untaken = new Map<Path, Change>();
  private sum = 0;

  constructor(private readonly start: Tree) {
    this.entries = new Map(start);
  }

  get tree(): Tree {
    return this.entries;
  }

  apply(change: Change): void {
    if (change.entry) this.entries.set(change.path, change.entry);
    else this.entries.delete(change.path);
    this.unhashed.set(change.path, change);
    this.untaken.set(change.path, change);
  }

  /** The changes since the last time that they were taken. A view has one reader: the rules. */
  takeChanges(): Iterable<Change> {
    const { untaken } = this;
    this.untaken = new Map();
    return untaken.values();
  }

  /** Equal for worlds that a checker could not tell apart. */
  id(): number {
    for (const [path, { entry, nuance }] of this.unhashed) {
      const hash = hashOf(path, entry, nuance);
      const former = this.hashes.get(path) ?? hashOf(path, this.start.get(path), '');
      this.sum = (((this.sum + hash) % ID_RANGE) + ID_RANGE - former) % ID_RANGE;
      this.hashes.set(path, hash);
    }
    this.unhashed.clear();
    return this.sum;
  }
}

/** The version that each path has after these calls. */
export function versionsAfter(steps: Step[]): Map<Path, Version | undefined> {
  return new Map(steps.flatMap((step) => step.changes.map(({ path, version }) => [path, version])));
}

/**
 * The view of a tree that a real run left, for the rules alone. It mixes the inode numbers of two runs, and the
 * system reuses those, so written to disk it could link files that have nothing to do with each other.
 */
export function viewOfRun(start: Tree, tree: Tree, versions: Map<Path, Version | undefined>): WorldView {
  const view = new WorldView(start);
  for (const path of differingPaths(start, tree)) {
    view.apply({ path, entry: tree.get(path), version: versions.get(path), nuance: '' });
  }
  return view;
}

function hashOf(path: Path, entry: Entry | undefined, nuance: string): number {
  if (!entry) return 0;
  const { kind, content, target, mode, uid, gid, xattrs } = entry;
  const text = [path, kind, content.digest, target, mode, uid, gid, xattrs, nuance].join('\0');
  // Two lanes of 26 bits. A digest from node:crypto would cost more than all else that a world takes.
  let [high, low] = [0x811c9dc5, 0x2545f491];
  for (let index = 0; index < text.length; index++) {
    high = scrambled(high ^ text.charCodeAt(index), 0x85ebca6b);
    low = scrambled(low ^ text.charCodeAt(index), 0xc2b2ae35);
  }
  return (scrambled(high, 0x27d4eb2f) >>> 6) * 2 ** 26 + (scrambled(low, 0x165667b1) >>> 6);
}

function scrambled(bits: number, oddFactor: number): number {
  const product = Math.imul(bits, oddFactor);
  return product ^ (product >>> 15);
}
