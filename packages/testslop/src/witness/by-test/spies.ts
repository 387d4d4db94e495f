// Finds the global functions whose calls an edit may change, and which no test would see without a spy.
import type { Candidate } from '../../candidates/candidates.js';
import { ancestorsOf } from '../../candidates/syntax.js';
import { nodeHolding, rangeOf } from '../edit-place.js';

const EVENT_METHOD = /\.(preventDefault|stop(?:Immediate)?Propagation)(?=(?:\?\.)?\()/g;
const LISTENER_METHOD = /\b(?:window|document)\.(?:add|remove)EventListener(?=\()/g;

/** Each as a path from the global object, such as `Event.prototype.preventDefault`. */
export function spiesFor(candidate: Candidate): string[] {
  const text = `${decidedBy(candidate)} ${candidate.twin}`;
  const events = [...text.matchAll(EVENT_METHOD)].map(([, method]) => `Event.prototype.${method}`);
  const listeners = candidate.kind.name === 'dropped-call' ? (text.match(LISTENER_METHOD) ?? []) : [];
  const timers = timersOf(candidate).map((name) => `globalThis.${name}`);
  return [...new Set([...timers, ...events, ...listeners])];
}

/** A condition around `clearTimeout` may change nothing but that call, so only delays and dropped calls count. */
function timersOf({ kind, original, source }: Candidate): string[] {
  const isDelay = /^(number|arithmetic|default-value)$/.test(kind.name);
  const text = isDelay ? source.text : kind.name === 'dropped-call' ? original : '';
  const names = text
    .replace(/\b(sleep|delay)\(/g, 'setTimeout(')
    .match(/\b(set|clear)(Timeout|Interval)(?=\()/g);
  return (names ?? []).filter((name) => !isDelay || name.startsWith('set'));
}

/** The edited code, or the whole `if` statement whose condition it is in. */
function decidedBy(candidate: Candidate): string {
  const { syntax } = candidate.source;
  const [, end] = rangeOf(candidate);
  const holder = nodeHolding(candidate);
  const choice = (holder ? ancestorsOf(holder) : []).find((node) => node.type === 'IfStatement');
  return choice && end <= choice.test.range[1] ? syntax.textOf(choice) : candidate.original;
}
