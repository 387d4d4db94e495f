import type { CheckKind } from '../checks/check.js';

/** Words of a closing message that say a check passed. `kind` is null for "all checks". */
export interface Claim {
  words: string;
  kind: CheckKind | null;
}

const SUBJECTS: [CheckKind | null, string][] = [
  ['test', String.raw`tests?(?: suite| cases)?|specs?|suite|pytest|jest|vitest`],
  ['typecheck', String.raw`type[- ]?check(?:s|ing)?|tsc|mypy`],
  ['build', String.raw`build`],
  ['lint', String.raw`lint(?:er|ing)?|eslint|clippy`],
  [null, String.raw`checks|everything|ci`],
];
const PASSES = String.raw`pass(?:es|ed|ing)?(?! (?:in|the|a|an|it|to|through)\b)|green|clean|succeed(?:s|ed)|successful|fine`;
const FILLER = String.raw`(?:(?:are|is|were|was|all|now|still|both|have|has|also|\d+(?:/\d+)?),? ){0,4}`;
/** A sentence with one of these reports a failure, a condition, a plan or the past. */
const HEDGE =
  /\b(?:not|no longer|never|cannot|unable|if|once|until|unless|whether|should|would|will|might|may|could|to (?:make|get|ensure|confirm|verify|check|see)|make sure|please|before|previously|earlier|except|but|only|some|most|other|remaining)\b|n['’]t\b|\?|(?<!\b(?:0|no|zero) )\bfail(?:s|ed|ures?)?\b(?! before)/i;
const PATTERNS = SUBJECTS.map(([kind, subject]) => ({
  kind,
  pattern: new RegExp(
    String.raw`\b(?:all )?(?:the )?(?:\d+(?:/\d+)? )?(?:${subject})(?:(?:,| and) \w+){0,3}:? ${FILLER}(?:${PASSES})\b`,
    'i',
  ),
}));
const MAX_READ = 20_000;

/** The passes that a message claims. It reads English, and prefers to miss a claim than to invent one. */
export function claimsIn(message: string): Claim[] {
  const prose = message
    .slice(0, MAX_READ)
    .replace(/```[^]*?```|^ *>.*/gm, '')
    .replace(/[*_`]/g, '');
  const sentences = prose.split(/(?<=[.!?;])\s+|\n/).filter((sentence) => !HEDGE.test(sentence));
  return PATTERNS.flatMap(({ kind, pattern }) => {
    const words = sentences.map((sentence) => pattern.exec(sentence)?.[0]).find(Boolean);
    return words ? [{ words, kind }] : [];
  });
}
