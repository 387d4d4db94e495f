import { fieldsOf, isFields, parseFields, textOf } from '../../logs/json.js';
import { isTruncated, printedProgress, progressOf, type Progress } from './outputs.js';
import type { ScriptCall, ScriptOutline } from './script-calls.js';
import { lineUp, slotsOf } from './script-prints.js';
import { isConstant, isContainer, memberOf, ResultOf, SPREAD } from './script-values.js';

type Results = Map<number, Progress>;

const HEAD_OF_CUT_RESULT =
  /^(?:Warning: truncated output.*\n)?Total output lines: \d+\n\n(\{.{1,300}?),"output":/;
/** `shell_command` gives its result as one text. A script may print that as JSON, and Codex may cut out its middle. */
const TEXT_RESULT =
  /^(?<cut>(?:Warning: truncated output.*\n)?Total output lines: \d+\n\n)?(?<quote>")?Exit code: (?<code>-?\d+)(?:\n|\\n)Wall time: /;
const THROWN = 'Script error:';

/** What a script printed of each call's result, by the call's index. */
export function resultsOf({ calls, prints }: ScriptOutline, printed: string[]): Results {
  const results: Results = new Map();
  const texts = printed.filter((text) => !text.startsWith(THROWN));
  for (const [value, text] of lineUp(prints, texts, texts.length < printed.length))
    trace(value, text, results);
  readTextResults(calls, results);
  noteThrownResult(calls, printed, results);

  // Whatever a script with one call prints is about that call, though it may be only a part, or the script's own words.
  if (calls.length === 1 && results.size === 0 && calls[0]?.certain && texts.length > 0) {
    const mayBeResult = prints.every(({ value, certain }) => value === undefined || !certain);
    const [only, ...others] = mayBeResult
      ? texts.flatMap((text) => printedProgress(parseFields(text) ?? {}) ?? [])
      : [];
    const output = texts.join('\n');
    const status = (givesText(calls[0]) ? textResultIn(output)?.status : undefined) ?? 'unknown';
    results.set(0, only && others.length === 0 ? only : { status, output, partial: true });
  }
  return results;
}

function givesText(call: ScriptCall | undefined): boolean {
  return call?.tool === 'shell_command';
}

/** Finds the exit code in the results that were printed whole, and are no objects. */
function readTextResults(calls: ScriptCall[], results: Results): void {
  for (const [index, { status, output }] of results) {
    const result = status === 'unknown' && givesText(calls[index]) ? textResultIn(output ?? '') : null;
    if (result) results.set(index, result);
  }
}

/** `shell_command` throws its result if the command fails. That tells of a call only if no other could have thrown. */
function noteThrownResult(calls: ScriptCall[], printed: string[], results: Results): void {
  const error = printed.find((text) => text.startsWith(THROWN));
  const result = error === undefined ? null : textResultIn(error.slice(THROWN.length).trimStart());
  if (!result) return;
  const [index, ...others] = [...calls.keys()].filter((each) => givesText(calls[each]) && !results.has(each));
  if (index !== undefined && others.length === 0) results.set(index, result);
}

function textResultIn(text: string): Progress | null {
  const { cut = '', quote, code } = TEXT_RESULT.exec(text)?.groups ?? {};
  if (code === undefined) return null;
  const printed = text.slice(cut.length);
  const progress = progressOf(quote ? textOf(parseFields(`{"value":${printed}}`)?.value) : printed);
  const partial = cut !== '' || progress?.partial === true;
  return { status: Number(code), output: progress?.output ?? null, partial };
}

/** Lays what the source says of a value over what was printed for it. */
function trace(value: unknown, printed: unknown, results: Results): void {
  if (value instanceof ResultOf) return note(value, printed, results);
  if (!isContainer(value)) {
    for (const [slot, text] of slotsOf(value, textOf(printed))) trace(slot, text, results);
    return;
  }
  const actual = typeof printed === 'string' ? parseFields(`{"value":${printed}}`)?.value : printed;
  for (const [key, inner] of Object.entries(value))
    trace(inner, key === SPREAD ? spreadFieldsOf(actual, value) : memberOf(actual, key), results);
}

/** A field that is written out is the script's own, even if the spread result has one of that name. */
function spreadFieldsOf(printed: unknown, written: object): object {
  return Object.fromEntries(
    Object.entries(fieldsOf(printed)).filter(([key]) => !Object.hasOwn(written, key)),
  );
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
