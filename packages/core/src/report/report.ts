import type { Block, Line } from './blocks.js';
import type { Verdict } from './verdict.js';

export const SCHEMA_VERSION = 1;

/** Why a run gave no answer: a stable code, the cause, and the next step. */
export interface Reason {
  code: string;
  message: string;
  hint: string;
}

export interface Finding {
  rule: string;
  level: 'failure' | 'note';
  message: string;
  location: { file: string; line: number } | null;
  /** How a page cites the location, where `file:line` would be too long to read. */
  place?: string;
  /** A command line, quoted for a POSIX shell. */
  reproduce: string | null;
  evidence?: Block[];
}

/** A run without an answer must say why. A null verdict is a report of facts that judges nothing. */
type Judgement =
  { verdict: 'pass' | 'fail' | null; reason: null } | { verdict: 'inconclusive' | 'error'; reason: Reason };

export type Report<Details = object> = Judgement & {
  schemaVersion: typeof SCHEMA_VERSION;
  tool: string;
  toolVersion: string;
  label: string;
  exitCode: number;
  summary: string;
  findings: Finding[];
  notTested: string[];
  details: Details;
  /** What was observed, shown after the failures and before the notes. */
  sections?: Block[];
  /** The last line of the page. */
  closing?: Line;
};

/** A tool, with the label and exit code that its users know for each verdict. */
export interface Tool {
  name: string;
  version: string;
  outcomes: Record<Verdict, { label: string; exitCode: number }>;
}

export type ReportDraft<Details> = (
  | { verdict: 'pass' | 'fail'; reason?: null; label?: string }
  | { verdict: 'inconclusive' | 'error'; reason: Reason; label?: string }
  | { verdict: null; reason?: null; label: string }
) &
  Pick<Report<Details>, 'summary' | 'details' | 'sections' | 'closing'> &
  Partial<Pick<Report, 'findings' | 'notTested' | 'exitCode'>>;

/** Completes a draft with the tool's name, label and exit code. */
export function createReport<Details>(tool: Tool, draft: ReportDraft<Details>): Report<Details> {
  const outcome = draft.verdict === null ? { label: draft.label, exitCode: 0 } : tool.outcomes[draft.verdict];
  return {
    schemaVersion: SCHEMA_VERSION,
    tool: tool.name,
    toolVersion: tool.version,
    verdict: draft.verdict,
    label: draft.label ?? outcome.label,
    exitCode: draft.exitCode ?? outcome.exitCode,
    summary: draft.summary,
    reason: draft.reason ?? null,
    findings: draft.findings ?? [],
    notTested: draft.notTested ?? [],
    details: draft.details,
    ...(draft.sections && { sections: draft.sections }),
    ...(draft.closing !== undefined && { closing: draft.closing }),
  } as Report<Details>;
}
