import { createServer } from 'node:http';
import { createServer as createHttp2Server } from 'node:http2';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { check, checkShop, outcomeOf } from './support/check.js';
import { listen, listener, serve, shop } from './support/servers.js';

describe('answers that never end well', () => {
  const zeros = Buffer.alloc(16 << 20);
  const encoded = (name, body) => () => ({ headers: { 'content-encoding': name }, body });
  const zstdBlocks = Buffer.concat([
    Buffer.from('28b52ffd0058', 'hex'),
    ...Array(200).fill(Buffer.from('02001000', 'hex')),
    Buffer.from('03001000', 'hex'),
  ]);
  const FAULTS = [
    ['a hang', () => new Promise(() => {}), 'timeout'],
    ['a trickle', ({ response }) => void response.write('{'), 'timeout'],
    [
      'a reset',
      ({ request }) => void (request.stream?.session ?? request.socket).destroy(),
      'connection-reset',
    ],
    [
      'a cut-off body',
      ({ request, response }) =>
        void response.write('{"id":', () => (request.stream?.session ?? request.socket).destroy()),
      'connection-reset',
    ],
    [
      'an endless body',
      ({ response }) => {
        const pour = () => response.write(zeros.subarray(0, 1 << 20));
        response.on('drain', pour);
        pour();
      },
      'body-too-large',
    ],
    ['deep JSON', () => ({ body: '['.repeat(100_000) + ']'.repeat(100_000) }), 'body-too-deep'],
    ['a gzip bomb', encoded('gzip', gzipSync(zeros)), 'body-too-large'],
    [
      'a brotli bomb',
      encoded('br', brotliCompressSync(zeros, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } })),
      'body-too-large',
    ],
    ['a zstd bomb', encoded('zstd', zstdBlocks), 'body-too-large'],
    [
      'a zstd window of a gigabyte',
      encoded('zstd', Buffer.from('28b52ffd00a009000041', 'hex')),
      'body-too-large',
    ],
    ['damaged gzip', encoded('gzip', 'plain'), 'body-undecodable'],
  ];

  describe.each([
    ['HTTP/1.1', createServer, false],
    ['HTTP/2', createHttp2Server, true],
  ])('over %s', (_name, create, http2) => {
    test.each(FAULTS)('%s as the first answer is an error', async (_fault, handle, code) => {
      const url = await listen(create(listener(handle)));
      expect(outcomeOf(await check({ url, http2, ...(code === 'timeout' && { timeout: 400 }) }))).toBe(
        `error ${code}`,
      );
    });
  });

  test.concurrent.each(FAULTS)('%s in a burst is a doubt', async (_fault, handle, code) => {
    const options = { release: 'last-byte', concurrency: 2, skip: ['changed-payload', 'hang-up'] };
    let count = 0;
    const correct = shop();
    // The sixth request is the first of the burst.
    const report = await checkShop((call) => (++count === 6 ? handle(call) : correct(call)), {
      ...options,
      ...(code === 'timeout' && { timeout: '3s' }),
    });
    expect(outcomeOf(report)).toBe('inconclusive answers-in-doubt');
  });

  test.each([
    ['not HTTP', 'SSH-2.0-x\r\n'],
    ['a negative length', 'HTTP/1.1 200 OK\r\nContent-Length: -5\r\n\r\nabcdefgh'],
  ])('%s is an error first, and a doubt in a burst', async (_name, bytes) => {
    const garbage = ({ request }) => void request.socket.end(bytes);
    expect(outcomeOf(await checkShop(garbage))).toBe('error bad-response');
    const report = await checkShop(
      { busy: (_pending, call) => garbage(call), workMs: 100 },
      { release: 'last-byte' },
    );
    expect(report.summary).toContain('not valid HTTP');
  });

  test('a server that stops answering cuts the run short', async () => {
    const { url, calls } = await serve(shop({ replay: () => new Promise(() => {}) }));
    expect([outcomeOf(await check({ url, timeout: '2s' })), calls.length]).toEqual([
      'inconclusive timeout',
      3,
    ]);
  });
});
