import { createReport, type Line, type Report } from '@skeptics/core';
import type { FlightFacts } from '../flight/facts.js';
import type { Flight } from '../flight/flight.js';
import { TOOL } from '../tool.js';
import { checksText, countOf, dateText, durationText, editsText, folderName, STATES } from './fact-rows.js';
import { stripOf, stripSpans } from './timeline.js';

export interface CompareDetails {
  sessions: (FlightFacts & { shortId: string })[];
  /** The facts that one of the logs shows only in part. */
  uneven: string[];
}

interface Row {
  label: string;
  cell: (flight: Flight) => Line;
  /** The fact's name in `details`, and whether a log shows it only in part. */
  evidence?: [field: string, isPartial: (facts: FlightFacts) => boolean];
}

const editsPartial = (facts: FlightFacts): boolean => facts.atLeast.includes('edits');
const checksPartial = (facts: FlightFacts): boolean =>
  facts.atLeast.includes('checks') || facts.checks.some(({ outcome }) => outcome === 'unknown');

const ROWS: Row[] = [
  { label: 'Provider', cell: ({ session }) => session.provider.title },
  { label: 'Project', cell: ({ facts }) => folderName(facts.project) },
  { label: 'Started', cell: ({ facts }) => dateText(facts.startedAt) },
  {
    label: 'Span',
    cell: ({ facts }) => durationText(facts.spanMs),
    evidence: ['spanMs', ({ spanMs }) => spanMs === null],
  },
  {
    label: 'READ',
    cell: ({ facts }) => countOf(facts, 'reads'),
    evidence: ['reads', ({ atLeast }) => atLeast.includes('reads')],
  },
  { label: 'EDIT', cell: ({ facts }) => editsText(facts), evidence: ['edits', editsPartial] },
  { label: 'VERIFY', cell: ({ facts }) => checksText(facts), evidence: ['checks', checksPartial] },
  {
    label: 'FAIL→PASS',
    cell: ({ facts }) => String(facts.failToPass),
    evidence: ['failToPass', checksPartial],
  },
  {
    label: 'Edits since check',
    cell: ({ facts }) => String(facts.editsAfterLastCheck),
    evidence: ['editsAfterLastCheck', editsPartial],
  },
  { label: 'Unreadable lines', cell: ({ facts }) => String(facts.unreadableLines) },
  { label: 'Timeline', cell: ({ session }) => stripSpans(stripOf(session.events, 26)) },
  {
    label: 'State',
    cell: ({ facts }) => ({ text: STATES[facts.state].label, tone: STATES[facts.state].tone }),
  },
];

export function compareReport(flights: Flight[], shorten: (id: string) => string): Report<CompareDetails> {
  const sessions = flights.map(({ facts }) => ({ ...facts, shortId: shorten(facts.sessionId) }));
  const ids = sessions.map(({ shortId }) => shortId);
  const uneven = ROWS.filter(({ evidence }) => evidence && sessions.some(evidence[1]));
  const rows = ROWS.map((row) => [
    uneven.includes(row) ? `${row.label} *` : row.label,
    ...flights.map(row.cell),
  ]);
  const footnote = '* Uneven evidence: a log shows this only in part, so do not compare the row.';
  return createReport(TOOL, {
    verdict: null,
    label: 'COMPARE',
    summary: `The facts of sessions ${ids.join(' and ')}, side by side.`,
    notTested: ['whether the two had the same task', 'the quality of either result'],
    details: { sessions, uneven: uneven.flatMap(({ evidence }) => evidence?.[0] ?? []) },
    sections: [
      { kind: 'table', head: ['', ...ids], rows },
      ...(uneven.length > 0 ? [{ kind: 'text', text: { text: footnote, tone: 'warn' } } as const] : []),
    ],
  });
}
