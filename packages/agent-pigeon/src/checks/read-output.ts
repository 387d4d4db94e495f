import { stripControl } from '@skeptics/core';
import type { CheckKind } from './check.js';
import { FAILURE_SIGNS, NO_TESTS, SUMMARIES, type Summary } from './summaries.js';

/** How much of a check's output reached the log. */
export type View =
  | { kind: 'whole' | 'none' }
  /** Some unknown part: enough to show a failure, never a pass. */
  | { kind: 'part' }
  | { kind: 'head' | 'tail'; lines: number }
  | { kind: 'grep'; words: string[] };

/** What the output says of a check. `failed` is a runner's summary; `looks-failed` is a lesser sign. */
export type Reading = 'passed' | 'failed' | 'mixed' | 'looks-failed' | 'no-tests' | null;

export interface Sighting {
  summary: Summary;
  text: string;
  index: number;
  result: 'passed' | 'failed' | 'no-tests';
}

/** The start of a suite. After the last summary, it means that the run's end is missing. */
const ANOTHER_RUN = /^(?:running \d+ tests?$|=== RUN |=+ test session starts|Test run for | RUN +v\d)/m;
const LONGEST_LINE = 400;
/** What pnpm and turbo put before each line of a package's output. */
const PACKAGE_PREFIX =
  /^(?:[\w@./-]+ (?:test|build|lint|typecheck)[\w:-]*|[\w@/-]+:(?:test|build|lint|typecheck)[\w:-]*): /gm;

/** Output as a person saw it: no colours, no package prefixes, and no line so long that it slows a search. */
export function plainOutput(output: string): string {
  const plain = output.includes('\x1b') || output.includes('\r') ? stripControl(output) : output;
  return clipLines(plain).replace(PACKAGE_PREFIX, '');
}

/** Done without a pattern, since one that runs over megabytes of a line can overflow the stack. */
export function clipLines(output: string): string {
  if (output.length <= 8192) return output;
  return output
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE))
    .join('\n');
}

/** All summaries in one pattern, each in a group of its own, so that the output is searched once. */
const ANY_SUMMARY = new RegExp(
  `^(?:${SUMMARIES.map(({ pattern }) => `(${pattern.source})`).join('|')})`,
  'gm',
);

export function findSummaries(output: string): Sighting[] {
  const sightings: Sighting[] = [];
  for (let match = ANY_SUMMARY.exec(output); match; match = ANY_SUMMARY.exec(output)) {
    const [text] = match;
    const summary = SUMMARIES[match.indexOf(text, 1) - 1] as Summary;
    const result = summary.fails.test(text) ? 'failed' : summary.passes.test(text) ? 'passed' : 'no-tests';
    sightings.push({ summary, text, index: match.index, result });
  }
  return sightings;
}

/** Reads one check's output. A check that is `alone` on its line answers for failures of any kind. */
export function readOutput(
  output: string,
  sightings: Sighting[],
  kind: CheckKind,
  view: View,
  alone: boolean,
): Reading {
  if (view.kind === 'none') return null;
  const own = sightings.filter(({ summary }) => summary.kinds.includes(kind));
  if (own.some(({ result }) => result === 'failed')) {
    const last = own.findLast(({ result }) => result !== 'no-tests');
    return last?.result === 'failed' ? 'failed' : 'mixed';
  }
  if (alone && sightings.some(({ result }) => result === 'failed')) return 'looks-failed';
  if (FAILURE_SIGNS.some(({ kinds, pattern }) => (alone || kinds.includes(kind)) && pattern.test(output))) {
    return 'looks-failed';
  }
  const seen = wasCut(output, view) ? view : ({ kind: 'whole' } as const);
  const passes = own.filter(({ result }) => result === 'passed');
  if (passes.length > 0) {
    const goesOn = ANOTHER_RUN.test(output.slice(own.at(-1)?.index));
    return !goesOn && passes.every((pass) => provesPass(pass, seen)) ? 'passed' : null;
  }
  return kind === 'test' && seen.kind === 'whole' && (own.length > 0 || NO_TESTS.test(output))
    ? 'no-tests'
    : null;
}

function wasCut(output: string, view: View): boolean {
  if (view.kind !== 'head' && view.kind !== 'tail') return true;
  // Clients trim blank lines at both ends, so allow for a few.
  return output.split('\n', view.lines).length + (view.kind === 'head' ? 3 : 0) >= view.lines;
}

function provesPass({ summary, text }: Sighting, view: View): boolean {
  if (view.kind === 'tail') return summary.whole?.test(text) ?? true;
  if (view.kind !== 'grep') return view.kind === 'whole';
  return summary.failureLines.every((line) => view.words.some((word) => line.includes(word)));
}
