// Writes a trial's changes into the test file.
import type MagicString from 'magic-string';
import type { Node } from '../../candidates/syntax.js';
import type { Change, Given, MockStyle } from '../../protocol/by-test.js';
import { AT_START } from '../../values/looks.js';
import { printKey, printValue, quote } from '../../values/print.js';
import { evaluatedBy, type Call } from './calls.js';
import { holderOf, type Input } from './inputs.js';
import { indentOf } from './normalize.js';
import type { Test, TestFile } from './test-file.js';

const LONGEST_LIST_WRITTEN_OUT = 3;
const FAILURE = "new Error('failed')";
const MADE = {
  undefined: 'undefined',
  list: '[]',
  filled: '[{}]',
  object: '{}',
  function: '() => {}',
  date: 'new Date(0)',
  error: FAILURE,
  nan: 'NaN',
};
const SILENCE = 'new Promise(() => {})';
const ANSWERS: Record<'reject' | 'stall', Record<MockStyle, string>> = {
  reject: {
    jest: `.mockRejectedValueOnce(${FAILURE})`,
    sinon: `.onFirstCall().rejects(${FAILURE})`,
    node: `.mock.mockImplementationOnce(() => Promise.reject(${FAILURE}))`,
  },
  stall: {
    jest: `.mockReturnValueOnce(${SILENCE})`,
    sinon: `.onFirstCall().returns(${SILENCE})`,
    node: `.mock.mockImplementationOnce(() => ${SILENCE})`,
  },
};

/** The inner changes go first, since an outer one may copy their text. */
export function applyChanges(changes: Change[], test: Test, file: TestFile, code: MagicString): void {
  const sizeOf = (change: Change): number => {
    const [start, end] = 'input' in change ? inputOf(change, file).node.range : [0, Infinity];
    return end - start;
  };
  for (const change of changes.toSorted((a, b) => sizeOf(a) - sizeOf(b)))
    applyChange(change, test, file, code);
}

/** Statements that run what a statement evaluates, this many times. */
export function turnsOf(statement: Node, times: number, code: MagicString): string[] {
  const turn = `${code.slice(...(evaluatedBy(statement) as Node).range)};`;
  return times > 2 ? [`for (let i = 0; i < ${times}; i++) ${turn}`] : Array<string>(times).fill(turn);
}

export function inputOf({ input }: { input: number }, { inputs }: TestFile): Input {
  return inputs[input] as Input;
}

function applyChange(change: Change, test: Test, file: TestFile, code: MagicString): void {
  // These depend on the runner, or are written with the new assertion.
  if (change.kind === 'act' || change.kind === 'freeze' || change.kind === 'spy') return;
  const indent = `${indentOf(test.call, file.syntax)}  `;
  if (change.kind === 'environment' || change.kind === 'storage') {
    const statement =
      change.kind === 'storage'
        ? `localStorage.setItem(${quote(change.name)}, ${quote(change.value)});`
        : `process.env.${change.name} = ${quote(change.value)};`;
    code.appendLeft(test.body.range[0] + 1, `\n${indent}${statement}`);
    return;
  }
  if ('mock' in change) {
    const step = test.steps.find(({ node }) => node.range[0] === change.after);
    const at = change.after === AT_START || !step ? test.body.range[0] + 1 : step.node.range[1];
    const { text } = file.syntax;
    const needsCast = /\.[cm]?tsx?$/.test(file.path) && !text.includes(`${change.mock}.mock`);
    const semicolon = text[at - 1] === ';' || text[at - 1] === '{' ? '' : ';';
    const mock = needsCast ? `${semicolon}(${change.mock} as any)` : change.mock;
    code.appendRight(at, `\n${indent}${mock}${answerOf(change)};`);
    return;
  }

  const { node } = inputOf(change, file);
  switch (change.kind) {
    case 'set':
      return setValue(node, sourceOf(change.value), code);
    case 'omit':
      return omit(node, file, code);
    case 'member':
      return setValue(node, file.syntax.textOf(node).replace(/\w+$/, change.key), code);
    case 'append':
      return append(node as Call, sourceOf(change.value), code);
    case 'query': {
      const written = code.slice(...node.range);
      const separator = change.isFirst && !/\?[\w-]+=/.test(written) ? '?' : '&';
      const parameter = `${separator}${change.key}=${change.value}`;
      return setValue(node, written.slice(0, -1) + parameter + written.slice(-1), code);
    }
    case 'header':
      code.appendLeft(node.range[1], `.set(${quote(change.key)}, ${quote(change.value)})`);
      return;
    case 'fail':
      return setValue(node, `() => Promise.reject(${FAILURE})`, code);
    case 'override':
      return setValue(
        node,
        `{ ...${code.slice(...node.range)}, ${printKey(change.key)}: ${sourceOf(change.value)} }`,
        code,
      );
    case 'resize':
      return setValue(node, resized(node, change.length, code), code);
    case 'add':
      return add(node, change.key, sourceOf(change.value), code);
    case 'repeat': {
      const isDeclaration = node.type === 'VariableDeclaration';
      const turns = turnsOf(node, change.times - Number(isDeclaration), code);
      const statements = isDeclaration ? [...turns, code.slice(...node.range)] : turns;
      code.overwrite(...node.range, statements.join(`\n${indent}`));
    }
  }
}

function answerOf(change: Extract<Change, { mock: string }>): string {
  if (change.kind === 'answer')
    return `.mock${change.isAwaited ? 'Resolved' : 'Return'}Value(${sourceOf(change.value)})`;
  return '.mockResolvedValueOnce(undefined)'.repeat(change.skipped ?? 0) + ANSWERS[change.kind][change.style];
}

function setValue(node: Node, source: string, code: MagicString): void {
  if (node.type === 'JSXAttribute') code.appendLeft(node.range[1], `={${source}}`);
  else if (node.parent?.type !== 'JSXAttribute') code.overwrite(...node.range, source);
  else
    code.overwrite(...node.range, /^'[^'"\\&]*'$/.test(source) ? source.replaceAll("'", '"') : `{${source}}`);
}

function omit(node: Node, { syntax }: TestFile, code: MagicString): void {
  const holder = holderOf(node);
  // Beside a spread, the value must still override what that brings.
  const siblings: Node[] = !holder
    ? []
    : holder.type === 'Property'
      ? holder.parent.properties
      : holder.parent.attributes;
  if (!holder || siblings.some(({ type }) => type.includes('Spread')))
    return setValue(node, 'undefined', code);
  const [start, end] = holder.range;
  const spaces = /\s*$/.exec(syntax.text.slice(0, start))?.[0] ?? '';
  const comma = /^\s*,/.exec(syntax.text.slice(end))?.[0] ?? '';
  code.remove(start - spaces.length, end + comma.length);
}

function resized(node: Node, length: number, code: MagicString): string {
  const items =
    node.type === 'ArrayExpression' ? node.elements.map((item) => code.slice(...(item as Node).range)) : [];
  const last = items.at(-1) ?? '';
  const missing = Math.max(length - items.length, 0);
  const filler =
    missing > LONGEST_LIST_WRITTEN_OUT
      ? [`...Array.from({ length: ${missing} }, () => ${last.startsWith('{') ? `(${last})` : last})`]
      : Array.from({ length: missing }, () => last);
  return `[${[...items.slice(0, length), ...filler].join(', ')}]`;
}

function append(call: Call, source: string, code: MagicString): void {
  const last = call.arguments.at(-1);
  code.appendRight(last ? last.range[1] : call.range[1] - 1, last ? `, ${source}` : source);
}

function add(node: Node, key: string, source: string, code: MagicString): void {
  if (node.type === 'JSXOpeningElement') {
    code.appendLeft(
      (node.typeArguments ?? node.name).range[1],
      source === 'true' ? ` ${key}` : ` ${key}={${source}}`,
    );
    return;
  }
  const isEmpty = node.type === 'ObjectExpression' && node.properties.length === 0;
  code.appendLeft(node.range[0] + 1, ` ${printKey(key)}: ${source}${isEmpty ? ' ' : ','}`);
}

export function sourceOf(value: Given): string {
  if (typeof value === 'object' && value?.made === 'item') return `[${sourceOf(value.value)}]`;
  if (typeof value === 'object' && value !== null)
    return value.made === 'entry' ? `{ ${printKey(value.key)}: ${sourceOf(value.value)} }` : MADE[value.made];
  return typeof value === 'string' ? printValue({ kind: 'string', value }) : String(value);
}
