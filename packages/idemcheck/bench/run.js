// How often default runs find a race and how often they raise a false alarm, beside a plain Promise.all burst.
// Usage: node bench/run.js [--runs 100] [--lanes 6]. Needs a build, and redis-server on PATH.
import { execFile, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import pLimit from 'p-limit';
import { testIdempotency } from '../dist/index.js';
import { startRedis } from '../test/support/redis.js';

const BODY = '{"amount":100}';
const TIME_LIMIT_MS = 2000;
const { values } = parseArgs({
  options: { runs: { type: 'string', default: '100' }, lanes: { type: 'string', default: '6' } },
});
const runs = Number(values.runs);
// A run mostly waits for its bursts to settle. Sharing one process can only loosen the releases.
const lanes = pLimit(Number(values.lanes));

async function withServer(args, use) {
  const child = fork(new URL('server.js', import.meta.url), args);
  try {
    const [port] = await once(child, 'message');
    return await use(`http://127.0.0.1:${port}/orders`);
  } finally {
    child.kill();
  }
}

function defaultRuns(url, count) {
  return lanes.map(Array(count).fill(url), () => testIdempotency({ url, body: BODY }));
}

/** What one would write without the tool: ten requests at once, each on a new connection. */
async function plainBurstFinds(url) {
  const headers = { 'idempotency-key': randomUUID(), 'content-type': 'application/json' };
  const post = async () =>
    json((await once(request(url, { method: 'POST', headers, agent: false }).end(BODY), 'response'))[0]);
  const answers = await Promise.all(Array.from({ length: 10 }, post));
  return new Set(answers.flatMap(({ order_id: id }) => id ?? [])).size > 1;
}

function print(name, figures, holds) {
  const target = holds === null ? 'no target' : holds ? 'target holds' : 'TARGET MISSED';
  console.log(
    `  ${name.padEnd(26)}${figures.map((figure) => String(figure).padStart(12)).join('')}  ${target}`,
  );
  if (holds === false) process.exitCode = 1;
}

function heading(title, columns) {
  console.log(`\n${title}\n${' '.repeat(28)}${columns.map((column) => column.padStart(12)).join('')}`);
}

async function measureRace(name, args, hasTarget = true) {
  await withServer(args, async (url) => {
    let plain = 0;
    for (let run = 0; run < runs; run++) plain += Number(await plainBurstFinds(url));
    const reports = await defaultRuns(url, runs);
    const found = reports.filter(({ findings }) => findings.some(({ rule }) => rule === 'duplicate')).length;
    print(name, [plain, found], hasTarget ? found >= 0.99 * runs : null);
  });
}

async function measureAlarms(name, kind) {
  const reports = await withServer([kind], (url) => defaultRuns(url, 2 * runs));
  const count = (wanted) => reports.filter(({ verdict }) => verdict === wanted).length;
  print(
    name,
    [count('pass'), count('fail'), count('inconclusive') + count('error')],
    count('pass') === reports.length,
  );
}

async function measureTime(url) {
  const bin = fileURLToPath(new URL('../dist/bin.js', import.meta.url));
  const times = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await promisify(execFile)(process.execPath, [bin, 'test', '--url', url, '--body', BODY]);
    times.push(Math.round(performance.now() - start));
  }
  times.sort((a, b) => a - b);
  print('instant server', [times[2], times[4]], times[4] < TIME_LIMIT_MS);
}

const redis = await startRedis();
try {
  heading(`Races found in ${runs} runs (target: 99%)`, ['Promise.all', 'idemcheck']);
  await measureRace('one setImmediate', ['immediate']);
  await measureRace('one Redis round trip', ['redis', String(redis.port)]);
  await measureRace('1 ms', ['1ms']);
  await measureRace('5 ms', ['5ms']);
  await measureRace('3 ms from unlock to store', ['gap'], false);
} finally {
  redis.stop();
}

heading(`Verdicts on a correct server in ${2 * runs} runs (target: all PASS)`, ['PASS', 'FAIL', 'other']);
await measureAlarms('duplicates wait', 'waiting');
await measureAlarms('duplicates get 409', 'conflict');

heading(`Milliseconds for the whole command, 5 runs (target: under ${TIME_LIMIT_MS})`, ['median', 'slowest']);
await withServer(['instant'], measureTime);
