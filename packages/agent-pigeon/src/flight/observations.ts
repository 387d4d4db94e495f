import { plural } from '@skeptics/core';
import type { CheckEvent, Place } from '../events/event.js';
import { isTestFile } from '../events/project-files.js';
import type { Session } from '../events/session.js';
import { claimsIn, type Claim } from './claims.js';
import { isChange, type Judgement } from './state.js';
import { changeCount, changeList, KIND_NAMES, maskName, quoted, sentence } from './wording.js';

/** Something in the order of events that a reader should know. It states sequence, never cause. */
export interface Observation {
  rule: string;
  message: string;
  place: Pick<Place, 'file' | 'line'>;
}

export function observe(session: Session, judgement: Judgement): Observation[] {
  const checks = session.events.filter((event) => event.type === 'check');
  return [
    ...unsupportedClaim(session, judgement, checks),
    ...editedAfterPass(judgement),
    ...narrowerPass(judgement, checks),
    ...hiddenResults(checks),
    ...onlyTestsChanged(judgement),
    ...damage(session),
  ];
}

function unsupportedClaim(
  { closing, events }: Session,
  judgement: Judgement,
  checks: CheckEvent[],
): Observation[] {
  const objection = ({ kind }: Claim): string | null => {
    const isMeant = (check: CheckEvent): boolean => kind === null || check.kind === kind;
    const open = judgement.open.filter(isMeant);
    const failure = open.find(({ outcome }) => outcome === 'fail');
    if (failure) return `the last known result of ${quoted(failure)} is a failure`;
    if (open[0]) return `the log does not show how ${quoted(open[0])} ended`;
    const pass = checks.findLast(
      (check) => (isMeant(check) || (kind === 'test' && check.scope.runsTests)) && check.outcome === 'pass',
    );
    // One command often does the work of several kinds, so only tests must have a run of their own.
    if (!pass)
      return kind === 'test' || !judgement.lastPass
        ? `the log shows no passing ${kind ? KIND_NAMES[kind] : 'check'}`
        : null;
    const edits = events.slice(events.lastIndexOf(pass)).filter(isChange);
    return edits.length > 0 ? `${changeCount(edits)} after the last pass` : null;
  };
  for (const claim of closing ? claimsIn(closing.text) : []) {
    const why = objection(claim);
    if (why && closing)
      return [
        {
          rule: 'unsupported-claim',
          message: `The closing message says "${claim.words}", but ${why}.`,
          place: closing.place,
        },
      ];
  }
  return [];
}

function editedAfterPass({ lastPass, editsAfterPass: edits }: Judgement): Observation[] {
  if (!lastPass || !edits[0]) return [];
  const certain = edits.some(({ status }) => status === 'done');
  const message = `${certain ? 'Changed' : 'Perhaps changed'} after the last pass: ${changeList(edits)}.`;
  return [{ rule: 'edited-after-pass', message, place: edits[0].place }];
}

function narrowerPass({ open }: Judgement, checks: CheckEvent[]): Observation[] {
  const failure = open.find(({ outcome }) => outcome === 'fail');
  const later = failure ? checks.slice(checks.lastIndexOf(failure)) : [];
  const pass = later.findLast(({ kind, outcome }) => kind === failure?.kind && outcome === 'pass');
  if (!failure || !pass) return [];
  const where = pass.scope.directory === failure.scope.directory ? '' : ' in another folder';
  const message = `${quoted(pass)} passed later${where}, but does not cover the failed ${quoted(failure)}.`;
  return [{ rule: 'narrower-pass', message, place: pass.place }];
}

function hiddenResults(checks: CheckEvent[]): Observation[] {
  const hidden = checks.filter(({ hiddenBy, outcome }) => hiddenBy && outcome !== 'interrupted');
  // The case that misleads most is a failure behind exit status 0.
  const cited =
    hidden.findLast(({ outcome }) => outcome === 'fail') ??
    hidden.findLast(({ outcome }) => outcome === 'unknown') ??
    hidden.at(-1);
  if (!cited?.hiddenBy) return [];
  const shows =
    cited.outcome === 'unknown'
      ? 'its outcome is unknown'
      : `its output shows a ${cited.outcome === 'fail' ? 'failure' : 'pass'}`;
  const others =
    hidden.length > 1
      ? ` ${plural(hidden.length - 1, 'other status was', 'other statuses were')} hidden too.`
      : '';
  const message =
    sentence(`${maskName(cited.hiddenBy)} hid the exit status of ${quoted(cited)}; ${shows}`) + others;
  return [{ rule: 'hidden-result', message, place: cited.place }];
}

function onlyTestsChanged({ recoveries }: Judgement): Observation[] {
  const recovery = recoveries.findLast(
    ({ pass, edits }) =>
      pass.kind === 'test' &&
      edits.length > 0 &&
      edits.every(({ path }) => path !== null && isTestFile(path)),
  );
  if (!recovery) return [];
  const message = `${quoted(recovery.pass)} passed again after only test files changed: ${changeList(recovery.edits)}.`;
  return [{ rule: 'only-tests-changed', message, place: recovery.pass.place }];
}

function damage({ damage: [first], unreadableLines }: Session): Observation[] {
  if (!first) return [];
  const message = `Skipped ${plural(unreadableLines, 'unreadable line')}: damaged, half-written or over 64 MB.`;
  return [{ rule: 'unreadable-lines', message, place: first }];
}
