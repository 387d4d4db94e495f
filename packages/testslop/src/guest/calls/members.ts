import { types } from 'node:util';
import { classNameOf, sourceOf } from '../../values/capture.js';
import { isUsableName, WHOLE_MODULE } from '../../values/script.js';
import type { ModuleFacts } from '../../protocol/calls.js';

/** Something that can be called or read on a value. */
export interface Member {
  path: string[];
  kind: 'function' | 'getter' | 'data';
  /** The function of the changed file behind it, if any. */
  fn: number | null;
  value: unknown;
}

const MOST_MEMBERS = 400;

/** The members of a value and of its classes, `depth` levels down, the nearest first. */
export function membersOf(root: unknown, depth: number, readsGetters = false): Member[] {
  const members: Member[] = [describe([], root)];
  const seen = new Set<unknown>();
  for (const { path, value, kind } of members) {
    if (path.length >= depth || kind === 'getter' || !isWorthOpening(value) || seen.has(value)) continue;
    seen.add(value);
    for (const [key, descriptor] of descriptorsOf(value)) {
      if (members.length >= MOST_MEMBERS && path.length > 0) break;
      const getter: unknown = Reflect.get(descriptor, 'get');
      // Compilers export through getters.
      if (getter && !(readsGetters && path.length === 0))
        members.push({ ...describe([...path, key], computedIn(value) ?? getter), kind: 'getter' });
      else members.push(describe([...path, key], getter ? readQuietly(value, key) : descriptor.value));
    }
  }
  return members;
}

/** What a user of the module can reach, with paths that a script can print. */
export function exportsOf(module: unknown, facts: ModuleFacts): Member[] {
  const isObjectOfFunctions =
    !facts.isCommonJs || (typeof module === 'object' && module !== null && classNameOf(module) === null);
  return membersOf(module, 3, true).map((member) => {
    const [key = WHOLE_MODULE] = member.path;
    const needsReceiver =
      facts.isCommonJs &&
      member.path.length === 1 &&
      /^(?!class\b|function [A-Z])[^]*\bthis\./.test(sourceOf(member.value));
    const isNamed =
      isObjectOfFunctions &&
      !needsReceiver &&
      (isUsableName(key) || (key === 'default' && !facts.isCommonJs));
    return isNamed ? member : { ...member, path: [WHOLE_MODULE, ...member.path] };
  });
}

export function isClass(value: unknown): boolean {
  return /^class\b/.test(sourceOf(value));
}

/** Instrumentation writes each function's id into its body, where `toString` shows it. */
function describe(path: string[], value: unknown): Member {
  if (typeof value !== 'function') return { path, kind: 'data', fn: null, value };
  const marker = isClass(value) ? /\.enter\((\d+), [\w$]+, \w+, 1,/ : /\.enter\((\d+),/;
  const id = marker.exec(sourceOf(value))?.[1];
  const inherited =
    id === undefined && isClass(value) ? describe(path, Object.getPrototypeOf(value)).fn : null;
  return { path, kind: 'function', fn: id === undefined ? inherited : Number(id), value };
}

/** The function of Vue's `computed`, which runs when the ref's value is read. */
function computedIn(object: object): unknown {
  const { __v_isRef: isRef, effect } = object as { __v_isRef?: boolean; effect?: { fn?: unknown } };
  return isRef === true ? effect?.fn : undefined;
}

function isWorthOpening(value: unknown): value is object {
  const isObject = typeof value === 'function' || (typeof value === 'object' && value !== null);
  return isObject && !ArrayBuffer.isView(value) && !types.isProxy(value);
}

function descriptorsOf(object: object): [string, PropertyDescriptor][] {
  const found = new Map<string, PropertyDescriptor>();
  const isBuiltIn = (owner: object): boolean =>
    owner !== object &&
    sourceOf(Object.getOwnPropertyDescriptor(owner, 'constructor')?.value).includes('[native code]');
  for (
    let owner: object | null = object;
    owner && !isBuiltIn(owner);
    owner = Object.getPrototypeOf(owner) as object | null
  ) {
    for (const key of Object.getOwnPropertyNames(owner).slice(0, MOST_MEMBERS)) {
      const isMachinery =
        /^(constructor|prototype|__esModule|arguments|caller)$/.test(key) ||
        (typeof owner === 'function' && /^(name|length)$/.test(key));
      const descriptor = Object.getOwnPropertyDescriptor(owner, key);
      if (descriptor && !isMachinery && key !== WHOLE_MODULE && !found.has(key)) found.set(key, descriptor);
    }
  }
  // The other members of a ref are Vue's own, and no test should name them.
  return [...found].filter(([key]) => key === 'value' || !found.has('__v_isRef'));
}

function readQuietly(object: object, key: string): unknown {
  try {
    return Reflect.get(object, key);
  } catch {
    return undefined;
  }
}
