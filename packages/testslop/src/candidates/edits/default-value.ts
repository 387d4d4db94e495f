import { numberOf, type Node, type Syntax } from '../syntax.js';
import { numberText, replaceNode, type EditKind } from './edit-kind.js';

/** Changes a default value. */
export const defaultValue: EditKind = {
  name: 'default-value',
  editsOf(node, syntax) {
    if (!node.parent || !isDefaultValue(node)) return [];
    const text = otherValue(node, syntax);
    return text === null ? [] : [replaceNode(node, text, node.parent)];
  },
};

/** The value in `size = 10`, `size ?? 10`, `size || 10`, `size ??= 10` or `{ size: 10, ...options }`. */
export function isDefaultValue(node: Node): boolean {
  const { parent } = node;
  if (parent?.type === 'Property' && parent.value === node) {
    const siblings: Node[] = parent.parent.properties;
    return siblings.slice(siblings.indexOf(parent)).some(({ type }) => type === 'SpreadElement');
  }
  if (parent?.type === 'AssignmentPattern') return parent.right === node;
  const isFallback = parent?.type === 'LogicalExpression' || parent?.type === 'AssignmentExpression';
  return isFallback && parent.right === node && /^(\?\?|\|\|)=?$/.test(parent.operator);
}

function otherValue(node: Node, syntax: Syntax): string | null {
  const value = numberOf(node);
  if (value !== null) return numberText(value + 1, node, syntax);
  if (node.type === 'Literal' && typeof node.value === 'boolean') return String(!node.value);
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value === '' ? "'x'" : "''";
  const isObjectOrList = node.type === 'ObjectExpression' || node.type === 'ArrayExpression';
  return isObjectOrList && node.parent.type !== 'Property' ? 'undefined' : null;
}
