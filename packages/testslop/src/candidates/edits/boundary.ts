import { replaceOperator, type EditKind } from './edit-kind.js';

const OTHER_SIDE: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };

/** Puts the boundary value on the other side. */
export const boundary: EditKind = {
  name: 'boundary',
  keepsTypes: true,
  editsOf(node, syntax) {
    if (node.type !== 'BinaryExpression') return [];
    const operator = OTHER_SIDE[node.operator];
    return operator ? [replaceOperator(node, operator, syntax)] : [];
  },
};
