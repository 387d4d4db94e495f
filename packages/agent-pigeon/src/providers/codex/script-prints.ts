/** Matches what a script's source prints with the texts that came out. */
import type { ScriptPrint } from './script-calls.js';
import { formsOf, isConstant, ResultOf, Template } from './script-values.js';

/** A value of the source, and the text that was printed for it. */
type Match = [value: unknown, text: string];

const NUMBER_OR_NONE = /^(?:-?\d+|undefined|null|)$/;

/** The print that each text came from, as far as that is clear. `threw`: the script may not have reached them all. */
export function lineUp(prints: ScriptPrint[], texts: string[], threw: boolean): Match[] {
  const matches: Match[] = [];
  let next = 0;
  let possible: unknown[] = [];
  const takeLabelled = (text: string): boolean => {
    const fitting = possible.filter((value) => fitsByLabel(value, text));
    if (fitting.length === 1) matches.push([fitting[0], text]);
    return fitting.length > 0;
  };
  const unclear = prints.findIndex(({ value, certain }) => !certain && !isLabelled(value));
  for (const { value, certain } of unclear < 0 ? prints : prints.slice(0, unclear)) {
    if (!certain) {
      possible.push(value);
      continue;
    }
    while (next < texts.length && takeLabelled(texts[next] as string)) next++;
    possible = [];
    const text = texts[next++];
    if (text === undefined) return threw ? matches : [];
    matches.push([value, text]);
  }
  // After a print that may not have run and has no label, only labels tell the texts apart.
  if (unclear >= 0) possible.push(...prints.slice(unclear).map(({ value }) => value));
  const strays = texts.slice(next).filter((text) => !takeLabelled(text));
  return strays.length === 0 || unclear >= 0 ? matches : [];
}

/** It prints fixed words and short fields of a result, as in `SESSION_ID=${result.session_id}`. */
function isLabelled(value: unknown): boolean {
  if (!(value instanceof Template)) return false;
  const hasLabel = value.parts.some((part) => typeof part === 'string' && part.trim() !== '');
  return (
    hasLabel && value.parts.every((part) => isConstant(part) || (part instanceof ResultOf && !isLong(part)))
  );
}

function fitsByLabel(value: unknown, text: string): boolean {
  return isLabelled(value) && slotsOf(value, text).length > 0;
}

/** The text in each open part of a value. Of the forms that it may take, the one that explains most is taken. */
export function slotsOf(value: unknown, text: string): Match[] {
  const forms = formsOf(value);
  const readings = forms.map((form) => (form instanceof Template ? slotsIn(form, text) : []));
  if (forms.length === 1) return readings.flat();
  const [best = [], second] = readings
    .filter((slots) => slots.every(isPlausible))
    .sort((one, other) => other.length - one.length);
  return best.length === second?.length ? [] : best;
}

function isPlausible([slot, text]: Match): boolean {
  const isNumber = slot instanceof ResultOf && (slot.field === 'exit_code' || slot.field === 'session_id');
  return !isNumber || NUMBER_OR_NONE.test(text);
}

/** The text that stands in each open part of a template. None if the text does not fit it in one clear way. */
function slotsIn({ parts }: Template, text: string): Match[] {
  const slots: unknown[] = [];
  const fixed = [''];
  for (const part of parts) {
    if (isConstant(part)) fixed.push(`${fixed.pop()}${part}`);
    else {
      slots.push(part);
      fixed.push('');
    }
  }
  const [opening = '', ...separators] = fixed;
  const closing = separators.pop() ?? '';
  if (!text.startsWith(opening) || !text.endsWith(closing) || separators.includes('')) return [];

  // An output can hold a separator too. With one output, the parts after it are therefore found from the end.
  const outputs = slots.flatMap((slot, index) => (isLong(slot) ? [index] : []));
  if (outputs.length > 1 && separators.slice(outputs[0], outputs.at(-1)).every((each) => each.trim() === ''))
    return [];
  const pivot = outputs.at(-1) ?? slots.length - 1;
  let rest = text.slice(opening.length, text.length - closing.length);
  const found: Match[] = [];
  for (const [index, separator] of separators.slice(0, pivot).entries()) {
    const at = rest.indexOf(separator);
    if (at < 0) return [];
    found.push([slots[index], rest.slice(0, at)]);
    rest = rest.slice(at + separator.length);
  }
  for (let index = slots.length - 1; index > pivot; index--) {
    const separator = separators[index - 1] ?? '';
    const at = rest.lastIndexOf(separator);
    if (at < 0) return [];
    found.push([slots[index], rest.slice(at + separator.length)]);
    rest = rest.slice(0, at);
  }
  return [...found, [slots[pivot], rest]];
}

function isLong(slot: unknown): boolean {
  return slot instanceof ResultOf && (slot.field === null || slot.field === 'output');
}
