// Finds the places in a test file that a trial may change.
import { variablesOf } from '../../candidates/scopes.js';
import { ancestorsOf, isFunction, type Node, type NodeOf, type Syntax } from '../../candidates/syntax.js';
import type { InputRules, Primitive } from '../../protocol/by-test.js';
import {
  callbackOf,
  callsAlong,
  callsAround,
  chainOf,
  contains,
  evaluatedBy,
  isAssertion,
  isGroupCall,
  isHookCall,
  isMockMaker,
  isQuery,
  isTestCall,
  isWait,
  lastNameOf,
  subjectOf,
  unwrapped,
} from './calls.js';
import type { Fixture } from './fixtures.js';
import { isChainedRequest, isRoute } from './requests.js';
import { freedomOf, isSafeCall } from './safety.js';
import type { Test } from './test-file.js';
import { writtenNumberOf } from './written-numbers.js';

export interface Input {
  /** For the props of an element, its opening tag. For a prop without a value, the attribute. */
  node: Node;
  rules: InputRules;
}

const MOST_SIBLINGS = 4;

const GIVES_ANSWER = /\.(mock(Resolved|Return)Value(Once)?|resolves|returns)$/;
const MAKES =
  /^(make|build|create|setup|mock|shallow)\w*$|^(JSON|Buffer|Object|Array|Date|Promise)\.|\.setup$/;
/** These put the parts of a test together, and hold no data. */
const WIRING = /^(providers?|provide|useValue|imports|controllers|createTestingModule|plugins|stubs)$/;
const USER_ACTION = /^(fireEvent|userEvent|user)(\.|$)|\.(trigger|setValue|click)$/;
const SETS_UP =
  /^(jest|vi|sinon|nock|server|console|t|process|done)(\.|$)|\.mock\w+$|(^|\.)(render\w*|mount|cleanup|unmount|then)$/;

export function inputsOf(syntax: Syntax, tests: Test[], fixtures: Fixture[]): Input[] {
  const outOfReach = new Set(
    variablesOf(syntax)
      .filter(({ kind, identifier }) => kind === 'import' || isRow(identifier))
      .map(({ name }) => name),
  );
  const actions = new Set(
    tests.flatMap(({ body }) => body.body.flatMap(withinTry)).filter((it) => isRepeatable(it, syntax)),
  );
  const inputs = syntax.nodes.flatMap((node): Input[] => {
    const kind = actions.has(node)
      ? 'statement'
      : (kindOf(node, syntax) ?? (isImportedData(node, outOfReach) || isAnswer(node) ? 'imported' : null));
    if (!kind || !runsWithTest(node, fixtures) || !isGiven(node)) return [];
    // These keep all that the test has written, and only add to it.
    const onlyGrows = /^(statement|props|route|request)$/.test(kind);
    const freedom = onlyGrows ? 'free' : freedomOf(node, nameOf(node), literalOf(node));
    if (freedom === 'none' || (kind !== 'literal' && WIRING.test(nameOf(node)))) return [];
    const isOptional =
      node.type === 'ExpressionStatement' ? USER_ACTION.test(chainOf(node.expression)) : mayBeLeftOut(node);
    return [
      {
        node,
        rules: {
          kind,
          name: nameOf(node),
          isOptional,
          isAnswer: isAnswer(node),
          isRoute: isRoute(node, syntax.textOf(node)),
          onlyNumbers: freedom === 'numbers',
          siblings: [],
        },
      },
    ];
  });
  inputs.push(...tests.flatMap(({ steps }) => steps.flatMap((step) => callInputOf(step.subject?.node))));
  for (const { rules } of inputs.filter((input) => input.rules.kind === 'literal')) {
    const others = inputs.filter(
      (other) =>
        other.rules.name === rules.name && other.rules.kind === 'literal' && !other.rules.onlyNumbers,
    );
    rules.siblings = [...new Set(others.map(({ node }) => literalOf(node)))].slice(0, MOST_SIBLINGS);
  }
  return inputs;
}

function literalOf(node: Node): Primitive {
  if (node.type === 'JSXAttribute') return true;
  if (node.type === 'TemplateLiteral') return node.quasis[0]?.value.cooked ?? null;
  return writtenNumberOf(node) ?? (node.type === 'Literal' ? (node.value as Primitive) : null);
}

/** The property or attribute whose value the node is. */
export function holderOf(node: Node): NodeOf<'Property' | 'JSXAttribute'> | null {
  if (node.type === 'JSXAttribute') return node;
  const { parent } = node;
  if (parent?.type === 'JSXExpressionContainer') return holderOf(parent);
  const isValue = (parent?.type === 'Property' || parent?.type === 'JSXAttribute') && parent.value === node;
  return isValue ? parent : null;
}

function kindOf(node: Node, { textOf }: Syntax): InputRules['kind'] | null {
  if (node.parent && writtenNumberOf(node.parent) !== null) return null;
  switch (node.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? null : 'literal';
    case 'Identifier':
      return node.name === 'undefined' && node.parent.type !== 'BinaryExpression' ? 'literal' : null;
    case 'TemplateLiteral':
      if (node.parent.type === 'TaggedTemplateExpression') return null;
      if (node.expressions.length === 0) return 'literal';
      return isRoute(node, textOf(node)) ? 'route' : null;
    case 'CallExpression':
      return isChainedRequest(node) ? 'request' : null;
    case 'UnaryExpression':
    case 'BinaryExpression':
      return writtenNumberOf(node) === null ? null : 'literal';
    case 'JSXAttribute':
      return node.value === null ? 'literal' : null;
    case 'ArrayExpression':
      return node.elements.every((element) => element && element.type !== 'SpreadElement') ? 'array' : null;
    case 'ObjectExpression':
      return 'object';
    case 'JSXOpeningElement':
      return node.name.type === 'JSXIdentifier' && /^[A-Z]/.test(node.name.name) ? 'props' : null;
    case 'MemberExpression': {
      const isEnumMember = /^[A-Z]\w*\.[A-Z]\w*$/.test(chainOf(node)) && node.object.type === 'Identifier';
      const isValue =
        holderOf(node) !== null || (node.parent.type === 'CallExpression' && node.parent.callee !== node);
      return isEnumMember && isValue ? 'member' : null;
    }
    case 'ArrowFunctionExpression': {
      const isFake = holderOf(node) !== null || isMockMaker(node.parent);
      return isFake && (node.async || chainOf(node.body) === 'Promise.resolve') ? 'function' : null;
    }
    default:
      return null;
  }
}

/** A variable of a loop that declares a test for each row. The table is made once, so no trial can change it. */
function isRow(identifier: Node): boolean {
  const holder = ancestorsOf(identifier).find((it) => isFunction(it) || it.type === 'VariableDeclaration');
  const loop = holder?.parent;
  if (loop?.type === 'ForOfStatement') return true;
  const isParameter = holder !== undefined && isFunction(holder) && !contains(holder.body, identifier);
  return isParameter && loop?.type === 'CallExpression' && chainOf(loop).endsWith('.forEach');
}

/** `fixtures.article`, `row.query` or `buildUser()`, where it is handed on. Whether it is plain data shows when the test runs. */
function isImportedData(node: Node, outOfReach: Set<string>): boolean {
  const chain = chainOf(node);
  const isFactory = node.type === 'CallExpression' && /(^|\.)(make|build|create|fake|mock)\w*$/.test(chain);
  const isData =
    isFactory || (/^(Identifier|MemberExpression)$/.test(node.type) && callsAlong(node).length === 0);
  const { parent } = node;
  const isShorthand = parent?.type === 'Property' && parent.shorthand;
  const isArgument = parent?.type === 'CallExpression' && parent.callee !== node && !isMockMaker(parent);
  const isHandedOn = isArgument || holderOf(node) !== null || parent?.type === 'ArrayExpression';
  const isComponent = /^[A-Z][a-z]\w*$/.test(chain);
  return isData && isHandedOn && !isShorthand && !isComponent && outOfReach.has(chain.split('.')[0] ?? '');
}

/** The call that a statement makes, which may take one more argument. */
function callInputOf(subject: Node | undefined): Input[] {
  const node = subject && unwrapped(subject);
  if (node?.type !== 'CallExpression' || !isSafeCall(chainOf(node)) || SETS_UP.test(chainOf(node))) return [];
  const name = lastNameOf(node);
  const rules = { name, isOptional: false, isAnswer: false, onlyNumbers: false, siblings: [] };
  return [{ node, rules: { ...rules, kind: 'call', argumentCount: node.arguments.length } }];
}

function isAnswer(node: Node): boolean {
  const { parent } = node;
  const isArgument = parent?.type === 'CallExpression' && parent.arguments[0] === node;
  return (
    isArgument && node.type !== 'SpreadElement' && !isFunction(node) && GIVES_ANSWER.test(chainOf(parent))
  );
}

/** A test often wraps its steps in `try`, to restore a clock or a mock. */
function withinTry(statement: Node): Node[] {
  return statement.type === 'TryStatement' ? statement.block.body : [statement];
}

function isRepeatable(statement: Node, { nodes }: Syntax): boolean {
  const part = evaluatedBy(statement);
  if (!part || unwrapped(part).type !== 'CallExpression' || isWait(part)) return false;
  const chain = chainOf(part);
  const isSetUp =
    statement.type === 'VariableDeclaration' && (isQuery(part) || isMockMaker(part) || MAKES.test(chain));
  const asserts = nodes.some((node) => isAssertion(node) && contains(statement, node));
  return !isSetUp && !asserts && !SETS_UP.test(chain) && isSafeCall(chain);
}

/** It is evaluated anew for each trial, or belongs to a fixture that can be. */
function runsWithTest(node: Node, fixtures: Fixture[]): boolean {
  if (fixtures.some(({ value }) => contains(value, node))) return true;
  const calls = callsAround(node);
  if (calls.some((call) => isHookCall(call) && !/(beforeEach|setup)$/.test(chainOf(call)))) return false;
  const fn = ancestorsOf(node).find(isFunction);
  return fn !== undefined && !isGroupCall(fn.parent);
}

/** It is a value that goes into the code, not a key, a type, a title, a query or what an assertion expects. */
function isGiven(node: Node): boolean {
  const parent = node.parent as Node;
  if (/^(TS(?!As|Satisfies|NonNull)|Import|Export|SwitchCase|ExpressionStatement)/.test(parent.type))
    return false;
  if (parent.type === 'Property' && (parent.key === node || parent.method)) return false;
  if (parent.type === 'MemberExpression' && parent.property === node) return false;
  const statement = ancestorsOf(node).find(isAssertion);
  const subject = statement && subjectOf(statement);
  if (statement && !(subject && contains(subject.node, node))) return false;
  return !callsAround(node).some(
    (call) => isQuery(call) || (isTestCall(call) && !contains(callbackOf(call) as Node, node)),
  );
}

function mayBeLeftOut(node: Node): boolean {
  const { parent } = node;
  const isLastArgument = parent?.type === 'CallExpression' && parent.arguments.at(-1) === node;
  return holderOf(node) !== null || isLastArgument;
}

function nameOf(node: Node): string {
  if (node.type === 'JSXOpeningElement' && node.name.type === 'JSXIdentifier') return node.name.name;
  const holder = holderOf(node);
  if (holder?.type === 'JSXAttribute') return holder.name.type === 'JSXIdentifier' ? holder.name.name : '';
  if (holder) return holder.key.type === 'Literal' ? String(holder.key.value) : chainOf(holder.key);
  const { parent } = node;
  if (parent?.type === 'VariableDeclarator') return chainOf(parent.id);
  if (parent?.type === 'AssignmentExpression' || parent?.type === 'AssignmentPattern')
    return lastNameOf(parent.left);
  if (parent?.type === 'CallExpression' || parent?.type === 'NewExpression') return lastNameOf(parent);
  const isPart = /^(ArrayExpression|BinaryExpression|LogicalExpression|TS\w+Expression)$/.test(
    parent?.type ?? '',
  );
  return parent && isPart ? nameOf(parent) : '';
}
