import type { Block, Line } from '../report/blocks.js';
import { displayWidth } from '../text/width.js';
import { oneLine } from '../text/sanitize.js';
import { hang, padRow, rowWidth, toRows, wrap, type Row } from './styled-text.js';

const INDENT: Row = [{ text: '  ' }];
const GAP = 2;
const NARROWEST_COLUMN = 6;

/** A block as rows of at most `width` columns: its title at the margin, its body indented. */
export function layOutBlock(block: Block, width: number): Row[] {
  const title = block.title === undefined ? [] : wrap({ text: block.title, tone: 'strong' }, width);
  return [...title, ...hang(INDENT, layOutBody(block, width - rowWidth(INDENT)))];
}

function layOutBody(block: Block, width: number): Row[] {
  switch (block.kind) {
    case 'text':
      return wrap(block.text, width);
    case 'list':
      return block.items.flatMap((item) => hang([{ text: '- ' }], wrap(item, width - 2)));
    case 'code':
      return block.lines.flatMap(toRows);
    case 'facts': {
      const labelWidth = largest(block.rows.map(({ label }) => displayWidth(oneLine(label)))) + GAP;
      return block.rows.flatMap(({ label, value }) =>
        hang(padRow([{ text: oneLine(label), tone: 'muted' }], labelWidth), wrap(value, width - labelWidth)),
      );
    }
    case 'table': {
      const head = block.head.map((text): Line => ({ text, tone: 'muted' }));
      return layOutTable([head, ...block.rows], width);
    }
  }
}

function layOutTable(table: Line[][], width: number): Row[] {
  const widths = columnWidths(table, width);
  return table.flatMap((cells) => {
    const wrapped = widths.map((columnWidth, column) => wrap(cells[column] ?? '', columnWidth, true));
    return Array.from({ length: largest(wrapped.map((rows) => rows.length)) }, (_, index) =>
      widths.flatMap((columnWidth, column) => padRow(wrapped[column]?.[index] ?? [], columnWidth + GAP)),
    );
  });
}

/** Natural widths, with the widest columns narrowed until the table fits. */
function columnWidths(table: Line[][], width: number): number[] {
  const widths = Array.from({ length: largest(table.map((cells) => cells.length)) }, (_, column) =>
    Math.min(width, largest(table.flatMap((cells) => toRows(cells[column] ?? '').map(rowWidth)))),
  );
  let excess = widths.reduce((sum, column) => sum + column + GAP, -GAP) - width;
  for (; excess > 0 && largest(widths) > NARROWEST_COLUMN; excess--) {
    widths[widths.lastIndexOf(largest(widths))] = largest(widths) - 1;
  }
  return widths;
}

function largest(numbers: number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
