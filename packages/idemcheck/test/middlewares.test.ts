import { fileURLToPath } from 'node:url';
import { afterAll, expect } from '@jest/globals';
import { runReport, testNeeding } from '../../../test/support/index.js';
import { BODY, outcomeOf } from './support/check.js';
import { startRedis } from './support/redis.js';
import { startServer } from './support/servers.js';

const USERS = ['-H', 'X-User: alice', '--other-user', 'X-User: bob'];
const origins = new Map();
let redis;

afterAll(async () => (await redis)?.stop());

async function originOf(server) {
  const [name, ...flags] = server.split(' ');
  const args = flags.includes('--redis')
    ? flags.toSpliced(1, 0, (await (redis ??= startRedis())).url)
    : flags;
  const script = fileURLToPath(new URL(`fixtures/middlewares/${name}.js`, import.meta.url));
  if (!origins.has(server)) origins.set(server, await startServer(script, args));
  return origins.get(server);
}

for (const [server, path, flags, expected, mostForOneKey] of [
  ['express-idempotency', '/orders', [], 'pass, header-lost, mismatch-status', 1],
  ['express-idempotency', '/empty', ['--replay-timeout', '500ms'], 'inconclusive key-stays-busy', 1],
  ['express-idempotency', '/orders', USERS, 'fail cross-user', 1],
  ['express-idempotency --redis', '/orders', [], 'fail duplicate', 10],
  ['node-idempotency-core', '/orders', [], 'pass', 1],
  ['node-idempotency-core', '/empty', [], 'pass', 1],
  ['node-idempotency-core', '/orders', USERS, 'fail cross-user', 1],
  ['node-idempotency-core --redis', '/orders', [], 'pass', 1],
  ['node-idempotency-core --redis --variant wait', '/orders', [], 'pass', 1],
]) {
  testNeeding(
    server.includes('--redis') ? ['redis-server'] : [],
    `${server} ${[path, ...flags].join(' ')}: ${expected}`,
    async () => {
      const origin = await originOf(server);
      const { report } = await runReport('idemcheck', [
        'test',
        '--url',
        origin + path,
        '--body',
        BODY,
        '--settle',
        '20ms',
        ...flags,
      ]);
      expect(outcomeOf(report)).toBe(expected);
      expect(await (await fetch(`${origin}/stats`)).json()).toMatchObject({ mostForOneKey });
    },
  );
}
