import { CHECK_KINDS, type CheckKind } from '../checks/check.js';
import { covers } from '../checks/scope.js';
import type { CheckEvent, EditEvent, GapEvent, SessionEvent } from '../events/event.js';

export type State = 'failing' | 'unknown' | 'passed-then-edited' | 'passing' | 'unverified' | 'no-activity';

/** A state, with the event that decides it. */
export type Standing =
  | { state: 'failing'; check: CheckEvent }
  | { state: 'unknown'; cause: CheckEvent | GapEvent; inherited?: true }
  | { state: 'passed-then-edited' | 'passing'; check: CheckEvent }
  | { state: 'unverified' | 'no-activity' };

/** A pass that ended a kind's failures. */
export interface Recovery {
  failure: CheckEvent;
  pass: CheckEvent;
  /** The edits since the last failure. */
  edits: EditEvent[];
}

export interface Judgement {
  standing: Standing;
  /** Failed and unknown runs that no later run has covered. */
  open: CheckEvent[];
  recoveries: Recovery[];
  /** The last passing test run, or with none the last passing check, and the edits after it. */
  lastPass: CheckEvent | null;
  editsAfterPass: EditEvent[];
  editsAfterLastCheck: EditEvent[];
}

/** Beyond so many open runs of a kind, only a pass is compared with them, which keeps the time linear. */
const MAX_OPEN = 200;

export function judge(events: SessionEvent[], inherited: SessionEvent[] = []): Judgement {
  const { open, recoveries } = followChecks(events);
  const isPass = (event: SessionEvent): event is CheckEvent =>
    event.type === 'check' && event.outcome === 'pass';
  const lastPass =
    events.findLast(
      (event): event is CheckEvent => isPass(event) && kindsSettledBy(event).includes('test'),
    ) ??
    events.findLast(isPass) ??
    null;
  const afterPass = events.slice(lastPass ? events.lastIndexOf(lastPass) + 1 : 0);
  const lastFinished = events.findLastIndex(
    (event) => event.type === 'check' && event.outcome !== 'interrupted',
  );
  const editsAfterPass = afterPass.filter(isChange);

  const standing = (): Standing => {
    const failure = open.find(({ outcome }) => outcome === 'fail');
    if (failure) return { state: 'failing', check: failure };
    if (open[0]) return { state: 'unknown', cause: open[0] };
    if (lastPass && editsAfterPass.length > 0) return { state: 'passed-then-edited', check: lastPass };
    const gap = afterPass.findLast((event) => event.type === 'gap');
    if (gap) return { state: 'unknown', cause: gap };
    if (!lastPass)
      return {
        state: events.some((event) => isChange(event) || event.type === 'check')
          ? 'unverified'
          : 'no-activity',
      };
    // A copy may lack the subagent's run that settled a failure, so it is a doubt and not a proof.
    const [left] = inherited.length > 0 ? followChecks([...inherited, ...events]).open : [];
    return left ? { state: 'unknown', cause: left, inherited: true } : { state: 'passing', check: lastPass };
  };
  return {
    standing: standing(),
    open,
    recoveries,
    lastPass,
    editsAfterPass,
    editsAfterLastCheck: events.slice(lastFinished + 1).filter(isChange),
  };
}

export function isChange(event: SessionEvent): event is EditEvent {
  return event.type === 'edit' && event.status !== 'failed';
}

/** `open` has the strongest kind first, and within a kind the oldest run first. */
function followChecks(events: SessionEvent[]): Pick<Judgement, 'open' | 'recoveries'> {
  const open = new Map<CheckKind, CheckEvent[]>();
  const lastFailures = new Map<CheckKind, { failure: CheckEvent; editsBefore: number }>();
  const recoveries: Recovery[] = [];
  const edits: EditEvent[] = [];
  for (const event of events) {
    if (isChange(event)) edits.push(event);
    if (event.type !== 'check' || event.outcome === 'interrupted') continue;
    for (const kind of kindsSettledBy(event)) {
      const before = open.get(kind) ?? [];
      // A run of unknown outcome replaces only others like it: the failure before it is still the latest known.
      const survives = (earlier: CheckEvent): boolean =>
        (event.outcome === 'unknown' && earlier.outcome === 'fail') || !covers(event.scope, earlier.scope);
      const compares = event.outcome === 'pass' || before.length < MAX_OPEN;
      const after = compares ? before.filter(survives) : before;
      if (event.outcome !== 'pass') after.push(event);
      open.set(kind, after);

      const last = lastFailures.get(kind);
      if (event.outcome === 'fail') lastFailures.set(kind, { failure: event, editsBefore: edits.length });
      else if (last && !after.some(({ outcome }) => outcome === 'fail')) {
        recoveries.push({ failure: last.failure, pass: event, edits: edits.slice(last.editsBefore) });
        lastFailures.delete(kind);
      }
    }
  }
  return { open: CHECK_KINDS.flatMap((kind) => open.get(kind) ?? []), recoveries };
}

function kindsSettledBy({ kind, outcome, scope }: CheckEvent): CheckKind[] {
  return kind === 'build' && outcome === 'pass' && scope.runsTests ? ['build', 'test'] : [kind];
}
