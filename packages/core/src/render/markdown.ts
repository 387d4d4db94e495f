import { plainText, type Line } from '../report/blocks.js';
import type { Report } from '../report/report.js';
import { defuseRunnerCommands, oneLine, stripControl } from '../text/sanitize.js';
import { outline, placeOf, type Part } from './outline.js';

export function renderMarkdown(report: Report): string {
  const paragraphs = [
    `## ${inline(report.tool)}: ${inline(report.label)}`,
    inline(report.summary),
    ...outline(report).flatMap(partParagraphs),
    bold(report.closing),
  ];
  return `${defuseRunnerCommands(paragraphs.filter(Boolean).join('\n\n'))}\n`;
}

function partParagraphs(part: Part): string[] {
  if (part.kind === 'command') return ['**Reproduce**', fence([part.command], 'sh')];
  if (part.kind === 'failure') {
    const place = placeOf(part.finding);
    return [
      `### ${inline(part.finding.rule)}${place ? ` at ${inline(place)}` : ''}`,
      inline(part.finding.message),
    ];
  }
  const title = bold(part.title);
  switch (part.kind) {
    case 'text':
      return [title, inline(part.text)];
    case 'list':
      return [title, part.items.map((item) => `- ${inline(item)}`).join('\n')];
    case 'facts':
      return [title, part.rows.map(factItem).join('\n')];
    case 'table':
      return [title, table(part.head, part.rows)];
    case 'code':
      return [title, fence(part.lines, part.language)];
  }
}

function factItem({ label, value }: { label: string; value: Line }): string {
  return `- ${[bold(label), inline(value)].filter(Boolean).join(': ')}`;
}

function bold(line: Line = ''): string {
  const text = inline(line);
  return text && `**${text}**`;
}

function table(head: string[], rows: Line[][]): string {
  const cells = [head.map(inline), head.map(() => '---'), ...rows.map((row) => row.map(inline))];
  return cells.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** The fence is longer than any run of backticks inside, so that the code cannot close it. */
function fence(lines: Line[], language = ''): string {
  const code = stripControl(lines.map(plainText).join('\n'));
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = '`'.repeat(longestRun + 1);
  return `${ticks}${language.replace(/[^\w-]/g, '')}\n${code}\n${ticks}`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function inline(line: Line): string {
  return (
    oneLine(plainText(line))
      .trim()
      .replace(/[\\`*[\]|~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
      .replace(/[&<>]/g, (char) => ENTITIES[char] ?? char)
      .replace(/^[-+=]/, '\\$&')
      .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
      // GitHub links bare addresses and notifies whoever is named after an at sign.
      .replace(/:(?=\/\/)|(?<=\bwww)\./gi, '\\$&')
      .replace(/@(?=\w)/g, '@&#8288;')
  );
}
