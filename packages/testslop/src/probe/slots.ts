import { partsOf, replaceAt, itemsOf, type Place, type Value } from '../values/value.js';
import { argumentsAsValue, type Step } from '../witness/script.js';

/** One part of one argument, or with an empty place, a step's whole list of arguments. */
export interface Slot {
  step: number;
  place: Place;
  value: Value;
}

/** The last step's first: they are the likeliest to matter. */
export function slotsOf(steps: Step[]): Slot[] {
  return steps
    .map((step, index) =>
      (step.mode === 'call' || step.mode === 'new' ? partsOf(argumentsAsValue(step)) : []).map((part) => ({
        step: index,
        ...part,
      })),
    )
    .reverse()
    .flat();
}

export function withSlot(steps: Step[], slot: Slot, value: Value): Step[] {
  return steps.map((step, index) =>
    index === slot.step
      ? { ...step, args: itemsOf(replaceAt(argumentsAsValue(step), slot.place, value)) }
      : step,
  );
}

/** Null if a later step needs the one to remove. */
export function withoutStep(steps: Step[], index: number): Step[] | null {
  if (steps.length === 1 || steps.some(({ on }) => on === index)) return null;
  return steps
    .toSpliced(index, 1)
    .map((step) => (step.on !== null && step.on > index ? { ...step, on: step.on - 1 } : step));
}

export function keyOf(steps: Step[]): string {
  return JSON.stringify(steps);
}
