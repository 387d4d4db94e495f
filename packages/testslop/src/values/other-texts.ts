// Other texts for one that a test gives.
import { inTurns } from './in-turns.js';

const JUNK = ['a', ' ', '1', '-', '.', '\n', '/'];
const MOST_TOKENS = 6;
const MOST_WORDS = 12;
const MOST_JOINED = 4;

/** Samples of a regular expression: by themselves, with junk around them, and inside the text. */
export function stringsFrom(hints: string[], text: string): string[] {
  const [first] = hints;
  if (first === undefined) return [];
  const dirty = [...padded(first), `${first}a${first}`, first.toUpperCase(), first + first];
  const joined = hints
    .slice(0, MOST_JOINED)
    .flatMap((hint) => [text + hint, hint + text, hint + text + hint]);
  const inside = (words: string[]): string[] => words.flatMap((word) => inPlaceOfTokens(word, text));
  const spread = hints.slice(0, MOST_JOINED).map((hint) => [...text].join(hint));
  return [...new Set([...hints, ...inTurns([dirty, inside(hints), joined, spread]), ...inside(dirty)])];
}

/** `strings` are those of the source. */
export function stringsNear(text: string, strings: string[]): string[] {
  const words = strings.slice(0, MOST_WORDS);
  return [
    '',
    text.toUpperCase(),
    text.toLowerCase(),
    text.slice(1),
    text.slice(0, -1),
    text + text,
    ...padded(text),
    ...strings,
    ...['', '0', '1', 'a', '-1', '1.5', ...words].flatMap((word) => inPlaceOfTokens(word, text)),
    ...words.flatMap((word) => [text + word, word + text]),
  ];
}

function padded(word: string): string[] {
  return JUNK.flatMap((junk) => [word + junk, junk + word]);
}

function inPlaceOfTokens(word: string, text: string): string[] {
  const tokens = [...text.matchAll(/[\p{L}\d]+|(?<=[=:,/ ]).+/gu), ...text.matchAll(/\d+/g)];
  return tokens
    .slice(-MOST_TOKENS)
    .map(({ 0: token, index }) => text.slice(0, index) + word + text.slice(index + token.length));
}
