import type { ChangedFile } from '../diff/changes.js';
import type { Edit, EditKind } from './edits/edit-kind.js';
import { EDIT_KINDS } from './edits/index.js';
import { ignoredLines, isExcluded, isTypeOnly } from './exclusions.js';
import { ancestorsOf, isFunction, isStatement, parseSource, type Node, type Syntax } from './syntax.js';

/** One edit of a changed line. */
export interface Candidate {
  source: Source;
  kind: EditKind;
  /** Where `original` starts: an offset into the text, and a line and column from 1. */
  start: number;
  line: number;
  column: number;
  original: string;
  twin: string;
  /** The offset of the statement or function that must run for the edit to matter. Null at module level. */
  anchor: number | null;
  hints: string[];
}

export interface Source extends ChangedFile {
  syntax: Syntax;
}

/** Throws on a syntax error. */
export function parseChangedFile(file: ChangedFile): Source {
  return { ...file, syntax: parseSource(file.path, file.text) };
}

/** The edits on the changed lines, the most telling first. */
export function findCandidates(sources: Source[]): Candidate[] {
  return sources
    .flatMap(candidatesOf)
    .sort((a, b) => EDIT_KINDS.indexOf(a.kind) - EDIT_KINDS.indexOf(b.kind));
}

/** The text of the file with the edit made. */
export function twinText({ source, start, original, twin }: Candidate): string {
  return source.text.slice(0, start) + twin + source.text.slice(start + original.length);
}

/** The same text, marked so that a runner's compiler spends no time on its types. */
export function unchecked(text: string): string {
  return text.replace(/^(#!.*\r?\n)?/, '$&// @ts-nocheck\n');
}

/** The changed lines that hold code, as opposed to comments, types and ignored lines. */
export function changedCode({ syntax, lines }: Source): Map<number, Node> {
  const changed = new Set(lines);
  const ignored = ignoredLines(syntax);
  const code = new Map<number, Node>();
  for (const node of syntax.nodes.slice(1)) {
    const { start, end } = node.loc;
    const lastLine = node.type === 'TemplateElement' || node.type === 'JSXText' ? end.line : start.line;
    for (let line = start.line; line <= lastLine; line++) {
      if (!changed.has(line) || ignored.has(line) || code.has(line)) continue;
      if (![node, ...ancestorsOf(node)].some(isTypeOnly)) code.set(line, node);
    }
  }
  return code;
}

/** See `Candidate.anchor`. Statements of the module itself run whenever it loads. */
export function anchorOf(node: Node): number | null {
  const holder = [node, ...ancestorsOf(node)].find(
    (it) => isStatement(it) || (isFunction(it) && it !== node),
  );
  if (!holder || holder.parent?.type === 'Program') return null;
  return isFunction(holder) ? holder.body.range[0] : holder.range[0];
}

function candidatesOf(source: Source): Candidate[] {
  const { syntax, text } = source;
  const changed = new Set(source.lines);
  const ignored = ignoredLines(syntax);
  const found = new Map<string, Candidate>();

  for (const node of syntax.nodes) {
    if (!linesOf(node).some((line) => changed.has(line))) continue;
    for (const kind of EDIT_KINDS) {
      for (const edit of kind.editsOf(node, syntax)) {
        const lines = editedLines(edit, text);
        if (!lines.some((line) => changed.has(line)) || isExcluded(node, syntax)) continue;
        if ([edit.node.loc.start.line, ...lines].some((line) => ignored.has(line))) continue;
        const [start, end] = edit.node.range;
        const original = text.slice(start, end);
        const twin = text.slice(start, edit.range[0]) + edit.text + text.slice(edit.range[1], end);
        const key = `${start}:${end}:${twin}`;
        if (twin === original || found.has(key)) continue;
        const { line, column } = edit.node.loc.start;
        const place = { start, line, column: column + 1, anchor: anchorOf(node) };
        found.set(key, { source, kind, ...place, original, twin, hints: edit.hints ?? [] });
      }
    }
  }
  return [...found.values()];
}

function linesOf({ loc }: Node): number[] {
  return Array.from({ length: loc.end.line - loc.start.line + 1 }, (_, offset) => loc.start.line + offset);
}

function editedLines({ node, range }: Edit, text: string): number[] {
  const lineAt = (offset: number): number => text.slice(node.range[0], offset).split('\n').length - 1;
  const removed = text.slice(...range);
  const first = range[0] + removed.length - removed.trimStart().length;
  // A change inside a callback is no reason to drop the call around it.
  if (/(=>|\))\s*\{\s*\n/.test(removed)) return linesOf(node).slice(lineAt(first), lineAt(first) + 1);
  return linesOf(node).slice(lineAt(first), lineAt(Math.max(first, range[0] + removed.trimEnd().length)) + 1);
}
