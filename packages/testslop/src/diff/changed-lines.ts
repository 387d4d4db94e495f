import { diffArrays } from 'diff';

const MOST_EDITS = 4000;

/** Lines as git counts them, without the indentation and line ends that carry no meaning here. */
function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}

/** The numbers, from 1, of the lines of `after` that are new or changed. */
export function changedLines(before: string, after: string): number[] {
  const lines = linesOf(after);
  const parts = before === '' ? undefined : diffArrays(linesOf(before), lines, { maxEditLength: MOST_EDITS });
  const changed: number[] = [];
  let next = 1;
  for (const { added, removed, count } of parts ?? [{ added: true, removed: false, count: lines.length }]) {
    if (removed) continue;
    for (const end = next + count; next < end; next++) {
      if (added && lines[next - 1] !== '') changed.push(next);
    }
  }
  return changed;
}

/** The share of their lines that two texts have in common, from 0 to 1. */
export function similarity(one: string, other: string): number {
  const [ours, theirs] = [one, other].map((text) => new Set(linesOf(text).filter((line) => /\w/.test(line))));
  if (!ours?.size || !theirs?.size) return 0;
  return [...ours].filter((line) => theirs.has(line)).length / Math.max(ours.size, theirs.size);
}
