import { operatorRange, type Node, type Syntax } from '../syntax.js';

/** Replaces `range` with `text`. The report shows the whole of `node`, which contains the range. */
export interface Edit {
  node: Node;
  range: [number, number];
  text: string;
  /** Strings that may tell the two versions apart. */
  hints?: string[];
}

export interface EditKind {
  name: string;
  /** Its edits cannot change any type, so the compiler need not be asked. */
  keepsTypes?: boolean;
  editsOf: (node: Node, syntax: Syntax) => Edit[];
}

export function replaceNode(node: Node, text: string, shown: Node = node): Edit {
  return { node: shown, range: node.range, text };
}

export function replaceOperator(
  node: Node & { left: Node; operator: string },
  text: string,
  syntax: Syntax,
): Edit {
  return { node, range: operatorRange(syntax.text, node), text };
}

/** A number as source text that is safe in the place of `node`: `a-0` must not become `a--1`. */
export function numberText(value: number, node: Node, syntax: Syntax): string {
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
  const { parent } = node;
  const bindsTighter =
    (parent?.type === 'MemberExpression' && parent.object === node) ||
    (parent?.type === 'BinaryExpression' && parent.operator === '**');
  return value < 0 && (bindsTighter || syntax.text[node.range[0] - 1] === '-') ? `(${text})` : text;
}
