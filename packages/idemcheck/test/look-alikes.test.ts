import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { checkShop, outcomeOf } from './support/check.js';
import { shop } from './support/servers.js';

const withJson = (stored, more) => ({ ...stored, json: { ...stored.json, ...more } });
const located = (_call, n) => ({ headers: { location: `/orders/${n}` }, json: { order_id: n } });
const onlyLocation = (_call, n) => ({ headers: { location: `/orders/${n}` } });
const conflict = () => ({ status: 409, json: { error: 'in progress' } });
const constant = () => ({ json: { ok: true } });
const ignoresKey = () => null;
const brief = { replayTimeout: 150 };
let tick = 0;
const noise = () => ({
  created_at: new Date(Date.now() + tick++).toISOString(),
  served: Date.now() + tick++,
  took_ms: tick++,
  meta: { requestId: randomUUID(), trace: { id: randomUUID() } },
});

/** One raw zstd block in a frame. */
function zstd(text) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, text.length, 0, 0, 0]);
  header.writeUIntLE((text.length << 3) | 1, 6, 3);
  return Buffer.concat([header, Buffer.from(text)]);
}
const ENCODINGS = [
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['zstd', zstd],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
];

function run([, hooks, expected, options]) {
  return checkShop(hooks, options).then((report) => expect(outcomeOf(report)).toBe(expected));
}

describe('things that look like a failure', () => {
  test.concurrent.each(
    [
      [
        'times, durations and trace ids differ',
        {
          create: (_, n) => ({ json: { id: n, ...noise() } }),
          replay: (stored) => withJson(stored, noise()),
        },
        'pass',
      ],
      [
        '201 first, 200 on replay',
        { replay: (stored) => ({ ...stored, status: 200 }) },
        'pass, status-changed',
      ],
      [
        'pending becomes paid',
        {
          create: (_, n) => ({ json: { id: n, status: 'pending' } }),
          replay: (stored) => withJson(stored, { status: 'paid' }),
        },
        'pass, fields-changed',
      ],
      [
        'a replay adds a marker',
        {
          create: (_, n) => ({ json: { id: n, replayed: false } }),
          replay: (stored) => ({
            ...withJson(stored, { replayed: true }),
            headers: { 'idempotent-replayed': 'true' },
          }),
        },
        'pass',
      ],
      ['409 while the first runs', { busy: conflict }, 'pass'],
      ['425 while the first runs', { busy: () => ({ status: 425 }) }, 'pass'],
      [
        'a declared 422 with code 704',
        { busy: () => ({ status: 422, json: { errorCode: '704' } }) },
        'pass',
        { transientStatus: '422:704' },
      ],
      [
        'a 409 that carries the first id',
        { replay: ({ json }) => ({ status: 409, json: { error: 'done', existing: json.order_id } }) },
        'pass, status-changed',
      ],
      [
        'a 409 that names the first id in a sentence',
        {
          replay: ({ json }) => ({ status: 409, json: { error: `Order ${json.order_id} exists.` } }),
          busy: conflict,
        },
        'pass, status-changed',
      ],
      ['202 with one job id', { create: (_, n) => ({ status: 202, json: { job_id: n } }) }, 'pass'],
      [
        '202 with one status URL',
        { create: (_, n) => ({ status: 202, headers: { location: `/jobs/${n}` } }) },
        'pass',
      ],
      [
        '202 with different job ids',
        { racy: true, create: (_, n) => ({ status: 202, json: { job_id: n } }) },
        'inconclusive jobs-differ',
      ],
      [
        '202 with different job ids that the user named',
        { racy: true, create: (_, n) => ({ status: 202, json: { job_id: n } }) },
        'fail duplicate',
        { identity: '$.job_id' },
      ],
      [
        '202 with different job ids that a worker merges',
        {
          create: (_, n) => ({ status: 202, json: { job_id: n } }),
          replay: () => ({ status: 202, json: { job_id: randomUUID() } }),
        },
        'pass',
        { observed: true },
      ],
      [
        '202 "in progress" for duplicates',
        { busy: () => ({ status: 202, json: { status: 'in progress' } }) },
        'pass',
      ],
      [
        '202 without identity first, the order later',
        {
          create: () => ({ status: 202, json: { status: 'queued' }, later: randomUUID() }),
          busy: () => ({ status: 202 }),
          replay: ({ later }) => ({ json: { order_id: later } }),
        },
        'pass',
      ],
      [
        '202 with a job first, the order later',
        {
          create: (_, n) => ({ status: 202, headers: { location: `/jobs/${n}` }, json: { job_id: n } }),
          replay: ({ json }) => located(null, 500 + json.job_id),
        },
        'pass',
      ],
      ['ids above 2^53', { create: (_, n) => ({ body: `{"id":${2n ** 60n + BigInt(n)}}` }) }, 'pass'],
      [
        'order, spacing, escapes and 1.0',
        {
          create: (_, n) => ({ n, body: `{"id":${n},"a":"é","b":1}` }),
          replay: ({ n }) => ({ body: `{ "b": 1.0, "a": "\\u00e9", "id": ${n}.0 }` }),
        },
        'pass',
      ],
      [
        'an id that is stored as text',
        {
          create: (_, n) => ({ json: { id: n } }),
          replay: ({ json }) => ({ json: { id: String(json.id) } }),
        },
        'pass',
      ],
      [
        'a field that is null at first',
        {
          create: (_, n) => ({ json: { id: n, charge_id: null } }),
          replay: (stored) => withJson(stored, { charge_id: stored.json.id }),
        },
        'pass',
      ],
      [
        'compressed replays',
        {
          replay: ({ json }) => {
            const [name, encode] = ENCODINGS[tick++ % ENCODINGS.length];
            return { headers: { 'content-encoding': name }, body: encode(JSON.stringify(json)) };
          },
        },
        'pass',
      ],
      [
        'empty bodies, one Location in two spellings',
        {
          create: onlyLocation,
          replay: ({ headers }, call) => ({
            headers: { location: `http://${call?.headers.host}${headers.location}` },
          }),
          busy: conflict,
        },
        'pass',
      ],
      [
        'a Location that is signed anew',
        {
          create: onlyLocation,
          replay: ({ headers }) => ({ headers: { location: `${headers.location}?sig=${randomUUID()}` } }),
        },
        'pass',
      ],
      ['303 to the result', { create: (call, n) => ({ ...onlyLocation(call, n), status: 303 }) }, 'pass'],
      ['302 to the result', { create: (call, n) => ({ ...onlyLocation(call, n), status: 302 }) }, 'pass'],
      ['a replay loses Location', { create: located, replay: ({ json }) => ({ json }) }, 'pass, header-lost'],
      [
        'a replay loses Location, the only identity',
        { create: onlyLocation, replay: () => ({}) },
        'fail replay-broken',
      ],
      [
        'a replay loses Location and keeps its text',
        {
          create: (call, n) => ({ ...onlyLocation(call, n), body: `order ${n}` }),
          replay: ({ body }) => ({ body }),
        },
        'pass, header-lost',
      ],
      [
        'a job that ends only after the control requests',
        {
          create: (_, n) => ({ status: 202, json: { job_id: n } }),
          busy: (pending) => pending,
          replay: (stored) =>
            stored.json.job_id > 2 ? { json: { order_id: 500 + stored.json.job_id } } : stored,
        },
        'pass',
        { skip: 'changed-payload' },
      ],
      [
        'a credential that is also the name of a field',
        { create: (_, n) => ({ json: { order_id: n } }) },
        'pass',
        { header: 'X-Api-Key: order', identity: '$.order_id' },
      ],
      ['a replay wraps the result', { replay: ({ json }) => ({ json: { original: json } }) }, 'pass'],
      ['text bodies', { create: (_, n) => ({ body: `order ${n} created` }) }, 'pass'],
      [
        'text bodies that race',
        { racy: true, create: (_, n) => ({ body: `order ${n} created` }) },
        'fail duplicate',
      ],
      [
        'text that changes on replay',
        {
          create: (_, n) => ({ body: `order ${n}` }),
          replay: ({ body }) => ({ body: `${body} ${randomUUID()}` }),
        },
        'inconclusive unstable-field',
      ],
      [
        'the same, with a pattern',
        {
          create: (_, n) => ({ body: `order ${n}` }),
          replay: ({ body }) => ({ body: `${body} ${randomUUID()}` }),
        },
        'pass, fields-changed',
        { identity: 'pattern:order (\\d+)' },
      ],
      [
        'a new signature beside a stable id',
        {
          create: (_, n) => ({ json: { id: n, nonce: randomUUID() } }),
          replay: (stored) => withJson(stored, { nonce: randomUUID() }),
        },
        'pass, fields-changed',
      ],
      ['a request without a key is accepted', {}, 'pass, key-optional', { check: 'no-key' }],
      ['the same, where the key is required', {}, 'fail key-optional', { requireKey: true }],
      [
        'a request without a key is refused',
        { before: ({ key }) => !key && { status: 400 } },
        'pass',
        { requireKey: true },
      ],
      [
        'reordered JSON is refused',
        {},
        'pass, order-matters',
        { check: 'reordered-json', body: '{"amount":1,"b":2}' },
      ],
      [
        'a note under --strict',
        { replay: (stored) => ({ ...stored, status: 200 }) },
        'fail status-changed',
        { strict: true },
      ],
      [
        'a list of thousands of values',
        { create: (_, n) => ({ json: { items: Array.from({ length: 5000 }, (_, i) => i), id: n } }) },
        'pass',
      ],
    ].map((row) => [row[0], row]),
  )('%s', (_name, row) => run(row));
});

describe('things that look like a pass', () => {
  const rejections = [400, 401, 403, 404, 405, 415, 500].map((status) => [
    `everything is ${status}`,
    () => ({ status }),
    'error first-request-failed',
  ]);
  const seenBodies = new Set();
  const hiding = shop({
    racy: true,
    create: ({ key }) => ({ json: { order_id: `row-${[...hiding.entries.keys()].indexOf(key)}` } }),
  });
  test.concurrent.each(
    [
      ...rejections,
      [
        'everything redirects to one page',
        () => ({ status: 302, headers: { location: '/welcome' } }),
        'error redirected',
      ],
      [
        'everything redirects to a login with a fresh state',
        () => ({ status: 303, headers: { location: `/login?next=${randomUUID()}` } }),
        'error redirected',
      ],
      ['everything is 307', () => ({ status: 307, headers: { location: '/v2/orders' } }), 'error redirected'],
      [
        '200 with a constant error',
        () => ({ status: 200, json: { error: 'no' } }),
        'inconclusive no-identity',
      ],
      ['a constant {"ok":true}', { racy: true, create: constant }, 'inconclusive no-identity'],
      ['an empty 204', { racy: true, create: () => ({ status: 204 }) }, 'inconclusive no-identity'],
      ['a constant 202', { racy: true, create: () => ({ status: 202 }) }, 'inconclusive no-identity', brief],
      [
        'a constant answer with a racy server observed',
        { racy: true, create: constant },
        'fail duplicate',
        { observed: true },
      ],
      ['a constant answer with a correct server observed', { create: constant }, 'pass', { observed: true }],
      [
        'only a stored time',
        { racy: true, create: () => ({ json: { at: new Date(Date.now() + tick++) } }) },
        'inconclusive no-identity',
      ],
      [
        'an id that is the clock',
        { create: () => ({ json: { id: Date.now() } }) },
        'inconclusive identity-is-time',
      ],
      [
        'an echo of the key',
        ({ key }) => ({ json: { id: `ord_${key.toUpperCase()}` } }),
        'inconclusive no-identity',
      ],
      [
        'an echo of the key that the user named',
        ({ key }) => ({ json: { id: key } }),
        'inconclusive no-identity',
        { identity: 'id' },
      ],
      [
        'a piece of the key in the Location',
        ({ key }) => ({ headers: { location: `/orders/${key.slice(0, 8)}` } }),
        'inconclusive no-identity',
      ],
      [
        'a hash of the key',
        ({ key }) => ({ json: { id: createHash('sha256').update(key).digest('hex').slice(0, 16) } }),
        'inconclusive no-identity',
      ],
      ['the key in a text', ({ key }) => ({ body: `thanks, ${key}` }), 'inconclusive no-identity'],
      [
        'an echo of the payload',
        ({ body }) => ({ body }),
        'inconclusive no-identity',
        { body: '{"reference":"r-{{uuid}}"}', skip: 'changed-payload' },
      ],
      [
        'two keys get one id',
        { scope: ({ body }) => body },
        'inconclusive keys-merged',
        { skip: 'changed-payload' },
      ],
      [
        'a unique field refuses the second key',
        { before: ({ body }) => seenBodies.size === seenBodies.add(body).size && conflict() },
        'inconclusive second-key-refused',
      ],
      [
        'ids that a float makes equal',
        { racy: true, create: (_, n) => ({ body: `{"id":${2n ** 60n + BigInt(n)}}` }) },
        'fail duplicate',
      ],
      [
        'binary bodies that UTF-8 makes equal',
        { racy: true, create: (_, n) => ({ body: Buffer.from([0xff, 0x80 + n]) }) },
        'fail duplicate',
      ],
      ['correct binary bodies', { create: () => ({ body: randomBytes(900) }) }, 'pass'],
      ['empty bodies with different Locations', { racy: true, create: onlyLocation }, 'fail duplicate'],
      [
        'the resource id is called request_id',
        { racy: true, create: (_, n) => ({ json: { request_id: n } }) },
        'inconclusive identity-unnamed',
      ],
      [
        'the same, once it is named',
        { racy: true, create: (_, n) => ({ json: { request_id: n } }) },
        'fail duplicate',
        { identity: '$.request_id' },
      ],
      [
        'an ignore rule covers the identity',
        { racy: true, create: located },
        'inconclusive identity-ignored',
        { ignoreJson: '$..order_id', ignoreHeader: 'Location' },
      ],
      ['a named identity that is not there', {}, 'error identity-missing', { identity: '$.id' }],
      [
        'an identity in a header',
        { racy: true, create: (_, n) => ({ headers: { 'x-order': n } }) },
        'fail duplicate',
        { identity: 'header:X-Order' },
      ],
      ['no idempotency at all', { scope: ignoresKey }, 'fail duplicate key-reused'],
      [
        'no idempotency, with a nested id',
        { scope: ignoresKey, create: (_, n) => ({ json: { data: { orderId: n } } }) },
        'fail duplicate key-reused',
      ],
      [
        'no idempotency, and nothing named like an id',
        { scope: ignoresKey, create: (_, n) => ({ json: { receipt: `r${n}` } }) },
        'inconclusive unstable-field',
      ],
      [
        'the same order with a new charge',
        {
          create: (_, n) => ({ json: { order_id: n, charge_id: randomUUID() } }),
          replay: (stored) => withJson(stored, { charge_id: randomUUID() }),
        },
        'inconclusive secondary-id-differs',
      ],
      [
        'a weak identity that races',
        { racy: true, create: (_, n) => ({ json: { receipt: `r${n}` } }) },
        'inconclusive weak-identity-differs',
      ],
      ['answers that read back one row', hiding, 'fail duplicate', { observed: true }],
      [
        'a key from an earlier run',
        {
          before: ({ key }) =>
            key === 'old' && { headers: { 'idempotent-replayed': 'true' }, json: { order_id: 'x' } },
        },
        'inconclusive key-already-used',
        { key: 'old' },
      ],
      ['a fixed key that is new', {}, 'pass', { key: 'new' }],
    ].map((row) => [row[0], row]),
  )('%s', (_name, row) => run(row));
});
