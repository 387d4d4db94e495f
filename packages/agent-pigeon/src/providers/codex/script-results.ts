import { fieldsOf, isFields, parseFields, textOf } from '../../logs/json.js';
import { isTruncated, printedProgress, type Progress } from './outputs.js';
import type { ScriptOutline } from './script-calls.js';
import { isConstant, memberOf, ResultOf, Template } from './script-values.js';

type Results = Map<number, Progress>;

const HEAD_OF_CUT_RESULT =
  /^(?:Warning: truncated output.*\n)?Total output lines: \d+\n\n(\{.{1,300}?),"output":/;

/** What a script printed of each call's result, by the call's index. */
export function resultsOf({ calls, prints, possiblePrints }: ScriptOutline, printed: string[]): Results {
  const results: Results = new Map();
  const texts = printed.filter((text) => !text.startsWith('Script error:'));
  const threwEarly = texts.length < printed.length && texts.length < prints.length;
  const linesUp = possiblePrints.length > 0 ? texts.length >= prints.length : texts.length === prints.length;
  if (linesUp || threwEarly)
    for (const [index, text] of texts.slice(0, prints.length).entries()) trace(prints[index], text, results);
  if (linesUp) for (const text of texts.slice(prints.length)) traceLabelled(possiblePrints, text, results);

  // Whatever a script with one call prints is about that call, though it may be only a part, or the script's own words.
  if (calls.length === 1 && results.size === 0 && calls[0]?.certain && texts.length > 0) {
    const mayBeResult = prints.every((value) => value === undefined);
    const [only, ...others] = mayBeResult
      ? texts.flatMap((text) => printedProgress(parseFields(text) ?? {}) ?? [])
      : [];
    results.set(
      0,
      only && others.length === 0 ? only : { status: 'unknown', output: texts.join('\n'), partial: true },
    );
  }
  return results;
}

/** A print that may not have run is known by its label, as in `SESSION_ID=${result.session_id}`. */
function traceLabelled(candidates: unknown[], text: string, results: Results): void {
  const fitting = candidates.filter((value) => {
    const slots = value instanceof Template && value.parts.some(isLabel) ? slotsOf(value, text) : [];
    return slots.length > 0 && slots.every(([slot]) => slot instanceof ResultOf && !isLong(slot));
  });
  if (fitting.length === 1) trace(fitting[0], text, results);
}

function isLabel(part: unknown): boolean {
  return typeof part === 'string' && part.trim() !== '';
}

/** Lays what the source says of a value over what was printed for it. */
function trace(value: unknown, printed: unknown, results: Results): void {
  if (value instanceof ResultOf) return note(value, printed, results);
  if (value instanceof Template) {
    for (const [slot, text] of slotsOf(value, textOf(printed))) trace(slot, text, results);
  } else if (typeof value === 'object' && value !== null) {
    const actual = typeof printed === 'string' ? parseFields(`{"value":${printed}}`)?.value : printed;
    for (const [key, inner] of Object.entries(value)) trace(inner, memberOf(actual, key), results);
  }
}

function note({ call, field }: ResultOf, printed: unknown, results: Results): void {
  const known = results.get(call) ?? { status: 'unknown', output: null };
  const text = isConstant(printed) ? String(printed) : null;
  if (field === null && (text !== null || isFields(printed))) {
    const progress = text === null ? printedProgress(fieldsOf(printed)) : progressIn(text);
    const keepsOutput = progress?.output === null ? { output: known.output, partial: known.partial } : {};
    results.set(call, progress ? { ...progress, ...keepsOutput } : { ...known, output: text, partial: true });
  }
  if (text === null) return;
  if (field === 'output') results.set(call, { ...known, output: text, partial: isTruncated(text) });
  if (field === 'exit_code' && /^-?\d+$/.test(text)) results.set(call, { ...known, status: Number(text) });
  if (field === 'session_id' && /^\d+$/.test(text)) results.set(call, { ...known, sessionId: text });
}

/** A result that was printed as JSON. Codex may have cut out its middle, but the fields before the output survive. */
function progressIn(text: string): Progress | null {
  const head = HEAD_OF_CUT_RESULT.exec(text)?.[1];
  if (head === undefined) return printedProgress(parseFields(text) ?? {});
  const progress = printedProgress(
    parseFields(text.slice(text.indexOf('{'))) ?? parseFields(`${head}}`) ?? {},
  );
  return progress && { ...progress, partial: true };
}

/** The text that stands in each open part of a template. None if the text does not fit it in one clear way. */
function slotsOf({ parts }: Template, text: string): [slot: unknown, text: string][] {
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
  const found: [unknown, string][] = [];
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
