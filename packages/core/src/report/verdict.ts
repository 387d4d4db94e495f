/** Weakest first: a proven failure outranks an error, which outranks a doubt, which outranks a pass. */
const VERDICTS = ['pass', 'inconclusive', 'error', 'fail'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** The verdict that outranks the others. Nothing judged is no pass, so an empty list is inconclusive. */
export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'inconclusive';
}
