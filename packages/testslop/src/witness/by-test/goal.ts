import { posix } from 'node:path';
import type { Candidate } from '../../candidates/candidates.js';
import { isComponent } from '../../candidates/components.js';
import { variablesOf } from '../../candidates/scopes.js';
import { isComparison, isFunction, numberOf, type Node, type Syntax } from '../../candidates/syntax.js';
import type { Given, SteeringGoal } from '../../protocol/by-test.js';
import { inTurns } from '../../values/in-turns.js';
import { memberNameOf, nodesThatMatter } from '../data-flow.js';
import { ownComparisonsOf, readsClock } from '../edit-place.js';
import { expectedValuesIn } from '../expected-values.js';
import { guardedValuesOf } from '../guarded-values.js';
import { nameOf, readProperty, shortString } from '../module-facts.js';
import { fieldsReadIn } from '../read-fields.js';
import { triggersOf } from '../triggers.js';
import { answersIn, plainCalleesOf } from './answers.js';
import { chainOf } from './calls.js';
import { eventsOf, keysIn } from './events.js';
import { isSafeName, isSafeText } from './safety.js';
import { spiesFor } from './spies.js';

/** Dates that a test writes out must stay in the past or the future. The odd time shows how the code rounds. */
const TODAY = `${new Date().toISOString().slice(0, 10)}T12:40:40.600Z`;
const MOST_NAMES = 30;
const MOST_CONSTANTS = 8;
const MOST_OPTIONS = 12;
const MOST_COMPARISONS = 5;
const MOST_AFFIXES = 2;
const MOST_VARIABLES = 2;
const MOST_HEADERS = 2;
const READS_QUERY = /\bquery\b|\bsearchParams\b|@Query\(/i;
const PARTS_OF_REQUEST = /^(query|params|body|headers|locals|method|user|session|searchParams)$/;
const READS_HEADER = /^\w+(?:\.(?:get|header)\(|\.headers(?:\[|\.get\(|\??\.))['"]?([\w-]+)['"]?[\])]?$/;
const READS_NUMBER = /\b(?:parseInt|parseFloat|Number)\((?:[\w$]+\??\.)*([\w$]+)/g;

/** What the steering should try for one edit. */
export function goalFor(candidate: Candidate): SteeringGoal {
  const { syntax } = candidate.source;
  const near = nodesThatMatter(candidate);
  const distinct = <Item>(pick: (node: Node) => Item | null, most: number): Item[] =>
    [...new Set(near.flatMap((node) => pick(node) ?? []))].slice(0, most);
  const ownComparisons = ownComparisonsOf(candidate);
  const oldWords = [...candidate.twin.matchAll(/(['"])([\w -]{1,24})\1/g)].map((match) => match[2] as string);
  const words = [...candidate.hints, ...distinct(shortString, MOST_CONSTANTS)];
  const edited = `${candidate.original} ${candidate.twin}`;
  // The script of a Vue component reads its props from `this`.
  const optionAt = (node: Node): string | null =>
    readProperty(node) ?? (isComponent(candidate.source.path) ? memberNameOf(node) : null);
  const options = distinct(optionAt, MOST_OPTIONS).filter((name) => isSafeName(name) && /[a-z]/.test(name));
  const strings = [...new Set([...oldWords, ...words])].filter((word) => word !== '' && isSafeText(word));
  const expected = Object.entries(expectedValuesIn(near, syntax)).map(
    ([name, values]) => [name, values.filter((value) => isSafeText(String(value)))] as const,
  );
  const triesAbsence = /^(default-value|condition|logic|old-code)$/.test(candidate.kind.name);
  const isNearHandler = near.some((node) => node.type === 'CatchClause');

  return {
    stopsAt: 'end',
    triggers: triggersOf(candidate),
    events: eventsOf(candidate),
    ownComparisons,
    nearComparisons: distinct((node) => (isComparison(node) ? node.right.range[0] : null), Infinity)
      .filter((comparison) => !ownComparisons.includes(comparison))
      .slice(0, MOST_COMPARISONS),
    names: distinct((node) => (node.type === 'Identifier' ? node.name : null), MOST_NAMES),
    options,
    expected: Object.fromEntries(expected),
    fields: safeFieldsOf(fieldsReadIn(near, syntax)),
    searched: distinct(searchedAt, MOST_OPTIONS),
    answers: answersIn(near, Object.fromEntries(expected), triesAbsence),
    plainCallees: plainCalleesOf(syntax),
    parameters: READS_QUERY.test(syntax.text) ? parametersAmong(options, strings) : [],
    headers: distinct((node) => headerAt(node, syntax), MOST_HEADERS).filter(isSafeName),
    keys: keysIn(near, syntax),
    numerals: [...syntax.text.matchAll(READS_NUMBER)].map((match) => match[1] as string),
    numbers: distinct(numberOf, MOST_CONSTANTS),
    strings,
    hints: candidate.hints.filter(isSafeText),
    affixes: distinct(affixAt, MOST_AFFIXES).filter(isSafeText),
    variables: distinct(variableAt, MOST_VARIABLES).filter(isSafeName),
    storedItems: distinct((node) => storedItemAt(node, syntax), MOST_VARIABLES).filter(isSafeName),
    components: componentsOf(candidate),
    frozenTime: readsClock(candidate) ? TODAY : null,
    arities: aritiesOf(candidate),
    spies: spiesFor(candidate),
    triesAbsence,
    triesFailure: isNearHandler || /\b(await|catch|finally|throw|reject|err(or)?)\b/.test(edited),
    triesStall: dropsAwait(candidate),
    guarded: guardedOf(candidate),
  };
}

export function dropsAwait({ original, twin }: Candidate): boolean {
  return original.startsWith('await ') && !twin.startsWith('await ');
}

function safeFieldsOf(fields: SteeringGoal['fields']): SteeringGoal['fields'] {
  const entries = Object.entries(fields).map(([name, own]) => [name, own.filter(isSafeName)] as const);
  return Object.fromEntries(entries);
}

/** A handler names a parameter as a property, or in a text. */
function parametersAmong(options: string[], strings: string[]): string[] {
  const names = inTurns([options, strings.filter((word) => /^[a-z_][\w-]*$/i.test(word))]);
  return [...new Set(names)].filter((name) => isSafeName(name) && !PARTS_OF_REQUEST.test(name));
}

function headerAt(node: Node, { textOf }: Syntax): string | null {
  if (node.type === 'Decorator') return /^@Headers\(['"]([\w-]+)/.exec(textOf(node))?.[1] ?? null;
  const isCallee = node.parent?.type === 'CallExpression' && node.parent.callee === node;
  const isRead = /^(Call|Member)Expression$/.test(node.type) && /^(req|request|ctx)\./.test(chainOf(node));
  return isRead && !isCallee ? (READS_HEADER.exec(textOf(node))?.[1]?.toLowerCase() ?? null) : null;
}

function guardedOf(candidate: Candidate): Given[] {
  const keys = [...candidate.original.matchAll(/['"](\w+)['"] in /g)].map((match) => match[1] as string);
  const values = guardedValuesOf(candidate).flatMap((value): Given[] => {
    // A text that is parsed to NaN is the usual way to meet one.
    if (value.kind === 'literal' && value.source === 'NaN') return [value.source, { made: 'nan' }];
    if (value.kind === 'literal') return value.source === 'null' ? [null] : [value.source];
    if (value.kind === 'array' || value.kind === 'object')
      return [{ made: value.kind === 'array' ? 'list' : 'object' }];
    return 'value' in value ? [value.value] : [];
  });
  return [...keys.map((key): Given => ({ made: 'entry', key, value: 'a' })), ...values];
}

function aritiesOf({ source, start }: Candidate): Record<string, number> {
  const around = source.syntax.nodes
    .filter(isFunction)
    .filter(({ range }) => range[0] <= start && start < range[1]);
  const entries = around.map((fn): [string, number] => [
    fn.parent.type === 'MethodDefinition' || fn.parent.type === 'Property'
      ? chainOf(fn.parent.key)
      : nameOf(fn),
    fn.params.length,
  ]);
  return Object.fromEntries(entries);
}

function componentsOf({ source: { path, syntax } }: Candidate): string[] {
  const { name, dir } = posix.parse(path);
  const declared = variablesOf(syntax).filter(({ kind }) => kind === 'function' || kind === 'variable');
  return [name, posix.basename(dir), ...declared.map((variable) => variable.name)].filter((it) =>
    /^[A-Z]/.test(it),
  );
}

function storedItemAt(node: Node, syntax: Syntax): string | null {
  if (node.type !== 'CallExpression' || !chainOf(node).endsWith('localStorage.getItem')) return null;
  const [key] = node.arguments;
  const constant = variablesOf(syntax).find(({ uses }) => key && uses.includes(key))?.identifier.parent;
  const value = constant?.type === 'VariableDeclarator' ? constant.init : key;
  return value?.type === 'Literal' ? String(value.value) : null;
}

function affixAt(node: Node): string | null {
  const isSearch =
    node.parent?.type === 'CallExpression' &&
    /\.(startsWith|endsWith|includes|indexOf|split|replace(All)?)$/.test(chainOf(node.parent));
  return isSearch ? shortString(node) || null : null;
}

function searchedAt(node: Node): string | null {
  return node.type === 'CallExpression'
    ? (/(\w+)\.(includes|indexOf)$/.exec(chainOf(node))?.[1] ?? null)
    : null;
}

function variableAt(node: Node): string | null {
  if (node.type === 'MemberExpression')
    return chainOf(node.object) === 'process.env' ? readProperty(node) : null;
  const declarator = node.type === 'Property' ? node.parent.parent : undefined;
  const source = declarator?.type === 'VariableDeclarator' ? declarator.init : null;
  return source && chainOf(source) === 'process.env' ? readProperty(node) : null;
}
