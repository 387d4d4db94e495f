// A fixture from a library such as faker has random fields, on which two runs of the original may agree by luck.
import type { TrialRecord } from '../../protocol/by-test.js';
import { differencesBetween, type Difference } from './differences.js';
import { keyOf } from './trials.js';

/** How often a doubted trial runs again on each version. */
export const ROUNDS = 5;
const MOST_TRIALS_DOUBTED = 4;

export interface Reruns {
  originals: TrialRecord[];
  twins: TrialRecord[];
}

export function isNoisy(trial: TrialRecord, repeat: TrialRecord): boolean {
  return JSON.stringify(trial.looks) !== JSON.stringify(repeat.looks);
}

/** The trials of the best differences. */
export function doubtedTrialsOf(differences: Difference[]): TrialRecord[] {
  return [...new Set(differences.map(({ trial }) => trial))].slice(0, MOST_TRIALS_DOUBTED);
}

/** The differences that showed in every rerun, and then those whose trials did not run again. */
export function withoutLuck(differences: Difference[], { originals, twins }: Reruns): Difference[] {
  const confirmed: Difference[] = [];
  const unconfirmed: Difference[] = [];
  const places = new Map<TrialRecord, string[][]>();
  for (const difference of differences) {
    const { trial } = difference;
    const rounds = places.get(trial) ?? placesInEachRound(trial, { originals, twins });
    places.set(trial, rounds);
    if (rounds.length === 0) unconfirmed.push({ ...difference, mayBeLuck: true });
    else if (rounds.every((round) => round.includes(placeOf(difference)))) confirmed.push(difference);
  }
  return [...confirmed, ...unconfirmed];
}

export function placeOf({ expression, path }: Difference): string {
  return JSON.stringify([expression, path]);
}

function placesInEachRound(trial: TrialRecord, { originals, twins }: Reruns): string[][] {
  const isRerun = (record: TrialRecord): boolean => keyOf(record) === keyOf(trial);
  const repeats = originals.filter(isRerun).slice(-ROUNDS);
  const rounds = twins.filter(isRerun).slice(-ROUNDS);
  if (repeats.length < ROUNDS || rounds.length < ROUNDS) return [];
  return rounds.map((twin) => differencesBetween(trial, repeats, twin).map(placeOf));
}
