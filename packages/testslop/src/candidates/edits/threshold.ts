import { numberOf, type Node, type Syntax } from '../syntax.js';
import { numberText, replaceNode, type Edit, type EditKind } from './edit-kind.js';

/** For whole numbers, a step the other way would repeat the boundary edit: `x < 5 + 1` is `x <= 5`. */
const STEP_OF_RIGHT_SIDE: Record<string, number> = { '<': -1, '<=': 1, '>': 1, '>=': -1 };

/** Moves the threshold by one. */
export const threshold: EditKind = {
  name: 'threshold',
  editsOf(node, syntax) {
    if (node.type !== 'BinaryExpression') return [];
    const step = STEP_OF_RIGHT_SIDE[node.operator];
    if (step === undefined) return [];
    const edit = shift(node.right, step, node, syntax) ?? shift(node.left, -step, node, syntax);
    return edit ? [edit] : [];
  },
};

function shift(operand: Node, step: number, comparison: Node, syntax: Syntax): Edit | null {
  const value = numberOf(operand);
  if (value !== null) return replaceNode(operand, numberText(value + step, operand, syntax), comparison);
  if (operand.type === 'Literal' && typeof operand.value === 'bigint') {
    return replaceNode(operand, `${operand.value + BigInt(step)}n`, comparison);
  }
  const name = syntax.textOf(operand);
  return isNamedLimit(name, syntax)
    ? replaceNode(operand, `${name} ${step > 0 ? '+' : '-'} 1`, comparison)
    : null;
}

/** `MAX_SIZE`, `limits.maxSize`, or a constant of this file that is set to a number. */
function isNamedLimit(name: string, syntax: Syntax): boolean {
  if (!/^[\w$.]+$/.test(name) || name.startsWith('Number.')) return false;
  if (/(^|\.)([A-Z][A-Z\d_]+|(max|min)([A-Z]\w*)?|\w*([Ll]imit|[Tt]hreshold))$/.test(name)) return true;
  return syntax.nodes.some(
    (node) =>
      node.type === 'VariableDeclarator' &&
      node.parent.kind === 'const' &&
      syntax.textOf(node.id) === name &&
      node.init !== null &&
      numberOf(node.init) !== null,
  );
}
