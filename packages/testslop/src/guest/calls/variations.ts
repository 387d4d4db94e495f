import type { Target } from '../../protocol/calls.js';
import { stringsFrom, stringsNear } from '../../values/other-texts.js';
import { samplesOf, shapesInside, type Shape } from '../../values/shape.js';
import {
  isUndefined,
  itemsOf,
  UNDEFINED,
  withoutItem,
  withProperty,
  type Value,
} from '../../values/value.js';
import type { Step } from '../../values/script.js';
import { furtherArgumentsOf, PLAIN_VALUES } from './guesses.js';
import { slotsOf, type Slot } from './slots.js';
import { counterpartsOf, type Usage } from './usage.js';

/** Material for new inputs: from the source, from the tests' calls and from what comparisons saw. */
export interface Pool extends Usage {
  numbers: number[];
  strings: string[];
  /** Strings made for the edited regular expression. */
  hints: string[];
  expected: Target['expected'];
  guarded: Value[];
  omitsInputs: boolean;
}

/** The values to try in one slot of one script. */
export interface Queue {
  steps: Step[];
  slot: Slot;
  values: Value[];
}

export const MOST_SLOTS = 24;
const MOST_TEXT_SLOTS = 3;

export function variationQueues(starts: Step[][], pool: Pool): Queue[] {
  return starts.flatMap((steps) =>
    slotsOf(steps)
      .slice(0, MOST_SLOTS)
      .map((slot) => ({ steps, slot, values: variationsOf(steps, slot, pool) })),
  );
}

/** For an edited regular expression. The texts that stand least deep in the arguments are the likeliest to meet it. */
export function hintQueues(starts: Step[][], { hints }: Pool): Queue[] {
  return starts.flatMap((steps) =>
    slotsOf(steps)
      .toSorted((a, b) => a.place.length - b.place.length)
      .flatMap((slot): Queue[] => {
        const texts = slot.value.kind === 'string' ? stringsFrom(hints, slot.value.value) : [];
        const values = texts.map((value): Value => ({ kind: 'string', value }));
        return values.length > 0 ? [{ steps, slot, values }] : [];
      })
      .slice(0, MOST_TEXT_SLOTS),
  );
}

/**
 * Other values for a slot, the most promising first. Without a declared type, a value keeps its kind, unless
 * the edit checks for another.
 */
export function variationsOf(steps: Step[], slot: Slot, pool: Pool): Value[] {
  const step = steps[slot.step];
  if (!step) return [];
  const siblings = counterpartsOf(step, slot, pool);
  const declared = shapesAt(step, slot.place, pool).flatMap(samplesOf);
  if (slot.place.length === 0) return argumentLists(step, siblings, pool);
  return [
    ...pool.guarded,
    ...variationsByKind(slot.value, siblings, pool),
    ...siblings.slice(0, 12),
    ...declared,
  ];
}

function argumentLists(step: Step, siblings: Value[], pool: Pool): Value[] {
  const { args } = step;
  const mayOmit =
    pool.omitsInputs ||
    siblings.some((list) => itemsOf(list).length < args.length) ||
    pool.signaturesOf(step).length > 0;
  const shorter = mayOmit
    ? args.flatMap((_, at) => [args.slice(0, at), args.with(at, UNDEFINED)]).reverse()
    : [];
  const next = pool.parametersOf(step)[args.length];
  const isUndeclared = next !== undefined && pool.signaturesOf(step).length === 0;
  const extras = [
    ...siblings.flatMap((list) => itemsOf(list)[args.length] ?? []).slice(0, 30),
    ...shapesAt(step, [args.length], pool).flatMap(samplesOf),
    ...(isUndeclared ? furtherArgumentsOf(next, [...pool.guarded, ...PLAIN_VALUES]) : []),
  ];
  const longer = extras.filter((extra) => !isUndefined(extra)).map((extra) => [...args, extra]);
  return [...shorter, ...longer].map((items) => ({ kind: 'array', items }));
}

function variationsByKind(value: Value, siblings: Value[], pool: Pool): Value[] {
  switch (value.kind) {
    case 'boolean':
      return [{ kind: 'boolean', value: !value.value }];
    case 'number': {
      const near = [
        value.value + 1,
        value.value - 1,
        0,
        1,
        -1,
        2,
        -value.value,
        value.value * 10,
        value.value + 0.5,
        value.value + 0.25,
      ];
      return [...new Set([...near, ...pool.numbers, 1234.5678])]
        .filter(Number.isFinite)
        .map((number) => ({ kind: 'number', value: number + 0 }));
    }
    case 'bigint':
      return [BigInt(value.value) + 1n, BigInt(value.value) - 1n, 0n, 1n, -1n].map((number) => ({
        kind: 'bigint',
        value: String(number),
      }));
    case 'date':
      return [1, -1, 864e5, -864e5, 31 * 864e5, 366 * 864e5].map((step) => ({
        kind: 'date',
        value: value.value + step,
      }));
    case 'string':
      return textsFor(value.value, pool).map((text) => ({ kind: 'string', value: text }));
    case 'array':
    case 'set':
    case 'map': {
      const { items } = value;
      const borrowed = siblings.flatMap(itemsOf).slice(0, 8);
      const lists = [
        [],
        items.slice(0, 1),
        items.slice(1),
        items.toReversed(),
        [...items, ...items.slice(0, 1)],
      ];
      return [...lists, ...borrowed.map((item) => [...items, item])].map((list) => ({
        ...value,
        items: list,
      }));
    }
    case 'object':
      return objectsNear(value, siblings, pool);
    case 'function':
      return value.source === null ? [] : [{ kind: 'function', source: null }];
    default:
      return [];
  }
}

function textsFor(text: string, { hints, strings }: Pool): string[] {
  return [...new Set([...stringsFrom(hints, text), ...stringsNear(text, strings)])];
}

function objectsNear(object: Extract<Value, { kind: 'object' }>, siblings: Value[], pool: Pool): Value[] {
  const others = siblings.filter((sibling) => sibling.kind === 'object');
  const isOptional = (key: string): boolean =>
    pool.omitsInputs || others.some(({ keys }) => !keys.includes(key));
  const smaller = object.keys.flatMap((key, at) => (isOptional(key) ? [withoutItem(object, at)] : []));
  const crossed = others.flatMap(({ keys, items }) =>
    items.flatMap((item, at) =>
      object.keys.includes(keys[at] ?? '') ? [] : [withProperty(object, keys[at] ?? '', item)],
    ),
  );
  const unseen = pool.propertyNames
    .slice(0, 12)
    .filter((key) => ![object, ...others].some(({ keys }) => keys.includes(key)));
  const guesses = [...pool.guarded, ...PLAIN_VALUES];
  return [
    ...smaller,
    ...crossed.slice(0, 40),
    ...unseen.flatMap((key) => guesses.map((guess) => withProperty(object, key, guess))),
  ];
}

export function shapesAt(step: Step, [index, ...rest]: number[], pool: Pool): Shape[] {
  if (index === undefined) return [];
  let shapes = pool
    .signaturesOf(step)
    .flatMap(({ parameters, rest: others }) => parameters[index] ?? others ?? []);
  let container = step.args[index] ?? UNDEFINED;
  for (const at of rest) {
    shapes = shapes.flatMap((shape) => shapesInside(shape, container, at));
    container = itemsOf(container)[at] ?? UNDEFINED;
  }
  return shapes;
}
