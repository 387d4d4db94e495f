import { plural, shellQuote, type Reason } from '@skeptics/core';
import { maskCommand } from '@skeptics/core/internal/secrets';
import type { SuiteRun } from '../runners/suite-runner.js';
import { describeInvocation, describeSuite } from '../runners/suite.js';
import type { Baseline } from '../trace/baseline.js';
import type { Doubt } from '../verdict/doubts.js';

const GIVE_COMMAND = 'give the command that runs them with --test-command';
const MOST_LEFT_OUT = 3;

/** A doubt in words: its cause and the next step. */
export function reasonOf(doubt: Doubt): Reason {
  const [message, hint] = wordsOf(doubt);
  return { code: doubt.code, message, hint };
}

/** The test run that shows a doubt, if there is one. */
export function runBehind(doubt: Doubt): SuiteRun | null {
  if (doubt.code === 'tests-unstable') return doubt.run;
  const isShown = doubt.code === 'tests-red' || doubt.code === 'no-tests' || doubt.code === 'tracing-failed';
  return isShown ? (doubt.baseline?.run ?? null) : null;
}

function wordsOf(doubt: Doubt): [message: string, hint: string] {
  switch (doubt.code) {
    case 'no-tests':
      return doubt.baseline
        ? [`"${commandOf(doubt.baseline)}" ran zero tests.`, `Add a test, or ${GIVE_COMMAND}.`]
        : [
            `Found no tests to run for ${doubt.file}.`,
            `Add tests and a "test" script to package.json, or ${GIVE_COMMAND}.`,
          ];
    case 'tests-red': {
      const leftOut = doubt.leftOut.slice(0, MOST_LEFT_OUT).join(', ');
      const missing = leftOut ? `; the scratch copy lacks ${leftOut} (ignored and too large)` : '';
      return [
        `${testsOf(doubt.baseline)} fail before any edit: ${failureOf(doubt.baseline)}.`,
        partHint(doubt.baseline) ?? `Make them pass first. If they pass for you, ${GIVE_COMMAND}${missing}.`,
      ];
    }
    case 'tracing-failed':
      return [
        `${testsOf(doubt.baseline)} pass, but fail once testslop traces the changed files.`,
        'Give --test-command a command that runs only the tests, with no lint, format or coverage check.',
      ];
    case 'file-not-loaded':
      return [
        `${testsOf(doubt.baseline)} never loaded ${doubt.file}.`,
        'Add a test that imports it. If the tests load a built copy, build it in the command: --test-command "npm run build && npm test".',
      ];
    case 'original-loaded':
      return [
        `${testsOf(doubt.baseline)} read your own ${doubt.file} and not the scratch copy's, so they would miss any edit.`,
        'Make the alias, link or absolute path that leads there relative to the project.',
      ];
    case 'parse-failed':
      return [
        `Cannot parse ${doubt.file}, ${doubt.why}`,
        'Correct the syntax. testslop reads JavaScript, JSX and TypeScript, but not Flow.',
      ];
    case 'tests-unstable':
      return [
        'The tests passed at first and later failed on the same code, so a failure proves nothing.',
        'Fix the flaky test, or leave it out with --test-command.',
      ];
    case 'timed-out':
      return [
        doubt.untried > 0
          ? `The time ran out with ${plural(doubt.untried, 'edit')} untried.`
          : 'The time ran out before the run had ended.',
        'Raise --timeout, split the run with --shard, or run fewer tests with --test-command.',
      ];
    case 'budget-spent':
      return [
        `The budget ended with ${plural(doubt.untried, 'edit')} untried.`,
        'Raise --budget, or leave it out.',
      ];
    case 'search-aborted':
      return [
        `${survivorAt(doubt)}, and the search for a witness was cut short: ${doubt.gap.why}`,
        'Read the surviving edit, and add a test that fails on it if it is wrong.',
      ];
    case 'witness-unavailable':
      return [
        `${survivorAt(doubt)}, and ${doubt.gap.kind === 'refuted' ? 'its witness did not hold' : 'the search for a witness fell short'}: ${doubt.gap.why}`,
        'Read the surviving edit. Add a test that fails on it, or put "// testslop-ignore-next-line" above it if it changes nothing.',
      ];
    case 'nothing-reached':
    case 'lines-unreached':
      return [
        `No test reaches ${doubt.file}:${rangesOf(doubt.lines)}.`,
        'Add a test that runs the changed code.',
      ];
    case 'language-not-read':
      return doubt.lines.length > 0
        ? [
            `The template of ${doubt.file}:${rangesOf(doubt.lines)} has new logic, which testslop cannot edit.`,
            'Review its tests yourself, or move the logic into the script.',
          ]
        : [
            `${doubt.file} changed, and testslop reads only JavaScript and TypeScript.`,
            'Check its tests in another way, or stage the other changes and run with --staged.',
          ];
    case 'submodule-changed':
      return [
        `The submodule ${doubt.file} changed, and its code was not checked.`,
        `Check it by itself: ${shellQuote(['testslop', 'twin', '--cwd', doubt.file])}, with --base for its commits.`,
      ];
  }
}

function survivorAt({ file, line }: { file: string; line: number }): string {
  return `The tests accept an edit of ${file}:${line}`;
}

function testsOf({ suite }: Baseline): string {
  return suite.folder === '.' ? 'The tests' : `The tests of ${suite.folder}`;
}

function commandOf({ suite }: Baseline): string {
  return maskCommand(describeSuite(suite));
}

function failureOf(baseline: Baseline): string {
  const { counts, status, steps } = baseline.run;
  const step = baseline.suite.invocations[steps - 1];
  const command = step && steps > 1 ? maskCommand(describeInvocation(step)) : commandOf(baseline);
  return counts && counts.passed < counts.total
    ? `${counts.total - counts.passed} of ${counts.total} failed`
    : `"${command}" exited with ${status ?? 'a signal'}`;
}

/** Where the unit tests passed and a later command of the script failed, such as tests in a browser. */
function partHint({ suite, run }: Baseline): string | null {
  const passed = suite.invocations.slice(0, run.steps - 1);
  if (!passed.some(({ kind }) => kind === 'runner')) return null;
  const command = maskCommand(passed.map(describeInvocation).join(' && '));
  return `Make that pass, or check only the tests before it: ${shellQuote(['--test-command', command])}.`;
}

/** `3-5, 9` for 3, 4, 5 and 9. */
function rangesOf(lines: number[]): string {
  const all = new Set(lines);
  const starts = lines.filter((line) => !all.has(line - 1));
  const ends = lines.filter((line) => !all.has(line + 1));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at]}`)).join(', ');
}
