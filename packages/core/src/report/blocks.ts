import type { Verdict } from './verdict.js';

export const TONES = ['good', 'bad', 'warn', 'muted', 'strong'] as const;

/** What a piece of text means. Each renderer decides how that looks. */
export type Tone = (typeof TONES)[number];

/** Plain text, never markup: renderers escape it. */
export type Span = string | { text: string; tone: Tone };

/** One line or table cell, in one tone or several. */
export type Line = Span | Span[];

/** Evidence for people to read, as data. Programs read a report's `details` instead. */
export type Block = { title?: string } & (
  | { kind: 'text'; text: Line }
  | { kind: 'list'; items: Line[] }
  | { kind: 'facts'; rows: { label: string; value: Line }[] }
  | { kind: 'table'; head: string[]; rows: Line[][] }
  /** Keeps its spacing and is never wrapped. */
  | { kind: 'code'; language?: string; lines: Line[] }
);

export function spansOf(line: Line): { text: string; tone?: Tone }[] {
  return (Array.isArray(line) ? line : [line]).map((span) =>
    typeof span === 'string' ? { text: span } : span,
  );
}

export function plainText(line: Line): string {
  return spansOf(line)
    .map((span) => span.text)
    .join('');
}

export function toneOf(verdict: Verdict | null): Tone {
  return verdict === null
    ? 'strong'
    : ({ pass: 'good', fail: 'bad', inconclusive: 'warn', error: 'bad' } as const)[verdict];
}
