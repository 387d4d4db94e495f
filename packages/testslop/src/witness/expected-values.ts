// Reads from the changed file which values it expects under which names.
import { numberOf, type Node, type Syntax } from '../candidates/syntax.js';
import { originsOf } from './data-flow.js';
import { readProperty, shortString } from './module-facts.js';

const MOST_CHECKS = 12;
const MOST_VALUES = 5;
const LOOKS_FOR = /^(includes|has|startsWith|endsWith|indexOf)$/;

/**
 * For each property or variable, the words and numbers against which `nodes` check it or what is made from it.
 * `const modes = parse(show); modes.includes('all')` gives `all` for `modes` and for `show`.
 */
export function expectedValuesIn(nodes: Node[], syntax: Syntax): Record<string, (string | number)[]> {
  const expected = new Map<string, (string | number)[]>();
  const checks = nodes.flatMap(sidesOf).slice(0, 2 * MOST_CHECKS);
  for (const [checked, against] of checks) {
    const values = constantsOf(against, syntax);
    if (values.length === 0) continue;
    for (const name of originsOf([checked], syntax).flatMap((node) => nameAt(node) ?? [])) {
      const known = expected.get(name) ?? [];
      expected.set(name, [...new Set([...known, ...values])].slice(0, MOST_VALUES));
    }
  }
  return Object.fromEntries(expected);
}

/** The two sides of a check, both ways round. */
function sidesOf(node: Node): [Node, Node][] {
  const bothWays = (one: Node, other: Node): [Node, Node][] => [
    [one, other],
    [other, one],
  ];
  if (node.type === 'BinaryExpression' && /^[!=]==?$/.test(node.operator))
    return node.left.type === 'UnaryExpression' ? [] : bothWays(node.left, node.right);
  if (node.type === 'SwitchCase' && node.test) return [[node.parent.discriminant, node.test]];
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  const { object, property } = node.callee;
  const [wanted] = node.arguments;
  const isSearch = property.type === 'Identifier' && LOOKS_FOR.test(property.name);
  return isSearch && wanted ? bothWays(object, wanted) : [];
}

/** A literal, or the items of a list or a set, also through the name of a constant. */
function constantsOf(node: Node, syntax: Syntax): (string | number)[] {
  const [, ...origins] = node.type === 'Identifier' ? originsOf([node], syntax) : [];
  let value = origins[0] ?? node;
  if (value.type === 'TSAsExpression') value = value.expression;
  if (value.type === 'NewExpression') value = value.arguments[0] ?? value;
  const items: (Node | null)[] = value.type === 'ArrayExpression' ? value.elements : [value];
  return items.flatMap((item) => (item && (shortString(item) ?? numberOf(item))) ?? []);
}

function nameAt(node: Node): string | null {
  return node.type === 'Identifier' ? node.name : readProperty(node);
}
