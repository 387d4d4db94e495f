import { createReport, plural, type Finding, type Reason, type Report } from '@skeptics/core';
import type { Exploration, Explored, Refused } from '../exploration.js';
import type { Failure } from '../invariants/violation.js';
import type { Recording } from '../recording/record.js';
import type { Session } from '../session.js';
import { differingPaths, readable } from '../state/tree.js';
import { tool } from '../tool.js';
import { callsBlock } from './calls.js';
import { callOf, NO_DETAILS, type Earliest, type SideeyeDetails } from './details.js';
import { describeBreach, failureFinding, outputBlock } from './failure.js';
import { notTested, observedBlock } from './scope.js';

const MOST_RULE_NOTES = 3;
const OUTPUT_MATTERS = /^(recording-run-failed|checker-rejects|marker-never|no-state-change|timeout)/;

export type SideeyeReport = Report<SideeyeDetails>;

/** The failure that a verdict can rest on. */
export function failureOf(exploration: Exploration): Failure | null {
  return exploration.kind === 'explored' && !exploration.contradiction ? exploration.survey.earliest : null;
}

export function note(rule: string, message: string): Finding {
  return { rule, level: 'note', message, location: null, reproduce: null };
}

/** A failure's report has no case yet: see `withCase`. */
export function reportOf(session: Session, exploration: Exploration): SideeyeReport {
  if (exploration.kind === 'refused') return refusedReport(session, exploration);
  const { recording, survey, method } = exploration;
  const failure = failureOf(exploration);
  const common = {
    notTested: notTested(session, recording),
    sections: [observedBlock(session, recording, exploration)],
    details: {
      ...recordingDetails(session, recording),
      method,
      explored: survey.pointsJudged,
      violations: failure ? survey.failedPoints.length : 0,
      checkerRuns: survey.checkerRuns,
      earliest: failure && earliestOf(failure, exploration),
    },
  };

  if (failure) {
    const finding = failureFinding(session.backup.store, recording, failure, survey.failedPoints);
    const findings = [finding, ...(exploration.confirmed ? [] : [UNCONFIRMED])];
    return createReport(tool, { ...common, verdict: 'fail', summary: finding.message, findings });
  }
  const findings = notesOn(exploration);
  const reason = exploration.contradiction ?? exploration.doubts[0];
  if (reason) return createReport(tool, { ...common, ...unknown(reason), findings });
  const points =
    recording.steps.length === 1
      ? 'The one crash point leaves'
      : `All ${recording.steps.length} crash points leave`;
  const claim =
    session.backend === 'shim'
      ? ' This is the weaker, unverified claim: the shim may have missed calls.'
      : '';
  return createReport(tool, {
    ...common,
    verdict: 'pass',
    summary: `${points} a sound state.${claim}`,
    findings,
  });
}

/** Adds the saved case to the report of a failure, with the command that replays it. */
export function withCase(report: SideeyeReport, file: string, reproduce: string): SideeyeReport {
  const findings = report.findings.map((finding) =>
    finding.level === 'failure' ? { ...finding, reproduce } : finding,
  );
  return { ...report, findings, details: { ...report.details, case: file } };
}

/** Says whether the operation can be explored. It judges nothing, so it has no verdict unless it is refused. */
export function preflightReport(session: Session, recording: Recording | Refused): SideeyeReport {
  if ('kind' in recording) return refusedReport(session, recording);
  const [doubt] = recording.doubts;
  if (doubt) return refusedReport(session, { kind: 'refused', reason: doubt, recording, output: '' });
  return createReport(tool, {
    verdict: null,
    label: 'READY',
    summary: `The operation can be explored: it has ${plural(recording.steps.length, 'crash point')}.`,
    sections: [callsBlock(recording.steps), observedBlock(session, recording)],
    notTested: ['any crash: "sideeye explore" with the same options does that'],
    details: recordingDetails(session, recording),
  });
}

function refusedReport(session: Session, { reason, recording, output }: Refused): SideeyeReport {
  const showsOutput = output.trim() !== '' && OUTPUT_MATTERS.test(reason.code);
  return createReport(tool, {
    ...unknown(reason),
    sections: [
      ...(showsOutput ? [outputBlock('Its output', output)] : []),
      observedBlock(session, recording),
    ],
    notTested: ['any crash point', ...notTested(session, recording)],
    details: recordingDetails(session, recording),
  });
}

function unknown(reason: Reason): { verdict: 'inconclusive'; reason: Reason; summary: string } {
  return { verdict: 'inconclusive', reason, summary: reason.message };
}

function recordingDetails({ backend }: Session, recording: Recording | null): SideeyeDetails {
  const verified = backend === 'supervisor' && recording?.refusal === null && recording.doubts.length === 0;
  return { ...NO_DETAILS, backend, verified, crashPoints: recording?.steps.length ?? 0 };
}

function earliestOf({ point, invariant, breach }: Failure, { recording, confirmed }: Explored): Earliest {
  return {
    crashPoint: point,
    after: callOf(recording.steps[point - 2]),
    before: callOf(recording.steps[point - 1]),
    invariant,
    path: breach && readable(breach.path),
    confirmed,
  };
}

function notesOn({ breaches, checker, recording, survey }: Explored): Finding[] {
  const overruled = checker === 'none' ? [] : breaches.filter(({ point }) => point <= survey.pointsJudged);
  const notes = overruled
    .slice(0, MOST_RULE_NOTES)
    .map((breach) =>
      note(breach.rule, `Crash point ${breach.point} ${describeBreach(breach)} (${breach.rule}).`),
    );
  if (overruled.length > 0) {
    const more = overruled.length > notes.length ? `There are ${overruled.length} such notes. ` : '';
    notes.push(
      note('checker-decides', `${more}The checker overrules the built-in rules; --strict makes them fail.`),
    );
  }
  if (differingPaths(recording.start, recording.end).length === 0) {
    notes.push(
      note('no-lasting-change', 'The operation left the state as it was. Check that it did its work.'),
    );
  }
  return notes;
}

const UNCONFIRMED = note(
  'not-confirmed',
  'Run again, the operation made other calls, so no real kill reached this state. It is what the recorded run passed through.',
);
