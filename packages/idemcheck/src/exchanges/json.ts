import { LosslessNumber, parse } from 'lossless-json';
import type { Step } from '../options/json-path.js';

/** Parsed JSON in which a number keeps its digits. */
export type Json = string | boolean | null | LosslessNumber | Json[] | { [name: string]: Json };

export const MAX_JSON_DEPTH = 128;

export type JsonReading = { json: Json } | { fault: 'syntax'; message: string } | { fault: 'depth' };

export function readJson(text: string): JsonReading {
  if (nestsTooDeeply(text)) return { fault: 'depth' };
  try {
    return { json: parse(text, null, { onDuplicateKey: ({ newValue }) => newValue }) as Json };
  } catch (error) {
    return { fault: 'syntax', message: (error as Error).message };
  }
}

/** The parser recurses, so the depth is measured before it runs. */
function nestsTooDeeply(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= MAX_JSON_DEPTH; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_JSON_DEPTH;
}

export function isContainer(json: Json | undefined): json is Json[] | { [name: string]: Json } {
  return typeof json === 'object' && json !== null && !(json instanceof LosslessNumber);
}

export function childrenOf(json: Json): [Step, Json][] {
  if (!isContainer(json)) return [];
  return Array.isArray(json) ? [...json.entries()] : Object.entries(json);
}

export function leavesOf(json: Json, steps: Step[] = []): { steps: Step[]; leaf: Json }[] {
  if (!isContainer(json)) return [{ steps, leaf: json }];
  return childrenOf(json).flatMap(([step, child]) => leavesOf(child, [...steps, step]));
}

export function valueAt(json: Json | undefined, [step, ...rest]: readonly Step[]): Json | undefined {
  if (step === undefined) return json;
  const has = isContainer(json) && Object.hasOwn(json, step);
  return has ? valueAt((json as Record<Step, Json>)[step], rest) : undefined;
}

/** A copy with `value` at `steps`. Missing objects on the way are made. */
export function withValueAt(json: Json | undefined, [step, ...rest]: readonly Step[], value: Json): Json {
  if (step === undefined) return value;
  const child = withValueAt(valueAt(json, [step]), rest, value);
  if (Array.isArray(json)) return Object.assign([...json], { [step]: child });
  return { ...(isContainer(json) && json), [step]: child };
}

/** JSON text without spacing. The options say how to order properties and how to write a number. */
export function writeJson(
  json: Json,
  style: { order?: (names: string[]) => string[]; number?: (digits: string) => string } = {},
): string {
  if (json instanceof LosslessNumber) return style.number?.(json.value) ?? json.value;
  if (!isContainer(json)) return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map((item) => writeJson(item, style)).join(',')}]`;
  const names = style.order?.(Object.keys(json)) ?? Object.keys(json);
  return `{${names.map((name) => `${JSON.stringify(name)}:${writeJson(json[name] ?? null, style)}`).join(',')}}`;
}

/** One spelling for 1, 1.0 and 10e-1, worked out on the digits so that none is rounded away. */
export function canonicalNumber(written: string): string {
  const [, sign = '', whole = '', fraction = '', exponent = '0'] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(written) ?? [];
  const significant = (whole + fraction).replace(/^0+/, '');
  let end = significant.length;
  while (significant[end - 1] === '0') end--;
  if (end === 0) return '0';
  const digits = significant.slice(0, end);
  const point = significant.length - fraction.length + Number(exponent);
  if (Math.abs(point) > 400) return `${sign}0.${digits}e${point}`;
  if (point >= digits.length) return sign + digits.padEnd(point, '0');
  if (point > 0) return `${sign}${digits.slice(0, point)}.${digits.slice(point)}`;
  return `${sign}0.${'0'.repeat(-point)}${digits}`;
}
