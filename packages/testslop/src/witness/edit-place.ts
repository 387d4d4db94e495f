// What stands at an edit and around it, for the searches to steer by.
import { anchorOf, type Candidate } from '../candidates/candidates.js';
import { variablesOf } from '../candidates/scopes.js';
import { ancestorsOf, isComparison, isFunction, isStatement, type Node } from '../candidates/syntax.js';

export const UNMOVED = 'no input that could be changed moves the compared value far enough.';

export function rangeOf({ start, original }: Candidate): [number, number] {
  return [start, start + original.length];
}

/** The smallest node that has the whole edit in it. */
export function nodeHolding(candidate: Candidate): Node | undefined {
  const [start, end] = rangeOf(candidate);
  return candidate.source.syntax.nodes.findLast(({ range }) => range[0] <= start && end <= range[1]);
}

/** It matters only where the operands of its comparison meet. */
export function movesBoundary({ kind }: Candidate): boolean {
  return kind.name === 'boundary' || kind.name === 'threshold';
}

/** It is in a React component or hook, which cannot be called outside a render. */
export function needsRender({ source, start }: Candidate): boolean {
  const { syntax } = source;
  const outermost = syntax.nodes.find(
    (node) => isFunction(node) && node.range[0] <= start && start < node.range[1],
  );
  const isInClass = syntax.nodes.some(
    (node) =>
      node.type === 'ClassDeclaration' &&
      node.range[0] <= start &&
      start < node.range[1] &&
      /(^|\.)(Pure)?Component$/.test(node.superClass ? syntax.textOf(node.superClass) : ''),
  );
  const isReact = /['"]react['"]/.test(syntax.text) || /\.[jt]sx$/.test(source.path);
  const usesHooks = outermost !== undefined && /\buse[A-Z]\w*[(<]/.test(syntax.textOf(outermost));
  return isReact && (usesHooks || isInClass);
}

/** The nodes of the changed file, those in the edit first, and then by their distance from it or from its uses. */
export function nodesAround(candidate: Candidate): Node[] {
  const ranges = [rangeOf(candidate), ...usesOf(candidate).map(({ range }) => range)];
  const distance = ({ range }: Node): number =>
    Math.min(...ranges.map(([start, end]) => Math.max(start - range[1], range[0] - end, 0)));
  return candidate.source.syntax.nodes
    .map((node) => ({ node, distance: distance(node) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ node }) => node);
}

/** The comparisons that the edit is part of or feeds, by the offset of their right side. */
export function ownComparisonsOf(candidate: Candidate): number[] {
  const ranges = [rangeOf(candidate), ...usesOf(candidate).map(({ range }) => range)];
  return candidate.source.syntax.nodes
    .filter(isComparison)
    .filter(({ range }) => ranges.some(([start, end]) => start < range[1] && range[0] < end))
    .map(({ right }) => right.range[0]);
}

/** The comparison whose boundary the edit moves. */
export function editedComparisonOf(candidate: Candidate): number | null {
  const [start, end] = rangeOf(candidate);
  const node = candidate.source.syntax.nodes
    .filter(isComparison)
    .find(({ range }) => range[0] === start && range[1] === end);
  return node && movesBoundary(candidate) ? node.right.range[0] : null;
}

/** The edit, or a use of the edited variable, is a quantity in a function that reads the time. */
export function readsClock(candidate: Candidate): boolean {
  const { syntax } = candidate.source;
  const isQuantity = /^(boundary|threshold|number|arithmetic|default-value)$/.test(candidate.kind.name);
  const ranges = [rangeOf(candidate), ...usesOf(candidate).map(({ range }) => range)];
  const functions = ranges.map(([start, end]) =>
    syntax.nodes.find((node) => isFunction(node) && node.range[0] <= start && end <= node.range[1]),
  );
  const texts = isQuantity ? functions.map((fn) => (fn ? syntax.textOf(fn) : '')) : [];
  return [candidate.original, ...texts].some((text) => /\b(Date(\.now)?|dayjs|moment)\(\)/.test(text));
}

/** The statements and functions of which one must run for the edit to matter. Empty where that cannot be told. */
export function anchorsOf(candidate: Candidate): number[] {
  const [start, end] = rangeOf(candidate);
  const inside = candidate.source.syntax.nodes.filter(
    (node) => isStatement(node) && start <= node.range[0] && node.range[1] <= end,
  );
  const anchors = (inside.length > 0 ? inside : usesOf(candidate)).map(anchorOf);
  if (inside.length === 0 && candidate.anchor !== null) return [candidate.anchor];
  return anchors.includes(null) ? [] : [...new Set(anchors as number[])];
}

/** The name of the property or variable whose value the edit is in. */
export function constantAround(candidate: Candidate): string | null {
  const [start, end] = rangeOf(candidate);
  const holder = candidate.source.syntax.nodes.findLast(
    ({ type, range }) => /^(Property|VariableDeclarator)$/.test(type) && range[0] <= start && end <= range[1],
  );
  const name = holder?.type === 'Property' ? holder.key : holder?.type === 'VariableDeclarator' && holder.id;
  return name && name.type === 'Identifier' ? name.name : null;
}

/** Where the file reads the variable whose value the edit is in. */
function usesOf(candidate: Candidate): Node[] {
  const { syntax } = candidate.source;
  const holder = nodeHolding(candidate);
  const declaration =
    holder &&
    [holder, ...ancestorsOf(holder)].find((node) => isFunction(node) || node.type === 'VariableDeclaration');
  if (declaration?.type !== 'VariableDeclaration') return [];
  const names = new Set<Node>(declaration.declarations.map(({ id }) => id));
  return variablesOf(syntax).flatMap(({ identifier, uses }) => (names.has(identifier) ? uses : []));
}
