import { visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { parsePattern, sampleStrings } from '../regex-samples.js';
import type { EditKind } from './edit-kind.js';

type Piece = [start: number, end: number, text: string];

/** A long list of keywords would otherwise bury every other edit. */
const MOST_ALTERNATIVES = 6;

/** Changes a regular expression. */
export const regex: EditKind = {
  name: 'regex',
  keepsTypes: true,
  editsOf(node, syntax) {
    if (node.type !== 'Literal' || !('regex' in node)) return [];
    const source = syntax.textOf(node);
    const literal = parsePattern(source);
    if (!literal) return [];
    return piecesOf(literal).flatMap(([start, end, text]) => {
      const twin = parsePattern(source.slice(0, start) + text + source.slice(end));
      if (!twin) return [];
      const range: [number, number] = [node.range[0] + start, node.range[0] + end];
      return [
        { node, range, text, hints: [...sampleStrings(literal, start), ...sampleStrings(twin, start)] },
      ];
    });
  },
};

function piecesOf(literal: AST.RegExpLiteral): Piece[] {
  const pieces: Piece[] = [];
  visitRegExpAST(literal, {
    onAssertionEnter: ({ start, end }) => pieces.push([start, end, '']),
    onQuantifierEnter: (quantifier) => pieces.push(...quantifierPieces(quantifier)),
    onAlternativeEnter({ start, end, parent: { alternatives } }) {
      if (alternatives.length < 2 || alternatives.length > MOST_ALTERNATIVES) return;
      pieces.push(alternatives[0]?.start === start ? [start, end + 1, ''] : [start - 1, end, '']);
    },
  });
  for (const { index } of literal.flags.raw.matchAll(/[gims]/g)) {
    pieces.push([literal.flags.start + index, literal.flags.start + index + 1, '']);
  }
  return pieces;
}

function quantifierPieces({ start, end, min, max, element }: AST.Quantifier): Piece[] {
  const counted = (text: string): Piece => [element.end, end, text];
  if (min === 0 && max === 1) return [[start, end, '']];
  if (max === Infinity && min <= 1) return min === 0 ? [counted('+')] : [counted(''), counted('*')];
  const fewer = min > 0 ? [counted(`{${min - 1},${max === Infinity ? '' : max}}`)] : [];
  return max === Infinity ? fewer : [...fewer, counted(`{${min},${max + 1}}`)];
}
