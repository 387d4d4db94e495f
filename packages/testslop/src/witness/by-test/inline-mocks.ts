// Finds the mocks, and the callbacks that do nothing, which a test hands on without keeping them.
import type { Node, Syntax } from '../../candidates/syntax.js';
import { callsAlong, chainOf, contains, isMockMaker } from './calls.js';

export interface InlineMock {
  node: Node;
  /** A name for it. */
  wish: string;
  /** The expression that makes it. */
  source: string;
}

const MAKES_MOCK = /\b(vi\.fn|jest\.fn|sinon\.(spy|stub)|mock\.fn)(?=\()/;
const NAMES_CALLBACK = /^on[A-Z]|[cC]allback$/;
const TAKES_NO_CALLBACK = /^(expect|setTimeout|setInterval|setImmediate|(before|after)\w*)$/;

export function inlineMocksIn(statement: Node, syntax: Syntax): InlineMock[] {
  const isOwnSetUp =
    statement.type === 'VariableDeclaration' && statement.declarations[0]?.init?.type === 'ObjectExpression';
  if (isOwnSetUp) return [];
  const maker = MAKES_MOCK.exec(syntax.text)?.[0];
  return syntax.nodes
    .filter((node) => contains(statement, node))
    .flatMap((node): InlineMock[] => {
      const key = keyOf(node, syntax);
      if (key !== null && isBareMock(node)) return [{ node, wish: key, source: syntax.textOf(node) }];
      const isCallback = key === null ? isArgument(node) : NAMES_CALLBACK.test(key);
      if (!maker || !isCallback || !doesNothing(node)) return [];
      return [{ node, wish: key ?? 'callback', source: `${maker}()` }];
    });
}

/** The property or attribute whose value the node is. */
function keyOf(node: Node, { textOf }: Syntax): string | null {
  const { parent } = node;
  const holder = parent?.type === 'Property' ? parent : parent?.parent;
  const isHeld = parent?.type === 'Property' || holder?.type === 'JSXAttribute';
  return holder && isHeld ? (/^[\w$]+/.exec(textOf(holder))?.[0] ?? '') : null;
}

function isBareMock(node: Node): boolean {
  const hasNoArguments = node.type === 'CallExpression' && node.arguments.length === 0;
  return hasNoArguments && isMockMaker(node) && callsAlong(node).length === 1;
}

/** The argument of a method, such as `mockImplementation` or `catch`, seldom goes to the code under test. */
function isArgument({ parent }: Node): boolean {
  const isPlainCall = parent?.type === 'CallExpression' && parent.callee.type === 'Identifier';
  return isPlainCall && !TAKES_NO_CALLBACK.test(chainOf(parent));
}

function doesNothing(node: Node): boolean {
  const isPlainArrow = node.type === 'ArrowFunctionExpression' && !node.async;
  return isPlainArrow && node.body.type === 'BlockStatement' && node.body.body.length === 0;
}
