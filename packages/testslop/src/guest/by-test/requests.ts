// Other parameters and headers for the HTTP requests of a test.
import type { Change, SteeringGoal } from '../../protocol/by-test.js';
import { inTurns } from '../../values/in-turns.js';
import { textsFor } from './samples.js';

const MOST_PARAMETERS = 6;

/** A parameter that the handler reads and the address lacks, or another value for one that it has. */
export function queriesOf(input: number, address: string, isLiteral: boolean, goal: SteeringGoal): Change[] {
  const isFirst = !address.includes('?');
  const lists = goal.parameters.slice(0, MOST_PARAMETERS).map((key) => {
    const values = textsFor(key, goal).map(encodeURIComponent);
    const given = new RegExp(`(?<=[?&]${key}=)[^&#]*`);
    if (!given.test(address))
      return values.map((value): Change => ({ kind: 'query', input, key, value, isFirst }));
    const others = isLiteral ? [...values, ''].map((value) => address.replace(given, () => value)) : [];
    return others.map((value): Change => ({ kind: 'set', input, value }));
  });
  return inTurns(lists);
}

/** The headers that the handler reads, each with values that it may expect. */
export function headersFor(goal: SteeringGoal): { key: string; value: string }[] {
  return inTurns(goal.headers.map((key) => textsFor(key, goal).map((value) => ({ key, value }))));
}
