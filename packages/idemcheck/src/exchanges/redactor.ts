import { stripControl } from '@skeptics/core';
import { secretsOfText, type Secret } from '../options/credentials.js';
import { decodeLoosely } from '../options/http-values.js';

export const REDACTED = '[redacted]';

/** Any piece of a secret this long is hidden, so that an echo which was cut short or partly escaped is too. */
const PIECE = 12;
/** A shorter secret is hidden only as a whole word: "bob" must not spoil "bobbin". */
const SHORTEST_ANYWHERE = 6;

export interface Redactor {
  /** Hides the known secrets in any common encoding, and whatever else looks like a credential in a URL. */
  redact: (text: string) => string;
}

export function createRedactor(secrets: readonly Secret[]): Redactor {
  const spellings = [
    ...new Set(secrets.flatMap(({ value }) => [value, decodeLoosely(value)].flatMap(spellingsOf))),
  ].filter(Boolean);
  const short = spellings.filter((spelling) => spelling.length < PIECE);
  const pieces = new Set<string>();
  for (const spelling of spellings) {
    for (let at = 0; at + PIECE <= spelling.length; at++) pieces.add(spelling.slice(at, at + PIECE));
  }

  function redact(raw: string): string {
    // Renderers strip control characters, which would join the halves of a secret that one had split.
    const text = stripControl(raw);
    const folded = foldCase(text);
    const hidden = new Uint8Array(text.length);
    for (let at = 0; pieces.size > 0 && at + PIECE <= text.length; at++) {
      if (pieces.has(folded.slice(at, at + PIECE))) hidden.fill(1, at, at + PIECE);
    }
    for (const secret of [
      ...short,
      ...secretsOfText(text, 'server').map(({ value }) => foldCase(value)),
    ].filter(Boolean)) {
      for (let at = folded.indexOf(secret); at >= 0; at = folded.indexOf(secret, at + 1)) {
        const neighbours = folded.charAt(at - 1) + folded.charAt(at + secret.length);
        if (secret.length >= SHORTEST_ANYWHERE || !/[a-z\d]/.test(neighbours))
          hidden.fill(1, at, at + secret.length);
      }
    }
    if (!hidden.includes(1)) return text;
    return Array.from(hidden, (isHidden, at) =>
      isHidden ? (hidden[at - 1] ? '' : REDACTED) : text[at],
    ).join('');
  }
  return { redact };
}

function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const plain = [
    value,
    decodeLoosely(value),
    decodeLoosely(value.replaceAll('+', ' ')),
    bytes.toString('latin1'),
  ];
  const escaped = plain.flatMap((text) => [
    text,
    encodeURIComponent(Buffer.from(text).toString()),
    new URLSearchParams({ '': text }).toString().slice(1),
    JSON.stringify(text).slice(1, -1),
    JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/'),
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
  ]);
  // Base64 spells the same bytes in three ways, by what comes before them.
  const encoded = [0, 1, 2].flatMap((skip) =>
    (['base64', 'base64url'] as const).map((encoding) =>
      bytes.subarray(skip).toString(encoding).replace(/=+$/, ''),
    ),
  );
  return [...escaped, ...(value.length >= SHORTEST_ANYWHERE ? [...encoded, bytes.toString('hex')] : [])].map(
    foldCase,
  );
}

/** Lower case that keeps every position, which `toLowerCase` does not for all of Unicode. */
export function foldCase(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}
