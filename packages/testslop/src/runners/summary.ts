import { stripVTControlCharacters } from 'node:util';

/** `total` is the tests that ran: skipped and todo tests are left out. */
export interface Counts {
  passed: number;
  total: number;
}

type Reader = (output: string) => Counts[];

/** jest: `Tests: 1 failed, 2 passed, 3 total`. vitest: `Tests  1 failed | 2 passed (3)`. */
const jestOrVitest: Reader = (output) =>
  [...output.matchAll(/^.*?\bTests:? +((?:\d+ (?:passed|failed|skipped|todo|total)|no tests).*)$/gm)].map(
    ([, line = '']) => countsOf(numberIn(line, /(\d+) passed/), numberIn(line, /(\d+) failed/)),
  );

const mocha: Reader = (output) =>
  [...output.matchAll(/^ *(\d+) passing \(.*\n(?: *\d+ pending\n)?(?: *(\d+) failing)?/gm)].map(
    ([, passed, failed]) => countsOf(Number(passed), Number(failed ?? 0)),
  );

/** node:test in its TAP and spec forms, and tape. */
const tap: Reader = (output) =>
  [...output.matchAll(/^[#ℹ] tests +\d+\n(?:[#ℹ] [a-z_]+ +[\d.]+\n)+/gm)].map(([block]) =>
    countsOf(
      numberIn(block, /pass +(\d+)/),
      numberIn(block, /fail +(\d+)/) + numberIn(block, /cancelled +(\d+)/),
    ),
  );

const ava: Reader = (output) => {
  const [passed, failed] = [/^ +(\d+) tests? passed$/gm, /^ +(\d+) tests? failed$/gm].map((pattern) =>
    [...output.matchAll(pattern)].reduce((sum, [, count]) => sum + Number(count), 0),
  ) as [number, number];
  return passed + failed > 0 ? [countsOf(passed, failed)] : [];
};

const NO_TESTS =
  /^\W*(No tests? (files )?found|Error: No test files found|Couldn.t find any files to test|No tests found in)/im;

/** The sum of every known runner's summary in the output, or null if it has none. */
export function readCounts(rawOutput: string): Counts | null {
  const output = `${stripVTControlCharacters(rawOutput).replace(/\r\n?/g, '\n')}\n`;
  const summaries = [jestOrVitest, mocha, tap, ava].flatMap((read) => read(output));
  return sumCounts(summaries) ?? (NO_TESTS.test(output) ? countsOf(0, 0) : null);
}

export function sumCounts(counts: (Counts | null)[]): Counts | null {
  const known = counts.filter((count) => count !== null);
  if (known.length === 0) return null;
  return known.reduce((sum, { passed, total }) => ({
    passed: sum.passed + passed,
    total: sum.total + total,
  }));
}

/** node:test reports a file that declares no test as one passing test, named after the file. */
export function filesCountedAsTests(output: string): string[] {
  return [...output.matchAll(/^(?:ok \d+ -|✔) (.+?\.[cm]?[jt]s)(?: \([\d.]+ms\))?\r?$/gm)].map(
    ([, file = '']) => file,
  );
}

function countsOf(passed: number, failed: number): Counts {
  return { passed, total: passed + failed };
}

function numberIn(text: string, pattern: RegExp): number {
  return Number(pattern.exec(text)?.[1] ?? 0);
}
