import type { Change, SteeringGoal } from '../../protocol/by-test.js';
import { numbersIn, withLength } from '../../values/text.js';
import { fieldsOf, isSimple, missingKeysOf, type SeenInput } from './variations.js';

/** Something in a test that can be turned up or down: a number, a length, a count of clicks. */
export interface Quantity {
  now: number;
  /** The test does not give it at all, so even `now` is a change. */
  isUnset?: boolean;
  /** Steps from `now` that show whether it matters. */
  probes: number[];
  /** Null for a setting that it cannot have. */
  changeTo: (setting: number) => Change | null;
}

const LONGEST_TEXT = 5000;
const LONGEST_LIST = 300;
const MOST_REPEATS = 120;
const MOST_MISSING = 2;

/** Numbers first: they make the plainest witness. */
export function quantitiesOf(inputs: SeenInput[], goal: SteeringGoal): Quantity[] {
  const variables = goal.variables.map((name) =>
    unset((setting) => ({ kind: 'environment', name, value: String(setting) })),
  );
  return [
    ...inputs.flatMap((input) => numbersOf(input, goal)),
    ...inputs.flatMap(countsOf),
    ...variables,
    ...inputs.flatMap((input) => missingNumbersOf(input, goal)),
  ];
}

/** An option, prop or parameter that goes into the edit's comparison, and that the test leaves out. */
function missingNumbersOf({ input, value, rules }: SeenInput, goal: SteeringGoal): Quantity[] {
  if (rules.isRoute && typeof value === 'string') {
    const isFirst = !value.includes('?');
    return goal.parameters
      .slice(0, MOST_MISSING)
      .filter((key) => !value.includes(`${key}=`))
      .map((key) => unset((to) => ({ kind: 'query', input, key, value: String(to), isFirst })));
  }
  const takesOptions =
    rules.kind === 'props' ? goal.components.includes(rules.name) : rules.kind === 'object';
  const keys = takesOptions ? missingKeysOf(value as object, goal).slice(0, MOST_MISSING) : [];
  return keys.map((key) => unset((to) => ({ kind: 'add', input, key, value: to + 0 })));
}

function numbersOf({ input, value, rules }: SeenInput, goal: SteeringGoal): Quantity[] {
  if (rules.kind === 'imported' && !isSimple(value)) {
    return fieldsOf(value, goal).flatMap(([key, field]) =>
      typeof field === 'number'
        ? [numberQuantity(field, (to) => ({ kind: 'override', input, key, value: to }))]
        : [],
    );
  }
  if (rules.kind !== 'literal' && rules.kind !== 'imported') return [];
  if (typeof value === 'number') return [numberQuantity(value, (to) => ({ kind: 'set', input, value: to }))];
  if (typeof value !== 'string') return [];
  return numbersIn(value).map(({ now, replace }) => ({
    now,
    probes: [1, -1],
    changeTo: (setting) => (setting >= 0 ? { kind: 'set', input, value: replace(setting) } : null),
  }));
}

function unset(changeTo: Quantity['changeTo']): Quantity {
  return { now: 1, isUnset: true, probes: [1], changeTo };
}

function numberQuantity(now: number, changeTo: (setting: number) => Change): Quantity {
  // Adding zero turns -0 into 0.
  return { now, probes: [1, Math.max(Math.abs(now), 100)], changeTo: (setting) => changeTo(setting + 0) };
}

function countsOf({ input, value, rules }: SeenInput): Quantity[] {
  const count = (now: number, most: number, changeTo: (setting: number) => Change): Quantity[] => [
    {
      now,
      probes: [1],
      changeTo: (setting) =>
        Number.isInteger(setting) && setting >= 0 && setting <= most ? changeTo(setting) : null,
    },
  ];
  if (rules.kind === 'statement') {
    return count(1, MOST_REPEATS, (times) => ({
      kind: 'repeat',
      input,
      times: Math.max(times, rules.isOptional ? 0 : 1),
    }));
  }
  if (rules.kind === 'array' && Array.isArray(value) && value.length > 0)
    return count(value.length, LONGEST_LIST, (length) => ({ kind: 'resize', input, length }));
  if (rules.kind === 'literal' && typeof value === 'string' && !rules.onlyNumbers)
    return count(value.length, LONGEST_TEXT, (length) => ({
      kind: 'set',
      input,
      value: withLength(value, length),
    }));
  return [];
}
