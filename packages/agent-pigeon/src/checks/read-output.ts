import { isWhole } from '../shell/output-view.js';
import { shareOut, type Share } from './attribution.js';
import { blameIn } from './blame.js';
import type { Blame, CustomSummary } from './check.js';
import { closingPass, soundsClean, soundsGood } from './endings.js';
import { ONE_GO_PACKAGE } from './narrowing.js';
import { detached, withoutTaskPrefixes } from './output-text.js';
import type { Runner } from './runners/runner.js';
import { TASK_RUNNERS } from './runners/task-runners.js';
import { failingTestsIn, scannerFor, type LineMatch, type SummaryMatch } from './scanner.js';
import { keepsAll, passedQuietly, viewAsSeen } from './silence.js';
import type { Subject } from './subject.js';

/**
 * What the output says of a check. `passed` and `failed` come from a runner's summary, and `mixed` from a failing
 * one and a later passing one. `looks-failed` is a lesser sign. `quiet` means that it passed if it ran.
 */
export type Says =
  'passed' | 'quiet' | 'failed' | 'mixed' | 'looks-failed' | 'no-tests' | 'not-started' | 'nothing';

export interface Reading {
  says: Says;
  summary: string | null;
  failingTests: string[];
  blame?: Blame;
  /** The summaries that are the check's own. */
  summaries: SummaryMatch[];
  /** It says `nothing` for certain, but speaks of success. */
  soundsGood: boolean;
  /** It says `nothing` for certain, but it is a build whose whole output has no word of trouble. */
  isClean: boolean;
}

export interface ReadingContext {
  /** Commands that are no checks may have printed some of the output. */
  othersPrint: boolean;
  custom: CustomSummary[];
}

export const NO_READING: Reading = {
  says: 'nothing',
  summary: null,
  failingTests: [],
  summaries: [],
  soundsGood: false,
  isClean: false,
};

/** The start of a suite. After the last summary, it means that the run's end is missing. */
const ANOTHER_RUN = /^(?:running \d+ tests?$|=== RUN |=+ test session starts|Test run for | RUN +v\d)/m;
/** After a passing summary, it means that a later step broke. */
const LATE_ERROR = /^(?:\w*Error|error|ENOENT|EACCES|EPERM|fatal|panic): /m;
const MAX_SUMMARY_LENGTH = 300;
/** A tail of this length shows the summary of the project before the last too. */
const LINES_OF_TWO_PROJECTS = 10;

/** Reads the output that some checks share. */
export function readOutput(subjects: Subject[], printed: string, context: ReadingContext): Reading[] {
  const output = subjects.some(({ check }) => !check.runner) ? withoutTaskPrefixes(printed) : printed;
  const othersPrint = context.othersPrint || subjects.length > 1;
  return shareOut(subjects, output, context.custom).map((share) => {
    const stated = whatItSays(share, output, othersPrint);
    const isLast = share.subject === subjects.at(-1);
    const closing = stated === 'nothing' && isLast ? endingOf(share, output) : undefined;
    const ending =
      closing ?? (stated === 'nothing' ? passLineOf(share, subjects, output, context) : undefined);
    const says = ending ? 'passed' : stated;
    const showsFailure = says === 'failed' || says === 'mixed' || says === 'looks-failed';
    const isClean = says === 'nothing' && builtCleanly(share, output);
    return {
      says,
      summary: wordingOf(ending ?? lastWordOf(share, showsFailure)),
      failingTests: showsFailure ? failingTestsIn(output, testRunnersOf(share)) : [],
      blame: showsFailure && subjects.length === 1 ? blameIn(share, output) : undefined,
      summaries: share.summaries,
      soundsGood: says === 'nothing' && (isClean || soundsGood(output)),
      isClean,
    };
  });
}

/** A summary as one line. */
export function wordingOf(match: LineMatch | undefined): string | null {
  if (!match) return null;
  const lines = match.text.split('\n').filter((line) => line.trim() !== '');
  const line = lines.map((each) => each.replace(/^[\s=]*(?:[ℹ#] )?|[\s=]+$/g, '')).join('; ');
  return detached(line.replace(/\s+/g, ' ').slice(0, MAX_SUMMARY_LENGTH));
}

function whatItSays(share: Share, output: string, othersPrint: boolean): Says {
  const { subject, summaries, signs } = share;
  const passes = summaries.filter(({ result }) => result === 'passed');
  const last = summaries.findLast(({ result }) => result !== 'no-tests');
  const checkedSomething = passes.length > 0 || summaries.some(isRealFailure);
  if (
    !checkedSomething &&
    ownRunnersOf(subject).some((runner) => scannerFor(runner).shows('notStarted', output))
  ) {
    return 'not-started';
  }
  if (summaries.some(({ result }) => result === 'failed'))
    return last?.result === 'failed' ? 'failed' : 'mixed';

  const isTest = subject.check.kinds[0] === 'test';
  const view = viewAsSeen(subject.view, output);
  const foundNone = isTest && passes.length + share.commonPasses.length === 0;
  if (foundNone && scannerFor(subject.check.runner ?? 'test').shows('noTests', output)) return 'no-tests';
  if (signs.length > 0) return 'looks-failed';
  if (foundNone && subject.isPlaceholder) return 'no-tests';
  if (foundNone && summaries.length > 0 && isWhole(view)) return 'no-tests';
  if (passedEachPackage(subject, passes, othersPrint)) return 'passed';
  if (last && ANOTHER_RUN.test(output.slice(summaries.at(-1)?.index))) return 'nothing';
  const mayHaveDiedLate = subject.mayHaveFailed && subject.isInOrder && !othersPrint;
  if (last && mayHaveDiedLate && LATE_ERROR.test(output.slice(last.index))) return 'nothing';
  if (last && passes.every((pass) => provesPass(pass, { ...subject, view }, output))) return 'passed';
  if (!passedQuietly(share, output, othersPrint)) return 'nothing';
  return passes.length > 0 ? 'passed' : 'quiet';
}

/** Go sums up each package apart, so a run that names its packages needs no more than their lines. */
function passedEachPackage({ check }: Subject, passes: SummaryMatch[], othersPrint: boolean): boolean {
  const { targets } = check.scope;
  if (othersPrint || check.runner?.name !== 'go test' || targets.length === 0) return false;
  const passed = passes.map(({ text }) => `${text.split(/\s+/, 2)[1]}/${ONE_GO_PACKAGE}`);
  return (
    passed.length === targets.length &&
    targets.every((target) => passed.some((name) => name.endsWith(`/${target}`)))
  );
}

function endingOf({ subject, isSuspect }: Share, output: string): LineMatch | undefined {
  const { check, view, wasSeenToEnd } = subject;
  const showsEnd = view.filters.length === 0 && (view.extent === 'all' || view.extent === 'tail');
  if (check.runner?.summary || !wasSeenToEnd || !showsEnd || isSuspect) return undefined;
  // A summary of its own kind has been weighed already, and found to be incomplete.
  const pass = closingPass(output);
  return pass && scannerFor(check.kinds[0]).summaries(pass.text).length === 0 ? pass : undefined;
}

/** Turborepo and Nx say in one line that all went well, and that line is enough whatever else was filtered out. */
function passLineOf(
  { subject, isSuspect }: Share,
  subjects: Subject[],
  output: string,
  { othersPrint }: ReadingContext,
): LineMatch | undefined {
  const mayBeAnothers = othersPrint && subject.view.extent === 'part';
  if (subject.check.runner || subject.steps.length > 1 || isSuspect || mayBeAnothers) return undefined;
  const lines = TASK_RUNNERS.flatMap(({ passLine }) =>
    passLine ? [...output.matchAll(new RegExp(passLine, 'gm'))] : [],
  );
  // The line does not say whose it is, so each task must have one.
  const tasks = subjects.filter(({ check }) => !check.runner);
  const line = lines.length === tasks.length ? lines[tasks.indexOf(subject)] : undefined;
  return line && { text: line[0], index: line.index };
}

function builtCleanly({ subject: { check, view, wasHeard }, isSuspect }: Share, output: string): boolean {
  if (check.kinds[0] !== 'build' || !wasHeard || isSuspect) return false;
  return isWhole(viewAsSeen(view, output)) && soundsClean(output);
}

/** Go also reports a package that it could not find as failed. */
function isRealFailure({ result, text }: SummaryMatch): boolean {
  return result === 'failed' && !text.endsWith('[setup failed]');
}

function ownRunnersOf({ check, steps }: Subject): Runner[] {
  return [check.runner, check.taskRunner, ...steps.map((step) => step?.runner)].filter(
    (runner) => runner != null,
  );
}

function testRunnersOf({ subject, summaries }: Share): Runner[] {
  const summarizers = summaries.flatMap(({ runner }) => runner ?? []);
  const known =
    summarizers.length > 0 ? summarizers : ownRunnersOf(subject).filter((runner) => runner.failingTest);
  return known.length > 0 || subject.check.kinds[0] !== 'test' ? known : scannerFor('test').runners;
}

function provesPass(pass: SummaryMatch, subject: Subject, output: string): boolean {
  const { view } = subject;
  // A runner with one summary for the whole run has finished when it prints that.
  const isOnlySummary = subject.check.runner === pass.runner && pass.runner?.summary?.isFinal === true;
  if (view.extent === 'head') return isOnlySummary;
  if (view.extent !== 'all' && view.extent !== 'tail') return false;
  if (view.extent === 'tail' && !isComplete(pass, output, subject)) return false;
  if (view.filters.length > 0 && pass.runner?.summary?.onlyUnfiltered?.test(pass.text)) return false;
  const sharedPart = pass.runner?.summary?.sharedPart?.exec(pass.text)?.[0];
  if (sharedPart !== undefined && keepsAll(view, [sharedPart])) return true;
  if (ranOneProgram(pass, subject)) return keepsAll(view, pass.runner?.failureLines?.slice(0, 1));
  // A runner that lists no failure lines has one summary, which says how the whole run ended.
  return keepsAll(view, pass.runner ? (pass.runner.failureLines ?? []) : undefined);
}

/** Had the only test program crashed, there would be no summary. */
function ranOneProgram({ runner }: SummaryMatch, { check }: Subject): boolean {
  const choices = check.scope.filters.filter((filter) => runner?.summary?.isFinalWith?.test(filter));
  return choices.length === 1;
}

/** Whether a summary speaks for the whole run although the start of the output is cut off. */
function isComplete({ runner, text, index }: SummaryMatch, output: string, subject: Subject): boolean {
  const { complete, listedBefore, forEachProject } = runner?.summary ?? {};
  if (forEachProject?.test(text)) {
    return subject.check.scope.targets.length === 1 || subject.view.lines >= LINES_OF_TWO_PROJECTS;
  }
  if (!listedBefore) return complete?.test(text) ?? true;
  const lineBefore = output.slice(0, index).split('\n').at(-2);
  return lineBefore !== undefined && !listedBefore.test(lineBefore);
}

function lastWordOf({ summaries, signs }: Share, showsFailure: boolean): LineMatch | undefined {
  if (showsFailure) return summaries.findLast(({ result }) => result === 'failed') ?? signs[0];
  return summaries.findLast(({ result }) => result === 'passed') ?? summaries.at(-1);
}
