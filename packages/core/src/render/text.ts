import { toneOf } from '../report/blocks.js';
import type { Report } from '../report/report.js';
import { defuseRunnerCommands, oneLine } from '../text/sanitize.js';
import { foldCommand } from '../text/shell.js';
import { outline, placeOf, type Part } from './outline.js';
import { hang, paint, rowWidth, wrap, type Row } from './styled-text.js';
import { layOutBlock } from './text-blocks.js';

export interface TextOptions {
  /** Use ANSI colours. Default: false. */
  color?: boolean;
  /** Columns to wrap at. Default: 80. */
  width?: number;
}

export function renderText(report: Report, { color = false, width = 80 }: TextOptions = {}): string {
  const label: Row = [{ text: oneLine(report.label), tone: toneOf(report.verdict) }, { text: '  ' }];
  const paragraphs = [
    hang(label, wrap({ text: report.summary, tone: 'strong' }, width - rowWidth(label))),
    ...outline(report).map((part) => layOutPart(part, width)),
    ...(report.closing === undefined ? [] : [wrap(report.closing, width)]),
  ];
  return `${joinParagraphs(paragraphs, color)}\n`;
}

/** Some parts of a page, without colour, for formats that embed text. */
export function partsAsText(parts: Part[]): string {
  const paragraphs = parts.map((part) => layOutPart(part, 80));
  return joinParagraphs(paragraphs, false);
}

function layOutPart(part: Part, width: number): Row[] {
  if (part.kind === 'command') {
    return layOutBlock(
      { kind: 'code', title: 'Reproduce', lines: foldCommand(part.command, width - 2) },
      width,
    );
  }
  if (part.kind !== 'failure') return layOutBlock(part, width);
  const { rule, message } = part.finding;
  const heading = wrap([{ text: rule, tone: 'bad' }, '  ', placeOf(part.finding) ?? ''], width);
  return [...heading, ...layOutBlock({ kind: 'text', text: message }, width)];
}

function joinParagraphs(paragraphs: Row[][], color: boolean): string {
  const texts = paragraphs.map((rows) => rows.map((row) => paint(row, color)).join('\n'));
  return defuseRunnerCommands(texts.filter(Boolean).join('\n\n'));
}
