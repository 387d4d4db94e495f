import type { Candidate } from '../../candidates/candidates.js';
import type { Plan, SteeringGoal, TrialRecord } from '../../protocol/by-test.js';
import { hasReachedBoundary } from '../../values/boundary.js';
import { anchorsOf, constantAround, editedComparisonOf, movesBoundary } from '../edit-place.js';
import { contains } from './calls.js';
import { hasServerError, isComparable } from './differences.js';
import { dropsAwait, goalFor } from './goal.js';
import { Replayer, type Replayed, type Run, type TrialsByEdit } from './replay.js';
import { spiesFor } from './spies.js';
import { testAt, type TestFile } from './test-file.js';
import { chooseTests, idOf, isTriggered, keyOf, reaches, variedFirst } from './trials.js';
import { triggersOf } from '../triggers.js';

/**
 * The cheapest first. `switched` and `plain` compare the tests as they are written: for many edits in one run, and
 * for one that has no switch. `recheck` does so for one that the switches left in doubt. `quick` and `full` change
 * the tests' inputs.
 */
export const STAGES = ['switched', 'plain', 'quick', 'recheck', 'full'] as const;
export type Stage = (typeof STAGES)[number];

export interface Findings extends Replayed {
  /** False if no trial came near the edit's boundary, or made its condition go the other way. */
  isBoundaryReached: boolean;
}

const NOTHING: Replayed = { differences: [], isComplete: true };
/** For each edit and stage. */
const MOST_TRIALS_REPLAYED = { switched: 12, quick: 30, full: 90 };
/** The trials of one run, which the steered tests share. */
const STEERED_TRIALS = { quick: { base: 180, perEdit: 20 }, full: { base: 300, perEdit: 30 } };

/** What one test file sees of a changed file. The runs on the original are shared by all edits. */
export class Study {
  private readonly replayer: Replayer;
  /** The trials of the steering so far, whichever edit they were made for. */
  private readonly steered = new Map<string, TrialRecord>();
  /** For each edit, the trials that have run on it. */
  private readonly replayed: TrialsByEdit = new Map();
  /** The edits on which the tests as written can show no more. */
  private readonly compared = new Set<Candidate>();
  /** Those on which they could, but only through what changes with each run. That is most often a date. */
  private readonly nearlyCompared = new Set<Candidate>();

  constructor(
    readonly file: TestFile,
    private readonly asWritten: TrialRecord[],
    private readonly run: Run,
  ) {
    this.replayer = new Replayer(file, run);
  }

  /** The tests that run the edit. All may, where it runs as the file loads. */
  reaching(edit: Candidate): TrialRecord[] {
    const anchors = anchorsOf(edit);
    return this.asWritten.filter((trial) => trial.ending !== 'hung' && reaches(trial, anchors));
  }

  /** The tests that name the edited constant, or those that run anything of the changed file, or else all. */
  nearby(edit: Candidate): TrialRecord[] {
    const name = constantAround(edit);
    const wordsOf = ({ test }: TrialRecord): string[] =>
      this.file.syntax.textOf(testAt(this.file, test).body).split(/[^\w$]+/);
    const naming = name === null ? [] : this.asWritten.filter((trial) => wordsOf(trial).includes(name));
    const running = this.asWritten.filter(({ reached }) => reached.length > 0);
    return [naming, running].find((tests) => tests.length > 0) ?? this.asWritten;
  }

  /** `tests` has the tests to use for each edit. */
  async examine(stage: Stage, tests: TrialsByEdit): Promise<Map<Candidate, Findings>> {
    const results = await this.resultsOf(stage, tests);
    const findings = [...tests].map(([edit, own]): [Candidate, Findings] => {
      const isBoundaryReached = this.isBoundaryReached(edit, [...own, ...this.steered.values()]);
      return [edit, { ...(results.get(edit) ?? NOTHING), isBoundaryReached }];
    });
    return new Map(findings);
  }

  private resultsOf(stage: Stage, tests: TrialsByEdit): Promise<Map<Candidate, Replayed>> {
    if (stage === 'switched') return this.compareSwitched(tests);
    if (stage === 'plain' || stage === 'recheck') return this.comparePlain(tests, stage === 'recheck');
    return this.steer(tests, stage);
  }

  private async compareSwitched(tests: TrialsByEdit): Promise<Map<Candidate, Replayed>> {
    const wanted: TrialsByEdit = new Map();
    const counts = new Map<Candidate, number>();
    for (const [edit, own] of tests) {
      // A condition that calls something does more than choose a way.
      const useful =
        /\w\(/.test(edit.original) && !movesBoundary(edit) ? own : own.filter(this.mayShow(edit));
      if (useful.length === 0) this.compared.add(edit);
      counts.set(edit, useful.length);
      wanted.set(edit, variedFirst(useful).slice(0, MOST_TRIALS_REPLAYED.switched));
    }
    const results = await this.replayer.switched(wanted);
    for (const [edit, { isRepeatable }] of results) {
      const isWhole = counts.get(edit) === wanted.get(edit)?.length;
      (isRepeatable && isWhole ? this.compared : this.nearlyCompared).add(edit);
    }
    return results;
  }

  private async comparePlain(tests: TrialsByEdit, isLast: boolean): Promise<Map<Candidate, Replayed>> {
    const results = new Map<Candidate, Replayed>();
    for (const [edit, own] of tests) {
      const isDue = !this.compared.has(edit) && (isLast || !this.nearlyCompared.has(edit));
      if (!isDue) continue;
      this.compared.add(edit);
      results.set(edit, await this.replayer.whole(edit, own));
    }
    return results;
  }

  /** Changes the inputs of a few tests on the original, and compares the trials in which each edit can matter. */
  private async steer(tests: TrialsByEdit, stage: 'quick' | 'full'): Promise<Map<Candidate, Replayed>> {
    const steering = await this.run(this.plansFor(tests, stage), { kind: 'original' });
    for (const trial of steering.trials) {
      if (!this.steered.has(keyOf(trial))) this.steered.set(keyOf(trial), trial);
    }
    const wanted: TrialsByEdit = new Map();
    for (const edit of tests.keys()) {
      const trials = likeliestFirst(edit, this.usefulTrials(edit)).slice(0, MOST_TRIALS_REPLAYED[stage]);
      this.replayed.set(edit, [...(this.replayed.get(edit) ?? []), ...trials]);
      wanted.set(edit, trials);
    }

    const switched = await this.replayer.switched(wanted);
    const results = new Map<Candidate, Replayed>();
    for (const [edit, trials] of wanted) {
      const { differences, isComplete } = switched.get(edit) ?? (await this.replayer.plain(edit, trials));
      results.set(edit, { differences, isComplete: isComplete && steering.isComplete });
    }
    return results;
  }

  private plansFor(tests: TrialsByEdit, stage: 'quick' | 'full'): Plan[] {
    const plans = new Map<string, Extract<Plan, { kind: 'steer' }>>();
    for (const [edit, own] of tests) {
      const goal = { ...goalFor(edit), stopsAt: stage === 'full' ? 'end' : this.quickEndOf(edit) } as const;
      for (const trial of chooseTests(own, goal)) {
        const { test, instance } = trial;
        const plan = plans.get(idOf(trial)) ?? {
          kind: 'steer',
          test,
          instance,
          goals: [],
          fixtures: this.fixturesOf(test),
          mostTrials: 0,
        };
        plan.goals.push(goal);
        plans.set(idOf(trial), plan);
      }
    }
    const { base, perEdit } = STEERED_TRIALS[stage];
    const goals = [...plans.values()].flatMap((plan) => plan.goals);
    const perGoal = (base + perEdit * tests.size) / goals.length;
    return [...plans.values()].map((plan) => ({
      ...plan,
      mostTrials: Math.ceil(perGoal * plan.goals.length),
    }));
  }

  private quickEndOf(edit: Candidate): SteeringGoal['stopsAt'] {
    if (movesBoundary(edit)) return 'boundary';
    return this.triggersOf(edit).length > 0 ? 'triggers' : 'early';
  }

  private usefulTrials(edit: Candidate): TrialRecord[] {
    const trials = [...this.steered.values()];
    const anchors = anchorsOf(edit);
    const spies = spiesFor(edit);
    const isSeen = [...this.asWritten, ...trials].some((trial) => reaches(trial, anchors));
    return trials.filter(this.mayShow(edit)).filter((trial) => {
      if (trial.changes.length === 0 || this.replayed.get(edit)?.includes(trial)) return false;
      // A spy that was made for another edit would show calls that change nothing.
      if (trial.changes.some((change) => change.kind === 'spy' && !spies.includes(change.name))) return false;
      if (!dropsAwait(edit) && trial.changes.some(({ kind }) => kind === 'stall')) return false;
      const isFailureMeant = trial.changes.some(({ kind }) => kind === 'reject' || kind === 'fail');
      return (!isSeen || reaches(trial, anchors)) && (isFailureMeant || !hasServerError(trial));
    });
  }

  /** Whether a trial is at the edit's boundary, or has the outcome that the edit needs. */
  private mayShow(edit: Candidate): (trial: TrialRecord) => boolean {
    const triggers = this.triggersOf(edit);
    const comparison = editedComparisonOf(edit);
    return (trial) =>
      isComparable(trial) &&
      isTriggered(trial, triggers) &&
      (comparison === null || Math.abs(trial.gaps[comparison] ?? 0) <= 1);
  }

  private isBoundaryReached(edit: Candidate, trials: TrialRecord[]): boolean {
    const comparison = editedComparisonOf(edit);
    if (comparison === null) return trials.some(this.mayShow(edit));
    const gapOf = (trial: TrialRecord | undefined): number | null => trial?.gaps[comparison] ?? null;
    const isMoved = trials.some(
      (trial) =>
        gapOf(trial) !== null &&
        trial.changes.length > 0 &&
        gapOf(trial) !== gapOf(this.steered.get(keyOf({ ...trial, changes: [] }))),
    );
    return hasReachedBoundary(
      trials.flatMap((trial) => gapOf(trial) ?? []),
      isMoved,
    );
  }

  /** A condition that runs as the file loads, or in a hook that runs once, shows in no trial. */
  private triggersOf(edit: Candidate): string[] {
    const { anchor } = edit;
    const isWatched = anchor !== null && this.asWritten.some(({ reached }) => reached.includes(anchor));
    return isWatched ? triggersOf(edit) : [];
  }

  /** The fixtures that a test may read: in its own text, or through a hook, a helper or another fixture. */
  private fixturesOf(offset: number): string[] {
    const others = this.file.tests.filter((test) => test !== testAt(this.file, offset));
    return this.file.fixtures
      .filter(({ uses }) => uses.some((use) => !others.some(({ call }) => contains(call, use))))
      .map(({ name }) => name);
  }
}

/** A spy is there only for its edit, and a dropped `await` shows where the awaited call fails or is late. */
function likeliestFirst(edit: Candidate, trials: TrialRecord[]): TrialRecord[] {
  const likely = dropsAwait(edit) ? /^(reject|fail|stall)$/ : /^spy$/;
  const varied = variedFirst(trials);
  const first = varied.filter(({ changes }) => changes.length === 1 && likely.test(changes[0]?.kind ?? ''));
  return [...new Set([...first, ...varied])];
}
