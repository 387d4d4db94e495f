// Runs trials of the original again on edits, and finds where the versions part.
import type { Candidate } from '../../candidates/candidates.js';
import type { Plan, TrialRecord } from '../../protocol/by-test.js';
import { costOfChange } from './change-words.js';
import { differencesBetween, type Difference } from './differences.js';
import { doubtedTrialsOf, isNoisy, placeOf, ROUNDS, withoutLuck } from './luck.js';
import type { Recording, Version } from './recorder.js';
import type { TestFile } from './test-file.js';
import { keyOf, replaysOf } from './trials.js';

/** Runs the test file. Without plans, every test runs once. */
export type Run = (plans: Plan[] | null, version: Version) => Promise<Recording>;

/** For each edit, trials that have run on the original. */
export type TrialsByEdit = Map<Candidate, TrialRecord[]>;

export interface Replayed {
  /** The best first. */
  differences: Difference[];
  isComplete: boolean;
}

/** `isRepeatable` is false if a test gave something else when it ran again on the original. */
export type Switched = Replayed & { isRepeatable: boolean };

const MOST_TRIALS_REPEATED = 20;

export class Replayer {
  private again: Promise<Recording> | null = null;
  /** A test of the file has given something else on a second run of the original. */
  private hasNoise = false;

  constructor(
    private readonly file: TestFile,
    private readonly run: Run,
  ) {}

  /**
   * Tries all edits in one run, each behind a switch. An edit has no entry if that says nothing of it: it has no
   * switch, it runs as the file loads or in another process, or the run ended early.
   */
  async switched(wanted: TrialsByEdit): Promise<Map<Candidate, Switched>> {
    const results = new Map<Candidate, Switched>();
    const entries = [...wanted].filter(
      ([{ site, anchor }, trials]) => site && anchor !== null && trials.length > 0,
    );
    if (entries.length === 0) return results;
    const onEdits = entries.flatMap(([, trials], edit) => trials.map((trial) => ({ ...trial, edit })));
    // The original goes last, after another history, so that what lives on leftovers does not agree with itself.
    const onOriginal = new Set(entries.flatMap(([, trials]) => trials));
    const version: Version = { kind: 'switched', edits: entries.map(([edit]) => edit) };
    const records = (await this.run(replaysOf([...onEdits, ...onOriginal]), version)).trials;

    const repeats = byKey(records.filter(({ edit }) => edit === null));
    for (const [number, [edit, trials]] of entries.entries()) {
      const twins = records.filter((record) => record.edit === number);
      const isComplete = twins.length === trials.length && trials.every((trial) => repeats.has(keyOf(trial)));
      const visits = ({ switches }: TrialRecord): boolean => switches.includes(number);
      const isOffPath = records.some(({ switches }) => switches.length > 0) && !records.some(visits);
      if (!isComplete || !(twins.some(visits) || isOffPath)) continue;
      const differences = this.differences(trials, repeats, byKey(twins));
      const isRepeatable = this.differences(trials, null, repeats).length === 0;
      results.set(edit, { differences, isComplete, isRepeatable });
    }
    await this.confirmSwitched(results);
    return results;
  }

  /** Runs the whole file, as it is written, on the plain edit. */
  async whole(edit: Candidate, tests: TrialRecord[]): Promise<Replayed> {
    const recording = await this.run(null, { kind: 'edit', edit });
    const twins = byKey(recording.trials);
    const isComplete = recording.isComplete && tests.every((trial) => twins.has(keyOf(trial)));
    if (this.differences(tests, null, twins).length === 0) return { differences: [], isComplete };
    const again = await (this.again ??= this.run(null, { kind: 'original' }));
    const differences = this.differences(tests, byKey(again.trials), twins);
    return { differences: await this.confirmed(edit, differences), isComplete };
  }

  /** Runs changed trials on the plain edit, and those that seem to differ on the original again. */
  async plain(edit: Candidate, trials: TrialRecord[]): Promise<Replayed> {
    if (trials.length === 0) return { differences: [], isComplete: true };
    const { trials: records, isComplete } = await this.run(replaysOf(trials), { kind: 'edit', edit });
    const twins = byKey(records);
    const seeming = this.differences(trials, null, twins);
    // What differs in every trial is most often an id or a date.
    const counts = new Map<string, number>();
    for (const place of seeming.map(placeOf)) counts.set(place, (counts.get(place) ?? 0) + 1);
    const isEverywhere = (it: Difference): boolean => (counts.get(placeOf(it)) ?? 0) > trials.length / 2;
    const likeliestFirst = [...seeming.filter((it) => !isEverywhere(it)), ...seeming];
    const suspects = [...new Set(likeliestFirst.map(({ trial }) => trial))].slice(0, MOST_TRIALS_REPEATED);
    if (suspects.length === 0) return { differences: [], isComplete };
    const again = await this.run(replaysOf(suspects), { kind: 'original' });
    const differences = this.differences(suspects, byKey(again.trials), twins);
    return { differences: await this.confirmed(edit, differences), isComplete };
  }

  private async confirmSwitched(results: Map<Candidate, Switched>): Promise<void> {
    const entries = [...results].filter(([, { differences }]) => differences.length > 0);
    if (!this.hasNoise || entries.length === 0) return;
    const doubted = entries.map(([, { differences }]) => doubtedTrialsOf(differences));
    const onEdits = doubted.flatMap((trials, edit) => trials.map((trial) => ({ ...trial, edit })));
    const version: Version = { kind: 'switched', edits: entries.map(([edit]) => edit) };
    const records = await this.rerun([...onEdits, ...new Set(doubted.flat())], version);
    const originals = records.filter(({ edit }) => edit === null);
    for (const [number, [, result]] of entries.entries()) {
      const twins = records.filter(({ edit }) => edit === number);
      result.differences = withoutLuck(result.differences, { originals, twins });
    }
  }

  private async confirmed(edit: Candidate, differences: Difference[]): Promise<Difference[]> {
    if (!this.hasNoise || differences.length === 0) return differences;
    const doubted = doubtedTrialsOf(differences);
    const originals = await this.rerun(doubted, { kind: 'original' });
    const twins = await this.rerun(doubted, { kind: 'edit', edit });
    return withoutLuck(differences, { originals, twins });
  }

  private async rerun(trials: TrialRecord[], version: Version): Promise<TrialRecord[]> {
    const rounds = Array.from({ length: ROUNDS }, () => trials);
    return (await this.run(replaysOf(rounds.flat()), version)).trials;
  }

  /** Without `repeats`, noise is not told from a real difference. */
  private differences(
    trials: TrialRecord[],
    repeats: Map<string, TrialRecord> | null,
    twins: Map<string, TrialRecord>,
  ): Difference[] {
    const differences = trials.flatMap((trial) => {
      const twin = twins.get(keyOf(trial));
      const repeat = repeats && repeats.get(keyOf(trial));
      if (!twin || repeat === undefined) return [];
      this.hasNoise ||= repeat !== null && isNoisy(trial, repeat);
      const inputCost = trial.changes.reduce((sum, change) => sum + costOfChange(change, this.file), 0);
      return differencesBetween(trial, repeat ? [repeat] : [], twin).map((difference) => ({
        ...difference,
        cost: difference.cost + inputCost + trial.looks.length / 20,
      }));
    });
    return differences.sort((a, b) => a.cost - b.cost);
  }
}

/** Of two runs of a trial, the later one counts. */
function byKey(trials: TrialRecord[]): Map<string, TrialRecord> {
  return new Map(trials.map((trial) => [keyOf(trial), trial]));
}
