// Compares what a test saw on the original with what it saw on an edit.
import type { Fact, Look, TrialRecord } from '../../protocol/by-test.js';
import { ACTED, AT_START, SETTLED, SUBJECT } from '../../values/looks.js';
import { isNonsense } from '../../values/outcome.js';
import { printValue } from '../../values/print.js';
import { fingerprint, isPlainData, itemsOf, propertyOf, UNDEFINED, type Value } from '../../values/value.js';

/** Something in which the two versions part, and in which the original agrees with itself. */
export interface Difference {
  /** The run on the original. */
  trial: TrialRecord;
  /** The step after which it shows. */
  after: number;
  expression: string;
  /** The fact on the original, or on the edit where the original has none. */
  fact: Fact;
  /** The keys that lead from the fact's value to the smallest part that differs. */
  path: string[];
  /** That part. A version whose step threw has the error's traits there, and `threw` says which one it was. */
  original: Value;
  twin: Value;
  threw: 'original' | 'twin' | 'both' | null;
  /** Of a text that differs from run to run, a word that is always there on the original, and not on the edit. */
  steadyWord?: string;
  /** The whole fact on the edit. */
  twinWhole: Value;
  /** The original agrees with itself on the whole fact, not only on that part. */
  isWhollyStable: boolean;
  /** It is in the calls of a logger, which no test should have to pin if anything else shows the edit. */
  isLog: boolean;
  /** Its test gives something else on each run, and no further runs have confirmed it. */
  mayBeLuck?: boolean;
  /** Lower is better: more likely to be noticed by a user, and plainer to read. */
  cost: number;
}

type State = Map<string, Fact>;

const fingerprints = new WeakMap<Value, string>();

const LONGEST_SHOWN = 70;
const WORD_BREAK = /[\s,;&<>]+/;
const SHORTEST_STEADY_WORD = 4;
const ZERO: Value = { kind: 'number', value: 0 };
const COST_OF_SORT: Record<Fact['sort'], number> = {
  response: 0,
  text: 0,
  thrown: 1,
  result: 1,
  pending: 1,
  calls: 2,
  page: 3,
  element: 6,
  count: 7,
  detail: 7,
  state: 8,
};
const COST_OF_LOOKS = 12;
const COST_OF_LATENESS = 14;
const COST_OF_NOISE = 10;
const COST_OF_LOGS = 10;
const LOG = /[lL]ogger|(^|\.)(warn|debug)$/;
const CAUGHT_CRASH = /Cannot read properties of|is not a function/;
/** Its lines move with any edit. */
const STACK_TRACE = /\bat .*\.\w+:\d+:\d+/;

/** `repeats` are further runs of the same trial on the original. What they disagree on is noise. */
export function differencesBetween(
  trial: TrialRecord,
  repeats: TrialRecord[],
  twin: TrialRecord,
): Difference[] {
  if (!isComparable(trial) || !isComparable(twin)) return [];
  const theirStates = statesOf(twin.looks);
  const repeatStates = repeats.map(({ looks }) => statesOf(looks));
  const found = new Map<string, Difference>();

  // From a crash of the original on, the input is none that the code was written for.
  const crash = trial.looks.findIndex(({ isCrash }) => isCrash);
  for (const [after, ours] of statesOf(crash === -1 ? trial.looks : trial.looks.slice(0, crash))) {
    if (isBeforeChanges(after, trial)) continue;
    const theirs = theirStates.get(after);
    const again = repeatStates.map((states) => states.get(after));
    if (!theirs || !again.every((state) => state !== undefined)) continue;
    for (const expression of new Set([...ours.keys(), ...theirs.keys()])) {
      // The first look that shows a difference makes the shortest test.
      const key = expression.includes(SUBJECT) ? `${after}:${expression}` : expression;
      const part = found.has(key) ? null : compareFact(expression, ours, again, theirs);
      if (!part || (trial.changes.length > 0 && showsMisuse(part.original))) continue;
      if ([part.original, part.twin].every((value) => STACK_TRACE.test(fingerprintOf(value)))) continue;
      const isLate = after === SETTLED || (trial.failed.includes(after) && !expression.includes(SUBJECT));
      const isLog = LOG.test(expression);
      const cost = costOf(part) + (isLate ? COST_OF_LATENESS : 0) + (isLog ? COST_OF_LOGS : 0);
      const isWhollyStable = again.every((state) =>
        same(state.get(expression)?.value ?? UNDEFINED, part.fact.value),
      );
      found.set(key, { ...part, trial, after, expression, isWhollyStable, isLog, cost });
    }
  }
  return [...found.values()];
}

function showsMisuse(value: Value): boolean {
  return isNonsense(value) || CAUGHT_CRASH.test(fingerprintOf(value));
}

/** What differs that early was left by another trial, or shows in a trial with fewer changes. */
function isBeforeChanges(after: number, { changes }: TrialRecord): boolean {
  if (changes.some(({ kind }) => kind === 'act')) return after !== ACTED && after !== SETTLED;
  return changes.length > 0 && after === AT_START;
}

export function isComparable({ ending }: TrialRecord): boolean {
  return ending !== 'hung' && ending !== 'refused' && ending !== 'spoiled';
}

/** The original's server answered that it had crashed, so the input is none that it was written for. */
export function hasServerError({ looks }: TrialRecord): boolean {
  return looks.some(({ facts }) =>
    Object.entries(facts).some(
      ([expression, fact]) =>
        /\.status(Code)?$/.test(expression) &&
        fact?.sort === 'response' &&
        fingerprint(fact.value) === 'number:500',
    ),
  );
}

/** All facts after each step. Of a step that ran several times, the first time counts. */
function statesOf(looks: Look[]): Map<number, State> {
  const states = new Map<number, State>();
  let state: State = new Map();
  for (const { after, facts } of looks) {
    state = new Map(state);
    for (const [expression, fact] of Object.entries(facts)) {
      if (fact) state.set(expression, fact);
      else state.delete(expression);
    }
    if (!states.has(after)) states.set(after, state);
  }
  return states;
}

type Part = Pick<Difference, 'fact' | 'path' | 'original' | 'twin' | 'threw' | 'twinWhole' | 'steadyWord'>;

function compareFact(expression: string, ours: State, again: State[], theirs: State): Part | null {
  const ourFact = ours.get(expression);
  const theirFact = theirs.get(expression);
  const fact = (ourFact ?? theirFact) as Fact;
  if (ourFact?.sort === theirFact?.sort && same(fact.value, (theirFact as Fact).value)) return null;
  if (theirFact?.sort === 'pending') return null;
  if (ourFact?.sort === 'pending') {
    const isSteady = again.every((state) => state.get(expression)?.sort === 'pending');
    return isSteady
      ? { fact, path: [], original: fact.value, twin: UNDEFINED, threw: null, twinWhole: UNDEFINED }
      : null;
  }
  const valueIn = (state: State): Value => state.get(expression)?.value ?? (isCount(fact) ? ZERO : UNDEFINED);
  const original = valueIn(ours);
  const twin = valueIn(theirs);
  const repeats = again.map(valueIn);

  // A statement that throws on the edit leaves its variable unset, and the error is what there is to show.
  const theirError = theirs.get(SUBJECT)?.sort === 'thrown' ? theirs.get(SUBJECT) : undefined;
  const weThrew = ourFact?.sort === 'thrown';
  const theyThrew = theirError !== undefined && (expression === SUBJECT || !theirFact) && !isCount(fact);
  if (ourFact && weThrew !== theyThrew) {
    const isStable =
      again.every((state) => state.get(expression)?.sort === fact.sort) &&
      repeats.every((it) => same(it, original));
    const threw = weThrew ? 'original' : 'twin';
    const shown = theyThrew ? theirError.value : twin;
    return isStable ? { fact, path: [], original, twin: shown, threw, twinWhole: twin } : null;
  }

  if (!ourFact && !isCount(fact)) return missingOnOriginal(expression, ours, again, theirFact as Fact);
  if (!theirFact && /^(element|calls)$/.test(fact.sort)) return null;
  const path = pathToDifference(original, repeats, twin);
  if (!path) return null;
  const threw = weThrew ? 'both' : null;
  const [ourPart, theirPart] = [partAt(original, path), partAt(twin, path)];
  const steadyWord = steadyWordOf(
    ourPart,
    repeats.map((repeat) => partAt(repeat, path)),
    theirPart,
  );
  return { fact, path, original: ourPart, twin: theirPart, threw, twinWhole: twin, steadyWord };
}

/** Only a plain variable, one of the environment or a stored item can be read where it has no value. */
function missingOnOriginal(expression: string, ours: State, again: State[], fact: Fact): Part | null {
  const isStored = expression.startsWith('localStorage.');
  const isPlain = /^[\w$]+$/.test(expression) && expression !== SUBJECT && /^(result|state)$/.test(fact.sort);
  const isVariable = isPlain || expression.startsWith('process.env');
  const hasOtherForm = [...ours.keys()].some((key) => key.startsWith(`${expression}.`));
  if (!(isStored || isVariable) || hasOtherForm || ours.get(SUBJECT)?.sort === 'thrown') return null;
  if (again.some((state) => state.has(expression))) return null;
  const original: Value = isStored ? { kind: 'literal', source: 'null' } : UNDEFINED;
  return { fact, path: [], original, twin: fact.value, threw: null, twinWhole: fact.value };
}

function pathToDifference(original: Value, repeats: Value[], twin: Value): string[] | null {
  if (same(original, twin)) return null;
  const isStable = repeats.every((repeat) => same(repeat, original));
  const isList = original.kind === 'array' && twin.kind === 'array';
  if (isList && original.items.length !== twin.items.length) {
    if (isStable && isPlainData(original) && printValue(original).length <= LONGEST_SHOWN) return [];
    return repeats.every((repeat) => itemsOf(repeat).length === original.items.length) ? ['length'] : null;
  }
  if (isList || (original.kind === 'object' && twin.kind === 'object')) {
    for (const key of keysOf(original, twin)) {
      const others = repeats.map((repeat) => partAt(repeat, [key]));
      const rest = pathToDifference(partAt(original, [key]), others, partAt(twin, [key]));
      if (rest) return [key, ...rest];
    }
    return null;
  }
  if (steadyWordOf(original, repeats, twin) !== undefined) return [];
  const isCutOff = [original, twin].some((value) => value.kind === 'opaque' && value.label === 'more');
  return isStable && !isCutOff && (isPlainData(original) || isPlainData(twin)) ? [] : null;
}

function steadyWordOf(original: Value, repeats: Value[], twin: Value): string | undefined {
  if (original.kind !== 'string' || twin.kind !== 'string') return undefined;
  if (repeats.every((repeat) => same(repeat, original))) return undefined;
  // A word at the same place in every run is not there by chance.
  const [ours, ...others] = [original, ...repeats].map((it) =>
    it.kind === 'string' ? it.value.split(WORD_BREAK) : [],
  );
  return ours?.find(
    (word, at) =>
      word.length >= SHORTEST_STEADY_WORD &&
      others.every((words) => words[at] === word) &&
      !twin.value.includes(word),
  );
}

export function partAt(value: Value, [key, ...rest]: string[]): Value {
  if (key === undefined) return value;
  if (value.kind !== 'array') return partAt(propertyOf(value, key) ?? UNDEFINED, rest);
  if (key === 'length') return { kind: 'number', value: value.items.length };
  return partAt(value.items[Number(key)] ?? UNDEFINED, rest);
}

/** How an element looks matters least, so those keys come last. */
function keysOf(...values: Value[]): string[] {
  const keys = values.flatMap((value) =>
    value.kind === 'object' ? value.keys : Object.keys(itemsOf(value)),
  );
  return [...new Set(keys)].toSorted((a, b) => Number(isAboutLooks(a)) - Number(isAboutLooks(b)));
}

function costOf({ fact, path, original, steadyWord }: Part): number {
  const looks = fact.sort === 'element' && isAboutLooks(path[0] ?? '') ? COST_OF_LOOKS : 0;
  const length = steadyWord === undefined ? Math.min(printValue(original).length / 100, 2) : COST_OF_NOISE;
  return COST_OF_SORT[fact.sort] + looks + length + (isPlainData(original) ? 0 : 2) + path.length / 10;
}

function isAboutLooks(key: string): boolean {
  return /^(class(Name)?|style)$/.test(key);
}

function isCount({ sort }: Fact): boolean {
  return sort === 'text' || sort === 'count';
}

export function same(one: Value, other: Value): boolean {
  return fingerprintOf(one) === fingerprintOf(other);
}

/** A fact that stays as it is gets compared again after every step. */
function fingerprintOf(value: Value): string {
  const text = fingerprints.get(value) ?? fingerprint(value);
  fingerprints.set(value, text);
  return text;
}
