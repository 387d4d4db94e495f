import { openSync, writeSync } from 'node:fs';
import type { Plan, TestEvent, TestId, TestJob, Variant } from '../../protocol/by-test.js';
import { credentialsIn } from '../../values/environment.js';
import type { TestingLibrary } from './actions.js';
import { endsWithin, isFaked } from './clock.js';
import { watchConnections } from './connections.js';
import type { CoverageLog } from './coverage.js';
import { Inputs } from './inputs.js';
import { Leftovers } from './leftovers.js';
import { MockCalls } from './mocks.js';
import { QueuedAnswers } from './queued-answers.js';
import { Schedule } from './schedule.js';
import { setCredentials, setPrivateNames } from './snapshot.js';
import { storeItems } from './storage.js';
import type { Switches } from './switches.js';
import { Trial, type Traces } from './trial.js';

// Taken now, before a test can replace them with mocks.
const [open, write, stringify] = [openSync, writeSync, JSON.stringify];

const LONGEST_TEST_MS = 60_000;
const SHORTEST_PATIENCE_MS = 1500;
const QUERY_PATIENCE_MS = 200;
const AS_WRITTEN: Variant = { changes: [], edit: null };
const STRAY_ERRORS = ['unhandledRejection', 'uncaughtException'] as const;

/**
 * What a rewritten test file calls. A test with a plan is declared many times over, so that the runner gives each
 * trial its hooks. The declarations that the plan does not need stay idle.
 */
export class Session {
  private readonly inputs: Inputs;
  private readonly mockCalls = new MockCalls();
  private readonly traces: Traces = { leftovers: new Leftovers(), answers: new QueuedAnswers() };
  private readonly output: number;
  /** How often each test's function has been called. */
  private readonly starts = new Map<number, number>();
  private schedule: Schedule | null = null;
  /** The next trial. Null if it is idle. */
  private next: Variant | null = AS_WRITTEN;
  private wasIdle = false;
  private wasChanged = false;
  private isSpoiled = false;
  private patienceMs = LONGEST_TEST_MS;
  private mayConnect = true;
  private library: () => TestingLibrary = () => ({});

  constructor(
    private readonly job: TestJob,
    private readonly coverage: CoverageLog,
    private readonly switches: Switches,
    private readonly realm: typeof globalThis,
  ) {
    this.inputs = new Inputs(realm);
    setPrivateNames(job.privateNames);
    this.output = open(job.events, 'a');
  }

  /** The import may not be ready when the session opens. */
  withLibrary(read: () => TestingLibrary): this {
    this.library = read;
    return this;
  }

  declare(test: number, declaration: () => unknown): Promise<unknown> {
    // What ran while the file loaded belongs to no test.
    if (this.starts.size === 0) this.coverage.take();
    return Promise.allSettled(Array.from({ length: this.declarationsOf(test) }, declaration));
  }

  input(input: number, value: unknown, owner?: object): unknown {
    return this.inputs.read(input, value, owner);
  }

  /** The value of the last turn. */
  repeat(input: number, evaluate: () => unknown): unknown {
    for (let turn = Number(this.input(input, 1)); turn > 1; turn--) evaluate();
    return evaluate();
  }

  async repeatAsync(input: number, evaluate: () => Promise<unknown>): Promise<unknown> {
    for (let turn = Number(this.input(input, 1)); turn > 1; turn--) await evaluate();
    return evaluate();
  }

  fixture(name: string, uses: string[], make: () => unknown, assign: (value: unknown) => void): unknown {
    return this.inputs.addFixture({ name, uses, make, assign });
  }

  /** The hook of an idle declaration does nothing. One that fails on a changed input spoils only that trial. */
  hook(when: 'before' | 'after', hook: () => unknown): () => unknown {
    const call = (context: unknown): unknown => {
      if (when === 'before' ? this.next === null : this.wasIdle) return undefined;
      if (when === 'before') this.traces.leftovers.undo();
      const isChanged = when === 'before' ? Boolean(this.next && !isAsWritten(this.next)) : this.wasChanged;
      return isChanged ? this.tryHook(when, () => hook.call(context)) : hook.call(context);
    };
    return function (this: unknown) {
      return call(this);
    };
  }

  /** Options for a query that waits. With a changed input, what it waits for often never comes. */
  queryOptions(): { timeout: number } | undefined {
    return this.next?.changes.length ? { timeout: QUERY_PATIENCE_MS } : undefined;
  }

  async run(test: number, body: (trial: Trial) => unknown): Promise<void> {
    const declarations = this.declarationsOf(test);
    const start = this.starts.get(test) ?? 0;
    this.starts.set(test, start + 1);
    const id = { test, instance: Math.floor(start / declarations) };
    const isLast = (start + 1) % declarations === 0;
    if (start % declarations === 0) this.begin(id);

    this.wasIdle = this.next === null && start % declarations > 0;
    this.wasChanged = this.next !== null && !isAsWritten(this.next);
    if (this.next) await this.runTrial(id, this.next, body, isLast);
    else this.coverage.take();
    if (isLast) this.next = AS_WRITTEN;
    this.inputs.prepare(this.next?.changes ?? []);
    this.switches.turnOn(this.next?.edit ?? null);
  }

  /** For a test that ends by calling `done`. */
  runWithCallback(test: number, done: () => void, body: (trial: Trial, done: unknown) => void): void {
    const asPromise = (trial: Trial): Promise<void> =>
      new Promise((resolve, reject) => {
        const end = (error?: Error): void => (error ? reject(error) : resolve());
        body(trial, Object.assign(end, { fail: reject }));
      });
    void this.run(test, asPromise).then(() => done());
  }

  private async tryHook(when: 'before' | 'after', call: () => unknown): Promise<unknown> {
    let result: unknown;
    const work = async (): Promise<void> => {
      result = await call();
    };
    const hasEnded = await endsWithin(work(), this.patienceMs).catch(() => false);
    this.isSpoiled ||= when === 'before' && !hasEnded;
    return result;
  }

  private begin({ test, instance }: TestId): void {
    const plan = this.plansOf(test).find((it) => it.instance === instance);
    this.schedule = plan ? new Schedule(plan, this.job.inputs, this.inputs) : null;
    this.next = plan || this.job.plans === null ? AS_WRITTEN : null;
    this.patienceMs = LONGEST_TEST_MS;
    this.mayConnect = false;
  }

  private async runTrial(
    id: TestId,
    variant: Variant,
    body: (trial: Trial) => unknown,
    isLast: boolean,
  ): Promise<void> {
    const { changes } = variant;
    this.traces.leftovers.undo();
    this.inputs.setEnvironment();
    if (changes.length === 0) setCredentials(credentialsIn(this.realm.process.env));
    const { realm, job, mockCalls } = this;
    const traces = this.schedule && this.traces;
    const trial = new Trial(changes, { realm, job, mockCalls, traces, library: this.library() });
    const refuses = !isAsWritten(variant) && !this.mayConnect;
    const restoreStorage = this.schedule && storeItems(changes, realm);
    const connections = watchConnections(refuses);
    const seen = await withoutStrayErrors(() => trial.run(this.isSpoiled ? () => {} : body, this.patienceMs));
    if (this.isSpoiled) seen.ending = 'spoiled';
    this.isSpoiled = false;
    const hasConnected = connections.stop();
    restoreStorage?.();
    if (isAsWritten(variant)) this.mayConnect ||= hasConnected;
    if (refuses && hasConnected) seen.ending = 'refused';
    if (this.switches.isEndless) seen.ending = 'hung';
    const { coverage, words } = this.coverage.take();
    const record = { ...id, ...variant, ...seen, ...coverage, switches: [...this.switches.visited] };
    this.emit({ event: 'trial', record });
    if (this.patienceMs === LONGEST_TEST_MS) this.patienceMs = SHORTEST_PATIENCE_MS + 5 * record.durationMs;

    const aftermath = { words, stage: trial.stage(), hasFakeClock: isFaked(realm) };
    this.next = (await this.schedule?.after(record, aftermath)) ?? null;
    if (this.schedule && (this.next === null || isLast))
      this.emit({ event: 'planned', ...id, isCut: this.schedule.isCut() });
  }

  private plansOf(test: number): Plan[] {
    return (this.job.plans ?? []).filter((plan) => plan.test === test);
  }

  private declarationsOf(test: number): number {
    return Math.max(1, ...this.plansOf(test).map(Schedule.mostTrials));
  }

  private emit(event: TestEvent): void {
    write(this.output, `${stringify(event)}\n`);
  }
}

function isAsWritten({ changes, edit }: Variant): boolean {
  return changes.length === 0 && edit === null;
}

/** Odd inputs make errors in timers and promises, on which a runner would end the test or the file. */
async function withoutStrayErrors<Result>(task: () => Promise<Result>): Promise<Result> {
  const emitter: NodeJS.EventEmitter = process;
  const ignore = (): void => {};
  const saved = STRAY_ERRORS.map((name) => ({ name, listeners: emitter.rawListeners(name) }));
  for (const name of STRAY_ERRORS) emitter.removeAllListeners(name).on(name, ignore);
  try {
    return await task();
  } finally {
    for (const { name, listeners } of saved) {
      emitter.off(name, ignore);
      for (const listener of listeners) emitter.on(name, listener as () => void);
    }
  }
}
