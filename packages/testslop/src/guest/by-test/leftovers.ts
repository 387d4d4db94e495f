// A suggested test runs alone, so no trial may start from what the one before it left in shared objects.
import { types } from 'node:util';
import type { Root } from './mocks.js';
import { isMachinery, isObject } from './snapshot.js';

/** What one object holds: its own data properties, or the entries of a map or a set. */
type Contents = Map<unknown, unknown>;

const MOST_OBJECTS = 1500;
const MOST_ENTRIES = 500;
const DEEPEST = 6;

export class Leftovers {
  private before = new Map<object, Contents>();
  private changed: { object: object; before: Contents; after: Contents }[] = [];

  /** As the test's own function starts. */
  watch(roots: Root[], environment: object): void {
    this.before = new Map();
    const queue = roots.flatMap(({ value, holds }) =>
      holds === 'shared' || isSimpleData(value) ? [{ value, depth: 0 }] : [],
    );
    queue.unshift({ value: environment, depth: 0 });
    for (const { value, depth } of queue) {
      if (!isOpen(value) || this.before.has(value) || this.before.size >= MOST_OBJECTS) continue;
      const contents = contentsOf(value);
      if (contents.size > MOST_ENTRIES) continue;
      this.before.set(value, contents);
      if (depth < DEEPEST)
        queue.push(...[...contents.values()].map((it) => ({ value: it, depth: depth + 1 })));
    }
  }

  /** As it ends. The hooks after it may still need what it left, such as a list of servers to close. */
  noteChanges(): void {
    this.changed = [...this.before]
      .map(([object, before]) => ({ object, before, after: contentsOf(object) }))
      .filter(({ before, after }) => !isSame(before, after));
    this.before = new Map();
  }

  /** Before the next test's hooks. An object that a hook has changed since is that hook's business. */
  undo(): void {
    for (const { object, before, after } of this.changed) {
      if (isSame(after, contentsOf(object))) refill(object, before);
    }
    this.changed = [];
  }
}

/** Of the imports, only settings and fixtures count. A library keeps state that it must manage itself. */
function isSimpleData(value: unknown): boolean {
  return isOpen(value) && [...contentsOf(value).values()].every((it) => typeof it !== 'function');
}

function isOpen(value: unknown): value is object {
  if (!isObject(value) || types.isProxy(value) || types.isModuleNamespaceObject(value)) return false;
  return !ArrayBuffer.isView(value) && !types.isPromise(value) && !isMachinery(value);
}

function contentsOf(object: object): Contents {
  if (types.isMap(object) || types.isSet(object)) return new Map(object.entries());
  const properties = Object.entries(Object.getOwnPropertyDescriptors(object));
  return new Map(properties.filter(([, it]) => it.writable).map(([key, { value }]) => [key, value]));
}

function isSame(one: Contents, other: Contents): boolean {
  return (
    one.size === other.size &&
    [...one].every(([key, value]) => other.has(key) && Object.is(other.get(key), value))
  );
}

function refill(object: object, contents: Contents): void {
  if (types.isMap(object) || types.isSet(object)) object.clear();
  for (const key of contentsOf(object).keys()) {
    if (!contents.has(key)) Reflect.deleteProperty(object, key as string);
  }
  for (const [key, value] of contents) {
    if (types.isMap(object)) object.set(key, value);
    else if (types.isSet(object)) object.add(value);
    else Reflect.set(object, key as string, value);
  }
}
