import type { CommandEnd } from '../recording/run-command.js';
import type { Tree } from '../state/tree.js';
import type { Breach, Rule } from './rules.js';
import type { Standing } from './tally.js';

export type Invariant = 'checker' | Rule;

/** All that was seen of one crash world. */
export interface Sighting extends Standing {
  markerPrinted: boolean;
  /** Null without a checker. */
  check: CommandEnd | null;
}

export interface Violation {
  point: number;
  invariant: Invariant;
  /** The rule that failed it or, beside a checker, that points at the broken file. */
  breach: Breach | null;
  check: CommandEnd | null;
}

/** A violation with the state that shows it. */
export interface Failure extends Violation {
  world: Tree;
  /** Left by a real kill, and not rebuilt from the log. */
  real: boolean;
}

/** A checker knows how the program recovers, so beside one only the marker still counts, unless `strict`. */
export function violationOf(point: number, sighting: Sighting, strict: boolean): Violation | null {
  const { breach, unfinished, markerPrinted, check } = sighting;
  if (check && check.status !== 0) return { point, invariant: 'checker', breach, check };
  if (breach && (strict || !check)) return { point, invariant: breach.rule, breach, check };
  if (!markerPrinted || unfinished === null) return null;
  return { point, invariant: 'not durable', breach: { rule: 'not durable', path: unfinished }, check };
}
