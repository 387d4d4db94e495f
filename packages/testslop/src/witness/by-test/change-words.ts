// Puts a trial's changes into words, and says how plain each is to a reader.
import { truncate } from '@skeptics/core';
import type { Node } from '../../candidates/syntax.js';
import type { Change } from '../../protocol/by-test.js';
import { quote } from '../../values/print.js';
import { describeAction } from './actions.js';
import { evaluatedBy } from './calls.js';
import { inputOf, sourceOf } from './changes.js';
import { holderOf } from './inputs.js';
import type { TestFile } from './test-file.js';

const LONGEST_CALL = 60;

export function describeChange(change: Change, file: TestFile): string {
  if (change.kind === 'answer') return `${change.mock} giving ${sourceOf(change.value)}`;
  if ('mock' in change) {
    const which = change.skipped ? ` call ${change.skipped + 1}` : '';
    return `${change.mock} ${change.kind === 'reject' ? 'rejecting' : 'not answering'}${which}`;
  }
  if (change.kind === 'freeze') return 'a stopped clock';
  if (change.kind === 'spy') return `a spy on ${change.name.replace(/^.*\./, '')}`;
  if (change.kind === 'act') return describeAction(change);
  if (change.kind === 'storage') return `${quote(change.value)} stored as ${change.name}`;
  if (change.kind === 'environment') return `${change.name}=${change.value}`;
  const { node, rules } = inputOf(change, file);
  const written = truncate(
    file.syntax
      .textOf(evaluatedBy(node) ?? node)
      .replace(/\s+/g, ' ')
      .replace(/^await |;$/g, ''),
    50,
  );
  const isNamed =
    holderOf(node) !== null || /^(VariableDeclarator|AssignmentExpression)$/.test(node.parent?.type ?? '');
  const name = isNamed ? rules.name : written;
  switch (change.kind) {
    case 'set': {
      const value = truncate(sourceOf(change.value), 40);
      return isNamed ? `${name} ${value}` : (callWith(node, value, file) ?? `${value} in place of ${name}`);
    }
    case 'omit':
      return `no ${name}`;
    case 'resize':
      return `${change.length} ${change.length === 1 ? 'item' : 'items'} in ${isNamed ? name : 'the list'}`;
    case 'add':
    case 'override':
      return `${change.key} ${sourceOf(change.value)}`;
    case 'query':
      return `?${change.key}=${change.value}`;
    case 'header':
      return `the header ${change.key}: ${change.value}`;
    case 'append':
      return `${sourceOf(change.value)} as one more argument`;
    case 'member':
      return `${isNamed ? `${name} ` : ''}${change.key}`;
    case 'repeat':
      return change.times === 0 ? `no ${written}` : `${written} ${change.times} times`;
    case 'fail':
      return `${isNamed ? name : 'the mock'} rejecting`;
  }
}

/** Lower is better: a number that moves is a plainer input than a property that goes or a mock that fails. */
export function costOfChange(change: Change, file: TestFile): number {
  if (change.kind === 'spy' || change.kind === 'stall') return 15;
  if (change.kind !== 'set') return /^(omit|add|append)$/.test(change.kind) ? 7 : 5;
  const { value } = change;
  const { rules } = inputOf(change, file);
  if (typeof value === 'number')
    return 3 + (Number.isInteger(value) ? 0 : 3) + (value < 0 ? 3 : 0) + Math.log1p(Math.abs(value)) / 100;
  if (typeof value === 'object') return rules.isAnswer || /^(date|error)$/.test(value?.made ?? '') ? 4 : 7;
  return typeof value === 'boolean' || rules.siblings.includes(value) ? 3 : 4 + value.length / 1000;
}

/** The call that the node is an argument of, with `source` in its place. Null if there is none, or it is long. */
function callWith({ parent, range }: Node, source: string, { syntax }: TestFile): string | null {
  if (parent?.type !== 'CallExpression') return null;
  const call =
    syntax.text.slice(parent.range[0], range[0]) + source + syntax.text.slice(range[1], parent.range[1]);
  return call.length <= LONGEST_CALL && !call.includes('\n') ? call : null;
}
