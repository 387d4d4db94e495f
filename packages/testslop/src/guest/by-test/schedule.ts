import type { Change, InputRules, Plan, SteeringGoal, TrialRecord, Variant } from '../../protocol/by-test.js';
import type { Stage } from './actions.js';
import { nowMs } from './clock.js';
import type { Words } from './coverage.js';
import type { Inputs } from './inputs.js';
import { Steering, type Tried } from './steering.js';

/** What the steering needs of a trial, beside its record. */
interface Aftermath {
  words: Words;
  stage: Stage;
  hasFakeClock: boolean;
}

/** The trials that one goal may take. */
const TRIALS_FOR_GOAL = { boundary: 90, triggers: 60, early: 20, end: 150 };
const FEWEST_FOR_GOAL = 12;
const BASE_TIME_MS = 10_000;
const LONGEST_TIME_MS = 90_000;
/** After so many, something that an earlier trial left is blocking the code. */
const MOST_HANGS_IN_A_ROW = 6;

/** Hands out the trials of one plan. The steering asks for a trial and waits, while the runner calls the test. */
export class Schedule {
  private count = 0;
  private hangsInARow = 0;
  private deadline: number | null = null;
  private steerings: Steering[] = [];
  private giveTrial: (variant: Variant | null) => void = () => {};
  private giveResult: (tried: Tried) => void = () => {};

  constructor(
    private readonly plan: Plan,
    private readonly rules: InputRules[],
    private readonly inputs: Inputs,
  ) {}

  /** With the first, which is the test as written. */
  static mostTrials(this: void, plan: Plan): number {
    if (plan.kind === 'replay') return plan.trials.length + 1;
    const wanted = plan.goals.reduce((sum, { stopsAt }) => sum + TRIALS_FOR_GOAL[stopsAt], 0);
    return Math.min(wanted, plan.mostTrials) + 1;
  }

  /** The trial that follows `record`, or null at the end. */
  async after(record: TrialRecord, { words, stage, hasFakeClock }: Aftermath): Promise<Variant | null> {
    const { plan } = this;
    this.count++;
    this.hangsInARow = record.ending === 'hung' ? this.hangsInARow + 1 : 0;
    if (plan.kind === 'replay') return plan.trials[this.count - 1] ?? null;
    if (this.mustStop()) return null;

    const tried = {
      record,
      words,
      hasFakeClock,
      actions: record.ending === 'finished' ? stage.actionsFor(plan.goals) : [],
      inputs: new Map([...this.inputs.taken(), ...this.inputs.inputsOf(plan.fixtures)]),
    };
    const next = new Promise<Variant | null>((resolve) => (this.giveTrial = resolve));
    if (this.deadline !== null) this.giveResult(tried);
    else {
      // The first run of a test is slower than the later ones.
      const expectedMs = (Schedule.mostTrials(plan) * record.durationMs) / 2;
      this.deadline = nowMs() + Math.min(BASE_TIME_MS + expectedMs, LONGEST_TIME_MS);
      void this.steer(plan.goals, tried).finally(() => this.giveTrial(null));
    }
    return next;
  }

  isCut(): boolean {
    return this.mustStop() && this.steerings.some(({ hasTriedBoundaries }) => !hasTriedBoundaries);
  }

  /** The goals share their trials, so a later one needs fewer new ones than its even share. */
  private async steer(goals: SteeringGoal[], asWritten: Tried): Promise<void> {
    const tried = new Map<string, Tried>();
    this.steerings = goals.map(
      (goal) => new Steering(goal, this.rules, tried, (changes) => this.ask(changes)),
    );
    for (const [index, steering] of this.steerings.entries()) {
      const left = Schedule.mostTrials(this.plan) - this.count;
      const reserved = Math.min(FEWEST_FOR_GOAL * (goals.length - index - 1), left / 2);
      const share = Math.min((3 * left) / (goals.length - index), left - reserved);
      await steering.run(asWritten, Math.min(share, TRIALS_FOR_GOAL[steering.goal.stopsAt]));
    }
  }

  private mustStop(): boolean {
    return this.hangsInARow >= MOST_HANGS_IN_A_ROW || nowMs() > (this.deadline ?? Infinity);
  }

  private ask(changes: Change[]): Promise<Tried> {
    this.giveTrial({ changes, edit: null });
    return new Promise((resolve) => (this.giveResult = resolve));
  }
}
