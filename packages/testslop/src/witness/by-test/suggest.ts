// Cuts a test file down to the one test that shows a difference, with the changed inputs and one new assertion.
import MagicString from 'magic-string';
import { ancestorsOf, isFunction, type Node } from '../../candidates/syntax.js';
import { SUBJECT } from '../../values/looks.js';
import { quoteTitle } from '../../values/print.js';
import { isUsableName } from '../../values/script.js';
import { actionSource } from './actions.js';
import { asReceiver, assertionOf, type Assertion, type AssertionStyle } from './assertion.js';
import { callsAlong, chainOf, contains, isQuery, type Call } from './calls.js';
import { describeChange } from './change-words.js';
import { applyChanges, turnsOf } from './changes.js';
import type { Difference } from './differences.js';
import { addFromLibrary, addFrozenClock, addImport, addSpy, withoutSemicolonsLike } from './header.js';
import { matchersOf } from './matchers.js';
import { indentOf } from './normalize.js';
import { comesAfter, nodeOf, placeOf, type Place } from './place.js';
import { prune, removeStatement } from './prune.js';
import { declares, testAt, type Step, type Test, type TestFile } from './test-file.js';

export interface Suggestion {
  code: string;
  assertion: Assertion;
  /** The title of the test that it was made from, and how its inputs were changed. */
  basis: string;
  changes: string[];
}

export interface SuggestOptions {
  runner: string;
  /** Keeps the tests before it, whose leftovers it may need. */
  isCautious: boolean;
  /** Reads past the declared types. */
  casts: boolean;
}

const DECLARES_TESTS =
  /^([xf]?(it|test|describe)|context|specify|suite|t\.test)(\.(?!before|after|extend|mock)\w+)*$/;
const WAITED = "const waited = new Promise((resolve) => setTimeout(resolve, 250, 'pending'));";
const PAUSE = 'await new Promise((resolve) => setTimeout(resolve, 100));';

/** Null where the difference cannot be written as an assertion. */
export function suggestTest(
  difference: Difference,
  file: TestFile,
  options: SuggestOptions,
): Suggestion | null {
  try {
    return writeSuggestion(difference, file, options);
  } catch {
    // Two changes overlap, or a changed value is no valid code in its place, as in `5.repeat(2)`.
    return null;
  }
}

function writeSuggestion(difference: Difference, file: TestFile, options: SuggestOptions): Suggestion | null {
  const test = testAt(file, difference.trial.test);
  const place = placeOf(difference, test);
  if (!place) return null;
  const code = new MagicString(file.syntax.text);
  if (difference.trial.changes.some((change) => comesAfter(change, place, test, file))) return null;
  // Of a statement that is repeated, the value is that of its last turn.
  const repeat = difference.trial.changes.find(
    (change) => place.replaces && nodeOf(change, file) === place.step.node,
  );
  applyChanges(
    difference.trial.changes.filter((change) => change !== repeat),
    test,
    file,
    code,
  );
  const loop = repeat?.kind === 'repeat' ? turnsOf(place.step.node, Math.max(repeat.times - 1, 0), code) : [];

  const style = styleOf(file, options);
  const { setUp, source } = sourceOf(difference, place.step, file, code, options);
  const assertion = assertionOf(difference, source, style);
  const actions = difference.trial.changes.filter((change) => change.kind === 'act');
  const onPage = actions.filter(({ wrapper }) => wrapper === null);
  for (const name of new Set(onPage.map(({ event }) => (event === 'unmount' ? 'cleanup' : 'fireEvent')))) {
    if (!declares(file, name)) addFromLibrary(name, file, code);
  }
  const lines = [
    ...loop,
    ...actions.map((action) => actionSource(action, file)),
    ...(place.pauses ? [PAUSE] : []),
    ...setUp,
    assertion.statement,
  ];
  const holder = ancestorsOf(place.step.node).find(isFunction) ?? test.fn;
  if (!holder.async && lines.some((line) => /\bawait\b/.test(line))) {
    if (holder === test.fn && test.done) return null;
    code.appendLeft(holder.range[0], 'async ');
  }
  rewriteSteps(difference, test, place, lines, file, code);

  const changes = difference.trial.changes.map((change) => describeChange(change, file));
  retitle(test, titleOf(assertion.claim, changes), code);
  if (!keepOnly(test, difference.trial.instance, options.isCautious, file, code)) return null;
  if (style.matchers.family === 'assert' && !declares(file, 'assert'))
    addImport('assert', "'node:assert'", file, code);
  for (const { name } of difference.trial.changes.filter((change) => change.kind === 'spy')) {
    const indent = indentOf(test.call, file.syntax);
    code.appendLeft(test.body.range[0] + 1, `\n${indent}  ${addSpy(name, options.runner, file, code)}`);
  }
  const freeze = difference.trial.changes.find((change) => change.kind === 'freeze');
  if (freeze) addFrozenClock(freeze.time, options.runner, file, code);
  return { code: prune(file.path, code.toString()), assertion, basis: test.title, changes };
}

function styleOf(file: TestFile, { runner, casts }: SuggestOptions): AssertionStyle {
  const { text } = file.syntax;
  const isTyped = /\.[cm]?tsx?$/.test(file.path);
  return {
    matchers: matchersOf(file, runner === 'jest'),
    hasJestDom: text.includes('toBeInTheDocument'),
    mocked: isTyped ? mockedIn(text, runner) : null,
    casts: isTyped && casts,
  };
}

/** The function that gives a mock its type, if the file can name one without a new import. */
function mockedIn(text: string, runner: string): string | null {
  const used = /\b(vi|jest)\.\w/.exec(text)?.[1];
  if (used) return `${used}.mocked`;
  return runner === 'jest' && !text.includes('@jest/globals') ? 'jest.mocked' : null;
}

/** The expression of the difference's fact, and the statements that it needs before it. */
function sourceOf(
  difference: Difference,
  step: Step,
  file: TestFile,
  code: MagicString,
  { isCautious }: SuggestOptions,
): { setUp: string[]; source: string } {
  const { expression, path, threw, fact } = difference;
  const module = file.mockedModules.find(({ name }) => /^[\w$]+/.exec(expression)?.[0] === name);
  if (module && isCautious) return { setUp: [`const ${module.name} = ${module.load};`], source: expression };
  if (module) addImport(`* as ${module.name}`, module.specifier, file, code);
  if (!expression.includes(SUBJECT) || !step.subject) return { setUp: [], source: expression };

  const { node, mode } = step.subject;
  const inner = isFunction(node) ? node.body : node;
  const isPromise =
    mode === 'promise' || (mode === 'call' && /rejects|Reject/.test(file.syntax.textOf(step.node)));
  const written = code.slice(...inner.range);
  const value = isPromise && !written.startsWith('await ') ? `await ${written}` : written;
  if (fact.sort === 'pending') return { setUp: [WAITED], source: value };
  const isRead = expression !== SUBJECT || path.length > 0;
  if (!isRead || threw === 'original' || threw === 'both') return { setUp: [], source: value };
  if (/^[\w$.]+$/.test(value))
    return { setUp: [], source: expression.replace(SUBJECT, () => asReceiver(value)) };
  const wish =
    fact.sort === 'response' && !/std(out|err)/.test(file.syntax.text) && value.startsWith('await ')
      ? 'response'
      : 'result';
  const name =
    [wish, 'actual', 'outcome', 'observed'].find((it) => isUsableName(it) && !isTakenAt(it, step, file)) ??
    'seen';
  return { setUp: [`const ${name} = ${value};`], source: expression.replace(SUBJECT, name) };
}

function isTakenAt(name: string, { node }: Step, { variables }: TestFile): boolean {
  return variables.some(
    (variable) =>
      variable.name === name &&
      contains(variable.scope, node) &&
      variable.identifier.range[0] < node.range[0],
  );
}

/** Puts the new lines in, and cuts the statements after them and the assertions that no longer hold. */
function rewriteSteps(
  { trial }: Difference,
  test: Test,
  place: Place,
  lines: string[],
  file: TestFile,
  code: MagicString,
): void {
  const { syntax } = file;
  const last = test.body.body.find((statement) => contains(statement, place.step.node)) as Node;
  // A test that ends through a callback needs the rest to get there.
  const cut: Node[] = test.done ? [] : test.body.body.filter(({ range }) => range[0] > last.range[0]);
  for (const statement of cut) removeStatement(statement, syntax, code);

  for (const step of test.steps) {
    const { node } = step;
    if (cut.some((statement) => contains(statement, node))) continue;
    const isHere = step === place.step;
    const holds = step.role !== 'dropped' && !trial.failed.includes(node.range[0]);
    if (holds && !isHere) continue;
    if (place.replaces && contains(place.step.node, node) && !isHere) continue;
    const kept =
      isHere && place.replaces
        ? []
        : holds
          ? [code.slice(...node.range)]
          : remainsOf(step, isHere && place.pauses, file, code);
    const all = isHere ? [...kept, ...lines] : kept;
    if (all.length === 0) removeStatement(node, syntax, code);
    else
      code.overwrite(
        ...node.range,
        withoutSemicolonsLike(syntax.textOf(node), all).join(`\n${indentOf(node, syntax)}`),
      );
  }
}

/** What must stay of an assertion that does not hold: the time that it waited, or the call that it made. */
function remainsOf(
  { role, subject }: Step,
  isPaused: boolean,
  { syntax }: TestFile,
  code: MagicString,
): string[] {
  if (role === 'wait') return isPaused ? [] : [PAUSE];
  if (!subject || subject.mode === 'call' || isQuery(subject.node) || callsAlong(subject.node).length === 0)
    return [];
  const written = code.slice(...subject.node.range);
  if (subject.mode === 'promise') return [`await Promise.allSettled([${written}]);`];
  return /^[\w$]/.test(syntax.textOf(subject.node)) ? [`${written};`] : [];
}

function titleOf(claim: string, changes: string[]): string {
  const unsaid = changes.filter((change) => !claim.includes(change));
  return unsaid.length > 0 ? `${claim}, given ${unsaid.join(' and ')}` : claim;
}

function retitle({ call }: Test, title: string, code: MagicString): void {
  const [first] = call.arguments;
  const plain = title.replace(/\s+/g, ' ');
  // In a table's title, % and $ stand for the row's values.
  const safe = call.callee.type === 'CallExpression' ? plain.replace(/[%$]/g, '') : plain;
  if (first && !isFunction(first)) code.overwrite(...first.range, quoteTitle(safe));
}

/** Removes the other tests, and the other turns of a loop around this one. False if that loop cannot be cut. */
function keepOnly(
  test: Test,
  instance: number,
  keepsEarlier: boolean,
  { syntax }: TestFile,
  code: MagicString,
): boolean {
  const declarations = syntax.nodes.filter(
    (node) => node.type === 'CallExpression' && DECLARES_TESTS.test(chainOf(node)),
  );
  const around = ancestorsOf(test.call);
  for (const block of around) {
    if (block.type !== 'Program' && block.type !== 'BlockStatement') continue;
    for (const statement of block.body as Node[]) {
      const isEarlier = statement.range[1] <= test.call.range[0];
      if (around.includes(statement) || /Declaration$/.test(statement.type) || (keepsEarlier && isEarlier))
        continue;
      if (declarations.some((declaration) => contains(statement, declaration)))
        removeStatement(statement, syntax, code);
    }
  }

  const tables = [test.call, ...around].flatMap((node) => tableOf(node) ?? []);
  const [table] = tables;
  if (!table) return instance === 0;
  const row = table.type === 'ArrayExpression' ? table.elements[instance] : null;
  if (tables.length > 1 || table.type === 'TemplateLiteral') return false;
  if (row && !syntax.textOf(table).includes('...')) code.overwrite(...table.range, `[${syntax.textOf(row)}]`);
  else code.overwrite(...table.range, `[...${syntax.textOf(table)}].slice(${instance}, ${instance + 1})`);
  return true;
}

/** The list that a loop or an `each` goes through. */
function tableOf(node: Node): Node | null {
  if (node.type === 'ForOfStatement') return node.right;
  if (node.type !== 'CallExpression') return null;
  const { callee }: Call = node;
  if (callee.type === 'TaggedTemplateExpression') return callee.quasi;
  if (callee.type === 'CallExpression' && /\.(each|for)$/.test(chainOf(callee)))
    return callee.arguments[0] ?? null;
  return callee.type === 'MemberExpression' && /\.(forEach|map)$/.test(chainOf(callee))
    ? callee.object
    : null;
}
