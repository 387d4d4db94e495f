import type { Candidate } from '../candidates/candidates.js';
import { literal, type Value } from '../values/value.js';
import { readsInput } from './data-flow.js';

const NUMBER: Value = { kind: 'number', value: 1 };
const TEXT: Value = { kind: 'string', value: 'a' };

/** A check for a kind of value shows that the code expects to meet it, though no test passes one. */
const EXPECTED_BY: [RegExp, Value[]][] = [
  [/\bnull\b/, [literal('null')]],
  [/\bis(Safe)?Integer\(/, [{ kind: 'number', value: 1.5 }]],
  [/\bis(Finite|NaN)\(/, [literal('NaN'), literal('Infinity')]],
  [/\bisArray\(/, [{ kind: 'array', items: [NUMBER] }, NUMBER, TEXT]],
  [
    /\b(typeof|instanceof)\b/,
    [
      NUMBER,
      TEXT,
      { kind: 'boolean', value: true },
      { kind: 'object', keys: [], items: [] },
      literal('null'),
    ],
  ],
];

/** The values of other kinds that an edited check is there for. */
export function guardedValuesOf(candidate: Candidate): Value[] {
  if (!isCheck(candidate)) return [];
  return EXPECTED_BY.flatMap(([check, values]) => (check.test(candidate.original) ? values : []));
}

/** A default, or a check such as `!options` or `size === undefined`: one that looks at no value. */
export function isAboutAbsence(candidate: Candidate): boolean {
  const looksAtValue = /[<>]|[!=]==? *(?!['"]?undefined)['"\d]|\bis(\w*Integer|Finite|NaN)\(/;
  if (candidate.kind.name === 'default-value') return true;
  return isCheck(candidate) && !looksAtValue.test(candidate.original) && readsInput(candidate);
}

function isCheck({ kind }: Candidate): boolean {
  return kind.name === 'logic' || kind.name === 'condition';
}
