import { LosslessNumber } from 'lossless-json';
import type { Json } from '../exchanges/json.js';
import { isIdName, isTimeName, wordsOf } from '../identity/field-names.js';
import { isSensitiveName } from './credentials.js';
import { formatPath, type Step } from './json-path.js';
import { hasPlaceholder, withOtherUuid } from './keys.js';
import { valuesOf, withValue, type Payload } from './payload.js';

export interface ChangedPayload {
  payload: Payload;
  /** What was changed, for the report. */
  what: string;
}

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const AMOUNTS = ['amount', 'quantity', 'qty', 'total', 'price', 'value', 'count', 'cents', 'sum'];
const FREE_TEXT = ['description', 'note', 'notes', 'memo', 'comment', 'message', 'text', 'title', 'name'];

/**
 * Changes the existing value that is most likely to stay valid and to matter. An added field would say
 * nothing, since a server may strip it before hashing.
 */
export function changePayload(payload: Payload, keyField: Step[] | null): ChangedPayload | null {
  if (payload.kind === 'text') return changeText(payload.bytes.toString());
  let best: { steps: Step[]; leaf: Json; rank: number } | null = null;
  for (const { steps, leaf } of valuesOf(payload)) {
    const rank = rankOf(steps, leaf, keyField !== null);
    if (rank < (best?.rank ?? Infinity)) best = { steps, leaf, rank };
  }
  return (
    best && { payload: withValue(payload, best.steps, changed(best.leaf)), what: formatPath(best.steps) }
  );
}

/** Lower is better, and Infinity must be left alone. */
function rankOf(steps: Step[], leaf: Json, keyIsInBody: boolean): number {
  const words = wordsOf(steps);
  const text = leaf instanceof LosslessNumber ? leaf.value : leaf;
  if (text === null || words.includes('idempotency') || isSensitiveName(words.join('_'))) return Infinity;
  if (typeof text !== 'string') return 4;
  if (hasPlaceholder(text)) return keyIsInBody && text === '{{key}}' ? Infinity : 7;
  if (isIdName(steps) || isTimeName(steps)) return 6;
  if (NUMBER.test(text)) return words.some((word) => AMOUNTS.includes(word)) ? 0 : 1;
  if (words.some((word) => FREE_TEXT.includes(word))) return 2;
  // A code such as EUR has few valid neighbours.
  return /^[A-Z_]+$/.test(text) || words.includes('currency') ? 5 : 3;
}

function changed(leaf: Json): Json {
  if (leaf instanceof LosslessNumber) return new LosslessNumber(plusOne(leaf.value));
  if (typeof leaf !== 'string') return !leaf;
  if (hasPlaceholder(leaf)) return withOtherUuid(leaf);
  if (NUMBER.test(leaf)) return plusOne(leaf);
  // The last digit, or else the first letter, so that an address keeps its domain.
  const at = /\d/.test(leaf) ? leaf.search(/\d\D*$/) : leaf.search(/[a-z]/i);
  return at < 0 ? `${leaf}x` : withNeighbourAt(leaf, at);
}

function plusOne(number: string): string {
  return number.replace(/\d+/, (whole) => String(BigInt(whole) + 1n));
}

function withNeighbourAt(text: string, at: number): string {
  const step = /[9fz]/i.test(text.charAt(at)) ? -1 : 1;
  return text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) + step) + text.slice(at + 1);
}

/** In XML and multipart bodies only content may change, never a tag, a header or a boundary. */
function changeText(text: string): ChangedPayload | null {
  const content = text.replace(/<[^<>]*>|\{\{\w+\}\}|^(?:--|content-).*/gim, (part) =>
    ' '.repeat(part.length),
  );
  const at = /\d/.test(content) ? content.search(/\d\D*$/) : content.search(/[a-z]/i);
  if (at < 0) return null;
  return { payload: { kind: 'text', bytes: Buffer.from(withNeighbourAt(text, at)) }, what: 'one character' };
}
