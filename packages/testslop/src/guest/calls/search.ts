import { isNonsense } from '../../values/outcome.js';
import { seededRandom } from '../../values/random.js';
import { isPlainData } from '../../values/value.js';
import type { Script, Step } from '../../values/script.js';
import { hasReachedBoundary } from '../../values/boundary.js';
import { approach } from '../approach.js';
import { distanceOf, quantitiesOf } from './quantities.js';
import { behavesDifferently, differenceOf, type Difference } from './difference.js';
import type { Run } from './executor.js';
import type { CallsFound, Target } from '../../protocol/calls.js';
import { optionQueues } from './options.js';
import { shrink } from './shrink.js';
import { keyOf, slotsOf, withSlot } from './slots.js';
import { Trials, type Original } from './trials.js';
import { mayLeaveOut, type Usage } from './usage.js';
import {
  hintQueues,
  MOST_SLOTS,
  variationQueues,
  variationsOf,
  type Pool,
  type Queue,
} from './variations.js';

/** What each stage may spend, in trials. */
const BUDGET = {
  replay: 10_000,
  boundaries: 1200,
  options: 1000,
  hints: 2500,
  variations: 1500,
  random: 1000,
  shrinking: 600,
};
const LONGEST_STAGE_MS = 5000;
/** Slow calls would else take the longest time in every stage of every edit. */
const LONGEST_LATER_STAGES_MS = 4000;
const STARTING_POINTS = 16;
const MOST_SPARES = 4;
const MOST_COMPARISONS = 8;

/** Looks for a witness of one twin: replays the tests' calls, steers to boundaries, then varies the inputs. */
export async function search(original: Original, target: Target): Promise<CallsFound | null> {
  const module = await original.executor.load(target.file).catch(() => null);
  if (module === null) return null;
  return new Search(original, new Trials(original, target.file, module), target).run();
}

class Search {
  private found: Difference | null = null;
  private readonly tried = new Set<string>();
  /** Scripts that reach the edit, one for each way through the code and each shape of input. */
  private readonly corpus = new Map<string, Step[]>();
  private readonly spares: Step[][] = [];
  /** What the edit's own comparison saw, and whether some input moves it. */
  private readonly gaps = new Set<number>();
  private isMoved = false;
  private hasRunBranch = false;
  private usesChance = false;
  private endTime = Infinity;
  private deadline = { spent: Infinity, time: Infinity };

  constructor(
    private readonly original: Original,
    private readonly trials: Trials,
    private readonly target: Target,
  ) {}

  async run(): Promise<CallsFound> {
    const { recorded, seeds } = this.original;
    const isSeenByTests = await this.replay();
    const needsRunner = this.corpus.size === 0 && seeds.hadFailures;
    const known = this.corpus.size > 0 && !this.runsAtLoad() ? [] : await this.guessedStarts();
    const usual = this.corpus.size > 0 ? await this.likeliestStarts() : recorded;
    const starts = (this.corpus.size > 0 ? [...usual, ...known] : [...known, ...usual]).slice(
      0,
      STARTING_POINTS,
    );
    let isCut = false;
    if (starts.length > 0 && !this.found) {
      const pool = await this.poolFor(starts);
      await this.stage('boundaries', () => this.steer(starts));
      isCut = performance.now() >= this.deadline.time;
      this.endTime = performance.now() + LONGEST_LATER_STAGES_MS;
      const typed = starts.filter((steps) => seeds.isWellTyped(steps));
      await this.stage('hints', () => this.tryInTurns(hintQueues(starts, pool)));
      await this.stage('options', () => this.tryInTurns(optionQueues(typed, pool)));
      await this.stage('variations', () => this.tryInTurns(variationQueues(starts, pool)));
      const newStarts = [...this.corpus.values()].filter((steps) => !starts.includes(steps));
      await this.stage('boundaries', () => this.steer(newStarts));
      await this.stage('random', () => this.wander(starts, pool));
    }
    if (this.runsAtLoad()) await this.stage('variations', () => this.readConstants());
    const isBoundaryReached = hasReachedBoundary([...this.gaps], this.isMoved);
    return {
      script: this.found && (await this.finish(this.found)),
      isSeenByTests,
      isExercised: this.runsAtLoad() ? this.corpus.size > 0 || !seeds.hadFailures : this.hasRunBranch,
      isBoundaryReached,
      isCut: isCut && !this.gaps.has(0),
      usesChance: this.usesChance,
      needsRunner,
    };
  }

  /** Those that take the edit's branch come first. Spare places go to other inputs that took the same ways. */
  private async likeliestStarts(): Promise<Step[][]> {
    const inBranch: Step[][] = [];
    const all = [...this.corpus.values(), ...this.spares];
    for (const steps of all) {
      if (this.takesBranch(await this.original.run(steps))) inBranch.push(steps);
    }
    return [...new Set([...inBranch, ...all])];
  }

  private takesBranch({ outcomes }: Run): boolean {
    const { branch } = this.target;
    return branch.length === 0 || branch.some((outcome) => outcomes.has(outcome));
  }

  /** Calls of the functions that no test calls, as far as they work and come near the edit. */
  private async guessedStarts(): Promise<Step[][]> {
    const { seeds, recorded } = this.original;
    const starts: Step[][] = [];
    for (const steps of seeds.guessed(recorded).slice(0, 4 * STARTING_POINTS)) {
      const run = await this.original.run(steps);
      const isNear = this.reaches(run) || this.target.functions.some((fn) => run.reached.has(fn));
      if (isNear && run.isComplete && !run.isMisuse && !isNonsense(run.outcome.value)) starts.push(steps);
    }
    return starts;
  }

  private async replay(): Promise<boolean> {
    let isSeen = false;
    const runs = await Promise.all(
      this.original.recorded.map(async (steps) => ({ steps, run: await this.original.run(steps) })),
    );
    // The most direct calls make the clearest witness.
    runs.sort((a, b) => a.steps.length - b.steps.length || a.run.reached.size - b.run.reached.size);
    const reaching = runs.filter(({ run }) => this.reaches(run) && run.isComplete);
    await this.trials.checkForState(reaching.map(({ steps }) => steps));
    await this.stage('replay', async () => {
      for (const { steps, run } of reaching) {
        if (!this.mayGoOn()) return;
        const twin = await this.trials.runTwin(steps, run);
        isSeen ||= behavesDifferently(run, twin);
        await this.consider(steps, run, twin);
      }
    });
    return isSeen;
  }

  private async steer(starts: Step[][]): Promise<void> {
    const [from, to] = this.target.range;
    const distance = (comparison: number): number => Math.max(from - comparison, comparison - to, 0);
    for (const steps of starts) await this.attemptWithFollowers(steps);
    // The edit's own comparison first, then its neighbours, which may guard it or use its constant.
    for (const isOwn of [true, false]) {
      const fractions: Step[][] = [];
      for (const steps of starts) {
        const { operands } = await this.original.run(steps);
        const comparisons = [...operands.keys()]
          .filter((comparison) => (distance(comparison) === 0) === isOwn)
          .sort((a, b) => distance(a) - distance(b))
          .slice(0, MOST_COMPARISONS);
        for (const comparison of comparisons) fractions.push(...(await this.steerTo(comparison, steps)));
      }
      for (const steps of fractions) await this.attemptWithFollowers(steps);
    }
  }

  /** Returns the scripts with a fraction where the tests pass a whole number, which are the last resort. */
  private async steerTo(comparison: number, steps: Step[]): Promise<Step[][]> {
    const fractions: Step[][] = [];
    for (const { now, set } of quantitiesOf(steps).slice(0, MOST_SLOTS)) {
      if (!this.mayGoOn()) break;
      const measure = async (setting: number): Promise<number | null> =>
        distanceOf(await this.attempt(set(setting)), comparison);
      // Rounding can hide a small step.
      const settings = await approach(now, [1, -1, 16, 1024, Math.abs(now), 1e8], measure);
      if (settings.length > 0 && comparison === this.target.comparison) this.isMoved = true;
      for (const setting of settings) {
        const script = set(setting);
        if (Number.isInteger(setting) || !Number.isInteger(now)) await this.attemptWithFollowers(script);
        else if (script) fractions.push(script);
      }
    }
    return fractions;
  }

  /** Takes turns between slots and starting points, so that none uses up the budget. */
  private async tryInTurns(all: Queue[]): Promise<void> {
    let queues = all;
    for (let turn = 0; queues.length > 0; turn++) {
      queues = queues.filter(({ values }) => turn < values.length);
      for (const { steps, slot, values } of queues) {
        const value = values[turn];
        if (!this.mayGoOn()) return;
        if (value) await this.attempt(withSlot(steps, slot, value));
      }
    }
  }

  private async wander(starts: Step[][], pool: Pool): Promise<void> {
    const random = seededRandom(this.target.seed);
    const pick = <Item>(items: Item[]): Item | undefined => items[random(items.length)];
    for (let turn = 0; turn < BUDGET.random && this.mayGoOn(); turn++) {
      let steps = pick(this.corpus.size > 0 ? [...this.corpus.values()] : starts) ?? [];
      for (let changes = 1 + random(3); changes > 0; changes--) {
        const follower = random(3) === 0 && steps.length < 12 && pick(this.followersOf(steps));
        const slot = pick(slotsOf(steps));
        const value = slot && !follower && pick(variationsOf(steps, slot, pool));
        steps = follower ? [...steps, follower] : slot && value ? withSlot(steps, slot, value) : steps;
      }
      await this.attempt(steps);
    }
  }

  /** The last resort: an exported value shows the edit, though no behaviour does. */
  private async readConstants(): Promise<void> {
    for (const step of this.original.seeds.constants()) await this.attempt([step]);
  }

  private async attemptWithFollowers(steps: Step[] | null): Promise<void> {
    const run = await this.attempt(steps);
    if (!steps || run?.outcome.ending !== 'returned' || !this.reaches(run)) return;
    for (const follower of this.followersOf(steps)) await this.attempt([...steps, follower]);
  }

  /** Runs a script on the original, and on the twin if it reaches the edit. */
  private async attempt(steps: Step[] | null): Promise<Run | null> {
    if (!steps || !this.mayGoOn()) return null;
    const run = await this.original.run(steps);
    const key = keyOf(steps);
    if (this.tried.has(key)) return run;
    this.tried.add(key);
    if (this.reaches(run) && run.isComplete && !run.isMisuse)
      await this.consider(steps, run, await this.trials.runTwin(steps, run));
    else this.original.executor.spent += run.cost;
    return run;
  }

  private async consider(steps: Step[], run: Run, twin: Run): Promise<void> {
    const gap = this.target.comparison === null ? null : distanceOf(run, this.target.comparison);
    if (gap !== null) this.gaps.add(gap);
    this.usesChance ||= run.usesChance;
    this.hasRunBranch ||= !run.isMisuse && this.takesBranch(run);
    const isWellTyped = this.original.seeds.isWellTyped(steps);
    const signs = [...run.operands.keys()].map((comparison) => Math.sign(distanceOf(run, comparison) ?? 2));
    const inputs = slotsOf(steps.slice(-1))
      .slice(0, 12)
      .map(({ value }) => (value.kind === 'object' ? value.keys.join() : value.kind));
    const route = [isWellTyped, [...new Set(inputs)], [...run.reached], [...run.outcomes].sort(), signs].join(
      '|',
    );
    if (!run.isMisuse && !this.corpus.has(route)) this.corpus.set(route, steps);
    else if (!run.isMisuse && this.spares.length < MOST_SPARES) this.spares.push(steps);
    const difference = isWellTyped ? differenceOf(steps, run, twin) : null;
    if (difference && (await this.trials.repeats(difference))) this.found = difference;
  }

  private async finish(found: Difference): Promise<Script> {
    const { executor, seeds } = this.original;
    const deadline = { spent: executor.spent + BUDGET.shrinking, time: performance.now() + LONGEST_STAGE_MS };
    const usage = this.usage();
    const shrunk = await shrink(
      found,
      (steps) => this.trials.compare(steps),
      () => this.isBefore(deadline),
      (step, slot, index) => mayLeaveOut(step, slot, index, usage),
    );
    const { script } = shrunk === found || (await this.trials.repeats(shrunk)) ? shrunk : found;
    const needsCast = (step: Step): boolean => {
      const signatures = seeds.signaturesOf(step);
      return (
        signatures.some((signature) => signature.needsCast) ||
        !step.args.every((it) => it.kind === 'instance' || isPlainData(it))
      );
    };
    return { ...script, steps: script.steps.map((step) => ({ ...step, needsCast: needsCast(step) })) };
  }

  private async poolFor(starts: Step[][]): Promise<Pool> {
    const { executor } = this.original;
    const { nearest } = this.target;
    const runs = await Promise.all(starts.map((steps) => this.original.run(steps)));
    const operands = runs.flatMap((run) => [...run.operands.values()].flatMap((pairs) => pairs[0] ?? []));
    const numbers = [
      ...new Set([
        ...nearest.numbers,
        ...executor.facts.numbers,
        ...operands.filter((it) => typeof it === 'number'),
      ]),
    ].slice(0, 30);
    const isCredential = (text: string): boolean =>
      executor.environment.some(({ value }) => text.includes(value));
    const seenStrings = operands.filter((it): it is string => typeof it === 'string' && !isCredential(it));
    return {
      ...this.target,
      ...this.usage(),
      numbers: numbers.flatMap((number) => [number, number + 1, number - 1]),
      strings: [...new Set([...nearest.strings, ...executor.facts.strings, ...seenStrings])].slice(0, 60),
    };
  }

  private usage(): Usage {
    const { recorded, seeds, executor } = this.original;
    const calls = [...new Set(recorded.flat())];
    return {
      propertyNames: [...new Set([...this.target.nearest.propertyNames, ...executor.facts.propertyNames])],
      siblingsOf: ({ fn }) => calls.filter((call) => call.fn === fn),
      parametersOf: ({ fn }) => executor.facts.parameters[fn ?? -1] ?? [],
      signaturesOf: (step) => seeds.signaturesOf(step),
    };
  }

  private followersOf(steps: Step[]): Step[] {
    const { isStateful } = this.trials;
    const again = isStateful ? steps.slice(-1) : [];
    return [...this.original.seeds.followersOf(steps, isStateful).slice(0, 16), ...again];
  }

  private reaches(run: Run): boolean {
    return this.runsAtLoad() || run.reached.has(this.target.anchor ?? -1);
  }

  /** What runs while the module loads can matter to any later call. */
  private runsAtLoad(): boolean {
    return this.target.anchor === null || this.original.reachedAtLoad.has(this.target.anchor);
  }

  private async stage(name: keyof typeof BUDGET, work: () => Promise<void>): Promise<void> {
    this.deadline = {
      spent: this.original.executor.spent + BUDGET[name],
      time: Math.min(performance.now() + LONGEST_STAGE_MS, this.endTime),
    };
    if (!this.found) await work();
  }

  private mayGoOn(): boolean {
    return !this.found && this.isBefore(this.deadline);
  }

  private isBefore({ spent, time }: { spent: number; time: number }): boolean {
    return this.original.executor.spent < spent && performance.now() < time;
  }
}
