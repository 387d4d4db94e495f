import type { Hunk } from '../diff/changed-lines.js';
import { behaviourOf, freeNamesOf, holdsOnlyDeclarations } from './behaviour.js';
import { isComponent, type Range } from './components.js';
import type { EditKind } from './edits/edit-kind.js';
import { ignoredLines } from './exclusions.js';
import { markupBehaviour, markupDepth } from './markup.js';
import { samplesOfChange } from './regex-samples.js';
import { variablesOf } from './scopes.js';
import { bodyAround } from './sites.js';
import { anchorOf, type Candidate, type Source } from './source.js';
import { isStatement, parseSource, type Node, type Syntax } from './syntax.js';

/** Puts back what a hunk of the diff replaced. Its edits come from the diff, not from a node. */
export const oldCode: EditKind = { name: 'old-code', editsOf: () => [] };

/** A hunk that opens a block is no valid code without the one that closes it. */
const MOST_HUNKS_JOINED = 3;

/** A range of the new text, and what stood there before. */
interface Reversal {
  range: Range;
  text: string;
}

/** One edit for each hunk that changes what the code does and can be put back by itself. */
export async function oldCodeOf(source: Source, pace: () => Promise<void>): Promise<Candidate[]> {
  if (!source.old) return [];
  const { text: oldText, hunks } = source.old;
  const candidates: Candidate[] = [];
  let known: Set<string> | undefined;
  const lostNames = new Set<string>();

  for (let at = 0; at < hunks.length; at++) {
    for (let count = 1; count <= MOST_HUNKS_JOINED && at + count <= hunks.length; count++) {
      await pace();
      const reversal = reversalOf(hunks.slice(at, at + count), oldText, source.text);
      const edited = parseReversed(source, reversal);
      if (!edited) continue;
      at += count - 1;
      if (!changesBehaviour(source, reversal, edited)) break;
      // Code that names what is not declared would only crash.
      const names = (known ??= knownNames(source, oldText));
      const missing = [...freeNamesOf(edited)].filter((name) => !names.has(name));
      if (missing.length === 0) candidates.push(candidateOf(source, reversal, edited));
      for (const name of missing) lostNames.add(name);
      break;
    }
  }
  if (lostNames.size > 0) candidates.push(...withOldImports(source, hunks, oldText, lostNames));
  const ignored = ignoredLines(source.syntax);
  return candidates.filter(({ line }) => !ignored.has(line));
}

/** Where a hunk needs an import that is gone, all hunks go back together. Any other lost name was only renamed. */
function withOldImports(source: Source, hunks: Hunk[], oldText: string, lostNames: Set<string>): Candidate[] {
  const reversal = reversalOf(hunks, oldText, source.text);
  const edited = parseReversed(source, reversal);
  if (!edited) return [];
  const lost = variablesOf(edited).filter(({ name }) => lostNames.has(name));
  const needsImport = lost.some(({ kind, isUsedAsValue }) => kind === 'import' && isUsedAsValue);
  return needsImport ? [candidateOf(source, reversal, edited)] : [];
}

function reversalOf(hunks: Hunk[], oldText: string, text: string): Reversal {
  const span = (side: keyof Hunk, within: string): Range => {
    const lines = within.split('\n');
    const offsetOf = (line = 0): number => lines.slice(0, line).reduce((sum, it) => sum + it.length + 1, 0);
    return [offsetOf(hunks[0]?.[side][0]), offsetOf(hunks.at(-1)?.[side][1])];
  };
  const [start, end] = span('after', text);
  const old = oldText.slice(...span('before', oldText));
  const current = text.slice(start, end);
  const from = Math.min(start + current.length - current.trimStart().length, text.length);
  const range: Range = [from, from + current.trim().length];
  return { range, text: range[0] < range[1] ? old.trim() : old };
}

function parseReversed({ path, text }: Source, { range, text: old }: Reversal): Syntax | null {
  const edited = text.slice(0, range[0]) + old + text.slice(range[1]);
  if (isComponent(path) && markupDepth(edited) !== markupDepth(text)) return null;
  try {
    return parseSource(path, edited);
  } catch {
    return null;
  }
}

function changesBehaviour({ path, text, syntax }: Source, reversal: Reversal, edited: Syntax): boolean {
  if (isComponent(path) && markupBehaviour(edited.text) !== markupBehaviour(text)) return true;
  const [start] = reversal.range;
  const reversed: Range = [start, start + reversal.text.length];
  const [from, to] = surroundingsOf(reversal.range, syntax);
  const growth = edited.text.length - text.length;
  if (behaviourOf(syntax, [from, to]) === behaviourOf(edited, [from, to + growth])) return false;
  if (reversal.text === '') return !holdsOnlyDeclarations(syntax, reversal.range);
  return start < reversal.range[1] || !holdsOnlyDeclarations(edited, reversed);
}

/** The code around a hunk, which a moved brace or a new `else` changes too. */
function surroundingsOf([start, end]: Range, { nodes }: Syntax): Range {
  const holder = nodes.findLast(({ parent, range }) => parent && range[0] < start && end < range[1]);
  return holder?.range ?? [start - 1, end + 1];
}

/** The globals that the file uses, or used. */
function knownNames({ path, syntax }: Source, oldText: string): Set<string> {
  try {
    return new Set([...freeNamesOf(syntax), ...freeNamesOf(parseSource(path, oldText))]);
  } catch {
    return freeNamesOf(syntax);
  }
}

function candidateOf(source: Source, reversal: Reversal, edited: Syntax): Candidate {
  const { text, syntax } = source;
  const { range, text: twin } = withContext(reversal, text);
  const [start, end] = range;
  const holder = syntax.nodes.findLast((node) => node.range[0] <= start && end <= node.range[1]);
  const linesAbove = text.slice(0, start).split('\n');
  return {
    source,
    kind: oldCode,
    start,
    line: linesAbove.length,
    column: (linesAbove.at(-1)?.length ?? 0) + 1,
    original: text.slice(start, end),
    twin,
    anchor: holder ? anchorOf(firstToRun(holder, reversal.range[0])) : null,
    hints: hintsOf(syntax, reversal, edited),
    site: holder ? bodyAround(holder, syntax, edited) : null,
  };
}

/** Texts for the regular expressions that the hunk changed. */
function hintsOf(syntax: Syntax, { range, text }: Reversal, edited: Syntax): string[] {
  const patternsIn = ({ nodes, textOf }: Syntax, end: number): string[] =>
    nodes
      .filter((node) => 'regex' in node && range[0] <= node.range[0] && node.range[1] <= end)
      .map((node) => textOf(node));
  const old = patternsIn(edited, range[0] + text.length);
  return patternsIn(syntax, range[1]).flatMap((pattern, at) => samplesOfChange(pattern, old[at] ?? pattern));
}

/** A block may never run although the statement around it does, so one of its own statements stands for it. */
function firstToRun(holder: Node, start: number): Node {
  if (holder.type !== 'BlockStatement') return holder;
  const statements = holder.body.filter(isStatement);
  return statements.find(({ range }) => start < range[1]) ?? statements.at(-1) ?? holder;
}

/** Deleted lines come back in front of the next line, so that the edit has something to replace. */
function withContext(reversal: Reversal, text: string): Reversal {
  const [start, end] = reversal.range;
  if (start < end) return reversal;
  const [whole = '', space = ''] = /^(\s*)[^\r\n]*/.exec(text.slice(start)) ?? [];
  const shared = reversal.text.startsWith(space) ? space.length : 0;
  return { range: [start + shared, start + whole.length], text: reversal.text.slice(shared) + whole };
}
