import { numberOf, type Node } from '../../candidates/syntax.js';

const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '**': (left, right) => left ** right,
};

/** A test means `15 * 60 * 1000` as one number, and no change of a single factor meets every boundary. */
export function writtenNumberOf(node: Node): number | null {
  if (node.type !== 'BinaryExpression') return numberOf(node);
  const left = writtenNumberOf(node.left);
  const right = writtenNumberOf(node.right);
  return left === null || right === null ? null : (OPERATIONS[node.operator]?.(left, right) ?? null);
}
