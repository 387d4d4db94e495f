import { numberOf } from '../syntax.js';
import { numberText, replaceNode, type EditKind } from './edit-kind.js';
import { isDefaultValue } from './default-value.js';

const LONGEST_CONTEXT = 60;

/** Changes a number. */
export const number: EditKind = {
  name: 'number',
  editsOf(node, syntax) {
    const value = numberOf(node);
    const { parent } = node;
    if (value === null || !parent || numberOf(parent) !== null || isDefaultValue(node)) return [];
    const isThreshold = parent.type === 'BinaryExpression' && /^[<>]=?$/.test(parent.operator);
    if (isThreshold || ('key' in parent && parent.key === node)) return [];
    // A rate such as 0.15 moves by its last digit.
    const decimals = /\.(\d+)$/.exec(String(value))?.[1]?.length ?? 0;
    const context = syntax.textOf(parent);
    const shown = context.length <= LONGEST_CONTEXT && !context.includes('\n') ? parent : node;
    return [replaceNode(node, numberText(value + 10 ** -decimals, node, syntax), shown)];
  },
};
