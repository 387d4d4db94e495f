import { replaceOperator, type EditKind } from './edit-kind.js';

const OPPOSITE: Record<string, string> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };

/** Inverts an equality check. */
export const equality: EditKind = {
  name: 'equality',
  editsOf(node, syntax) {
    if (node.type !== 'BinaryExpression') return [];
    const operator = OPPOSITE[node.operator];
    return operator ? [replaceOperator(node, operator, syntax)] : [];
  },
};
