import type { Block, Line } from '../report/blocks.js';
import type { Finding, Report } from '../report/report.js';

/** A part of the page below the headline. Text and Markdown share this order. */
export type Part = Block | { kind: 'failure'; finding: Finding } | { kind: 'command'; command: string };

export function outline(report: Report): Part[] {
  const failures = report.findings.filter((finding) => finding.level === 'failure');
  const notes = report.findings.filter((finding) => finding.level === 'note');
  return [
    ...reasonParts(report),
    ...failures.flatMap((finding) => failureParts(finding, report.summary)),
    ...(report.sections ?? []),
    ...listOf('Notes', notes.map(noteLine)),
    ...notes.flatMap((note) => note.evidence ?? []),
    ...listOf('Not tested', report.notTested),
  ];
}

export function failureParts(finding: Finding, summary?: string): Part[] {
  const saysMore = finding.message !== summary || finding.location !== null;
  return [
    ...(saysMore ? [{ kind: 'failure', finding } as const] : []),
    ...(finding.evidence ?? []),
    ...(finding.reproduce ? [{ kind: 'command', command: finding.reproduce } as const] : []),
  ];
}

export function placeOf({ place, location }: Finding): string | null {
  return place ?? (location && `${location.file}:${location.line}`);
}

function reasonParts({ reason, summary }: Report): Block[] {
  if (!reason) return [];
  const rows = [
    { label: 'Why', value: reason.message === summary ? '' : reason.message },
    { label: 'Next', value: reason.hint },
    { label: 'Code', value: reason.code },
  ];
  return [{ kind: 'facts', rows: rows.filter((row) => row.value) }];
}

function noteLine(note: Finding): Line {
  const place = placeOf(note);
  return place ? [note.message, { text: ` (${place})`, tone: 'muted' }] : note.message;
}

function listOf(title: string, items: Line[]): Block[] {
  return items.length > 0 ? [{ kind: 'list', title, items }] : [];
}
