import type { Node } from '../syntax.js';
import { replaceNode, type EditKind } from './edit-kind.js';

/** Ignores a condition. */
export const condition: EditKind = {
  name: 'condition',
  editsOf(node) {
    if (node.type !== 'IfStatement' && node.type !== 'ConditionalExpression') return [];
    // A guard that always fires leaves nothing of the function, which any test notices.
    const isGuard = node.alternate === null && leaves(node.consequent);
    return (isGuard ? ['false'] : ['false', 'true']).map((text) => replaceNode(node.test, text));
  },
};

function leaves(statement: Node | undefined): boolean {
  if (statement?.type === 'BlockStatement') return leaves(statement.body.at(-1));
  return /^(Return|Throw|Continue|Break)Statement$/.test(statement?.type ?? '');
}
