import { createReport, plural, truncate, type Line, type Report } from '@skeptics/core';
import type { FlightFacts } from '../flight/facts.js';
import { TOOL } from '../tool.js';
import { countOf, dateText, folderName, STATES } from './fact-rows.js';

export interface SessionList {
  /** The latest first. */
  sessions: (FlightFacts & { shortId: string })[];
  /** Logs that could not be read or understood. */
  unread: string[];
  /** Whose sessions they are, in words. */
  scope: string;
  /** There are older ones. */
  more: boolean;
}

export function sessionsReport({
  sessions,
  unread,
  scope,
  more,
}: SessionList): Report<Pick<SessionList, 'sessions' | 'unread'>> {
  const rows = sessions.map((facts): Line[] => [
    facts.shortId,
    facts.provider,
    dateText(facts.startedAt).replace(/^\d+-/, ''),
    truncate(folderName(facts.project), 12),
    countOf(facts, 'edits', '≥'),
    countOf(facts, 'checks', '≥'),
    { text: facts.state, tone: STATES[facts.state].tone },
  ]);
  const head = ['ID', 'Client', 'Started', 'Project', 'Edits', 'Checks', 'State'];
  return createReport(TOOL, {
    verdict: null,
    label: 'SESSIONS',
    summary: `${plural(sessions.length, 'session')} ${scope}${sessions.length > 1 ? ', the latest first' : ''}.`,
    findings: unread.map((file) => ({
      rule: 'log-not-understood',
      level: 'note',
      message: 'A log could not be read or understood.',
      location: { file, line: 1 },
      reproduce: null,
    })),
    details: { sessions, unread },
    sections: rows.length > 0 ? [{ kind: 'table', head, rows }] : [],
    closing: {
      text: `${more ? 'Add --all for older ones. ' : ''}For one session, run: agent-pigeon flight ID`,
      tone: 'muted',
    },
  });
}
