import { types } from 'node:util';
import type { Change, Fact, Look, TestJob, TrialRecord } from '../../protocol/by-test.js';
import { ACTED, AT_START, SETTLED, SUBJECT } from '../../values/looks.js';
import { watchChance } from '../chance.js';
import { isEngineError } from '../errors.js';
import { Stage, type TestingLibrary } from './actions.js';
import { giveAnswers } from './answers.js';
import { endsWithin, isFaked, nextTimerTurn, nowMs, waitingTimers } from './clock.js';
import { factsOfEnvironment, factsOfError, factsOfValue, type Facts } from './facts.js';
import type { Leftovers } from './leftovers.js';
import { findMocks, globalAt, spyOnGlobal, type MockCalls, type Root } from './mocks.js';
import { factsOfPage, type PageWindow } from './page.js';
import type { QueuedAnswers } from './queued-answers.js';

/** A name or expression that the test can read, and whether its data counts or only the mocks in it. */
export type RootReader = [expression: string, read: () => unknown, holds: Root['holds']];

/** What takes back the traces of a trial. */
export interface Traces {
  leftovers: Leftovers;
  answers: QueuedAnswers;
}

interface Surroundings {
  realm: typeof globalThis;
  job: TestJob;
  mockCalls: MockCalls;
  library: TestingLibrary;
  /** Null where each test runs once, and may rest on those before it. */
  traces: Traces | null;
}

type Seen = Pick<TrialRecord, 'looks' | 'failed' | 'ending' | 'usesChance' | 'durationMs'>;

const MOST_LOOKS = 80;
/** A test that is meant to wait for ever is given this part of the usual time. */
const STALL_SHARE = 5;
const PENDING: Fact = { sort: 'pending', value: { kind: 'string', value: 'pending' } };

/** One run of a test's function. The rewritten function reports each of its statements here. */
export class Trial {
  private readonly looks: Look[] = [];
  private readonly failed: number[] = [];
  /** Each fact of the last look, as JSON. */
  private known = new Map<string, string>();
  private lasting: Facts = new Map();
  private subject: { value: unknown } | { error: unknown } | null = null;
  /** The statement of the test's own block that is running, and what that block can read. */
  private step = AT_START;
  private readers: RootReader[] = [];
  private isOver = false;
  /** Each ends a stalled call. */
  private readonly releases: (() => void)[] = [];
  /** The variables as the test found them. */
  private environment: NodeJS.ProcessEnv = {};

  constructor(
    private readonly changes: Change[],
    private readonly surroundings: Surroundings,
  ) {}

  async run(body: (trial: Trial) => unknown, patienceMs: number): Promise<Seen> {
    const { realm, job, mockCalls, traces } = this.surroundings;
    const restorers = this.spies().map((name) => spyOnGlobal(realm, name, job.spyStyle));
    const started = nowMs();
    const chance = watchChance(realm);
    let ending: Seen['ending'] = 'finished';
    const work = async (): Promise<void> => {
      try {
        await body(this);
        await this.act();
      } catch (error) {
        if (this.isOver) return;
        ending = isEngineError(error) ? 'crashed' : isMissedQuery(error) ? 'missed' : 'threw';
        this.subject = { error };
        this.look(this.step, this.readers);
      }
    };
    const stalls = this.changes.some(({ kind }) => kind === 'stall');
    const working = work();
    if (!(await endsWithin(working, stalls ? patienceMs / STALL_SHARE : patienceMs))) {
      ending = stalls && !isFaked(realm) ? 'stalled' : 'hung';
      this.looks.push({ after: this.step, facts: { [SUBJECT]: PENDING }, isCrash: false });
      this.isOver = true;
    }
    // A rejection that nobody handles is reported in this turn too.
    await nextTimerTurn();
    if (!isFaked(realm)) this.look(SETTLED, this.readers);
    this.isOver = true;
    // A call that waited for ever could hold a lock that the next trial needs.
    for (const release of this.releases) release();
    if (this.releases.length > 0) await endsWithin(working, patienceMs / STALL_SHARE);
    for (const restore of restorers) restore();
    mockCalls.endTrial();
    traces?.answers.drain();
    traces?.leftovers.noteChanges();
    const { looks, failed } = this;
    return { looks, failed, ending, usesChance: chance.stop(), durationMs: nowMs() - started };
  }

  stage(): Stage {
    const { realm, library } = this.surroundings;
    const root = (realm as PageWindow).document?.documentElement;
    return new Stage(root, library, this.readers.flatMap(readRoot));
  }

  start(readers: RootReader[]): void {
    this.readers = readers;
    const { realm, traces } = this.surroundings;
    this.environment = { ...realm.process.env };
    traces?.leftovers.watch(readers.flatMap(readRoot), realm.process.env);
    this.look(AT_START, readers);
  }

  enter(step: number): void {
    this.step = step;
  }

  value(value: unknown): unknown {
    this.subject = { value };
    return value;
  }

  /** For the promise in `expect(promise).rejects`. The assertion waits for it. */
  promise(promise: unknown): unknown {
    if (!types.isPromise(promise)) return promise;
    promise.then(
      (value) => (this.subject = { value }),
      (error: unknown) => (this.subject = { error }),
    );
    return promise;
  }

  /** For the function in `expect(fn).toThrow()`. */
  call(fn: () => unknown): () => unknown {
    return () => {
      try {
        return this.promise(this.value(fn()));
      } catch (error) {
        this.subject = { error };
        throw error;
      }
    };
  }

  /** An assertion did not hold. Without a value, it was its subject that threw. */
  fail(step: number, error: unknown): void {
    this.failed.push(step);
    this.subject ??= { error };
  }

  /** Without `readers`, the statement cannot have changed anything, and only its own value is new. */
  look(after: number, readers?: RootReader[]): void {
    const { subject } = this;
    this.subject = null;
    if (this.isOver || this.looks.length >= MOST_LOOKS) return;
    if (readers) this.lasting = this.lastingFacts(after, readers);
    const facts = new Map(this.lasting);
    if (subject && 'value' in subject) factsOfValue(facts, SUBJECT, subject.value, this.surroundings.job);
    else if (subject && !isMissedQuery(subject.error)) factsOfError(facts, SUBJECT, subject.error);
    const isCrash = subject !== null && 'error' in subject && isEngineError(subject.error);
    this.looks.push({ after, facts: this.newsIn(facts), isCrash });
  }

  private silence(): Promise<void> {
    return new this.surroundings.realm.Promise((resolve) => this.releases.push(resolve));
  }

  private spies(): string[] {
    return this.changes.flatMap((change) => (change.kind === 'spy' ? [change.name] : []));
  }

  private async act(): Promise<void> {
    const actions = this.changes.filter((change) => change.kind === 'act');
    if (actions.length === 0) return;
    this.step = ACTED;
    for (const action of actions) await this.stage().perform(action);
    this.look(ACTED, this.readers);
  }

  private lastingFacts(after: number, readers: RootReader[]): Facts {
    const { realm, job, mockCalls, traces } = this.surroundings;
    const spies = this.spies().map((name): RootReader => [name, () => globalAt(realm, name), 'mocks']);
    const roots = [...readers, ...spies].flatMap(readRoot);
    const facts: Facts = new Map();
    factsOfPage(facts, realm, job);
    factsOfEnvironment(facts, this.environment, realm.process.env);
    const timers = waitingTimers(realm);
    if (job.timerOwner && timers !== null)
      factsOfValue(facts, `${job.timerOwner}.getTimerCount()`, timers, job, 'shared');
    for (const { expression, value, holds } of roots) {
      if (holds !== 'mocks') factsOfValue(facts, expression, value, job, holds);
    }
    for (const [expression, mock] of findMocks(roots, job.isTyped)) {
      facts.set(expression, mockCalls.factOf(mock));
      if (mock.queueing) traces?.answers.watch(mock.queueing);
      const change = this.changes.find((it) => 'mock' in it && it.after === after && it.mock === expression);
      if (change && 'mock' in change) giveAnswers(mock, change, realm, () => this.silence());
    }
    return facts;
  }

  private newsIn(facts: Facts): Look['facts'] {
    const news: Record<string, Fact | null> = {};
    const texts = new Map<string, string>();
    for (const [key, fact] of facts) {
      const text = JSON.stringify(fact);
      texts.set(key, text);
      if (text !== this.known.get(key) || key.includes(SUBJECT)) news[key] = fact;
    }
    for (const key of this.known.keys()) {
      if (!facts.has(key)) news[key] = null;
    }
    this.known = texts;
    return news;
  }
}

function readRoot([expression, read, holds]: RootReader): Root[] {
  try {
    const value = read();
    return value === undefined ? [] : [{ expression, value, holds }];
  } catch {
    // It is declared further down.
    return [];
  }
}

function isMissedQuery(error: unknown): boolean {
  const { name, message } = Object(error) as Partial<Error>;
  return (
    name === 'TestingLibraryElementError' ||
    /^(Unable to (find|get|fire)|Cannot call \w+ on an empty)/.test(String(message))
  );
}
