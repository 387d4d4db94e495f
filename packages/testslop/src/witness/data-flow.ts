// Follows the values that an edit reads back to where they come from, within the changed file.
import type { Candidate } from '../candidates/candidates.js';
import { isExcluded } from '../candidates/exclusions.js';
import { variablesOf, type Variable } from '../candidates/scopes.js';
import { ancestorsOf, isFunction, isStatement, type Node, type Syntax } from '../candidates/syntax.js';
import { nodeHolding, nodesAround, rangeOf } from './edit-place.js';

interface Index {
  /** The place of each node in `Syntax.nodes`, where its descendants follow it. */
  places: Map<Node, number>;
  /** By each of their uses. */
  variables: Map<Node, Variable>;
  /** What is assigned to each member of `this`. */
  members: Map<string, Node[]>;
}

const MOST_STEPS = 5;
const MOST_NODES_OF_EXPRESSION = 150;
const MOST_NODES = 300;
const NEAREST_NODES = 400;

const indexes = new WeakMap<Syntax, Index>();
/** Each search asks for them, and finding them sorts the whole file. */
const nodesByEdit = new WeakMap<Candidate, Node[]>();

/** The nodes that feed the edit, and then those that only stand near it. */
export function nodesThatMatter(candidate: Candidate): Node[] {
  const known = nodesByEdit.get(candidate);
  if (known) return known;
  const all = new Set([...nodesFeeding(candidate), ...nodesAround(candidate).slice(0, NEAREST_NODES)]);
  const nodes = [...all].filter((node) => !isExcluded(node, candidate.source.syntax));
  nodesByEdit.set(candidate, nodes);
  return nodes;
}

/** The nodes of the edit, of the conditions around it and of all that they are computed from, the nearest first. */
function nodesFeeding(candidate: Candidate): Node[] {
  const { syntax } = candidate.source;
  const holder = nodeHolding(candidate);
  const around = holder ? [wholeExpressionOf(holder), ...guardsOf(holder)] : [];
  return [...new Set([...originsOf(editedNodesOf(candidate), syntax), ...originsOf(around, syntax)])];
}

/** Whether the edited code is computed from a parameter or from `this`. */
export function readsInput(candidate: Candidate): boolean {
  const { syntax } = candidate.source;
  const { variables } = indexOf(syntax);
  return originsOf(editedNodesOf(candidate), syntax).some(
    (node) => node.type === 'ThisExpression' || variables.get(node)?.kind === 'parameter',
  );
}

function editedNodesOf(candidate: Candidate): Node[] {
  const [start, end] = rangeOf(candidate);
  const isInside = ({ range }: Node): boolean => start <= range[0] && range[1] <= end;
  const { nodes } = candidate.source.syntax;
  return nodes.filter((node) => isInside(node) && !(node.parent && isInside(node.parent)));
}

/** The nodes of the expressions, and then those of the expressions that give their variables a value. */
export function originsOf(expressions: Node[], syntax: Syntax): Node[] {
  const found = new Set<Node>();
  let wave = expressions;
  for (let step = 0; step < MOST_STEPS && found.size < MOST_NODES; step++) {
    const news = wave.flatMap((node) => nodesIn(node, syntax)).filter((node) => !found.has(node));
    for (const node of news) found.add(node);
    wave = [...new Set(news.flatMap((node) => valuesOf(node, syntax)))];
  }
  return [...found];
}

function nodesIn(root: Node, syntax: Syntax): Node[] {
  const place = indexOf(syntax).places.get(root) ?? 0;
  return syntax.nodes
    .slice(place, place + MOST_NODES_OF_EXPRESSION)
    .filter(({ range }) => root.range[0] <= range[0] && range[1] <= root.range[1]);
}

/** A number or an operator says little without the expression that it stands in. */
function wholeExpressionOf(node: Node): Node {
  const { parent } = node;
  const isPart = /^(Binary|Logical|Unary|Conditional|Call|Member|Chain)Expression$/.test(parent?.type ?? '');
  return parent && isPart ? wholeExpressionOf(parent) : node;
}

/** The conditions that decide whether a node runs, the nearest first. */
function guardsOf(node: Node): Node[] {
  const path = [node, ...ancestorsOf(node)];
  return path.flatMap((child): Node[] => {
    const { parent } = child;
    switch (parent?.type) {
      case 'IfStatement':
      case 'ConditionalExpression':
      case 'WhileStatement':
        return [parent.test];
      case 'LogicalExpression':
        return [parent.left];
      case 'SwitchCase':
        return [parent.parent.discriminant, ...(parent.test ? [parent.test] : [])];
      case 'ForOfStatement':
        return [parent.right];
      default:
        return [];
    }
  });
}

/** The expressions that a variable, or a member of `this`, gets its value from. */
function valuesOf(node: Node, syntax: Syntax): Node[] {
  const { variables, members } = indexOf(syntax);
  const variable = variables.get(node);
  if (!variable) return members.get(memberNameOf(node) ?? '') ?? [];
  const assigned = variable.uses.flatMap(({ parent, range }) =>
    parent?.type === 'AssignmentExpression' && parent.left.range[0] === range[0]
      ? [parent.right, ...guardsOf(parent).slice(0, 1)]
      : [],
  );
  return [...declaredValuesOf(variable, syntax), ...assigned];
}

function declaredValuesOf({ identifier, kind }: Variable, syntax: Syntax): Node[] {
  const path = [identifier, ...ancestorsOf(identifier)];
  const end = path.findIndex((it) => it.type === 'VariableDeclarator' || isFunction(it) || isStatement(it));
  const holder = path[end];
  const key = path.slice(0, end).find(({ type }) => type === 'Property');
  const keys = key ? [key] : [];
  if (holder?.type === 'VariableDeclarator') {
    const loop = holder.parent.parent;
    const value = loop?.type === 'ForOfStatement' ? loop.right : holder.init;
    return value ? [...keys, value] : keys;
  }
  if (!holder || !isFunction(holder)) return [];
  if (kind === 'function') return [holder.body];
  return [...keys, ...argumentsOf(holder, (holder.params as Node[]).indexOf(path[end - 1] as Node), syntax)];
}

/** What the file itself hands to a function: arguments, or the list whose method takes it. */
function argumentsOf(fn: Node, position: number, syntax: Syntax): Node[] {
  const { parent } = fn;
  if (parent?.type === 'CallExpression')
    return parent.callee.type === 'MemberExpression' ? [parent.callee.object] : [];
  const name = parent?.type === 'VariableDeclarator' ? parent.id : 'id' in fn ? fn.id : null;
  const uses = variablesOf(syntax).find(({ identifier }) => identifier === name)?.uses ?? [];
  return uses.flatMap((use): Node[] => {
    const argument = use.parent?.type === 'CallExpression' ? use.parent.arguments[position] : undefined;
    return argument && argument !== use ? [argument] : [];
  });
}

/** The `size` of `this.size`. */
export function memberNameOf(node: Node): string | null {
  const isOwn = node.type === 'MemberExpression' && node.object.type === 'ThisExpression' && !node.computed;
  return isOwn && 'name' in node.property ? node.property.name : null;
}

function indexOf(syntax: Syntax): Index {
  const index = indexes.get(syntax) ?? {
    places: new Map(syntax.nodes.map((node, place) => [node, place])),
    variables: new Map(variablesOf(syntax).flatMap((it) => it.uses.map((use) => [use, it] as const))),
    members: membersOf(syntax),
  };
  indexes.set(syntax, index);
  return index;
}

function membersOf({ nodes, textOf }: Syntax): Map<string, Node[]> {
  const members = new Map<string, Node[]>();
  const add = (name: string | null, value: Node | null): void => {
    if (name !== null && value) members.set(name, [...(members.get(name) ?? []), value]);
  };
  for (const node of nodes) {
    if (node.type === 'AssignmentExpression') add(memberNameOf(node.left), node.right);
    const isMember = node.type === 'PropertyDefinition' || node.type === 'MethodDefinition';
    if (isMember || (node.type === 'Property' && node.method)) add(textOf(node.key), node.value);
  }
  return members;
}
