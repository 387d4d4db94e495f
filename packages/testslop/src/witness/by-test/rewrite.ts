import MagicString from 'magic-string';
import { ancestorsOf, type Node } from '../../candidates/syntax.js';
import { usesModuleSyntax } from '../module-facts.js';
import { callbackOf, chainOf, contains, evaluatedBy, isHookCall, isWait, type Call } from './calls.js';
import type { Fixture } from './fixtures.js';
import type { Input } from './inputs.js';
import type { Step, Test, TestFile } from './test-file.js';

/** Only a name that starts with `mock` may be used inside one of jest's module mocks. */
const SESSION = 'mockTestslop()';
const TRIAL = 'testslopTrial';

/**
 * The test file as the search runs it. Every input comes from the guest's session, each statement is reported to the
 * running trial, and an assertion that fails is noted and passed over. `session` is an expression that opens it.
 */
export function rewrite(file: TestFile, session: string): string {
  const { syntax } = file;
  const code = new Wrapper(syntax.text);
  const first = syntax.program.body[0]?.range[0] ?? 0;
  // After the comments at the top, which may choose the test's environment.
  code.insert(first, '/* eslint-disable */\n// @ts-nocheck\n');

  for (const hook of syntax.nodes.filter(isHookCall)) rewriteHook(hook, code);
  for (const fixture of file.fixtures) rewriteFixture(fixture, file, code);
  for (const test of file.tests) rewriteTest(test, file, code);
  for (const [index, input] of file.inputs.entries()) rewriteInput(input, index, file, code);
  for (const { subject } of file.tests.flatMap(({ steps }) => steps)) {
    if (subject) code.wrap(subject.node.range, ` ${TRIAL}.${subject.mode}(`, ')');
  }
  for (const node of syntax.nodes) shortenWait(node, code);

  const awaited = file.mockedModules.filter(({ load }) => load.startsWith('await '));
  const library = file.testingLibrary;
  const opened = library ? `${session}.withLibrary(() => ({ ...testslopLibrary }))` : session;
  const libraryImport = usesModuleSyntax(syntax)
    ? `import * as testslopLibrary from ${library};`
    : `var testslopLibrary = require(${library});`;
  return [
    code.toString(),
    `;function mockTestslop() { return mockTestslop.session || (mockTestslop.session = ${opened}); }`,
    ...(library ? [libraryImport] : []),
    ...awaited.map(({ name, load }) => `const ${name} = ${load}.catch(() => {});`),
    '',
  ].join('\n');
}

/** Wraps that are made later go inside those made earlier around the same text. */
class Wrapper {
  private readonly code: MagicString;
  private readonly wraps: { range: [number, number]; before: string; after: string }[] = [];

  constructor(text: string) {
    this.code = new MagicString(text);
  }

  wrap(range: [number, number], before: string, after: string): void {
    this.wraps.push({ range, before, after });
  }

  insert(at: number, text: string): void {
    this.code.appendLeft(at, text);
  }

  replace(range: [number, number], text: string): void {
    this.code.update(...range, text);
  }

  toString(): string {
    const outermostFirst = this.wraps.toSorted((a, b) => a.range[0] - b.range[0] || b.range[1] - a.range[1]);
    for (const { range, before, after } of outermostFirst) {
      this.code.appendRight(range[0], before).prependLeft(range[1], after);
    }
    return this.code.toString();
  }
}

function rewriteHook(hook: Call, code: Wrapper): void {
  const fn = callbackOf(hook);
  const when = /(beforeEach|setup)$/.test(chainOf(hook))
    ? 'before'
    : /(afterEach|teardown)$/.test(chainOf(hook))
      ? 'after'
      : null;
  if (!fn || !when || fn.params.length > 0) return;
  code.wrap(fn.range, `${SESSION}.hook('${when}', `, ')');
}

function rewriteFixture({ name, statement, value }: Fixture, { fixtures }: TestFile, code: Wrapper): void {
  const start = statement.range[0];
  if ('kind' in statement && statement.kind === 'const') code.replace([start, start + 'const'.length], 'let');
  const used = fixtures
    .filter(({ uses }) => uses.some((use) => contains(value, use)))
    .map((other) => other.name);
  const opening = `${SESSION}.fixture('${name}', ${JSON.stringify(used)}, () => (`;
  code.wrap(value.range, opening, `), (testslopValue) => { ${name} = testslopValue; })`);
}

function rewriteTest(test: Test, file: TestFile, code: Wrapper): void {
  const { call, body, done } = test;
  const id = call.range[0];
  code.wrap(call.range, `${SESSION}.declare(${id}, () => `, ')');
  const concurrent = /\.concurrent\b/.exec(file.syntax.textOf(call.callee));
  if (concurrent) code.replace([id + concurrent.index, id + concurrent.index + concurrent[0].length], '');

  const opening = done
    ? `{ ${SESSION}.runWithCallback(${id}, ${done}, (${TRIAL}, ${done}) => `
    : `{ return ${SESSION}.run(${id}, async (${TRIAL}) => `;
  code.wrap(body.range, opening, '); }');
  for (const block of new Set([body, ...test.steps.map(({ node }) => node.parent as Node)])) {
    const start = block === body ? ` ${TRIAL}.start(${readersName(body)});` : '';
    code.insert(block.range[0] + 1, `const ${readersName(block)} = ${readersOf(block, test, file)};${start}`);
  }
  for (const step of test.steps) rewriteStep(step, test, file, code);
}

function rewriteStep({ node, role, subject }: Step, test: Test, { syntax }: TestFile, code: Wrapper): void {
  const id = node.range[0];
  const enter = node.parent === test.body ? `;${TRIAL}.enter(${id});` : ';';
  const changesNothing =
    role !== 'action' &&
    role !== 'wait' &&
    !/\(.*\(.*\).*\)\s*\.|\bawait\b|^(?!expect\()/s.test(syntax.textOf(node));
  const look = `;${TRIAL}.look(${id}${changesNothing ? '' : `, ${readersName(node.parent as Node)}`});`;
  if (role === 'action') code.wrap(node.range, enter, look);
  else
    code.wrap(
      node.range,
      `${enter}try {`,
      `} catch (testslopError) { ${TRIAL}.fail(${id}, testslopError); }${look}`,
    );

  if (role === 'dropped') {
    // Only its subject runs: a snapshot would be written or compared.
    const [from, to] = subject?.node.range ?? [id, id];
    if (from > id) code.replace([id, from], '(');
    code.replace([to, node.range[1]], from > id ? ');' : ';');
  }
}

function readersName(block: Node): string {
  return `testslopReaders${block.range[0]}`;
}

/** Source for the list of all that a block can read, the nearest first. */
function readersOf(block: Node, test: Test, file: TestFile): string {
  const scopes = [block, ...ancestorsOf(block)];
  const visible = scopes.flatMap((scope) => file.variables.filter((variable) => variable.scope === scope));
  const readers = new Map<string, string>();
  const add = (expression: string, read: string, holds: string): void => {
    if (!readers.has(expression))
      readers.set(expression, `[${JSON.stringify(expression)}, () => ${read}, '${holds}']`);
  };
  for (const { name, kind, identifier, isUsedAsValue } of visible) {
    const declarator = ancestorsOf(identifier).find((node) => node.type === 'VariableDeclarator');
    const isImport =
      kind === 'import' || (declarator?.init && chainOf(declarator.init).startsWith('require'));
    if (/^(jest|vi|expect|assert|test|it|t|describe|React|screen|sinon)$/.test(name)) continue;
    // Reading an import of a type would make it a real import.
    if (
      isImport
        ? isUsedAsValue
        : kind === 'variable' || (kind === 'parameter' && contains(test.body, identifier))
    )
      add(name, name, isImport ? 'mocks' : contains(test.body, identifier) ? 'own' : 'shared');
  }
  for (const spy of file.spies) add(spy, spy, 'mocks');
  for (const { name, load } of file.mockedModules)
    add(name, load.startsWith('await ') ? name : load, 'mocks');
  return `[${[...readers.values()].join(', ')}]`;
}

function rewriteInput({ node, rules }: Input, index: number, { syntax }: TestFile, code: Wrapper): void {
  const read = `${SESSION}.input(${index}, `;
  if (node.type === 'VariableDeclaration') {
    const value = evaluatedBy(node) as Node;
    const awaits = syntax.nodes.some((it) => it.type === 'AwaitExpression' && contains(value, it));
    const repeat = awaits ? `await ${SESSION}.repeatAsync(${index}, async` : `${SESSION}.repeat(${index},`;
    code.wrap(value.range, ` ${repeat} () => `, ')');
  } else if (rules.kind === 'statement') {
    code.wrap(node.range, `for (let testslopTurn = ${read}1); testslopTurn > 0; testslopTurn--) {`, '}');
  } else if (rules.kind === 'call' && node.type === 'CallExpression') {
    const last = node.arguments.at(-1);
    // As a wrap, it closes after those around the last argument.
    if (last) code.wrap([node.range[0] + 1, last.range[1]], '', `, ...${read}[])`);
    else code.insert(node.range[1] - 1, `...${read}[])`);
  } else if (node.type === 'JSXOpeningElement') {
    // Before the props that the test gives, so that those win.
    code.insert((node.typeArguments ?? node.name).range[1], ` {...${read}{})}`);
  } else if (node.type === 'JSXAttribute') {
    code.insert(node.range[1], `={${read}true)}`);
  } else if (node.type === 'Literal' && node.parent.type === 'JSXAttribute') {
    code.replace(node.range, `{${read}${JSON.stringify(node.value)})}`);
  } else {
    const owner =
      rules.kind === 'member' && node.type === 'MemberExpression' ? `, ${syntax.textOf(node.object)}` : '';
    code.wrap(node.range, ` ${read}`, `${owner})`);
  }
}

function shortenWait(node: Node, code: Wrapper): void {
  if (node.type !== 'CallExpression' || !isWait(node) || node.callee.type === 'CallExpression') return;
  const optionsAt = /By\w+$/.test(chainOf(node)) ? 2 : 1;
  const last = node.arguments.at(-1);
  if (!last || node.arguments.length > optionsAt) return;
  const padding = ', undefined'.repeat(optionsAt - node.arguments.length);
  code.wrap([node.range[0] + 1, last.range[1]], '', `${padding}, ${SESSION}.queryOptions()`);
}
