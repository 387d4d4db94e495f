// Sets the options that the changed lines read, on calls that the tests make with other options.
import { listUnder } from '../../values/list-under.js';
import type { Step } from '../../values/script.js';
import { samplesOf, type Shape } from '../../values/shape.js';
import { isUndefined, propertyOf, withProperty, type Value } from '../../values/value.js';
import { PLAIN_VALUES } from './guesses.js';
import { slotsOf, type Slot } from './slots.js';
import { counterpartsOf } from './usage.js';
import { shapesAt, type Pool, type Queue } from './variations.js';

/** Options are an argument, or a part of one such as a request's `query`. */
const DEEPEST_OPTIONS = 2;
const NEAREST_NAMES = 16;
const MOST_OPTIONS = 4;
/** Of each source: the tests' own values, the declared type, and the numbers and words near the change. */
const MOST_VALUES = 5;

/** Among all variations, the turn of the few options that the change reads would come too late. */
export function optionQueues(starts: Step[][], pool: Pool): Queue[] {
  return starts.flatMap((steps) =>
    slotsOf(steps)
      .filter(({ place }) => place.length <= DEEPEST_OPTIONS)
      .map((slot) => ({ steps, slot, values: withOptions(steps, slot, pool) })),
  );
}

/** The object in a slot, each time with one option set to another value. */
function withOptions(steps: Step[], slot: Slot, pool: Pool): Value[] {
  const { value: object } = slot;
  const step = steps[slot.step];
  if (!step || object.kind !== 'object') return [];
  const others = counterpartsOf(step, slot, pool);
  const declared = shapesAt(step, slot.place, pool).flatMap(propertiesOf);

  const options = pool.propertyNames.slice(0, NEAREST_NAMES).map((name) => {
    const given = others.flatMap((other) => propertyOf(other, name) ?? []);
    const samples = declared.filter(([key]) => key === name).flatMap(([, shape]) => samplesOf(shape));
    const known = [given, samples].flatMap((values) =>
      values.filter((it) => !isUndefined(it)).slice(0, MOST_VALUES),
    );
    return { name, known };
  });
  // Without a declared type, any name may be an option of this object.
  return options
    .filter(({ known }) => known.length > 0 || declared.length === 0)
    .slice(0, MOST_OPTIONS)
    .flatMap(({ name, known }) =>
      [...expectedOf(name, pool), ...valuesLike(known, pool)].map((value) =>
        withProperty(object, name, value),
      ),
    );
}

/** What the code checks an option against, also as the one item of a list. */
function expectedOf(name: string, { expected }: Pool): Value[] {
  const values = listUnder(name, expected).map((value): Value =>
    typeof value === 'string' ? { kind: 'string', value } : { kind: 'number', value },
  );
  return [...values, ...values.map((item): Value => ({ kind: 'array', items: [item] }))];
}

function valuesLike(known: Value[], { numbers, strings, guarded }: Pool): Value[] {
  const guesses: Value[] = [
    ...[...new Set([0, ...numbers])].slice(0, MOST_VALUES).map((value): Value => ({ kind: 'number', value })),
    ...strings.slice(0, MOST_VALUES).map((value): Value => ({ kind: 'string', value })),
    ...PLAIN_VALUES,
  ];
  const fitting = guesses.filter(({ kind }) => known.length === 0 || known.some((it) => it.kind === kind));
  return [...known, ...fitting, ...guarded];
}

function propertiesOf(shape: Shape): [string, Shape][] {
  if (shape.kind === 'union') return shape.options.flatMap(propertiesOf);
  return shape.kind === 'object' ? shape.properties : [];
}
