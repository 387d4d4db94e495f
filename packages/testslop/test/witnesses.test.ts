import { expect, test } from '@jest/globals';
import {
  checks,
  expectTestToTellApart,
  manifest,
  project,
  QUANTITY,
  repository,
  twin,
  WEAK,
  withRunners,
} from './project.js';

const CASES = {
  'a private helper, through its exported caller': [
    'function isBulk(units) { return units >= 144; }\nexport function rate(boxes) { return isBulk(boxes * 12) ? "bulk" : "list"; }',
    'assert.equal(rate(1), "list"); assert.equal(rate(50), "bulk");',
    { call: 'rate(12)', original: "'bulk'", twin: "'list'" },
  ],
  'a method, after earlier calls': [
    'export class Cart {\n  #items = [];\n  add(item) { this.#items.push(item); }\n  get isFull() { return this.#items.length >= 20; }\n}',
    'const a = new Cart(); a.add("x"); assert(!a.isFull);',
    {
      call: expect.stringContaining('for (let i = 0; i < 20; i++) cart.add('),
      original: 'true',
      twin: 'false',
    },
  ],
  "a method's optional argument, keeping the shape of the real calls": [
    'export class Cart {\n  add(item) { this.price = item.price; }\n  total({ off } = { off: NaN }) { return off > 100 ? NaN : this.price; }\n}',
    'const c = new Cart(); c.add({ price: 10 }); c.total(); assert.equal(c.total({ off: 50 }), 10);',
    {
      call: '(() => { const cart = new Cart(); cart.add({ price: 1 }); return cart.total({ off: 100 }); })()',
    },
  ],
  'a closure': [
    'export function createMeter(limit) {\n  let used = 0;\n  return { use(n) { used += n; }, isOver: () => used > limit };\n}',
    'const m = createMeter(10); m.use(4); assert(!m.isOver()); m.use(9); assert(m.isOver());',
    { call: expect.stringContaining('meter.isOver()'), original: 'false', twin: 'true' },
  ],
  'state of the module itself': [
    'let total = 0;\nexport function spend(n) { total += n; }\nexport function isBroke() { return total > 100; }',
    'spend(30); assert(!isBroke()); spend(500); assert(isBroke());',
    { call: '(() => { spend(100); return isBroke(); })()', original: 'false', twin: 'true' },
  ],
  'state that only the edit keeps': [
    'const seen = [];\nexport function only(n) {\n  seen.splice(NaN);\n  seen.push(n);\n  return [...seen];\n}',
    'assert.deepEqual(only(4), [4]);',
    { kind: 'calls', call: expect.stringMatching(/only\(.*only\(/) },
  ],
  'an async function that rejects': [
    'export async function pay(amount) {\n  await new Promise((go) => setTimeout(go, 5));\n  if (amount > 500) throw new RangeError("too much");\n  return "paid";\n}',
    'assert.equal(await pay(20), "paid"); await assert.rejects(pay(900));',
    { call: 'pay(500)', original: "'paid'", twin: 'rejects with RangeError: too much' },
  ],
  'a promise that stays pending': [
    'export function wait(n) {\n  return new Promise((go) => { if (n >= 3) go("done"); });\n}',
    'assert.equal(await wait(8), "done");',
    { call: 'wait(3)', original: "'done'", twin: 'stays pending' },
  ],
  'a function that throws': [
    'export function check(age) {\n  if (age <= 17) throw new Error("young");\n}',
    'check(40); assert.throws(() => check(3));',
    { call: 'check(17)', original: 'throws Error: young', twin: 'undefined' },
  ],
  'an object argument, without the fields that do not matter': [
    'export const ships = ({ lines }) => lines.reduce((sum, line) => sum + line.cents, 0) >= 5000;',
    'assert(ships({ id: "a", lines: [{ sku: "b", cents: 9000 }] })); assert(!ships({ lines: [] }));',
    { call: 'ships({ lines: [{ cents: 5000 }] })', original: 'true', twin: 'false' },
  ],
  'an argument that the call changes': [
    'export function mark(user) {\n  if (user.score > 70) user.isGood = true;\n}',
    'const u = { score: 90 }; mark(u); assert(u.isGood);',
    { call: expect.stringContaining('const input = { score: 70 }') },
  ],
  'the calls that a callback gets': [
    'export function limit(req, res, next) {\n  if (req.size > 1024) return void res.status(413);\n  next();\n}',
    'let seen; const res = { status(code) { seen = code; } }; limit({ size: 5000 }, res, () => {}); assert.equal(seen, 413);',
    { call: expect.stringContaining('limit({ size: 1024 }') },
  ],
  'the length of a string': [
    'export const fits = (name) => name.length <= 64;',
    'assert(fits("Report")); assert(!fits("x".repeat(200)));',
    { call: "fits('a'.repeat(64))", original: 'true', twin: 'false' },
  ],
  'a date': [
    'export const isLate = (due, now) => now > due;',
    'assert(isLate(new Date(1000), new Date(9000))); assert(!isLate(new Date(9000), new Date(1000)));',
    { original: 'false', twin: 'true' },
  ],
  'a constant of the module': [
    'const RETRIES = 3;\nexport const attempts = () => Array(RETRIES).fill("try");',
    'assert(attempts().includes("try"));',
    { call: 'attempts()', original: "[ 'try', 'try', 'try' ]" },
  ],
  'a function that runs only while the module loads': [
    'function upTo(n) {\n  const list = [];\n  for (let i = 0; i < n; i++) list.push(i);\n  return list;\n}\nconst DIGITS = upTo(10);\nexport const isDigit = (n) => DIGITS.includes(n);',
    'assert(isDigit(4)); assert(!isDigit(50));',
    { call: 'isDigit(10)', original: 'false', twin: 'true' },
  ],
  'an exported constant': [
    'export const PAGE_SIZE = 20;',
    'assert(PAGE_SIZE > 0);',
    { call: 'PAGE_SIZE', original: '20', twin: '21' },
  ],
  'a regular expression': [
    'export const isId = (text) => /^\\d+$/.test(text);',
    'assert(isId("42")); assert(!isId("a1")); assert(!isId(""));',
    { call: "isId('1a')", original: 'false', twin: 'true' },
  ],
  'a default value': [
    'export function join(parts, separator = ", ") { return parts.join(separator); }',
    'assert.equal(join(["a", "b"], "-"), "a-b");',
    { call: "join(['a', 'b'])", original: "'a, b'", twin: "'ab'" },
  ],
  'a dropped call': [
    'export const slug = (text) => text.trim();',
    'assert.equal(slug("home"), "home");',
    { call: "slug(' ')", original: "''", twin: "' '" },
  ],
  'a check of a type that no test passes': [
    'export function slug(text) {\n  if (typeof text !== "string") return "";\n  return text;\n}',
    'assert.equal(slug("a"), "a");',
    { call: 'slug(1)', original: "''", twin: '1' },
  ],
  'a check for null': [
    'export const isSet = (o) => typeof o.type === "object" && o.type !== null;',
    'assert(isSet({ type: {} })); assert(!isSet({}));',
    { call: 'isSet({ type: null })', original: 'false', twin: 'true' },
  ],
  "a mock's answer": [
    'export async function mayPay(accounts, id) {\n  return (await accounts.find(id)).balance >= 25;\n}',
    'const rows = { a: 90, b: 3 }; const accounts = { find: async (id) => ({ balance: rows[id] }) };' +
      'assert(await mayPay(accounts, "a")); assert(!(await mayPay(accounts, "b")));',
    { call: "mayPay({ find: async () => ({ balance: 25 }) }, 'b')", original: 'true', twin: 'false' },
  ],
  'the answer of a fake that a constructor was given': [
    'export class Shop {\n  constructor(stock) { this.stock = stock; }\n  async isLow(sku) { return (await this.stock.count(sku)) < 5; }\n}',
    'class Fake { async count(sku) { return sku.length; } } const shop = new Shop(new Fake());' +
      'assert(await shop.isLow("a")); assert(!(await shop.isLow("abcdefgh")));',
    { call: expect.stringContaining('new Shop({ count: async () => 5 })'), original: 'false', twin: 'true' },
  ],
  "an error's field": [
    'export const mayRetry = (error) => error.status >= 500;',
    'const of = (status) => Object.assign(new Error("x"), { status }); assert(mayRetry(of(503))); assert(!mayRetry(of(404)));',
    { call: "mayRetry(Object.assign(new Error('x'), { status: 500 }))" },
  ],
  "a buffer's length": [
    'export const isLong = (bytes) => bytes.length > 3;',
    'assert(isLong(Buffer.from("aaaaaaa"))); assert(!isLong(Buffer.from("a")));',
    { call: "isLong(Buffer.from('aaa'))" },
  ],
  "a URL's query": [
    'export const isLate = (url) => url.searchParams.get("p") > 20;',
    'assert(isLate(new URL("http://shop/?p=50"))); assert(!isLate(new URL("http://shop/?p=2")));',
    { call: "isLate(new URL('http://shop/?p=20'))" },
  ],
  'a generator': [
    'export function* upTo(n) {\n  for (let i = 0; i < n; i++) yield i;\n}',
    'assert([...upTo(3)].includes(1));',
    { call: expect.stringContaining('[...result]') },
  ],
};

test.each(Object.entries(CASES))('finds a witness in %s', async (_, [code, body, witness]) => {
  const folder = project(code, body);
  const report = await twin(folder);
  expect(report.details.twins).toMatchObject([{ witness }]);
  await expectTestToTellApart(folder, report.details.twins[0]);
});

test('an edit and a call of ordinary length are quoted whole', async () => {
  const code = 'export const needsManualReview = (order) => order.totalInCentsWithTax >= 100000000;';
  const body =
    'assert(needsManualReview({ totalInCentsWithTax: 2e8 })); assert(!needsManualReview({ totalInCentsWithTax: 1 }));';
  const { findings, details } = await twin(project(code, body));
  expect(findings[0].message).toContain('in place of `order.totalInCentsWithTax >= 100000000`');
  expect(details.twins[0].test.code).toContain(
    "'needsManualReview({ totalInCentsWithTax: 100000000 }) gives true'",
  );
});

test('the test to add goes where the runner finds it, not beside a benchmark or an end-to-end test', async () => {
  const suite = (from) =>
    checks(`test('weak', () => { ${WEAK} });`, from).replace(/^/, "import test from 'node:test';\n");
  const files = {
    'package.json': manifest('node test/shop.unit.js'),
    'test/bench/code.bench.js': suite('../../code.js'),
    'e2e-tests/code.test.js': suite('../code.js'),
    'test/shop.unit.js': suite('../code.js'),
  };
  const { details } = await twin(repository(files, { 'code.js': QUANTITY }));
  expect(details.twins[0].test.file).toBe('test/shop-twin.unit.js');
});

test('puts samples of a regular expression inside a text, however many other inputs a call has', async () => {
  const code = `export function isAbove(text, rules) {
    if (!text.endsWith(' ms')) return false;
    return Number(/-?\\d+/.exec(text)?.[0]) > rules[0].least;
  }`;
  const rules = JSON.stringify(Array.from({ length: 12 }, (_, at) => ({ least: at, name: `rule ${at}` })));
  const report = await twin(project(code, `assert(isAbove('5 ms', ${rules}));`), ['--all']);
  expect(report.details.twins.map(({ twin }) => twin)).toContain('/\\d+/');
});

const NO_WITNESS = {
  'a missing argument that the edited check is not about': [
    'const IS_PLAIN = Boolean(globalThis.process);\nexport const paint = (text) => (IS_PLAIN ? text : text.concat());',
    "assert.equal(paint('a'), 'a');",
  ],
  'an equivalent edit': [
    'export const larger = (a, b) => (a > b ? a : b);',
    'assert.equal(larger(1, 2), 2); assert.equal(larger(2, 1), 2);',
  ],
  "a difference in an error's wording": [
    'export function fail(n) {\n  if (n > 5) throw new Error("large");\n  throw new Error("small");\n}',
    'assert.throws(() => fail(9), /large/); assert.throws(() => fail(1), /small/);',
  ],
  'a difference only in -0': [
    'export const size = (n) => (n < 0 ? -n : n);',
    'assert.equal(size(-1), 1); assert.equal(size(3), 3); assert.equal(size(-0.5), 0.5);',
  ],
  'a result that depends on chance': [
    'export const roll = (n) => (n > 5 ? Math.random() : -Math.random());',
    'assert(roll(6) > 0); assert(roll(1) < 0);',
  ],
};

test.each(Object.entries(NO_WITNESS))('shows no twin for %s', async (_, [code, body]) => {
  const report = await twin(project(code, body), ['--all']);
  expect(report).toMatchObject({ verdict: 'pass', details: { twins: [] } });
  expect(report.details.counts.survived).toBeGreaterThan(0);
});

/** Tests a TypeScript file through a build, so that no runner rejects a type error by itself. */
function typedProject(code, body) {
  const build = `import { readFileSync } from 'node:fs';
    const js = readFileSync('code.ts', 'utf8').replace(/: (1 \\| 5 \\| 10|string \\| null|number)/g, '');
    Object.assign(globalThis, await import('data:text/javascript,' + encodeURIComponent(js)));`;
  const files = {
    'package.json': manifest('node test.js'),
    'test.js': checks(build + body, 'node:assert/strict'),
    'tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es5"] } }',
  };
  return repository(files, { 'code.ts': code });
}

test('a witness stays within the declared type', async () => {
  const report = await twin(
    typedProject(
      'export const isBig = (size: 1 | 5 | 10) => size > 7;',
      'assert(isBig(10)); assert(!isBig(5));',
    ),
  );
  expect(report.details.counts).toMatchObject({ twins: 0, survived: 2 });
});

test('a twin that does not type-check is dropped', async () => {
  const code =
    'export function size(text: string | null): number {\n  if (!text) return -Infinity;\n  return text.length;\n}';
  const report = await twin(typedProject(code, 'assert.equal(size("ab"), 2);'));
  expect(report.details.counts).toMatchObject({ twins: 0, invalid: 1 });
});

test('long results are shown where they differ', async () => {
  const code = `export const page = (n) => '${'a long text '.repeat(30)}' + (n > 0 ? 'some' : 'none');`;
  const { findings } = await twin(
    project(code, 'assert.match(page(5) + page(0) + page(-3), /some.*none.*none/);'),
  );
  expect(findings[0].message).toMatch(/from ….*some' to ….*none'/);
  expect(JSON.stringify(findings[0].evidence[3])).toMatch(/some'.*none'/);
});

test('a file that exports a type without marking it is searched by calls', async () => {
  const folder = repository(
    {
      'package.json': manifest('vitest'),
      'limits.ts': 'export interface Limit {}',
      'code.test.ts': `import { assert, test } from 'vitest';
        import { isValid } from './code';
        test('works', () => { ${WEAK} });`,
    },
    { 'code.ts': `export { Limit } from './limits';\n${QUANTITY}` },
  );
  const { details } = await twin(withRunners(folder));
  expect(details.twins[0].witness).toMatchObject({ kind: 'calls', call: 'isValid(1)' });
});

test('an option that no test passes is tried, however many other inputs there are', async () => {
  const fields = Array.from({ length: 20 }, (_, index) => `field${index}: ${index}`).join(', ');
  const calls = Array.from({ length: 16 }, (_, index) => `show({ ${fields} }, { other${index}: true })`);
  const code = `export function show(row, options) {
    return options.digits === undefined ? 'plain' : Math.PI.toFixed(Math.min(Math.abs(options.digits), 2));
  }`;
  const { details } = await twin(project(code, `assert.equal(new Set([${calls}]).size, 1);`), ['--all']);
  expect(details.twins.map(({ twin }) => twin)).toContain('Math.min(Math.abs(options.digits), 3)');
});

test('an edit in a branch that neither a test nor the search runs is not judged', async () => {
  const code = "export const size = () => (process.platform === 'plan9' ? [7].length * 12 : 1);";
  const report = await twin(project(code, 'assert.equal(size(), 1);'), ['--all']);
  expect(report).toMatchObject({ verdict: 'inconclusive', reason: { code: 'witness-unavailable' } });
});

test('a suggested test never holds the path of the temporary copy', async () => {
  const folder = repository(
    {
      'package.json': manifest('node --test'),
      'code.test.js': `import assert from 'node:assert';
        import test from 'node:test';
        import { rootOf } from './code.js';
        test('works', () => {
          const root = rootOf('');
          assert.equal(typeof root, 'string');
          assert.equal(rootOf('/srv'), '/srv');
        });`,
    },
    { 'code.js': 'export const rootOf = (given) => given || process.cwd();\n' },
  );
  const { details } = await twin(folder, ['--all']);
  expect(details.counts.twins + details.counts.survived).toBeGreaterThan(0);
  expect(JSON.stringify(details.twins)).not.toMatch(/testslop-\w{6}/);
});

test('an edit in an arm of a choice is tried with the tested call that takes it', async () => {
  const code = `export function hostOf(remote) {
    const match = remote.match(/^[a-zA-Z]{3}@(.*):/);
    return match ? match[1].toLowerCase() : null;
  }`;
  const body = "assert.equal(hostOf('ab'), null); assert.equal(hostOf('git@12.example:x'), '12.example');";
  const { details } = await twin(project(code, body), ['--all']);
  expect(details.twins.map(({ twin }) => twin)).toContain('match[1]');
});
