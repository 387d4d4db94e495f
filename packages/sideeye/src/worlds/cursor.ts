import { createHash } from 'node:crypto';
import type { Entry, Path, Tree } from '../state/tree.js';
import type { Change, Step } from './timeline.js';

/** Steps through the crash worlds of a log. Each step costs only what it changed. */
export class WorldCursor {
  private readonly entries: Map<Path, Entry>;
  private readonly hashes = new Map<Path, bigint>();
  private readonly unhashed = new Map<Path, Change>();
  private sum = 0n;
  private applied = 0;

  constructor(
    private readonly start: Tree,
    private readonly steps: Step[],
  ) {
    this.entries = new Map(start);
  }

  /** The state just before step `point`. It changes with the next move, which can only be forward. */
  moveTo(point: number): Tree {
    for (; this.applied < point - 1; this.applied++) {
      for (const change of this.steps[this.applied]?.changes ?? []) {
        if (change.entry) this.entries.set(change.path, change.entry);
        else this.entries.delete(change.path);
        this.unhashed.set(change.path, change);
      }
    }
    return this.entries;
  }

  /** Equal for worlds that a checker could not tell apart. */
  fingerprint(): bigint {
    for (const [path, { entry, nuance }] of this.unhashed) {
      const hash = hashOf(path, entry, nuance);
      this.sum ^= hash ^ (this.hashes.get(path) ?? hashOf(path, this.start.get(path), ''));
      this.hashes.set(path, hash);
    }
    this.unhashed.clear();
    return this.sum;
  }
}

function hashOf(path: Path, entry: Entry | undefined, nuance: string): bigint {
  if (!entry) return 0n;
  const { kind, content, target, mode, uid, gid, xattrs } = entry;
  const text = [path, kind, content.digest, target, mode, uid, gid, xattrs, nuance].join('\0');
  return BigInt(`0x${createHash('sha256').update(text).digest('hex').slice(0, 32)}`);
}
