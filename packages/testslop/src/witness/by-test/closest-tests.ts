import type { Candidate } from '../../candidates/candidates.js';
import { nodesThatMatter } from '../data-flow.js';
import { constantsAmong } from '../module-facts.js';
import type { TestText } from '../test-style.js';

const MOST_WORDS = 4;

/** The first file keeps its place. Of the others, those that name what the edit reads are the likeliest to show it. */
export function closestFirst(tests: TestText[], edit: Candidate): TestText[] {
  const { propertyNames, strings } = constantsAmong(nodesThatMatter(edit));
  const words = [...propertyNames.slice(0, MOST_WORDS), ...strings.slice(0, MOST_WORDS)];
  const scores = new Map<TestText, number>();
  for (const [place, word] of words.entries()) {
    const naming = tests.filter(({ text }) => text.includes(word));
    // A word that few files have says more, and so does one that is nearer to the edit.
    for (const test of naming) scores.set(test, (scores.get(test) ?? 0) + 1 / naming.length / (place + 1));
  }
  const others = tests.slice(1).toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  return [...tests.slice(0, 1), ...others];
}
