import { posix } from 'node:path';
import type { Source } from '../candidates/candidates.js';
import { isExcluded } from '../candidates/exclusions.js';
import { variablesOf } from '../candidates/scopes.js';
import { isFunction, numberOf, type FunctionNode, type Node, type Syntax } from '../candidates/syntax.js';
import type { ModuleFacts, Parameter, Target } from '../protocol/calls.js';
import { readManifest } from '../runners/manifest.js';
import { isUsableName } from '../values/script.js';

const MOST_CONSTANTS = 40;
const MOST_NEAREST = 10;
const BUILT_IN_MEMBERS = /^(length|size|prototype|constructor|exports|__proto__)$/;
const LIST_METHODS = /^(map|filter|reduce|forEach|some|every|find|join|push|sort|flatMap)$/;
const TEXT_METHODS =
  /^(trim|split|startsWith|endsWith|replace(All)?|to(Lower|Upper)Case|pad(Start|End)|match)$/;

export function factsOf({ path, syntax, lines }: Source, root: string): ModuleFacts {
  const distance = ({ loc }: Node): number =>
    Math.min(...lines.slice(0, 200).map((line) => Math.abs(line - loc.start.line)));
  // What stands near the change is the likeliest to matter to it.
  const nearest = <Item>(pick: (node: Node) => Item | null): Item[] => {
    const found = syntax.nodes.flatMap((node) => {
      const item = pick(node);
      return item === null || isExcluded(node, syntax) ? [] : [{ item, distance: distance(node) }];
    });
    return [...new Set(found.sort((a, b) => a.distance - b.distance).map(({ item }) => item))];
  };
  return {
    isCommonJs:
      !usesModuleSyntax(syntax) || syntax.program.body.some(({ type }) => type === 'TSExportAssignment'),
    name: defaultName(path, syntax, root),
    functionNames: Object.fromEntries(
      syntax.nodes.filter(isFunction).map((fn) => [fn.body.range[0], nameOf(fn)]),
    ),
    parameters: Object.fromEntries(
      syntax.nodes
        .filter(isFunction)
        .map((fn) => [fn.body.range[0], fn.params.map((it) => parameterOf(it, syntax))]),
    ),
    privateNames: privateNamesOf(syntax),
    propertyNames: nearest(readProperty),
    numbers: nearest(numberOf).slice(0, MOST_CONSTANTS),
    strings: nearest(shortString).slice(0, MOST_CONSTANTS),
  };
}

export function constantsAmong(nodes: Node[]): Target['nearest'] {
  const distinct = <Item>(pick: (node: Node) => Item | null): Item[] =>
    [...new Set(nodes.flatMap((node) => pick(node) ?? []))].slice(0, MOST_NEAREST);
  return {
    propertyNames: distinct(readProperty),
    numbers: distinct(numberOf),
    strings: distinct(shortString),
  };
}

export function privateNamesOf(syntax: Syntax): string[] {
  return syntax.nodes.flatMap((node) => privateName(node, syntax) ?? []);
}

export function usesModuleSyntax({ program }: Syntax): boolean {
  return program.body.some(({ type }) => /^(Import|Export\w+)Declaration$/.test(type));
}

function defaultName(path: string, { text }: Syntax, root: string): string {
  const declared =
    /(?:\bexport default|\bmodule\.exports *=|\bexport *=) *(?:async +)?(?:(?:function\*?|class) +([\w$]+)|([\w$]+);?\s*$)/m.exec(
      text,
    );
  const { name, dir } = posix.parse(path);
  const folder = dir.replace(/(^|\/)(src|lib|source)$/, '');
  const stem = name === 'index' ? posix.basename(String(readManifest(root, folder)?.name ?? folder)) : name;
  const fromFile = stem.replace(/[^\w$]+(.?)/g, (_, letter: string) => letter.toUpperCase());
  const taken = (wish: string): boolean =>
    new RegExp(`\\bexport (async )?(function|const|class) ${wish.replaceAll('$', '\\$')}\\b`).test(text);
  return (
    [declared?.[1] ?? declared?.[2] ?? '', fromFile].find((wish) => isUsableName(wish) && !taken(wish)) ??
    'main'
  );
}

export function nameOf(fn: FunctionNode): string {
  let holder: Node | undefined = fn.parent;
  while (holder?.type === 'CallExpression') holder = holder.parent;
  if (holder?.type === 'ExportDefaultDeclaration') return 'default';
  if (holder?.type === 'VariableDeclarator' && holder.id.type === 'Identifier') return holder.id.name;
  if (
    holder?.type === 'AssignmentExpression' &&
    holder.left.type === 'MemberExpression' &&
    holder.left.property.type === 'Identifier'
  ) {
    return holder.left.property.name;
  }
  return fn.id?.name ?? '?';
}

function parameterOf(node: Node, syntax: Syntax): Parameter {
  const pattern = node.type === 'AssignmentPattern' ? node.left : node;
  const uses = variablesOf(syntax).find(({ identifier }) => identifier === pattern)?.uses ?? [];
  const readers = [
    pattern,
    ...uses.map(({ parent }) => (parent?.type === 'VariableDeclarator' ? parent.id : (parent as Node))),
  ];
  const reads = readers.flatMap((reader): Node[] =>
    reader.type === 'ObjectPattern' ? reader.properties : [reader],
  );
  const members = reads.flatMap((read) =>
    read.type === 'MemberExpression' ? [syntax.textOf(read.property)] : [],
  );
  const isList =
    members.some((name) => LIST_METHODS.test(name)) || reads.some(({ type }) => type === 'ForOfStatement');
  const isText = members.some((name) => TEXT_METHODS.test(name));
  return {
    keys: [...new Set(reads.flatMap((read) => readProperty(read) ?? []))],
    uses: isList ? 'list' : isText ? 'text' : null,
  };
}

function privateName(node: Node, syntax: Syntax): string | null {
  if (!('accessibility' in node) || !/^(private|protected)$/.test(node.accessibility ?? '')) return null;
  const named = node.type === 'TSParameterProperty' ? node.parameter : 'key' in node ? node.key : null;
  return named && (/^[\w$]+/.exec(syntax.textOf(named))?.[0] ?? null);
}

/** The `limit` of `options.limit`, `options['limit']` or `{ limit } = options`. */
export function readProperty(node: Node): string | null {
  const isCalled = node.parent?.type === 'CallExpression' && node.parent.callee === node;
  const isRead = node.type === 'MemberExpression' && !isCalled && node.object.type !== 'ThisExpression';
  if (isRead && node.computed) return shortString(node.property);
  const key = isRead
    ? node.property
    : node.type === 'Property' && node.parent.type === 'ObjectPattern'
      ? node.key
      : null;
  return key?.type === 'Identifier' && !BUILT_IN_MEMBERS.test(key.name) ? key.name : null;
}

export function shortString(node: Node): string | null {
  if (node.type !== 'Literal' || typeof node.value !== 'string' || node.value.length > 24) return null;
  const { parent } = node;
  const namesType =
    parent.type === 'BinaryExpression' && 'operator' in parent.left && parent.left.operator === 'typeof';
  return namesType || /^(Import|Export|ExpressionStatement)/.test(parent.type) ? null : node.value;
}
