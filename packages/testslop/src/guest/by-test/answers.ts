// Other answers for the mocks that the code under test called.
import type { Change, MockStyle, SteeringGoal, TrialRecord } from '../../protocol/by-test.js';
import { AT_START } from '../../values/looks.js';
import { itemsOf } from '../../values/value.js';

/** A mock, and the last step before its first call. */
interface FirstCall {
  after: number;
  mock: string;
  style: MockStyle;
}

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
  return [
    ...(goal.triesFailure ? calls.map((call): Change => ({ kind: 'reject', ...call })) : []),
    ...(goal.triesStall ? calls.map((call): Change => ({ kind: 'stall', ...call })) : []),
    ...answers,
  ];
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
