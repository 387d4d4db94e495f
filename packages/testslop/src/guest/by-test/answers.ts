// Other answers for the mocks that the code under test called.
import type { Change, MockStyle, SteeringGoal, TrialRecord } from '../../protocol/by-test.js';
import { AT_START } from '../../values/looks.js';
import { itemsOf } from '../../values/value.js';
import type { Mock } from './mocks.js';

/** A mock, and the last step before its first call. */
interface FirstCall {
  after: number;
  mock: string;
  style: MockStyle;
}

const MOST_ANSWERS = 40;
const MOST_SKIPPED = 3;

/** Makes a mock fail or wait, or gives it an answer that the code checks for. */
export function answersOf(record: TrialRecord, goal: SteeringGoal): Change[] {
  const calls = firstCallsOf(record).filter(
    ({ mock }) => !record.changes.some((change) => 'mock' in change && change.mock === mock),
  );
  const answers = goal.answers.flatMap(({ callee, value, isAwaited }) =>
    calls
      .filter(({ mock, style }) => style === 'jest' && isNamedAfter(mock, callee))
      .map((call): Change => ({ kind: 'answer', ...call, value, isAwaited })),
  );
  const promising = calls.filter(
    ({ mock }) => !goal.plainCallees.some((callee) => isNamedAfter(mock, callee)),
  );
  // A dropped `await` may stand at any of a mock's calls.
  const later = goal.triesStall ? promising.flatMap((call) => laterCallsOf(call, record)) : [];
  const awaited = [...promising, ...later];
  return [
    ...(goal.triesFailure ? awaited.map((call): Change => ({ kind: 'reject', ...call })) : []),
    ...(goal.triesStall ? awaited.map((call): Change => ({ kind: 'stall', ...call })) : []),
    ...answers,
  ];
}

/** A stalled call waits for `silence`. */
export function giveAnswers(
  mock: Mock,
  change: Extract<Change, { mock: string }>,
  { Promise, Error }: typeof globalThis,
  silence: () => Promise<void>,
): void {
  if (change.kind === 'answer') {
    // Unlike a lasting answer, those that stay unused can be taken back.
    const answer = (): unknown => (change.isAwaited ? Promise.resolve(change.value) : change.value);
    for (let turn = 0; turn < MOST_ANSWERS; turn++) mock.answerOnce(answer);
    return;
  }
  for (let turn = 0; turn < (change.skipped ?? 0); turn++) mock.answerOnce(() => Promise.resolve());
  if (change.kind === 'reject') mock.answerOnce(() => Promise.reject(new Error('failed')));
  else mock.answerOnce(silence);
}

function laterCallsOf(first: FirstCall, { looks }: TrialRecord): (FirstCall & { skipped: number })[] {
  const last = looks.findLast(({ facts }) => facts[first.mock])?.facts[first.mock];
  const count = last && first.style === 'jest' ? itemsOf(last.value).length : 1;
  return Array.from({ length: Math.min(count - 1, MOST_SKIPPED) }, (_, at) => ({
    ...first,
    skipped: at + 1,
  }));
}

/** `users.exists`, `existsMock` and `mockExists` all stand for `exists`. */
function isNamedAfter(mock: string, callee: string): boolean {
  const name = /\w+(?=\W*$)/.exec(mock)?.[0] ?? '';
  return name.replace(/^mock(ed)?|(Mock|Spy|Stub)$/g, '').toLowerCase() === callee.toLowerCase();
}

function firstCallsOf({ looks }: TrialRecord): FirstCall[] {
  const calls = new Map<string, FirstCall>();
  const uncalled = new Set<string>();
  let after = AT_START;
  for (const look of looks) {
    for (const [mock, fact] of Object.entries(look.facts)) {
      if (fact?.sort !== 'calls') continue;
      if (itemsOf(fact.value).length === 0) uncalled.add(mock);
      else if (uncalled.has(mock) && !calls.has(mock)) calls.set(mock, { after, mock, style: fact.style });
    }
    after = look.after;
  }
  return [...calls.values()];
}
