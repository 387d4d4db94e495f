// Reads the calls that a test file is made of: tests, hooks, assertions and mocks.
import {
  ancestorsOf,
  isFunction,
  type FunctionNode,
  type Node,
  type NodeOf,
} from '../../candidates/syntax.js';

export type Call = NodeOf<'CallExpression'>;

/** The expression that an assertion is about, or that a statement evaluates. */
export interface Subject {
  node: Node;
  /** `promise` is awaited by the assertion, and `call` is a function that the assertion calls. */
  mode: 'value' | 'promise' | 'call';
}

const TEST = /^((it|test|specify)(\.(only|concurrent|sequential|serial|each|for))*|fit|t\.test)$/;
const GROUP = /^(describe|context|suite|test\.describe)(\.\w+)*$/;
const HOOK = /^(test\.)?(beforeEach|afterEach|beforeAll|afterAll|before|after|setup|teardown)$/;
const ASSERTION =
  /^(expect|assert|t\.assert|sinon\.assert|chai\.(expect|assert)|ok|(deep)?(Strict|strict)?[eE]qual)(\.|$)|\.should(\.|$)/;

/** The names along a chain, without its arguments: `expect(a).not.toBe(b)` gives `expect.not.toBe`. */
export function chainOf(node: Node): string {
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'ThisExpression':
      return 'this';
    case 'MemberExpression':
      return `${chainOf(node.object)}.${node.computed ? '?' : chainOf(node.property)}`;
    case 'CallExpression':
    case 'NewExpression':
      return chainOf(node.callee);
    case 'TaggedTemplateExpression':
      return chainOf(node.tag);
    default: {
      const inner = unwrapped(node);
      return inner === node ? '?' : chainOf(inner);
    }
  }
}

/** Past an `await`, a cast or an optional chain. */
export function unwrapped(node: Node): Node {
  switch (node.type) {
    case 'AwaitExpression':
      return unwrapped(node.argument);
    case 'ChainExpression':
    case 'TSAsExpression':
    case 'TSNonNullExpression':
    case 'TSSatisfiesExpression':
      return unwrapped(node.expression);
    default:
      return node;
  }
}

/** The calls of a chain, from the last to the first. */
export function callsAlong(node: Node): Call[] {
  const inner = unwrapped(node);
  if (inner.type === 'CallExpression') return [inner, ...callsAlong(inner.callee)];
  return inner.type === 'MemberExpression' ? callsAlong(inner.object) : [];
}

/** The `save` of `store.users.save(…)`. */
export function lastNameOf(node: Node): string {
  return chainOf(node).split('.').at(-1) ?? '';
}

export function callbackOf(call: Call): FunctionNode | undefined {
  return (call.arguments as Node[]).findLast(isFunction);
}

export function isTestCall(node: Node): node is Call {
  return isCallOf(TEST, node);
}

export function isGroupCall(node: Node): node is Call {
  return isCallOf(GROUP, node);
}

export function isHookCall(node: Node): node is Call {
  return isCallOf(HOOK, node);
}

function isCallOf(names: RegExp, node: Node): boolean {
  return node.type === 'CallExpression' && names.test(chainOf(node)) && callbackOf(node) !== undefined;
}

/** `jest.fn()`, `vi.spyOn(…)`, `sinon.stub()` and the like, with whatever is chained on. */
export function isMockMaker(node: Node): boolean {
  return /^((jest|vi|(t\.)?mock)\.(fn|spyOn|method)|(sinon|sandbox)\.(stub|spy|fake))(\.|$)/.test(
    chainOf(node),
  );
}

export function isAssertion(statement: Node): statement is NodeOf<'ExpressionStatement'> {
  return statement.type === 'ExpressionStatement' && ASSERTION.test(chainOf(statement.expression));
}

/** It retries until something holds. */
export function isWait(node: Node): boolean {
  const expression = node.type === 'ExpressionStatement' ? node.expression : node;
  return /^(vi\.)?wait(For\w*|Until)$|(^|\.)find(All)?By\w+$/.test(chainOf(expression));
}

/** It looks at the page or at a mock, and changes nothing. */
export function isQuery(node: Node): boolean {
  const queries =
    /(^|\.)((get|query|find)(All)?By\w+|querySelector(All)?|getAttribute|closest|within|asFragment)(\.|$)|\.mock\./;
  return (
    queries.test(chainOf(node)) ||
    /\.(text|html|exists|emitted|classes|attributes|isVisible)$/.test(chainOf(node))
  );
}

export function subjectOf(statement: Node): Subject | null {
  if (isAssertion(statement)) return assertedSubject(statement.expression);
  const expression = evaluatedBy(statement);
  const isWorthSeeing = expression && callsAlong(expression).length > 0 && !isMockMaker(expression);
  return isWorthSeeing && !isWait(expression) && !isQuery(expression)
    ? { node: expression, mode: 'value' }
    : null;
}

/** The expression of a statement, or the one value that it declares. */
export function evaluatedBy(statement: Node): Node | null {
  if (statement.type === 'ExpressionStatement') return statement.expression;
  const isSingle = statement.type === 'VariableDeclaration' && statement.declarations.length === 1;
  return isSingle ? (statement.declarations[0]?.init ?? null) : null;
}

function assertedSubject(expression: Node): Subject | null {
  const chain = chainOf(expression);
  const node = chain.includes('.should')
    ? beforeShould(expression)
    : callsAlong(expression).at(-1)?.arguments[0];
  if (!node || node.type === 'SpreadElement') return null;
  if (isFunction(node)) {
    const isSimple = node.body.type !== 'BlockStatement' && node.params.length === 0;
    return isSimple ? { node, mode: 'call' } : null;
  }
  if (/\.(rejects|resolves|doesNotReject|eventually|rejected\w*)(\.|$)/.test(chain))
    return { node, mode: 'promise' };
  // Of `run().status`, the whole result is worth seeing.
  let whole: Node = node;
  while (whole.type === 'MemberExpression') whole = whole.object;
  const isCalled = /^(Call|Await)Expression$/.test(whole.type);
  return { node: isCalled ? whole : node, mode: 'value' };
}

function beforeShould(node: Node): Node | undefined {
  const inner = unwrapped(node);
  if (inner.type === 'CallExpression') return beforeShould(inner.callee);
  if (inner.type !== 'MemberExpression') return undefined;
  return chainOf(inner.property) === 'should' ? inner.object : beforeShould(inner.object);
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.range[0] <= inner.range[0] && inner.range[1] <= outer.range[1];
}

/** The calls that have the node somewhere in their arguments, the nearest first. */
export function callsAround(node: Node): Call[] {
  return ancestorsOf(node).filter(
    (it): it is Call => it.type === 'CallExpression' && !contains(it.callee, node),
  );
}
