/** Where a failed run found its failures, if its output names them all. */
import type { Blame } from './check.js';
import { detached } from './output-text.js';
import type { FailedFiles } from './runners/runner.js';
import { TASK_RUNNERS } from './runners/task-runners.js';
import type { SummaryMatch } from './scanner.js';

const MAX_BLAMED = 12;
/** Vitest counts errors outside any test apart, and they belong to no file. */
const UNHANDLED_ERRORS = /^ *Errors +\d/m;

/** `isWhole`: nothing was cut from the output or filtered out of it. */
export function blameIn(output: string, summaries: SummaryMatch[], isWhole: boolean): Blame | undefined {
  const packages = packagesIn(output);
  if (packages.length > 0) return blameOf('packages', packages);

  // With several summaries, a file's name does not tell in which folder it lies.
  const [summary, ...others] = summaries.filter(({ result }) => result === 'failed');
  const { failedFiles, failedEnvironments } = summary?.runner ?? {};
  // The list is whole if some other line shows before it.
  if (summary && failedEnvironments && (summary.index > 0 || isWhole))
    return blameOf('environments', capturesOf(failedEnvironments, summary.text));
  if (!summary || !failedFiles || others.length > 0 || UNHANDLED_ERRORS.test(summary.text)) return undefined;
  const names = capturesOf(failedFiles.line, output);
  const namesAll = failedFiles.count ? reachesCount(names, failedFiles, summary.text) : isWhole;
  return namesAll ? blameOf('files', names) : undefined;
}

function packagesIn(output: string): string[] {
  const lists = TASK_RUNNERS.flatMap(({ failedPackages }) =>
    failedPackages ? capturesOf(failedPackages, output) : [],
  );
  // Turborepo writes `shop#test, cart#test`.
  return lists.flatMap((list) => list.split(', ')).map((name) => name.replace(/#.*/, ''));
}

function reachesCount(names: string[], { count, countsFiles }: FailedFiles, summary: string): boolean {
  const numbers = count ? capturesOf(count, summary) : [];
  const total = numbers.reduce((sum, number) => sum + Number(number), 0);
  const named = countsFiles ? new Set(names).size : names.length;
  return total > 0 && named === total;
}

function capturesOf(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(new RegExp(pattern, 'gm')), (match) => match.slice(1).find(Boolean) ?? '');
}

function blameOf(unit: Blame['unit'], names: string[]): Blame | undefined {
  const distinct = [...new Set(names)];
  if (distinct.length === 0 || distinct.length > MAX_BLAMED) return undefined;
  return { unit, names: distinct.map(detached) };
}
