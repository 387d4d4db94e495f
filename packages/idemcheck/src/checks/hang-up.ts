import { sendAndHangUp } from '../transport/releases.js';
import { replay, withFreshKeyTried, type Bench, type Check } from './check.js';
import { judgeOneKey } from './one-key.js';
import { effectsOf, passed, skipped, type Knowledge, type Outcome } from './outcome.js';
import { isRejection, type Series } from './series.js';

const SHORTEST_PAUSE_MS = 20;

const shared = {
  cost: () => ({ requests: 3, waits: 3, resources: 1 }),
  judge: (series, knowledge) => [judgeHangUp(series, knowledge)],
} satisfies Partial<Check<Series>>;

/** A client that times out: the whole request has arrived, and nobody reads the answer. */
export const hangUp: Check<Series> = {
  ...shared,
  id: 'hang-up',
  isWanted: () => true,
  observe: (bench) => abandonAndRetry(bench, 'whole'),
};

/** A connection that breaks in the middle of the body. Opt-in, since it ends a server that catches no read error. */
export const halfSent: Check<Series> = {
  ...shared,
  id: 'half-sent',
  isWanted: ({ extraChecks }) => extraChecks.includes('half-sent'),
  obstacle: ({ payload }) => (payload.bytes.length < 2 ? 'the request has no body to cut' : null),
  observe: (bench) => abandonAndRetry(bench, 'half'),
};

async function abandonAndRetry(bench: Bench, part: 'whole' | 'half'): Promise<Series> {
  const { client, handlerMs } = bench;
  const call = { key: bench.freshKey() };
  const patienceMs = part === 'half' ? SHORTEST_PAUSE_MS : handlerMs / 3;
  const { value, moved } = await bench.meter.measure(1, async () => {
    const abandoned = await bench.sendBy([call], (requests) =>
      Promise.all(requests.map((request) => sendAndHangUp(client, request, part, patienceMs))),
    );
    // An answer that came before the hang-up is evidence too. A refusal of half a body is not.
    const early = abandoned.filter(({ kind }) => kind === 'result');
    const retries = await replay({ ...bench, replayBudgetMs: bench.replayBudgetMs + handlerMs }, call, early);
    const first = [...early, ...retries];
    if (!first.some(({ kind }) => kind === 'result')) return { first: early, replays: retries };
    // When the abandoned request ends, it may put its own result in the retry's place.
    await bench.pause(Math.max(handlerMs, SHORTEST_PAUSE_MS));
    return { first, replays: await replay(bench, call, first) };
  });
  return withFreshKeyTried(bench, { manner: 'hang-up', ...value, moved });
}

function judgeHangUp(series: Series, knowledge: Knowledge): Outcome {
  const answers = [...series.first, ...series.replays];
  const effects = effectsOf(series.moved, knowledge);
  if (answers.every((answer) => isRejection(answer, knowledge)) && (effects === null || effects === 1)) {
    return effects === 1
      ? passed('the retry is rejected; one side effect')
      : skipped('a rejected retry shows nothing without an observer');
  }
  const outcome = judgeOneKey(series, knowledge);
  if (outcome.verdict === 'pass')
    return { ...outcome, brief: `the retry gets a result${effects === 1 ? '; one side effect' : ''}` };
  if (!('reason' in outcome) || outcome.reason === knowledge.profile.gap) return outcome;
  return {
    ...outcome,
    reason: { ...outcome.reason, message: `The client hung up and retried. ${outcome.reason.message}` },
  };
}
