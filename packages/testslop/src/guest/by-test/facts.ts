import { types } from 'node:util';
import type { Fact, TestJob } from '../../protocol/by-test.js';
import { classNameOf } from '../../values/capture.js';
import { accessor } from '../../values/print.js';
import { traitsOf } from '../errors.js';
import { factsOfElement, type PageElement } from './page.js';
import { hasMethods, isObject, snapshot, type Loose } from './snapshot.js';

/** By the expression that reads each. */
export type Facts = Map<string, Fact>;

/** They follow from the body or from the time. */
const DERIVED_HEADERS = /^(date|etag|content-length|connection|keep-alive|last-modified|transfer-encoding)$/;

/** Adds what a test could assert of a value. `owner` says whether the test made it or shares it with others. */
export function factsOfValue(
  facts: Facts,
  expression: string,
  value: unknown,
  job: TestJob,
  owner: 'own' | 'shared' = 'own',
): void {
  const add = (
    sort: 'result' | 'response' | 'page' | 'detail' | 'state',
    read: string,
    part: unknown,
  ): void => {
    facts.set(read, { sort, value: snapshot(part) });
  };
  const call = (name: string): unknown => Reflect.apply((value as Loose)[name] as () => unknown, value, []);
  try {
    if (!isObject(value)) {
      if (typeof value !== 'function') add(owner === 'own' ? 'result' : 'state', expression, value);
    } else if (types.isProxy(value) && !isObject(value.__v_raw) && !('wrapperElement' in value)) {
      // Reading from an unknown proxy may do anything.
    } else if (isResponse(value)) {
      const statusKey = typeof value.status === 'number' ? 'status' : 'statusCode';
      add('response', `${expression}.${statusKey}`, value[statusKey]);
      const [read, body] = bodyOf(value);
      add('response', expression + read, body);
      for (const [readHeader, header] of headersOf(value)) add('detail', expression + readHeader, header);
    } else if ('stdout' in value && 'stderr' in value && !hasMethods(value, 'kill')) {
      for (const key of ['status', 'exitCode', 'code'].filter((it) => it in value))
        add('response', `${expression}.${key}`, value[key]);
      for (const key of ['stdout', 'stderr']) {
        const suffix = types.isUint8Array(value[key]) ? '.toString()' : '';
        add('response', `${expression}.${key}${suffix}`, String(value[key]));
      }
    } else if (hasMethods(value, 'emitted', 'text', 'html')) {
      add('page', `${expression}.text()`, call('text'));
      add('result', `${expression}.emitted()`, call('emitted'));
      if (isObject(value.vm)) add('state', `${expression}.vm.$data`, dataOf(value.vm));
      factsOfElement(facts, `${expression}.element`, value.element as PageElement, job);
    } else if (value.nodeType === 1) {
      // The page has its own facts.
      if (value.isConnected) add('state', expression, value);
      else {
        add('page', `${expression}.textContent`, value.textContent);
        factsOfElement(facts, expression, value as unknown as PageElement, job);
      }
    } else if (hasMethods(value, 'getState', 'subscribe')) {
      add('state', `${expression}.getState()`, call('getState'));
    } else if (hasMethods(value, '$patch')) {
      add('state', `${expression}.$state`, value.$state);
    } else {
      const isInstance = !/^(Array|Map|Set|Object|null)$/.test(String(classNameOf(value)));
      add(owner === 'own' && !isInstance ? 'result' : 'state', expression, value);
    }
  } catch {
    // A value that cannot be read is not compared. It must not end the test.
  }
}

/** Adds the variables that have been set since the test started. */
export function factsOfEnvironment(facts: Facts, before: NodeJS.ProcessEnv, now: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(now)) {
    if (value !== before[name])
      facts.set(`process.env${accessor(name)}`, { sort: 'detail', value: snapshot(value) });
  }
}

export function factsOfError(facts: Facts, expression: string, error: unknown): void {
  facts.set(expression, { sort: 'thrown', value: snapshot(traitsOf(error)) });
}

/** Vue 2 keeps each field behind a getter. */
function dataOf({ $data }: Loose): object {
  return Object.fromEntries(Object.entries(Object($data) as object));
}

/** An answer of supertest, Fastify's `inject`, fetch or axios. */
function isResponse(value: Loose): boolean {
  return typeof (value.status ?? value.statusCode) === 'number' && isObject(value.headers);
}

function bodyOf(response: Loose): [read: string, body: unknown] {
  const { body, text, data, payload } = response;
  if (typeof payload === 'string' && hasMethods(response, 'json') && /^[[{]/.test(payload))
    return ['.json()', JSON.parse(payload)];
  if (typeof text === 'string' && Object.keys(Object(body) as object).length === 0) return ['.text', text];
  return data === undefined ? ['.body', body] : ['.data', data];
}

function headersOf(response: Loose): [read: string, value: unknown][] {
  const headers = response.headers as Loose;
  const isFetch = hasMethods(headers, 'get', 'entries');
  const entries = isFetch ? [...(headers as unknown as Headers)] : Object.entries(headers);
  const kept = entries.filter(([name]) => !DERIVED_HEADERS.test(name));
  if (isFetch) return kept.map(([name, value]) => [`.headers.get('${name}')`, value]);
  return [['.headers', Object.fromEntries(kept)]];
}
