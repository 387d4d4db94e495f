import { differingPaths, type Entry, type Path, type Tree } from '../state/tree.js';
import type { Change, Step } from '../worlds/timeline.js';
import { PathRules, type Breach, type Yardstick } from './rules.js';

/** What the built-in rules say of one crash world. */
export interface Standing {
  /** The rule that has been broken the longest. */
  breach: Breach | null;
  /** A path without its final content: a breach if the success marker is out. */
  unfinished: Path | null;
}

/** The standing at each crash point of a run, and where each breach first shows. */
export interface Standings {
  atPoint: Standing[];
  breaches: (Breach & { point: number })[];
}

/** Keeps the rules' account of a world as it changes, so that a long run costs no more per step than a short one. */
class Tally {
  readonly breaches = new Map<Path, Breach>();
  readonly lost = new Map<string, Breach>();
  private readonly rules: PathRules;
  private readonly unfinished: Set<Path>;
  private readonly entries: Map<Path, Entry>;
  /** Content that exists before and after the run: where it was, and under how many names it is now. */
  private readonly lasting = new Map<string, { path: Path; copies: number }>();

  constructor(run: Yardstick) {
    const { start, end, isScratch } = run;
    this.rules = new PathRules(run);
    this.entries = new Map(start);
    this.unfinished = new Set(
      differingPaths(start, end).filter((path) => this.rules.unfinished(path, start.get(path))),
    );
    const matters = ([path, entry]: [Path, Entry]): boolean => entry.content.size > 0 && !isScratch(path);
    const final = new Set([...end].filter(matters).map(([, entry]) => entry.content.digest));
    for (const [path, { content }] of [...start].filter(matters)) {
      if (final.has(content.digest)) this.lasting.set(content.digest, { path, copies: 0 });
    }
    for (const entry of start.values()) this.countCopy(entry, +1);
  }

  apply({ path, entry, version }: Omit<Change, 'nuance'>): void {
    this.countCopy(entry, +1);
    this.countCopy(this.entries.get(path), -1);
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);

    const rule = this.rules.broken(path, entry, version);
    if (rule) this.breaches.set(path, { rule, path });
    else this.breaches.delete(path);
    if (this.rules.unfinished(path, entry)) this.unfinished.add(path);
    else this.unfinished.delete(path);
  }

  standing(): Standing {
    const [breach = null] = this.breaches.size > 0 ? this.breaches.values() : this.lost.values();
    const [unfinished = null] = this.unfinished;
    return { breach, unfinished };
  }

  private countCopy(entry: Entry | undefined, change: number): void {
    const digest = entry?.content.digest ?? '';
    const content = this.lasting.get(digest);
    if (!content) return;
    content.copies += change;
    if (content.copies === 0) this.lost.set(digest, { rule: 'lost', path: content.path });
    else this.lost.delete(digest);
  }
}

export function judgeRun(run: Yardstick): Standings {
  const tally = new Tally(run);
  const first = new Map<string, Breach & { point: number }>();
  const atPoint = run.steps.map((step, index) => {
    const standing = tally.standing();
    for (const change of step.changes) tally.apply(change);
    const [lost] = tally.lost.values();
    for (const breach of [...step.changes.map(({ path }) => tally.breaches.get(path)), lost]) {
      const key = `${breach?.rule} ${breach?.path}`;
      if (breach && !first.has(key)) first.set(key, { ...breach, point: index + 2 });
    }
    return standing;
  });
  return { atPoint, breaches: [...first.values()] };
}

/** Judges a world that a rerun left by making `steps`, which are not those of the measured run. */
export function judgeWorld(run: Yardstick, world: Tree, steps: Step[]): Standing {
  const versions = new Map(steps.flatMap((step) => step.changes.map(({ path, version }) => [path, version])));
  const tally = new Tally(run);
  for (const path of differingPaths(run.start, world)) {
    tally.apply({ path, entry: world.get(path), version: versions.get(path) });
  }
  return tally.standing();
}
