// Brings the many ways to write a test to one: a block of statements, each of which can be watched or cut.
import MagicString from 'magic-string';
import { ancestorsOf, isFunction, parseSource } from '../../candidates/syntax.js';
import type { FunctionNode, Node, Syntax } from '../../candidates/syntax.js';
import { isUsableName } from '../../values/script.js';
import { callbackOf, chainOf, contains, isTestCall, type Call } from './calls.js';
import { inlineMocksIn } from './inline-mocks.js';

type Rewrite = (test: Call, fn: FunctionNode, syntax: Syntax, code: MagicString) => void;

const MOST_ROWS = 12;

/** The same tests, still as a person would write them. Throws on a syntax error. */
export function normalize(path: string, text: string): Syntax {
  const rewrites = [
    useBlock,
    expandTable,
    awaitRequest,
    awaitResult,
    dropRequestChecks,
    readBodies,
    nameMocks,
  ];
  let syntax = parseSource(path, text.replaceAll('\r\n', '\n'));
  for (const rewrite of rewrites) {
    const code = new MagicString(syntax.text);
    for (const test of leafTests(syntax)) rewrite(test, callbackOf(test) as FunctionNode, syntax, code);
    if (code.hasChanged()) syntax = parseSource(path, code.toString());
  }
  return syntax;
}

/** The tests that hold no other test. */
export function leafTests({ nodes }: Syntax): Call[] {
  const tests = nodes.filter(isTestCall);
  return tests.filter((test) => !tests.some((other) => other !== test && contains(test, other)));
}

/** The spaces at the start of the node's first line. */
export function indentOf(node: Node, { text }: Syntax): string {
  const lineStart = text.lastIndexOf('\n', node.range[0] - 1) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, node.range[0]))?.[0] ?? '';
}

/** The parameter that the test calls when it has ended, if it has one. */
export function doneParameterOf(test: Call, fn: FunctionNode): string | null {
  const last = fn.params.at(-1);
  if (last?.type !== 'Identifier' || chainOf(test).endsWith('.for')) return null;
  return /^(done|cb|callback|next|end|finish(ed)?)$/.test(last.name) ? last.name : null;
}

const useBlock: Rewrite = (test, fn, syntax, code) => {
  if (fn.body.type === 'BlockStatement') return;
  const indent = indentOf(test, syntax);
  const arrow = syntax.text.lastIndexOf('=>', fn.body.range[0]);
  code.overwrite(arrow, fn.range[1], `=> {\n${indent}  return ${syntax.textOf(fn.body)};\n${indent}}`);
};

/** `test.each([[1, 2]])(title, (a, b) => {…})` becomes one plain test for each row, whose values can then change. */
const expandTable: Rewrite = (test, fn, syntax, code) => {
  const { callee, parent } = test;
  const table =
    callee.type === 'CallExpression' && chainOf(callee).endsWith('.each') ? callee.arguments[0] : null;
  const rows = table?.type === 'TSAsExpression' ? table.expression : table;
  if (rows?.type !== 'ArrayExpression' || parent.type !== 'ExpressionStatement') return;
  const names = fn.params.map((parameter) => syntax.textOf(parameter));
  const cellsOf = (row: Node | null): (Node | null)[] =>
    row?.type === 'ArrayExpression' ? row.elements : [row];
  const isPlain = (row: Node | null): boolean =>
    cellsOf(row).length >= names.length &&
    cellsOf(row).every((cell) => cell && cell.type !== 'SpreadElement');
  const hasOnlyLiterals = rows.elements.every((row) =>
    /^(Literal|(Array|Object|Unary)Expression)$/.test(row?.type ?? ''),
  );
  const hasPlainNames = fn.params.every(({ type }) => /^(Identifier|ObjectPattern)$/.test(type));
  if (!hasOnlyLiterals || !hasPlainNames || !rows.elements.every(isPlain) || rows.elements.length > MOST_ROWS)
    return;

  const indent = indentOf(test, syntax);
  const opening = `${chainOf(test).split('.')[0]}(${syntax.textOf(test.arguments[0] as Node)}, ${fn.async ? 'async ' : ''}() => {`;
  const tests = rows.elements.map((row) => {
    const values = names.map(
      (name, at) => `\n${indent}  const ${name} = ${syntax.textOf(cellsOf(row)[at] as Node)};`,
    );
    return `${opening}${values.join('')}${syntax.textOf(fn.body).slice(1)});`;
  });
  code.overwrite(...parent.range, tests.join(`\n${indent}`));
};

/** A test that ends in supertest's `.expect(200, done)` or `.end(done)` returns the request instead. */
const awaitRequest: Rewrite = (test, fn, syntax, code) => {
  const done = doneParameterOf(test, fn);
  const last = statementsOf(fn).at(-1);
  if (!done || fn.params.length > 1 || last?.type !== 'ExpressionStatement') return;
  const call = last.expression;
  if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression') return;
  const uses = syntax.nodes.filter(
    (node) => node.type === 'Identifier' && node.name === done && contains(fn.body, node),
  );
  const isOnlyUse = uses.length === 1 && uses[0] === call.arguments.at(-1);
  if (!isOnlyUse || !/\.(expect|end)$/.test(chainOf(call))) return;
  const head = fn.type === 'ArrowFunctionExpression' ? '() => ' : 'function () ';
  code.overwrite(fn.range[0], fn.body.range[0], fn.async ? `async ${head}` : head);
  code.appendLeft(last.range[0], 'return ').remove(call.callee.object.range[1], call.range[1]);
};

/** A last `return` becomes a statement like the others, so that an assertion can follow it. */
const awaitResult: Rewrite = (_test, fn, _syntax, code) => {
  const last = statementsOf(fn).at(-1);
  if (last?.type !== 'ReturnStatement' || !last.argument) return;
  const chain = chainOf(last.argument);
  const isImmediate =
    /^(expect|assert)\b/.test(chain) && !/\.(rejects|resolves|doesNotReject|eventually)/.test(chain);
  const awaits = !isImmediate && last.argument.type !== 'AwaitExpression';
  code.overwrite(last.range[0], last.range[0] + 'return '.length, awaits ? 'await ' : '');
  if (awaits && !fn.async) code.appendLeft(fn.range[0], 'async ');
};

/** supertest's `.expect(201)` would throw on a changed input, and with it the response would be lost. */
const dropRequestChecks: Rewrite = (_test, fn, syntax, code) => {
  for (const node of syntax.nodes) {
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || !contains(fn, node))
      continue;
    const isCheck = /\.(get|post|put|patch|del|delete|head|options)\.(.+\.)?expect$/.test(chainOf(node));
    const mayEndRequest = node.arguments.some((argument) => /^(done|cb|callback)$/.test(chainOf(argument)));
    const hasCallback = node.arguments.length > 1 && callbackOf(node) !== undefined;
    if (isCheck && !mayEndRequest && !hasCallback) code.remove(node.callee.object.range[1], node.range[1]);
  }
};

/** The body of `const response = await fetch(…)` shows only once it is read. */
const readBodies: Rewrite = (_test, fn, syntax, code) => {
  const text = syntax.textOf(fn);
  for (const statement of statementsOf(fn)) {
    const name = /^const (\w+) = await fetch\(/.exec(syntax.textOf(statement))?.[1];
    if (name === undefined) continue;
    const uses = text.match(new RegExp(`\\b${name}\\b(\\.\\w+)?`, 'g'))?.slice(1) ?? [];
    const isUnread = uses.every((use) => /\.(status|statusText|ok|headers|url)$/.test(use));
    if (!isUnread || text.includes(`${name}Text`)) continue;
    const end = syntax.textOf(statement).endsWith(';') ? ';' : '';
    const line = `const ${name}Text = await ${name}.text()${end}`;
    code.appendLeft(statement.range[1], `\n${indentOf(statement, syntax)}${line}`);
  }
};

/** `<Form onSave={vi.fn()} />` gets a variable for its mock, so that a test can assert on it. */
const nameMocks: Rewrite = (_test, fn, syntax, code) => {
  const taken = new Set(syntax.nodes.filter(isVariable).map(chainOf));
  for (const statement of statementsOf(fn)) {
    for (const { node, wish, source } of inlineMocksIn(statement, syntax)) {
      const name = [wish, `${wish}Mock`].find((it) => isUsableName(it) && !taken.has(it));
      if (!name || ancestorsOf(node).find(isFunction) !== fn) continue;
      taken.add(name);
      code.appendLeft(statement.range[0], `const ${name} = ${source};\n${indentOf(statement, syntax)}`);
      code.overwrite(...node.range, name);
    }
  }
};

function isVariable(node: Node): boolean {
  const { parent } = node;
  const isKey = parent?.type === 'Property' && parent.key === node && !parent.shorthand;
  const isMember = parent?.type === 'MemberExpression' && parent.property === node;
  return node.type === 'Identifier' && !isKey && !isMember;
}

function statementsOf({ body }: FunctionNode): Node[] {
  return body.type === 'BlockStatement' ? body.body : [];
}
