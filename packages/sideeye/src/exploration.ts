import type { Reason } from '@skeptics/core';
import { tryChecker } from './invariants/checker.js';
import type { Yardstick } from './invariants/rules.js';
import { judgeRun, type Standings } from './invariants/tally.js';
import type { Method } from './options.js';
import type { Turn } from './recording/order.js';
import { hasUnseenStores, record, type Recording } from './recording/record.js';
import { overrunReason, specialFile } from './recording/refusals.js';

import { readStart, runSetup, type Session } from './session.js';
import { commonLength } from './state/content.js';
import type { Tree } from './state/tree.js';
import { confirm, type Subject } from './worlds/kill.js';
import { surveyByKill, surveyByRecord, type Survey } from './worlds/survey.js';

/** The run stopped before any crash world. `output` is that of the command to blame. */
export interface Refused {
  kind: 'refused';
  reason: Reason;
  recording: Recording | null;
  output: string;
}

export interface Explored {
  kind: 'explored';
  recording: Recording;
  method: Method;
  survey: Survey;
  breaches: Standings['breaches'];
  checker: 'none' | 'falsified' | 'not falsified';
  /** The earliest failure was seen after a real kill. */
  confirmed: boolean;
  /** A real kill at the earliest failure left a sound state, so that failure cannot be trusted. */
  contradiction: Reason | null;
  /** Why finding no failure is not a pass. */
  doubts: Reason[];
}

export type Exploration = Refused | Explored;

/** Runs the setup, and records the operation. */
export async function prepareAndRecord(session: Session, order: Turn[] = []): Promise<Recording | Refused> {
  const special = specialIn(session.backup.found);
  if (special) return refused(special);
  const overran = await runSetup(session);
  if (overran) return refused(overrunReason('setup', overran, session.timeoutMs));
  const start = readStart(session);
  const madeBySetup = specialIn(start);
  if (madeBySetup) return refused(madeBySetup);

  const recording = await record(session, start, order);
  return recording.refusal ? refused(recording.refusal, recording, recording.output) : recording;
}

/** Judges every crash point of a recording. */
export async function exploreRecording(session: Session, recording: Recording): Promise<Exploration> {
  const trial = session.definition.check && (await tryChecker(session, recording));
  if (trial?.refusal) return refused(trial.refusal.reason, recording, trial.refusal.output);

  const yardstick = yardstickOf(session, recording);
  const subject: Subject = { session, recording, yardstick, standings: judgeRun(yardstick) };
  let found = await search(subject, hasUnseenStores(session, recording) ? 'kill' : session.method);
  if (found.contradiction && recording.mapped.length > 0) found = await search(subject, 'kill');

  const unverified = session.backend === 'shim' && !session.allowUnverified ? UNVERIFIED : null;
  const doubts = [...recording.doubts, found.survey.doubt, trial?.doubt, unverified].filter(
    (doubt) => doubt != null,
  );
  const checker = !trial ? 'none' : trial.doubt ? 'not falsified' : 'falsified';
  return { kind: 'explored', recording, ...found, breaches: subject.standings.breaches, checker, doubts };
}

async function search(
  subject: Subject,
  method: Method,
): Promise<Pick<Explored, 'method' | 'survey' | 'confirmed' | 'contradiction'>> {
  const survey = await (method === 'kill' ? surveyByKill : surveyByRecord)(subject);
  const { earliest } = survey;
  const outcome = earliest && (earliest.real ? 'confirmed' : await confirm(subject, earliest));
  const contradiction = outcome === 'contradicted' ? notConfirmed(earliest?.point ?? 0) : null;
  return { method, survey, confirmed: outcome === 'confirmed', contradiction };
}

function yardstickOf({ backup, isScratch }: Session, { start, end, steps }: Recording): Yardstick {
  return {
    start,
    end,
    steps,
    isScratch,
    startsWith: (content, prefix) => commonLength(backup.store, content, prefix) === prefix.size,
  };
}

function refused(reason: Reason, recording: Recording | null = null, output = ''): Refused {
  return { kind: 'refused', reason, recording, output };
}

function specialIn(tree: Tree): Reason | null {
  const [path] = [...tree].find(([, { kind }]) => kind === 'special') ?? [];
  return path === undefined
    ? null
    : specialFile(path, 'Stop the program that made it and remove it, or move it out of the state.');
}

function notConfirmed(point: number): Reason {
  return {
    code: 'kill-did-not-confirm',
    message: `Crash point ${point} failed when rebuilt from the log, but not after a real kill.`,
    hint: 'The checker may be flaky, or read something outside the state. --method kill judges real kills only.',
  };
}

const UNVERIFIED: Reason = {
  code: 'completeness-not-verified',
  message:
    'No crash point failed, but the shim sees only calls through the C library and may have missed some.',
  hint: 'Use the supervisor, on Linux with ptrace allowed, or accept the weaker claim with --allow-unverified.',
};
