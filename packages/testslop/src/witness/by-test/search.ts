import MagicString from 'magic-string';
import type { Candidate } from '../../candidates/candidates.js';
import type { TrialRecord } from '../../protocol/by-test.js';
import { namesScratchFolder } from '../../scratch/scratch-folder.js';
import { testsReaching } from '../../trace/reach.js';
import { UNMOVED } from '../edit-place.js';
import { ALL_REFUTED, ROUNDS_WITH_CHANCE } from '../search.js';
import type { SearchedFile, SearchResult, SearchTools, Witness, WitnessSearch } from '../search.js';
import { newTestBeside } from '../test-names.js';
import type { TestText } from '../test-style.js';
import { applyChanges } from './changes.js';
import { closestFirst } from './closest-tests.js';
import type { Difference } from './differences.js';
import { record } from './recorder.js';
import type { Run } from './replay.js';
import { STAGES, Study, type Findings, type Stage } from './study.js';
import { suggestTest, type SuggestOptions } from './suggest.js';
import { readTestFile, testAt, type TestFile } from './test-file.js';

interface Basis {
  study: Study;
  tests: TrialRecord[];
}

/** How far the search has come for one edit. */
interface Progress {
  edit: Candidate;
  /** Those still to take. */
  steps: (Basis & { stage: Stage })[];
  findings: Findings[];
  /** From the last step. The next is asked for only when one has failed its proof. */
  witnesses: AsyncGenerator<Witness, void> | null;
  /** From differences in what is logged. They wait until no step is left. */
  lastResort: AsyncGenerator<Witness, void> | null;
  hasDifferences: boolean;
  hasOffered: boolean;
}

/** The edits that take a step together while any of them may end the run. */
const MOST_BEFORE_FIRST_TWIN: Record<Stage, number> = {
  switched: 16,
  plain: 1,
  quick: 3,
  recheck: 1,
  full: 16,
};
const MOST_FILES_READ = 6;
const MOST_FILES_USED = 3;
const MOST_TYPE_CHECKS = 8;
const MOST_SUGGESTIONS = 40;
/** After this time, the witnesses in hand are proven before any other step. */
const LONGEST_WAIT_MS = 15_000;
const NO_TEST = 'no test that can be watched runs that line.';
const CUT_SHORT = 'a test hung or its process ended while the search ran.';

/** Runs the project's own tests on both versions, first as they are written and then with changed inputs. */
export class SearchByTests implements WitnessSearch {
  readonly isCheap = false;
  private readonly studies = new Map<string, Promise<Study | null>>();
  /** Many edits show in the same trial. */
  private readonly typeChecks = new Map<TrialRecord, boolean>();
  private readonly progress = new Map<Candidate, Progress>();

  /** `tests` are the suite's test files, the likeliest first. */
  constructor(
    private readonly file: SearchedFile,
    private readonly tests: TestText[],
    private readonly runner: string,
    private readonly tools: SearchTools,
  ) {}

  /** Edits that are at the same step take it together, since starting the runner costs more than many trials. */
  async search(
    edits: Candidate[],
    options: { stopsAtFirst: boolean },
  ): Promise<Map<Candidate, SearchResult>> {
    const results = new Map<Candidate, SearchResult>();
    const started = performance.now();
    for (;;) {
      const waiting: Progress[] = [];
      for (const edit of edits.filter((it) => !results.has(it))) {
        const progress = await this.progressOf(edit);
        // The first twin is the most telling one that a short search finds.
        const isHeldBack = options.stopsAtFirst && waiting.some((it) => nextStep(it).stage !== 'full');
        const result = isHeldBack ? null : await resultOf(progress);
        if (result) results.set(edit, result);
        else if (!isHeldBack || (progress.steps.length > 0 && !progress.hasDifferences))
          waiting.push(progress);
        if (result?.kind === 'found' && options.stopsAtFirst) return results;
      }
      // The long steps can wait until the witnesses in hand are proven, since time may run out.
      const hasFound = [...results.values()].some(({ kind }) => kind === 'found');
      const isLongNext = waiting.every((it) => /^(recheck|full)$/.test(nextStep(it).stage));
      const isLate = performance.now() - started > LONGEST_WAIT_MS;
      if (waiting.length === 0 || (hasFound && (isLongNext || isLate))) return results;
      await this.takeStep(waiting, options.stopsAtFirst);
    }
  }

  private async takeStep(waiting: Progress[], stopsAtFirst: boolean): Promise<void> {
    const rankOf = (progress: Progress): number => {
      const { stage } = nextStep(progress);
      return stopsAtFirst ? Number(stage === 'full') : STAGES.indexOf(stage);
    };
    const { stage, study } = nextStep(waiting.toSorted((a, b) => rankOf(a) - rankOf(b))[0] as Progress);
    const alike = waiting.filter((it) => nextStep(it).stage === stage && nextStep(it).study === study);
    const group = alike.slice(0, stopsAtFirst ? MOST_BEFORE_FIRST_TWIN[stage] : undefined);
    const findings = await study.examine(stage, new Map(group.map((it) => [it.edit, nextStep(it).tests])));
    for (const progress of group) {
      const own = findings.get(progress.edit) as Findings;
      progress.findings.push(own);
      const telling = own.differences.filter(({ isLog }) => !isLog);
      const logged = own.differences.filter(({ isLog }) => isLog);
      progress.hasDifferences = telling.length > 0;
      progress.witnesses = this.witnessesFrom(telling, study.file);
      if (logged.length > 0) progress.lastResort ??= this.witnessesFrom(logged, study.file);
      // A test that hangs on changed inputs would do so again.
      const isStuck = !own.isComplete && stage === 'quick';
      progress.steps = progress.steps.slice(1).filter((step) => !isStuck || step.study !== study);
    }
  }

  private async progressOf(edit: Candidate): Promise<Progress> {
    const known = this.progress.get(edit);
    if (known) return known;
    const bases = await this.basesOf(edit);
    const steps = STAGES.flatMap((stage) => bases.map((basis) => ({ ...basis, stage })));
    const progress = {
      edit,
      steps,
      findings: [],
      witnesses: null,
      lastResort: null,
      hasDifferences: false,
      hasOffered: false,
    };
    this.progress.set(edit, progress);
    return progress;
  }

  /** The test files that run the edit, each with the tests that do. */
  private async basesOf(edit: Candidate): Promise<Basis[]> {
    const known = testsReaching(this.file.trace, edit);
    const reaching = this.tests.filter(({ path }) => known?.includes(path) ?? true);
    const paths = [...new Set([...closestFirst(reaching, edit).map(({ path }) => path), ...(known ?? [])])];
    const studies: Study[] = [];
    const bases: Basis[] = [];
    for (const path of paths.slice(0, MOST_FILES_READ)) {
      const study = await this.studyOf(path);
      if (!study) continue;
      studies.push(study);
      const tests = study.reaching(edit);
      if (tests.length > 0) bases.push({ study, tests });
      if (bases.length === MOST_FILES_USED) break;
    }
    // It runs as the file loads, or in a hook that runs once.
    const [first] = studies;
    return bases.length === 0 && first && known ? [{ study: first, tests: first.nearby(edit) }] : bases;
  }

  private studyOf(path: string): Promise<Study | null> {
    const study = this.studies.get(path) ?? this.newStudy(path);
    this.studies.set(path, study);
    return study;
  }

  private async newStudy(path: string): Promise<Study | null> {
    const text = await this.tools.pool.use(({ copy }) => Promise.resolve(copy.read(path)));
    const testFile = readOrNull(path, text);
    if (!testFile?.tests.length) return null;
    const run: Run = (plans, version) => record(testFile, plans, version, this.file, this.tools);
    const { trials } = await run(null, { kind: 'original' });
    return trials.length > 0 ? new Study(testFile, trials, run) : null;
  }

  /** The best difference, then one of another test or fact, then the best again with more of its file kept. */
  private async *witnessesFrom(differences: Difference[], file: TestFile): AsyncGenerator<Witness, void> {
    const offered: Difference[] = [];
    const checksBefore = this.typeChecks.size;
    let attempts = 0;
    for (const difference of differences) {
      const { trial, expression } = difference;
      const isKnown = offered.some((it) => it.expression === expression && it.trial.test === trial.test);
      if (isKnown || this.typeChecks.get(trial) === false) continue;
      if (++attempts > MOST_SUGGESTIONS || this.typeChecks.size > checksBefore + MOST_TYPE_CHECKS) break;
      const witness = this.witnessOf(difference, file, { isCautious: false, casts: false });
      if (!witness) continue;
      const isWellTyped = this.typeChecks.get(trial) ?? (await this.isWellTyped(trial, file));
      this.typeChecks.set(trial, isWellTyped);
      if (!isWellTyped) continue;
      offered.push(difference);
      yield await this.castIfNeeded(witness, difference, file);
      if (offered.length === 2) break;
    }
    const cautious = offered[0] && this.witnessOf(offered[0], file, { isCautious: true, casts: true });
    if (cautious) yield cautious;
  }

  private async isWellTyped({ test, changes }: TrialRecord, file: TestFile): Promise<boolean> {
    const changesValues = changes.filter(({ kind }) => /^(set|omit|add|append|override|member)$/.test(kind));
    if (changesValues.length === 0) return true;
    const code = new MagicString(file.syntax.text);
    applyChanges(changesValues, testAt(file, test), file, code);
    return !(await this.tools.types.rejectsTest(file.path, file.syntax.text, code.toString()));
  }

  /** The new assertion may read a private member, or a mock whose type does not show that it is one. */
  private async castIfNeeded(plain: Witness, difference: Difference, file: TestFile): Promise<Witness> {
    const cast = this.witnessOf(difference, file, { isCautious: false, casts: true });
    if (!cast || cast.test.code === plain.test.code) return plain;
    const isNeeded = await this.tools.types.rejectsTest(file.path, cast.test.code, plain.test.code);
    return isNeeded ? cast : plain;
  }

  private witnessOf(
    difference: Difference,
    file: TestFile,
    manner: Omit<SuggestOptions, 'runner'>,
  ): Witness | null {
    const suggestion = suggestTest(difference, file, { ...manner, runner: this.runner });
    if (!suggestion || namesScratchFolder(suggestion.code)) return null;
    const { code, assertion, basis, changes } = suggestion;
    const input = changes.length > 0 ? `with ${changes.join(' and ')}` : 'as it is written';
    return {
      kind: 'test',
      call: `the test "${basis}" in ${file.path}, ${input}: ${assertion.actual}`,
      imports: {},
      original: assertion.original,
      twin: assertion.twin,
      lines: [`// ${file.path}: "${basis}"`, `// ${input}`, ...assertion.actual.split('\n')],
      test: { file: newTestBeside(file.path, this.tools.project.files), runner: this.runner, code },
      proofRounds: difference.trial.usesChance || difference.mayBeLuck ? ROUNDS_WITH_CHANCE : 1,
    };
  }
}

function nextStep({ steps }: Progress): Progress['steps'][number] {
  return steps[0] as Progress['steps'][number];
}

/** The next witness, or how the search has ended. Null while it has steps to take. */
async function resultOf(progress: Progress): Promise<SearchResult | null> {
  const { steps, findings, witnesses, lastResort } = progress;
  let witness = (await witnesses?.next())?.value;
  if (steps.length === 0) witness ??= (await lastResort?.next())?.value;
  progress.hasDifferences = witness !== undefined;
  progress.hasOffered ||= witness !== undefined;
  if (witness) return { kind: 'found', witness, isSeenByTests: false };
  if (steps.length > 0) return null;
  if (findings.length === 0) return { kind: 'unreachable', why: NO_TEST };
  if (findings.some(({ isComplete }) => !isComplete)) return { kind: 'aborted', why: CUT_SHORT };
  if (progress.hasOffered) return { kind: 'unreachable', why: ALL_REFUTED };
  const isReached = findings.some(({ isBoundaryReached }) => isBoundaryReached);
  return isReached ? { kind: 'exhausted' } : { kind: 'unreachable', why: UNMOVED };
}

function readOrNull(path: string, text: string): TestFile | null {
  try {
    return readTestFile(path, text);
  } catch {
    // It is written in a syntax that only the project's own compiler knows.
    return null;
  }
}
