import type { Key } from 'ink';
import { timelineOf, type TimelineEntry } from '../timeline.js';
import type { Listed } from './screens.js';

/** The rows of either screen that are not its list. */
const FIXED_ROWS = 7;

/** Where the user is. It holds all that a key needs, since a key may come before ink has the new frame's handler. */
export interface Position {
  all: Listed[];
  /** The session whose timeline is shown, if any. */
  open: Listed | null;
  timeline: TimelineEntry[];
  session: number;
  /** Counted back from the last entry, since a session opens at its end. */
  fromEnd: number;
  onlyTurning: boolean;
}

export function startOf(all: Listed[], startOpen: boolean): Position {
  const start = { all, open: null, timeline: [], session: 0, fromEnd: 0, onlyTurning: false };
  return startOpen ? opened(start) : start;
}

export function afterKey(now: Position, input: string, key: Key, rows: number): Position {
  if (input === 'f') return { ...now, onlyTurning: !now.onlyTurning, session: 0, fromEnd: 0 };
  if (key.escape || key.leftArrow || input === 'h') return { ...now, open: null, timeline: [] };
  if (key.return || key.rightArrow || input === 'l') return now.open ? now : opened(now);
  const step = stepOf(input, key, heightAt(now, rows));
  return now.open
    ? { ...now, fromEnd: within(entriesAt(now).length, now.fromEnd - step) }
    : { ...now, session: within(sessionsAt(now).length, now.session + step) };
}

export function sessionsAt({ all, onlyTurning }: Position): Listed[] {
  const hasFailure = ({ flight }: Listed): boolean =>
    flight.facts.checks.some(({ outcome }) => outcome === 'fail');
  return onlyTurning ? all.filter(hasFailure) : all;
}

export function entriesAt({ timeline, onlyTurning }: Position): TimelineEntry[] {
  return onlyTurning ? timeline.filter(({ turningPoint }) => turningPoint) : timeline;
}

/** The rows that the list has in a terminal of so many. */
export function heightAt({ open }: Position, rows: number): number {
  return Math.max(1, rows - FIXED_ROWS - (open?.listing.evidence.length ?? 0));
}

function opened(now: Position): Position {
  const open = sessionsAt(now)[now.session] ?? null;
  return { ...now, open, timeline: open ? timelineOf(open.flight) : [], fromEnd: 0 };
}

function within(count: number, index: number): number {
  return Math.max(0, Math.min(count - 1, index));
}

function stepOf(input: string, key: Key, page: number): number {
  if (key.upArrow || input === 'k') return -1;
  if (key.downArrow || input === 'j') return 1;
  if (key.pageUp || key.pageDown) return key.pageUp ? -page : page;
  if (key.home || input === 'g') return -Infinity;
  return key.end || input === 'G' ? Infinity : 0;
}
