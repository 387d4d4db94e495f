import { replaceOperator, type EditKind } from './edit-kind.js';

const OPPOSITE: Record<string, string> = { '===': '!==', '!==': '===', '==': '!=', '!=': '==' };

export const equality: EditKind = {
  name: 'equality',
  effect: 'inverts an equality check',
  editsOf(node, syntax) {
    if (node.type !== 'BinaryExpression') return [];
    const operator = OPPOSITE[node.operator];
    return operator ? [replaceOperator(node, operator, syntax)] : [];
  },
};
