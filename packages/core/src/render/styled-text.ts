import { spansOf, type Line, type Tone } from '../report/blocks.js';
import { stripControl } from '../text/sanitize.js';
import { displayWidth, takeColumns } from '../text/width.js';

/** One row of the screen. Colour is added last, so that widths are measured on plain text. */
export type Row = { text: string; tone?: Tone }[];

const SGR: Record<Tone, [number, number]> = {
  good: [32, 39],
  bad: [31, 39],
  warn: [33, 39],
  muted: [2, 22],
  strong: [1, 22],
};

export function paint(row: Row, color: boolean): string {
  return row
    .map(({ text, tone }) =>
      color && tone && text.trim() ? `\x1b[${SGR[tone][0]}m${text}\x1b[${SGR[tone][1]}m` : text,
    )
    .join('')
    .trimEnd();
}

export function rowWidth(row: Row): number {
  return row.reduce((width, span) => width + displayWidth(span.text), 0);
}

export function padRow(row: Row, width: number): Row {
  return [...row, { text: ' '.repeat(Math.max(0, width - rowWidth(row))) }];
}

/** Puts `first` before the first row, and as many spaces before the others. */
export function hang(first: Row, rows: Row[]): Row[] {
  const indent = padRow([], rowWidth(first));
  return rows.map((row, index) => [...(index === 0 ? first : indent), ...row]);
}

/** Cleans a line and splits it where it holds line breaks. */
export function toRows(line: Line): Row[] {
  let row: Row = [];
  const rows = [row];
  for (const span of spansOf(line)) {
    for (const [index, text] of stripControl(span.text).replaceAll('\t', '  ').split('\n').entries()) {
      if (index > 0) rows.push((row = []));
      row.push({ text, tone: span.tone });
    }
  }
  return rows;
}

/** Wraps at spaces. A longer word stays whole, so that a path can be copied, unless `cutWords` is set. */
export function wrap(line: Line, width: number, cutWords = false): Row[] {
  return toRows(line).flatMap((row) => wrapRow(row, Math.max(width, 2), cutWords));
}

function wrapRow(source: Row, width: number, cutWords: boolean): Row[] {
  if (rowWidth(source) <= width) return [source];
  let row: Row = [];
  const rows = [row];
  for (const word of wordsOf(source, cutWords ? width : Infinity)) {
    const visible = displayWidth(paint(word, false));
    if (row.length > 0 && visible > 0 && rowWidth(row) + visible > width) rows.push((row = []));
    for (const span of word) {
      const last = row.at(-1);
      if (last && last.tone === span.tone) last.text += span.text;
      else row.push({ ...span });
    }
  }
  return rows.map(trimRow);
}

/** Words with their trailing spaces. A word may change tone half-way. */
function wordsOf(row: Row, longest: number): Row[] {
  let word: Row = [];
  const words = [word];
  for (const { text, tone } of row) {
    for (let [rest] of text.matchAll(/[^ ]+ *| +/g)) {
      while (longest !== Infinity && takeColumns(rest, longest).length < rest.trimEnd().length) {
        const head = takeColumns(rest, longest);
        words.push([{ text: head, tone }], (word = []));
        rest = rest.slice(head.length);
      }
      word.push({ text: rest, tone });
      if (rest.endsWith(' ')) words.push((word = []));
    }
  }
  return words;
}

function trimRow(row: Row): Row {
  return row.map((span, index) => (index === row.length - 1 ? { ...span, text: span.text.trimEnd() } : span));
}
