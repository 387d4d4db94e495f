// Reads from the changed file which events and keys it handles.
import type { Candidate } from '../../candidates/candidates.js';
import { ancestorsOf, isFunction, numberOf, type Node, type Syntax } from '../../candidates/syntax.js';
import type { Key } from '../../protocol/by-test.js';
import { shortString } from '../module-facts.js';
import { chainOf } from './calls.js';

/** The events that the search can fire, by the names that JSX, Vue, Svelte and `addEventListener` have for them. */
const EVENTS: Record<string, string> = {
  click: 'click',
  input: 'input|change',
  change: 'change',
  submit: 'submit',
  keyDown: 'keydown',
  keyUp: 'keyup',
  keyPress: 'keypress',
  blur: 'blur',
  focus: 'focus',
  mouseDown: 'mousedown',
  mouseEnter: 'mouseenter',
  mouseLeave: 'mouseleave',
};
const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
  a: 65,
};
const MOST_KEYS = 4;
const LEAVES = /([uU]nmount(ed)?|[dD]estroy(ed)?|Dispose)$/;

/** Any file may be clicked and typed into, through the components that use it or that it uses. */
export function eventsOf({ source, start }: Candidate): string[] {
  const leaving = source.syntax.nodes.some(
    (node) => isCleanUp(node) && node.range[0] <= start && start < node.range[1],
  );
  const distanceTo = (names: string): number => {
    const inMarkup = `(\\bon:?|@|Listener\\(['"])(${names})\\b`;
    const inObject = `\\b(${names}): this\\.`;
    const inMethodName = `\\b(on|handle)\\w*(${names})\\(`;
    const uses = source.text.matchAll(new RegExp([inMarkup, inObject, inMethodName].join('|'), 'gi'));
    return Math.min(...[...uses].map(({ index }) => Math.abs(index - start)));
  };
  const handled = Object.entries(EVENTS)
    .map(([event, names]) => ({ event, distance: distanceTo(names) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  return [
    ...new Set([...(leaving ? ['unmount'] : []), ...handled.map(({ event }) => event), 'click', 'input']),
  ];
}

/** A function that runs when its component leaves the page. */
function isCleanUp(node: Node): boolean {
  if (!isFunction(node)) return false;
  const { parent } = node;
  if (parent.type === 'CallExpression') return LEAVES.test(chainOf(parent));
  if (parent.type === 'Property' || parent.type === 'MethodDefinition')
    return LEAVES.test(chainOf(parent.key));
  const outer = ancestorsOf(node).find(isFunction);
  const isReturned = parent.type === 'ReturnStatement' || parent === outer;
  return (
    isReturned && outer?.parent.type === 'CallExpression' && /Effect$|^onMount$/.test(chainOf(outer.parent))
  );
}

/** The keys that the nodes name, and one that no check is likely to ask for. */
export function keysIn(nodes: Node[], { text }: Syntax): Key[] {
  const readsCodes = /\.(keyCode|which)\b/.test(text);
  const keys = Object.keys(KEY_CODES);
  const named = nodes.flatMap((node) =>
    keys.filter((key) => key === shortString(node) || (readsCodes && KEY_CODES[key] === numberOf(node))),
  );
  const chosen = [...new Set([...named, 'Enter'])].slice(0, MOST_KEYS);
  return [...new Set([...chosen, 'a'])].map((key) =>
    readsCodes ? { key, keyCode: KEY_CODES[key] } : { key },
  );
}
