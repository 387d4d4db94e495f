import type { Change, Given } from '../../protocol/by-test.js';
import { freezeDate } from './clock.js';

/** A variable outside the tests, whose value is made again when a trial changes it. */
interface Fixture {
  name: string;
  /** The other fixtures that it is made from. */
  uses: string[];
  make: () => unknown;
  assign: (value: unknown) => void;
  value: unknown;
  inputs: Map<number, unknown>;
}

/** Gives the test file its inputs, as the current trial has them, and notes which ones it asks for. */
export class Inputs {
  private changes: Change[] = [];
  private seen = new Map<number, unknown>();
  private readonly fixtures: Fixture[] = [];
  private restorers: (() => void)[] = [];

  constructor(private readonly realm: typeof globalThis) {}

  /** `owner` is the enum that a member belongs to. */
  read(input: number, value: unknown, owner?: object): unknown {
    if (!this.seen.has(input)) this.seen.set(input, owner ?? value);
    return this.changes
      .filter((change) => 'input' in change && change.input === input)
      .reduce((result, change) => this.changed(result, change, owner), value);
  }

  addFixture(fixture: Omit<Fixture, 'value' | 'inputs'>): unknown {
    const outer = this.seen;
    const inputs = new Map<number, unknown>();
    this.seen = inputs;
    const value = fixture.make();
    this.seen = outer;
    this.fixtures.push({ ...fixture, value, inputs });
    return value;
  }

  /** The inputs that were read since `prepare`, with their values as written. */
  taken(): Map<number, unknown> {
    return this.seen;
  }

  inputsOf(fixtureNames: string[]): [number, unknown][] {
    return this.fixtures
      .filter(({ name }) => fixtureNames.includes(name))
      .flatMap(({ inputs }) => [...inputs]);
  }

  /** Undoes the last trial's changes and makes those of the next, before its hooks run. */
  prepare(changes: Change[]): void {
    for (const restore of this.restorers) restore();
    this.restorers = [];
    this.changes = changes;
    const freeze = changes.find((change) => change.kind === 'freeze');
    if (freeze) this.restorers.push(freezeDate(this.realm, freeze.time));
    const remade: string[] = [];
    for (const { name, uses, make, assign, value, inputs } of this.fixtures) {
      const isChanged =
        freeze !== undefined || changes.some((change) => 'input' in change && inputs.has(change.input));
      if (!isChanged && !uses.some((other) => remade.includes(other))) continue;
      remade.push(name);
      this.restorers.push(() => assign(value));
      try {
        assign(make());
      } catch {
        // A later fixture cannot be made from the changed one, and keeps its value.
      }
    }
    this.seen = new Map();
  }

  /** After the hooks, where the suggested test will set them too. */
  setEnvironment(): void {
    const { env } = this.realm.process;
    for (const change of this.changes) {
      if (change.kind !== 'environment') continue;
      const before = env[change.name];
      env[change.name] = change.value;
      this.restorers.push(() => {
        if (before === undefined) delete env[change.name];
        else env[change.name] = before;
      });
    }
  }

  private valueOf(given: Given): unknown {
    if (typeof given !== 'object' || given === null) return given;
    const { Array, Object, Date, Error } = this.realm;
    if (given.made === 'item') return Array.of(given.value);
    const values = {
      undefined,
      list: Array.of(),
      filled: Array.of(new Object()),
      object: new Object(),
      function: () => {},
      date: new Date(0),
      error: new Error('failed'),
      nan: NaN,
    };
    return given.made === 'entry'
      ? Object.assign(values.object, { [given.key]: given.value })
      : values[given.made];
  }

  private changed(value: unknown, change: Change, owner: object | undefined): unknown {
    switch (change.kind) {
      case 'set':
        return this.valueOf(change.value);
      case 'omit':
        return undefined;
      case 'append':
        return [this.valueOf(change.value)];
      case 'query':
        return `${String(value)}${String(value).includes('?') ? '&' : '?'}${change.key}=${change.value}`;
      case 'header':
        return (
          (value as { set?: (key: string, text: string) => unknown }).set?.(change.key, change.value) ?? value
        );
      case 'repeat':
        return change.times;
      case 'member':
        return Reflect.get(owner ?? {}, change.key);
      case 'add':
        return Object.assign(value as object, { [change.key]: this.valueOf(change.value) });
      case 'override':
        return Object.assign(new this.realm.Object(), value, { [change.key]: this.valueOf(change.value) });
      case 'resize': {
        const items = value as unknown[];
        return this.realm.Array.from(
          { length: change.length },
          (_, at) => items[Math.min(at, items.length - 1)],
        );
      }
      case 'fail':
        return () => this.realm.Promise.reject(new this.realm.Error('failed'));
      default:
        return value;
    }
  }
}
