import { plural, type Block } from '@skeptics/core';
import type { Explored } from '../exploration.js';
import { threadCount } from '../recording/order.js';
import type { Recording } from '../recording/record.js';
import type { Session } from '../session.js';

const MOST_OUTSIDE_NAMES = 3;

/** What the verdict rests on. */
export function observedBlock(session: Session, recording: Recording | null, explored?: Explored): Block {
  const rows = [
    { label: 'State', value: session.backup.state },
    { label: 'Calls', value: describeCalls(session, recording) },
    ...(explored ? exploredRows(session, explored) : []),
  ];
  return { kind: 'facts', title: 'Observed', rows };
}

/** What it says nothing about. */
export function notTested({ backend, definition }: Session, recording: Recording | null): string[] {
  const outside = recording?.outside.filter((path) => !/^\/(proc|sys)\//.test(path)) ?? [];
  const names =
    outside.slice(0, MOST_OUTSIDE_NAMES).join(', ') + (outside.length > MOST_OUTSIDE_NAMES ? ', …' : '');
  const concurrent = threadCount(recording?.steps ?? []) > 1;
  return [
    'power loss, which can also drop or reorder calls that had finished',
    'a write cut short by the kill',
    concurrent
      ? 'other orders of its threads and processes: one order was explored'
      : 'other thread orders, and other programs using the state',
    ...(outside.length > 0 ? [`files that it wrote outside the state: ${names}`] : []),
    ...(definition.scratch.length > 0
      ? [`the content of scratch files: ${definition.scratch.join(', ')}`]
      : []),
    ...(backend === 'shim' ? ['calls that bypass the C library'] : []),
  ];
}

function describeCalls({ backend }: Session, recording: Recording | null): string {
  if (!recording) return 'none: the operation did not run';
  const threads = threadCount(recording.steps);
  const from = threads > 1 ? ` from ${threads} threads or processes` : '';
  const observer = backend === 'shim' ? 'the preload shim (unverified, the weaker claim)' : 'the supervisor';
  return `${recording.steps.length}${from}, seen by ${observer}`;
}

function exploredRows(
  { definition, strict }: Session,
  explored: Explored,
): { label: string; value: string }[] {
  const { survey, method, confirmed, checker, recording } = explored;
  const judged =
    survey.pointsJudged < recording.steps.length
      ? `${survey.pointsJudged} of ${recording.steps.length}`
      : survey.pointsJudged;
  const made = method === 'kill' ? 'made by real kills' : 'rebuilt from the log';
  const failed = survey.earliest ? `, ${survey.failedPoints.length} failed` : '';
  const proof = checker === 'falsified' ? 'shown able to fail' : 'not shown able to fail';
  const byChecker = `the checker (${proof}, run on ${plural(survey.checkerRuns, 'world')})`;
  const judges =
    checker === 'none' ? 'the built-in rules' : `${byChecker}${strict ? ' and the built-in rules' : ''}`;
  return [
    { label: 'Worlds', value: `${judged} ${made}${failed}` },
    { label: 'Judge', value: judges },
    ...(definition.marker === null
      ? []
      : [{ label: 'Marker', value: `already printed at ${plural(survey.markerPoints, 'crash point')}` }]),
    ...(confirmed
      ? [{ label: 'Kill', value: `a real SIGKILL at crash point ${survey.earliest?.point} failed too` }]
      : []),
  ];
}
