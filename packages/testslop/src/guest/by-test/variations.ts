import type { Change, Given, InputRules, Primitive, SteeringGoal } from '../../protocol/by-test.js';
import { classNameOf } from '../../values/capture.js';
import { inTurns } from '../../values/in-turns.js';
import { listUnder } from '../../values/list-under.js';
import type { Words } from './coverage.js';
import { headersFor, queriesOf } from './requests.js';
import { listsFor, objectsFor, samplesFor, textsFor, valuesNear } from './samples.js';
import { holdsCredential, isObject } from './snapshot.js';

/** An input that a trial read, with its value as written. For a member of an enum, that is the enum. */
export interface SeenInput {
  input: number;
  value: unknown;
  rules: InputRules;
}

const MOST_NEW_KEYS = 5;
/** Most objects of a test are not the one from which the code reads a key, so each gets few guesses. */
const MOST_GUESSES = 6;
const MOST_MEMBERS = 6;
const MOST_SETTINGS = 3;
const MOST_MATCHES = 8;
/** No path, host or command line looks like this. */
const PLAIN_WORDS = /^[\w -]{0,40}$/;

/** Other values for the inputs. */
export function variationsOf(inputs: SeenInput[], goal: SteeringGoal): Change[] {
  const lists = inputs.map((input) => changesOf(input, goal));
  const settingsOf = (name: string): Change[] =>
    [...textsFor(name, goal).slice(0, MOST_SETTINGS), ...(goal.triesAbsence ? [''] : [])].map((value) => ({
      kind: 'environment',
      name,
      value,
    }));
  lists.unshift(...goal.variables.map(settingsOf));
  const words = [...goal.strings.filter((word) => !goal.storedItems.includes(word)).slice(0, 3), 'true'];
  lists.unshift(
    ...goal.storedItems.map((name) => words.map((value): Change => ({ kind: 'storage', name, value }))),
  );
  lists.unshift(goal.spies.map((name) => ({ kind: 'spy', name })));
  return inTurns(lists.filter((changes) => changes.length > 0));
}

/** Where the code compared an input with another word, gives the input that word. */
export function matchesOf(inputs: SeenInput[], words: Words, goal: SteeringGoal): Change[] {
  const pairs = [...goal.ownComparisons, ...goal.nearComparisons]
    .flatMap((comparison) => words.get(comparison) ?? [])
    .flatMap(([left, right]): [string, string][] => [
      [left, right],
      [right, left],
    ])
    .filter(([, wanted]) => PLAIN_WORDS.test(wanted) && !holdsCredential(wanted));
  const changes = pairs.flatMap(([given, wanted]) =>
    inputs.flatMap(({ input, value, rules }): Change[] => {
      if (rules.kind === 'literal' && value === given && !rules.onlyNumbers)
        return [{ kind: 'set', input, value: wanted }];
      const fields = rules.kind === 'imported' ? fieldsOf(value, goal) : [];
      return fields.flatMap(([key, field]) =>
        field === given ? [{ kind: 'override', input, key, value: wanted }] : [],
      );
    }),
  );
  return changes.slice(0, MOST_MATCHES);
}

function changesOf({ input, value, rules }: SeenInput, goal: SteeringGoal): Change[] {
  const set = (other: Given): Change => ({ kind: 'set', input, value: other });
  const omissions: Change[] = rules.isOptional ? [{ kind: 'omit', input }] : [];
  const absences = goal.triesAbsence ? [...(rules.isAnswer ? [set(null)] : []), ...omissions] : [];
  const isNamed = goal.names.includes(rules.name) || rules.name in goal.arities;
  const guarded = rules.onlyNumbers || (!isNamed && rules.kind === 'object') ? [] : goal.guarded.map(set);
  switch (rules.kind) {
    case 'literal': {
      const others = [...new Set(valuesNear(value as Primitive | undefined, rules, goal))].filter(
        (other) => other !== value,
      );
      const queries = rules.isRoute ? queriesOf(input, String(value), true, goal) : [];
      return [
        ...queries,
        ...(typeof value === 'number' ? objectsFor(rules.name, goal).map(set) : []),
        ...others.slice(0, 1).map(set),
        ...(value === undefined ? [] : absences),
        ...guarded,
        ...(goal.triesAbsence && isNamed && value !== null && !rules.onlyNumbers ? [set(null)] : []),
        ...others.slice(1).map(set),
      ];
    }
    case 'route':
      return queriesOf(input, String(value), false, goal);
    case 'request':
      return headersFor(goal).map((header) => ({ kind: 'header', input, ...header }));
    case 'array': {
      const { length } = value as unknown[];
      const lists = listsFor(rules.name, goal).map(set);
      if (length === 0) return [...lists, set({ made: 'filled' }), ...absences];
      const lengths = [...new Set([0, 1, length + 1])].filter((other) => other !== length);
      return [...lengths.map((other): Change => ({ kind: 'resize', input, length: other })), ...absences];
    }
    case 'object':
      return [
        ...headersIn({ input, value, rules }, goal),
        ...absences,
        ...additionsTo(input, value as object, withFieldsFirst(rules.name, goal)).slice(0, MOST_GUESSES),
        ...guarded,
      ];
    case 'call':
      return (rules.argumentCount ?? 0) < (goal.arities[rules.name] ?? 0) ? argumentsFor(input, goal) : [];
    case 'props':
      return goal.components.includes(rules.name) ? additionsTo(input, {}, goal) : [];
    case 'imported':
      if (isSimple(value)) {
        // A constant of the changed file moves with its edit, unless the test writes the number out.
        const pinned = typeof value === 'number' ? [value, value - 1].map(set) : [];
        return [...pinned, ...changesOf({ input, value, rules: { ...rules, kind: 'literal' } }, goal)];
      }
      return [...(rules.isAnswer ? absences : []), ...overridesOf({ input, value, rules }, goal)];
    case 'member':
      return Object.keys(Object(value) as object)
        .filter((key) => /^[A-Z]/.test(key))
        .slice(0, MOST_MEMBERS)
        .map((key) => ({ kind: 'member', input, key }));
    case 'function':
      return [...(goal.triesFailure ? [{ kind: 'fail', input } as const] : []), ...absences];
    case 'statement':
      return (rules.isOptional ? [2, 0] : [2]).map((times) => ({ kind: 'repeat', input, times }));
  }
}

function overridesOf({ input, value, rules }: SeenInput, goal: SteeringGoal): Change[] {
  if (!isObject(value) || classNameOf(value) !== null) return [];
  const simple = new Map(fieldsOf(value, goal));
  const absence: Given[] = goal.triesAbsence ? [{ made: 'undefined' }] : [];
  const valuesOf = (key: string): Given[] => {
    const field = simple.get(key);
    if (value[key] === null || value[key] === undefined) return samplesFor(key, goal).slice(0, 3);
    if (field === undefined) return Array.isArray(value[key]) ? [{ made: 'list' }, ...absence] : absence;
    const others = valuesNear(field, { ...rules, siblings: [] }, goal).filter((other) => other !== field);
    return [...others.slice(0, 1), ...absence, ...others.slice(1, 3)];
  };
  // A key that the object lacks most often belongs to another object.
  const keys = goal.options.toSorted((a, b) => Number(b in value) - Number(a in value));
  return inTurns(
    keys
      .slice(0, MOST_NEW_KEYS)
      .map((key) => valuesOf(key).map((other): Change => ({ kind: 'override', input, key, value: other }))),
  );
}

/** The simple fields of a plain object that the code near the edit reads. */
export function fieldsOf(value: unknown, goal: SteeringGoal): [string, Primitive][] {
  if (!isObject(value) || classNameOf(value) !== null) return [];
  return goal.options.flatMap((key): [string, Primitive][] =>
    isSimple(value[key]) ? [[key, value[key]]] : [],
  );
}

/** It cannot be a path, a host or a command. */
export function isSimple(value: unknown): value is Primitive {
  return (
    typeof value === 'number' ||
    typeof value === 'boolean' ||
    (typeof value === 'string' && /^[\w ]*$/.test(value))
  );
}

/** A header that the code reads, in a request's `headers` or in new ones. */
function headersIn({ input, value, rules }: SeenInput, goal: SteeringGoal): Change[] {
  const headers = headersFor(goal);
  const object = value as object;
  if (rules.name === 'headers')
    return headers.filter(({ key }) => !(key in object)).map((header) => ({ kind: 'add', input, ...header }));
  if (!/^(fetch|inject|req|request)$/.test(rules.name) || 'headers' in object) return [];
  return headers.map((header) => ({
    kind: 'add',
    input,
    key: 'headers',
    value: { made: 'entry', ...header },
  }));
}

/** The fields that the code reads under this name are likelier than those that it reads of anything. */
function withFieldsFirst(name: string, goal: SteeringGoal): SteeringGoal {
  return { ...goal, options: [...new Set([...listUnder(name, goal.fields), ...goal.options])] };
}

/** An option or prop that the code reads and the test does not give. */
function additionsTo(input: number, object: object, goal: SteeringGoal): Change[] {
  return inTurns(
    missingKeysOf(object, goal).map((key) =>
      samplesFor(key, goal).map((value): Change => ({ kind: 'add', input, key, value })),
    ),
  );
}

export function missingKeysOf(object: object, goal: SteeringGoal): string[] {
  // An object that holds only functions or other objects is a fake, or wraps the one that matters.
  const entries = Object.entries(object);
  const holdsData = entries.some(([key, value]) => Object(value) !== value || /^on[A-Z]/.test(key));
  if (entries.length > 0 && !holdsData) return [];
  return goal.options.filter((key) => !(key in object)).slice(0, MOST_NEW_KEYS);
}

function argumentsFor(input: number, goal: SteeringGoal): Change[] {
  const options = goal.options
    .slice(0, 2)
    .flatMap((key) => [true, goal.numbers[0] ?? 1].map((value): Given => ({ made: 'entry', key, value })));
  return inTurns([samplesFor('', goal), options]).map((value) => ({ kind: 'append', input, value }));
}
