import type { Reason } from '@skeptics/core';
import { checkWorld } from '../invariants/checker.js';
import type { Standing } from '../invariants/tally.js';
import { violationOf, type Failure, type Sighting } from '../invariants/violation.js';
import { threadCount } from '../recording/order.js';
import { hasUnseenStores, type Recording } from '../recording/record.js';
import { overrunReason } from '../recording/refusals.js';
import type { CommandEnd } from '../recording/run-command.js';
import type { Tree } from '../state/tree.js';
import { WorldCursor } from './cursor.js';
import { KILL_TRIES, Killer, type Killed, type Subject } from './kill.js';

interface Seen {
  world: Tree;
  sighting: Sighting;
  /** Left by a real kill. */
  real: boolean;
}

/** What judging the crash points one after another found. */
export interface Survey {
  /** The crash points that broke an invariant. */
  failedPoints: number[];
  earliest: Failure | null;
  pointsJudged: number;
  checkerRuns: number;
  /** Crash points at which the success marker was out. */
  markerPoints: number;
  /** Why some crash points were not judged as they should be. */
  doubt: Reason | null;
}

/** Rebuilds each world from the log. Only a checker needs it on disk, and only once for identical worlds. */
export async function surveyByRecord(subject: Subject): Promise<Survey> {
  const { session, recording } = subject;
  const cursor = new WorldCursor(recording.start, recording.steps);
  const survey = emptySurvey();
  const checks = session.definition.check && alreadyAccepted(recording);

  for (let point = 1; point <= recording.steps.length; point++) {
    const world = cursor.moveTo(point);
    let check = checks && checks.get(cursor.fingerprint());
    if (check === undefined) {
      showProgress(subject, survey, point);
      check = await checkWorld(session, world, 'changed files');
      checks?.set(cursor.fingerprint(), check);
      survey.checkerRuns++;
    }
    if (
      !enter(subject, survey, point, { world, sighting: rebuiltSighting(subject, point, check), real: false })
    )
      break;
  }
  return survey;
}

/** Restores, runs and kills once for each crash point. */
export async function surveyByKill(subject: Subject): Promise<Survey> {
  const { session, recording } = subject;
  const cursor = new WorldCursor(recording.start, recording.steps);
  const killer = new Killer(subject);
  const survey = emptySurvey();
  // Threads cannot always be steered into the recorded order. The log then stands in for the kill.
  const hasStandIn = threadCount(recording.steps) > 1 && !hasUnseenStores(session, recording);

  for (let point = 1; point <= recording.steps.length; point++) {
    showProgress(subject, survey, point);
    const rebuilt = cursor.moveTo(point);
    const settles = (killed: Killed): boolean =>
      killed.followed || violationOf(point, killed.sighting, session.strict) !== null;
    let killed: Killed | null = null;
    for (let tries = 0; tries < KILL_TRIES && !(killed && (hasStandIn || settles(killed))); tries++) {
      killed = (await killer.killAt(point, rebuilt)) ?? killed;
    }
    if (!killed || !(hasStandIn || settles(killed))) survey.doubt ??= didNotLand(point);
    if (!killed) break;

    let seen: Seen = { ...killed, real: true };
    if (hasStandIn && !settles(killed)) {
      const check = session.definition.check && (await checkWorld(session, rebuilt, 'changed files'));
      seen = { world: rebuilt, sighting: rebuiltSighting(subject, point, check), real: false };
    }
    if (seen.sighting.check) survey.checkerRuns++;
    if (!enter(subject, survey, point, seen)) break;
  }
  return survey;
}

/** The checker's trial has seen the two ends of the run. */
function alreadyAccepted({ start, steps }: Recording): Map<bigint, CommandEnd> {
  const accepted: CommandEnd = { status: 0, signal: null, overran: null, leftRunning: false, output: '' };
  const cursor = new WorldCursor(start, steps);
  const atStart = cursor.fingerprint();
  cursor.moveTo(steps.length + 1);
  return new Map([atStart, cursor.fingerprint()].map((fingerprint) => [fingerprint, accepted]));
}

function rebuiltSighting(
  { recording, standings }: Subject,
  point: number,
  check: CommandEnd | null,
): Sighting {
  const printed = recording.steps[point - 1]?.printed ?? 0;
  const markerPrinted = recording.markerAt !== null && printed >= recording.markerAt;
  return { ...(standings.atPoint[point - 1] as Standing), markerPrinted, check };
}

function emptySurvey(): Survey {
  return { failedPoints: [], earliest: null, pointsJudged: 0, checkerRuns: 0, markerPoints: 0, doubt: null };
}

/** Enters one world in the survey. False if the checker hung, as it would likely do at every further point. */
function enter(
  { session }: Subject,
  survey: Survey,
  point: number,
  { sighting, world, real }: Seen,
): boolean {
  if (sighting.check?.overran) {
    survey.doubt = overrunReason(
      'check',
      sighting.check.overran,
      session.timeoutMs,
      ` at crash point ${point}`,
    );
    return false;
  }
  survey.pointsJudged++;
  if (sighting.markerPrinted) survey.markerPoints++;
  const violation = violationOf(point, sighting, session.strict);
  if (violation) survey.failedPoints.push(point);
  if (violation) survey.earliest ??= { ...violation, world: new Map(world), real };
  return true;
}

function showProgress({ session, recording }: Subject, { failedPoints }: Survey, point: number): void {
  const failures = failedPoints.length > 0 ? `, ${failedPoints.length} failed` : '';
  session.progress(`Crash point ${point} of ${recording.steps.length}${failures}`);
}

function didNotLand(point: number): Reason {
  return {
    code: 'kill-did-not-land',
    message: `Run again, the operation did not make the same calls up to crash point ${point}.`,
    hint: 'Keep all that it depends on in the state, or reset that in the setup. --method record needs only one run.',
  };
}
