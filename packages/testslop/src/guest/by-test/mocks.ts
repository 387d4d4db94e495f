import { types } from 'node:util';
import type { Fact, MockStyle } from '../../protocol/by-test.js';
import { classNameOf } from '../../values/capture.js';
import { accessor, quote } from '../../values/print.js';
import type { QueueingMock } from './queued-answers.js';
import { isMachinery, isObject, snapshot, type Loose } from './snapshot.js';

/** A value that the test can read. Of an import, only the mocks count. */
export interface Root {
  expression: string;
  value: unknown;
  holds: 'own' | 'shared' | 'mocks';
}

export interface Mock {
  style: MockStyle;
  /** `entry` is the library's own record of a call, which stays the same object. */
  calls: { entry: object; args: unknown[] }[];
  /** Its next call gives what `answer` gives. */
  answerOnce: (answer: () => unknown) => void;
  /** The function itself, if it is one of jest or vitest. */
  queueing?: QueueingMock;
}

const DEEPEST = 4;
const MOST_VISITS = 400;
const MOST_KEYS = 120;
const MOST_CALLS = 30;
const PARTS_PER_CALL = 120;

/** The mock functions that can be reached from the roots, each under its shortest expression. */
export function findMocks(roots: Root[], isTyped: boolean): Map<string, Mock> {
  const mocks = new Map<string, Mock>();
  const seen = new Set<unknown>();
  const queue = roots.map(({ expression, value }) => ({ expression, value, depth: 0 }));
  for (const { expression, value, depth } of queue) {
    if (seen.has(value) || !(isObject(value) || typeof value === 'function')) continue;
    seen.add(value);
    try {
      const mock = asMock(value);
      if (mock) mocks.set(expression, mock);
      if (depth === DEEPEST || seen.size > MOST_VISITS) continue;
      // TypeScript lets a test read a private member in brackets.
      const mayBePrivate =
        isTyped && isObject(value) && !/^(null|Object|Module|Array)$/.test(String(classNameOf(value)));
      for (const [key, member] of membersOf(value as Loose, depth === 0, mock !== null)) {
        const access = mayBePrivate && typeof member !== 'function' ? `[${quote(key)}]` : accessor(key);
        queue.push({ expression: expression + access, value: member, depth: depth + 1 });
      }
    } catch {
      // What cannot be read holds no mock that a test could assert on.
    }
  }
  return mocks;
}

/** Tells the calls of the running trial from those that earlier trials left in a mock. */
export class MockCalls {
  private readonly earlier = new WeakSet<object>();
  private readonly current = new Set<object>();

  factOf({ style, calls }: Mock): Fact {
    const own = calls.filter(({ entry }) => !this.earlier.has(entry));
    for (const { entry } of own) this.current.add(entry);
    const items = own.map(({ args }, index) => snapshot(index < MOST_CALLS ? [...args] : [], PARTS_PER_CALL));
    return { sort: 'calls', style, value: { kind: 'array', items } };
  }

  endTrial(): void {
    for (const entry of this.current) this.earlier.add(entry);
    this.current.clear();
  }
}

function asMock(value: unknown): Mock | null {
  if (typeof value !== 'function') return null;
  const fn = value as unknown as Loose;
  if (fn.isSinonProxy === true) {
    const stub = fn as {
      args: unknown[][];
      onCall?: (index: number) => { callsFake(fake: () => unknown): void };
    };
    return {
      style: 'sinon',
      calls: stub.args.map((args) => ({ entry: args, args })),
      answerOnce: (answer) => stub.onCall?.(stub.args.length).callsFake(answer),
    };
  }
  const calls = (fn.mock as Loose | undefined)?.calls;
  if (!Array.isArray(calls)) return null;
  if (fn._isMockFunction !== true) {
    const context = fn.mock as { mockImplementationOnce?: (implementation: () => unknown) => void };
    return {
      style: 'node',
      calls: (calls as { arguments: unknown[] }[]).map((entry) => ({ entry, args: entry.arguments })),
      answerOnce: (answer) => context.mockImplementationOnce?.(answer),
    };
  }
  return {
    style: 'jest',
    calls: (calls as unknown[][]).map((args) => ({ entry: args, args })),
    answerOnce: (answer) => void (value as QueueingMock).mockImplementationOnce(answer),
    queueing: value as QueueingMock,
  };
}

/** Modules export through getters, so those of a root are read. Any other getter might do something. */
function membersOf(owner: Loose, isRoot: boolean, isMock: boolean): [string, unknown][] {
  if (ArrayBuffer.isView(owner) || isMachinery(owner) || (types.isProxy(owner) && !isRoot)) return [];
  const isModule =
    isRoot && (owner.__esModule === true || Reflect.get(owner, Symbol.toStringTag) === 'Module');
  const keys = Object.keys(owner).filter(
    (key) => !/^(_|mock($|[A-Z]))/.test(key) || (!isMock && !key.startsWith('_')),
  );
  if (isMock && owner.isSinonProxy) return [];
  return keys.slice(0, MOST_KEYS).map((key) => {
    const member: unknown = isModule ? owner[key] : Object.getOwnPropertyDescriptor(owner, key)?.value;
    return [key, member];
  });
}

/** Puts a spy in the place of a global function. It has the fields by which `asMock` knows that library's spies. */
export function spyOnGlobal(realm: object, path: string, style: MockStyle): () => void {
  const owner = Object(globalAt(realm, path.replace(/\.\w+$/, ''))) as object;
  const name = path.replace(/^.*\./, '');
  const real: unknown = Reflect.get(owner, name);
  if (typeof real !== 'function') return () => {};
  const calls: object[] = [];
  const shapes = {
    jest: { _isMockFunction: true, mock: { calls } },
    sinon: { isSinonProxy: true, args: calls },
    node: { mock: { calls } },
  };
  function spy(this: unknown, ...args: unknown[]): unknown {
    calls.push(style === 'node' ? { arguments: args } : args);
    return Reflect.apply(real as () => unknown, this ?? owner, args);
  }
  Reflect.set(owner, name, Object.assign(spy, real, shapes[style]));
  return () => {
    if (Reflect.get(owner, name) === spy) Reflect.set(owner, name, real);
  };
}

/** What a path such as `Event.prototype.preventDefault` leads to. */
export function globalAt(realm: object, path: string): unknown {
  const keys = path.replace(/^globalThis\.?/, '').split('.');
  return keys.reduce<unknown>(
    (owner, key) => (key ? Reflect.get(Object(owner) as object, key) : owner),
    realm,
  );
}
