import MagicString from 'magic-string';
import { variablesOf, type Variable } from '../../candidates/scopes.js';
import {
  ancestorsOf,
  isFunction,
  parseSource,
  type Node,
  type NodeOf,
  type Syntax,
} from '../../candidates/syntax.js';
import { chainOf, contains, isGroupCall, isMockMaker, isQuery, unwrapped } from './calls.js';

const MOST_ROUNDS = 6;
/** With the classic runtime, JSX is compiled to calls of these. */
const USED_BY_JSX = /^(React|h|jsx|Fragment)$/;

/** Removes the imports, helpers and variables that only the tests which were cut had used. */
export function prune(path: string, text: string): string {
  let result = text;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const syntax = parseSource(path, result);
    const code = new MagicString(result);
    const hasJsx = syntax.nodes.some(({ type }) => type.startsWith('JSX'));
    const unused = variablesOf(syntax).filter(
      ({ name, uses }) => uses.length === 0 && !(hasJsx && USED_BY_JSX.test(name)),
    );
    const statements = new Set(unused.map(statementOf));
    for (const statement of statements) pruneStatement(statement, unused, syntax, code);
    if (!code.hasChanged()) break;
    result = code.toString();
  }
  return result
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\{\n\n+/g, '{\n')
    .replace(/\n\n+([ \t]*\})/g, '\n$1')
    .replace(/^\n+/, '')
    .replace(/\s*$/, '\n');
}

/** Removes a statement with its line, and with the comments that stand directly above it. */
export function removeStatement(statement: Node, { text, program }: Syntax, code: MagicString): void {
  let [start, end] = statement.range;
  for (const { range } of (program.comments ?? []).toReversed()) {
    const isAbove = range[1] <= start && /^[ \t]*\n[ \t]*$/.test(text.slice(range[1], start));
    const isAlone = /(^|\n)[ \t]*$/.test(text.slice(Math.max(0, range[0] - 80), range[0]));
    const isPragma = /@(jest|vitest)-environment|@jsx|@ts-nocheck|eslint-disable\s|<reference/.test(
      text.slice(...range),
    );
    if (isAbove && isAlone && !isPragma) start = range[0];
  }
  const indent = /(?<=^|\n)[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start));
  const rest = /^[ \t]*(\/\/.*)?\n/.exec(text.slice(end, end + 200));
  if (indent && rest) {
    start -= indent[0].length;
    end += rest[0].length;
  }
  code.remove(start, end);
}

function statementOf({ identifier }: Variable): Node {
  return ancestorsOf(identifier).find(({ type }) => /(Declaration|Statement)$/.test(type)) ?? identifier;
}

function pruneStatement(statement: Node, unused: Variable[], syntax: Syntax, code: MagicString): void {
  const isUnused = (node: Node): boolean => unused.some(({ identifier }) => identifier === node);
  const isInList = /^(Program|BlockStatement)$/.test(statement.parent?.type ?? '');
  if (!isInList) return;

  if (statement.type === 'ImportDeclaration') {
    const kept = statement.specifiers.filter(({ local }) => !isUnused(local));
    const named = kept.filter(({ type }) => type === 'ImportSpecifier').map(syntax.textOf);
    const others = kept.filter(({ type }) => type !== 'ImportSpecifier').map(syntax.textOf);
    const names = [...others, ...(named.length > 0 ? [`{ ${named.join(', ')} }`] : [])].join(', ');
    const opening = `import ${statement.importKind === 'type' ? 'type ' : ''}${names} from `;
    if (kept.length === 0) removeStatement(statement, syntax, code);
    else code.overwrite(statement.range[0], statement.source.range[0], opening);
  } else if (statement.type === 'VariableDeclaration' && statement.declarations.length === 1) {
    const { id, init } = statement.declarations[0] as NodeOf<'VariableDeclarator'>;
    const kept =
      id.type === 'ObjectPattern'
        ? id.properties.filter((it) => !(it.type === 'Property' && isUnused(it.value)))
        : null;
    const hasRest = kept?.some(({ type }) => type === 'RestElement');
    if (id.type === 'ObjectPattern' && kept?.length && kept.length < id.properties.length && !hasRest)
      code.overwrite(
        id.range[0],
        id.typeAnnotation?.range[0] ?? id.range[1],
        `{ ${kept.map(syntax.textOf).join(', ')} }`,
      );
    else if (!isUnused(id) && kept?.length !== 0) return;
    else if (!init || hasNoEffect(init, statement, syntax)) removeStatement(statement, syntax, code);
    else if (/^[\w$]/.test(syntax.textOf(init))) code.remove(statement.range[0], init.range[0]);
  } else if ('id' in statement && statement.id && isUnused(statement.id)) {
    removeStatement(statement, syntax, code);
  }
}

function hasNoEffect(value: Node, statement: Node, syntax: Syntax): boolean {
  const isLoad =
    /^require(\.|$)/.test(chainOf(value)) && !/^require\(.*\)\s*(\.\w+)?\(/.test(syntax.textOf(value));
  const isPlainMock = isMockMaker(value) && /\.fn(\.|$)/.test(chainOf(value));
  const readsBody = /^await \w+\.text\(\)$/.test(syntax.textOf(value));
  if (isLoad || isPlainMock || readsBody || isFunction(unwrapped(value))) return true;
  if (isQuery(value) && value.type !== 'AwaitExpression') return true;
  const fn = ancestorsOf(statement).find(isFunction);
  const isFixture =
    (!fn || isGroupCall(fn.parent)) && /^(Object|Array)Expression$/.test(unwrapped(value).type);
  const runsCode = syntax.nodes.some(
    (node) => contains(value, node) && /^(Call|Await|New|Assignment)Expression$/.test(node.type),
  );
  return !runsCode || (isFixture && !/spyOn|stub/.test(syntax.textOf(value)));
}
