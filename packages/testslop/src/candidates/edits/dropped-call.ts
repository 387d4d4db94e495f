import type { Node } from '../syntax.js';
import { replaceNode, type EditKind } from './edit-kind.js';

/** These give back the kind of value that they were given, so the code still runs without them. */
const REFINING_METHODS =
  /^(trim(Start|End)?|to(Locale)?(Lower|Upper)Case|normalize|replace(All)?|pad(Start|End)|slice|substring|filter|sort|reverse|toSorted|toReversed|flat)$/;
const REFINING_FUNCTIONS =
  /^(Math\.(abs|round|floor|ceil|trunc)|(en|de)codeURI(Component)?|structuredClone)$/;

/** Leaves out a call. */
export const droppedCall: EditKind = {
  name: 'dropped-call',
  editsOf(node, syntax) {
    if (node.type === 'ExpressionStatement' && isCall(node.expression)) return [replaceNode(node, ';')];
    if (node.type !== 'CallExpression' || node.parent.type === 'ExpressionStatement') return [];
    const { callee, arguments: args } = node;
    if (callee.type === 'MemberExpression' && REFINING_METHODS.test(syntax.textOf(callee.property))) {
      const dot = syntax.text.lastIndexOf(callee.optional ? '?.' : '.', callee.property.range[0]);
      return callee.computed ? [] : [{ node, range: [dot, node.range[1]], text: '' }];
    }
    const [only] = args;
    if (!only || args.length > 1 || only.type === 'SpreadElement') return [];
    if (!REFINING_FUNCTIONS.test(syntax.textOf(callee))) return [];
    const isTight = /^(Identifier|MemberExpression|CallExpression)$/.test(only.type);
    return [replaceNode(node, isTight ? syntax.textOf(only) : `(${syntax.textOf(only)})`)];
  },
};

function isCall(node: Node): boolean {
  if (node.type === 'AwaitExpression') return isCall(node.argument);
  if (node.type === 'ChainExpression') return isCall(node.expression);
  return node.type === 'CallExpression' && !/^(Super|(Arrow)?FunctionExpression)$/.test(node.callee.type);
}
