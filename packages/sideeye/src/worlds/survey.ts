import type { Reason } from '@skeptics/core';
import { checkWorld } from '../invariants/checker.js';
import type { Standing } from '../invariants/tally.js';
import { violationOf, type Sighting, type Violation } from '../invariants/violation.js';
import { overrunReason } from '../recording/refusals.js';
import type { CommandEnd } from '../recording/run-command.js';
import type { Tree } from '../state/tree.js';
import { WorldCursor } from './cursor.js';
import { Killer, type Killed, type Subject } from './kill.js';

const KILL_TRIES = 3;

/** What judging the crash points one after another found. */
export interface Survey {
  /** The crash points that broke an invariant. */
  failedPoints: number[];
  earliest: (Violation & { world: Tree }) | null;
  pointsJudged: number;
  checkerRuns: number;
  /** Crash points at which the success marker was out. */
  markerPoints: number;
  /** Why some crash points were not judged as they should be. */
  doubt: Reason | null;
}

/** Rebuilds each world from the log. Only a checker needs it on disk, and only once for identical worlds. */
export async function surveyByRecord(subject: Subject, startCheck: CommandEnd | null): Promise<Survey> {
  const { session, recording, standings } = subject;
  const cursor = new WorldCursor(recording.start, recording.steps);
  const survey = emptySurvey();
  const checks = new Map(startCheck ? [[cursor.fingerprint(), startCheck]] : []);
  if (startCheck) {
    const atEnd = new WorldCursor(recording.start, recording.steps);
    atEnd.moveTo(recording.steps.length + 1);
    checks.set(atEnd.fingerprint(), startCheck);
  }

  for (const [index, step] of recording.steps.entries()) {
    const point = index + 1;
    const world = cursor.moveTo(point);
    let check = startCheck && checks.get(cursor.fingerprint());
    if (check === undefined) {
      showProgress(subject, survey, point);
      check = await checkWorld(session, world, 'changed files');
      checks.set(cursor.fingerprint(), check);
      survey.checkerRuns++;
    }
    const markerPrinted = recording.markerAt !== null && step.printed >= recording.markerAt;
    const sighting = { ...(standings.atPoint[index] as Standing), markerPrinted, check };
    if (!enter(subject, survey, point, sighting, world)) break;
  }
  return survey;
}

/** Restores, runs and kills once for each crash point. */
export async function surveyByKill(subject: Subject): Promise<Survey> {
  const { start, steps } = subject.recording;
  const cursor = new WorldCursor(start, steps);
  const killer = new Killer(subject);
  const survey = emptySurvey();

  for (let point = 1; point <= steps.length; point++) {
    showProgress(subject, survey, point);
    let killed: Killed | null = null;
    for (let tries = 0; tries < KILL_TRIES && !killed?.followed; tries++) {
      killed = (await killer.killAt(point, cursor.moveTo(point))) ?? killed;
      if (killed && violationOf(point, killed.sighting, subject.session.strict)) break;
    }
    if (!killed?.followed) survey.doubt ??= didNotLand(point);
    if (!killed) break;
    if (killed.sighting.check) survey.checkerRuns++;
    if (!enter(subject, survey, point, killed.sighting, killed.world)) break;
  }
  return survey;
}

/**
 * Repeats a rebuilt world's failure with a real SIGKILL. It is `contradicted` where the same calls lead to a sound
 * world, and `unreached` where the operation never makes those calls again.
 */
export async function confirm(
  subject: Subject,
  { point, world, check }: Violation & { world: Tree },
): Promise<'confirmed' | 'contradicted' | 'unreached'> {
  const { session } = subject;
  session.progress(`Confirming crash point ${point} with a real kill`);
  const killer = new Killer(subject);
  let contradicted = false;
  for (let tries = 0; tries < KILL_TRIES; tries++) {
    const killed = await killer.killAt(point, world);
    if (!killed || killed.sighting.check?.overran) continue;
    if (violationOf(point, killed.sighting, session.strict))
      return contradicted && check ? 'contradicted' : 'confirmed';
    contradicted ||= killed.followed;
  }
  const isFlaky =
    check && check.status !== 0 && (await checkWorld(session, world, 'changed files')).status === 0;
  return contradicted || isFlaky ? 'contradicted' : 'unreached';
}

function emptySurvey(): Survey {
  return { failedPoints: [], earliest: null, pointsJudged: 0, checkerRuns: 0, markerPoints: 0, doubt: null };
}

/** Enters one world in the survey. False if the checker hung, as it would likely do at every further point. */
function enter(
  { session }: Subject,
  survey: Survey,
  point: number,
  sighting: Sighting,
  world: Tree,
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
  if (violation) survey.earliest ??= { ...violation, world: new Map(world) };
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
