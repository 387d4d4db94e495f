import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect, createServer } from 'node:net';
import { mock } from 'node:test';
import { describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { parseSource } from '../src/candidates/syntax.js';
import { approach } from '../src/guest/approach.js';
import { answersOf } from '../src/guest/by-test/answers.js';
import { membersOf } from '../src/guest/calls/members.js';
import { differencesBetween } from '../src/witness/by-test/differences.js';
import { goalFor } from '../src/witness/by-test/goal.js';
import { prune } from '../src/witness/by-test/prune.js';
import { rewrite } from '../src/witness/by-test/rewrite.js';
import { suggestTest } from '../src/witness/by-test/suggest.js';
import { readTestFile } from '../src/witness/by-test/test-file.js';
import { moduleMocksOf } from '../src/witness/module-mocks.js';
import { openStudy, searchByTests } from './witness-bench.js';

const { JSDOM } = createRequire(import.meta.url)('jsdom');
const page = () => ({ document: new JSDOM('').window.document });
const one = (body) => `test('works', async () => {\n  ${body}\n});\n`;

const BASKET = 'code.basket = () => { let n = 0; return { add() { n++; }, isFull: () => n >= 5 }; };';

/** The source, the edit, the tests, and what the suggested test must contain. */
const WITNESSES = {
  'a text in which a pattern matches twice': [
    'code.escape = ({ title }) => title.replace(/[/*_]/g, "?");',
    '/[/*_]/',
    one("expect(code.escape({ title: 'News' })).toBe('News');"),
    [".toBe('a?a?');"],
  ],
  'options that are assigned to a shared object outside the tests': [
    'code.Client = class { kind() { return this.options.isPublic ? "open" : "closed"; } };',
    'false',
    `const client = new code.Client();\nclient.options = { isPublic: false };\n${one("expect(client.kind()).toBe('closed');")}`,
    ['client.options = { isPublic: true };'],
  ],
  'a text that almost matches a pattern': [
    'code.isWord = (data) => /^[a-z]+$/.test(JSON.parse(data).ext);',
    '/^[a-z]+/',
    one("expect(code.isWord(JSON.stringify({ ext: 'png' }))).toBe(true);"),
    ['.toBe(false);'],
  ],
  'a step inside try that runs once more': [
    'code.bell = () => { let rings = 0; return { ring() { rings++; }, isLoud: () => rings > 2 }; };',
    'rings >= 2',
    one(
      'const bell = code.bell();\n  try {\n    bell.ring();\n    expect(bell.isLoud()).toBe(false);\n  } finally {}',
    ),
    [/bell.ring\(\);\s+bell.ring\(\);/],
  ],
  'a callback that does nothing': [
    'code.copy = (read, report) => { report("done", read); };',
    ';',
    `const { copy } = code;\n${one('const read = jest.fn();\n  copy(read, () => {});')}`,
    ['const callback = jest.fn();', 'expect(callback).toHaveBeenCalled'],
  ],
  'a number that is written as a product': [
    'code.isTooLong = (ms) => ms > 2147483647;',
    'ms >= 2147483647',
    one('expect(code.isTooLong(30 * 24 * 60 * 60 * 1000)).toBe(true);'),
    ['code.isTooLong(2147483647)'],
  ],
  'a number that is none': [
    'code.isBad = (ms) => typeof ms !== "number" || Number.isNaN(ms);',
    'typeof ms !== "number"',
    one('expect(code.isBad(5)).toBe(false);'),
    ['code.isBad(NaN)'],
  ],
  'an error where the test writes undefined': [
    'code.show = (use) => { const { data, error: failure } = use(); if (failure) return "sorry"; return data; };',
    'false',
    one("expect(code.show(() => ({ data: 'a', error: undefined }))).toBe('a');"),
    ["error: new Error('failed')"],
  ],
  'an object where the test gives a number, and the code reads a field of it': [
    'code.total = (use) => { const { data: counts } = use(); return counts?.all ?? counts?.sum ?? counts; };',
    'counts?.all',
    one('expect(code.total(() => ({ data: 2 }))).toBe(2);'),
    ['data: { sum: 7 }'],
  ],
  'the second call of a mock, which is no longer awaited': [
    'code.clear = async (rm) => { await rm("a"); await handled(rm("b")); }; const handled = (it) => (it?.catch(() => {}), it);',
    'handled(rm("b"))',
    one('const rm = jest.fn();\n  await code.clear(rm);'),
    ["rm.mockResolvedValueOnce(undefined).mockRejectedValueOnce(new Error('failed'));"],
  ],
  'an answer of a mock that the test leaves without one': [
    'code.root = async (flags) => { flags.isSet("all"); const isHome = await flags.isSet("home"); if (isHome) return "home"; return "here"; };',
    'false',
    one("const flags = { isSet: jest.fn() };\n  expect(await code.root(flags)).toBe('here');"),
    ['flags.isSet.mockResolvedValue(true);'],
  ],
  'an item that the code looks for in an empty list': [
    'code.may = ({ roles }) => { if (roles.includes("editor")) return "edit"; return "read"; };',
    'false',
    one("expect(code.may({ roles: [] })).toBe('read');"),
    ["roles: ['editor']"],
  ],
  'a word that an option is checked for, far from where it is read': [
    `code.card = ({ user, shown }) => {
      const parts = (shown ?? '').split(',');
      const labels = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'].join(user.length);
      return [labels, parts.includes('merged') || parts.includes('ratio')];
    };`,
    "parts.includes('merged')",
    one("code.card({ user: 'a' });"),
    ["shown: 'ratio'"],
  ],
  'a number for an option that no test gives': [
    'code.lines = ({ text, most }) => { const count = most ?? text.length * 1000; return count > 37; };',
    'count >= 37',
    one("expect(code.lines({ text: 'a' })).toBe(true);"),
    ['most: 37'],
  ],
  'a word that a variable of the environment is checked for': [
    'code.mode = () => { const { SAMPLE_MODE } = process.env; if (SAMPLE_MODE === "strict") return 1; return 0; };',
    'false',
    one('expect(code.mode()).toBe(0);'),
    ["process.env.SAMPLE_MODE = 'strict';"],
  ],
  'a number that a loop hands to its test': [
    'code.isFar = (n) => n > 50;',
    'n >= 50',
    "for (const miles of [70, 90]) test('is far', () => {\n  expect(code.isFar(miles)).toBe(true);\n});",
    ['code.isFar(50)'],
  ],
  'a test whose changed inputs leave an answer of its mock unused': [
    'code.first = (ids, get) => ids.filter((id) => id > 3).map((id) => get(id));',
    'id >= 3',
    `const get = jest.fn();\n${one("get.mockReturnValueOnce('a').mockReturnValueOnce('b');\n  const all = code.first([8, 9], get);")}`,
    ["expect(all).toEqual(['a']);"],
  ],
  'a test that changes an object which all tests share': [
    'code.add = (settings, size) => { settings.total += size; return size >= 20 ? settings.total : 0; };',
    'size > 20',
    `const settings = Object.assign({}, { total: 0 });\n${one('expect(code.add(settings, 30)).toBe(30);')}`,
    ['code.add(settings, 20)'],
  ],
  'a text that is parsed to no number': [
    'code.isBad = (text) => { const n = parseInt(text); return isNaN(n) || String(n) !== text; };',
    'String(n) !== text',
    one("expect(code.isBad('4')).toBe(false);"),
    ["code.isBad('NaN')"],
  ],
  'a mock call that no test looks at': [
    'code.leave = (mailer) => { mailer.send("bye"); return true; };',
    ';',
    one('const mailer = { send: jest.fn() };\n  expect(code.leave(mailer)).toBe(true);'),
    ["expect(mailer.send).toHaveBeenCalledWith('bye');", `"calls mailer.send with 'bye'"`],
  ],
  'a mock that is written inline': [
    'code.close = ({ onClose }) => { onClose(); };',
    ';',
    one('code.close({ onClose: jest.fn() });'),
    ['const onClose = jest.fn();', 'expect(onClose).toHaveBeenCalled();'],
  ],
  'a mock that earlier tests have called too': [
    'code.ping = (log, n) => { if (n > 3) log(n); };',
    'n >= 3',
    `const log = jest.fn();\n${one('code.ping(log, 9);')}${one('code.ping(log, 1);')}`,
    ['code.ping(log, 3);', 'expect(log).not.toHaveBeenCalled();'],
  ],
  'one field of a call whose other fields differ by themselves': [
    'code.save = (put) => put({ id: String(process.hrtime.bigint()), tries: 3 });',
    'tries: 4',
    one('const put = jest.fn();\n  code.save(put);'),
    ['expect(put.mock.calls[0][0].tries).toBe(3);'],
  ],
  'the answer of a mock in a hook': [
    'code.isLow = async (count) => (await count()) < 12;',
    '(await count()) <= 12',
    `let count;\nbeforeEach(() => {\n  count = jest.fn().mockResolvedValue(40);\n});\n${one('expect(await code.isLow(count)).toBe(false);')}`,
    ['mockResolvedValue(12)'],
  ],
  'a fixture at the top of the file, through another one': [
    'code.isAdult = (order) => order.user.age >= 18;',
    'order.user.age > 18',
    `const user = { age: 40 };\nconst order = { user };\n${one('expect(code.isAdult(order)).toBe(true);')}`,
    ['const user = { age: 18 };'],
  ],
  'a test whose hook throws on some changed inputs': [
    'code.make = (size, mode) => { "a".repeat(size - 1); return () => { if (mode === "loud") return 2; return 1; }; };',
    'false',
    `let run;\nbeforeEach(() => {\n  run = code.make(1, 'soft');\n});\n${one('expect(run()).toBe(1);')}`,
    ["code.make(1, 'loud')"],
  ],
  'one more argument': [
    'code.greet = (name, isLoud) => { if (isLoud) return name + "!"; return name; };',
    'false',
    one("expect(code.greet('a')).toBe('a');"),
    ["expect(code.greet('a', true)).toBe('a!');"],
  ],
  'an object in the place of a word': [
    'code.wrap = (item) => (typeof item === "object" && "text" in item ? item : { text: String(item) });',
    'false',
    one("expect(code.wrap('b')).toEqual({ text: 'b' });"),
    ["code.wrap({ text: 'a' })"],
  ],
  'a prefix of a text that is put together': [
    'code.bare = (key) => (key.startsWith("0x") ? key.slice(2) : key);',
    'false',
    `const key = 'c' + 'ab'.repeat(2);\n${one('expect(code.bare(key)).toBe(key);')}`,
    ["const key = '0x"],
  ],
  'a list that is empty in every test': [
    'code.sweep = (rows, remove) => { if (rows.length) remove(rows); };',
    'false',
    one('const remove = jest.fn();\n  code.sweep([], remove);'),
    ['code.sweep([{}], remove);'],
  ],
  'a word of a text that differs by itself': [
    'code.sign = (n) => `nonce=${process.hrtime.bigint()}, size=${n > 1 ? "large" : "small"}`;',
    'false',
    one('const header = code.sign(5);'),
    ["toContain('size=large')"],
  ],
  'the branch of a choice that no test takes': [
    'code.label = (isLoud, name) => (isLoud ? name.toUpperCase() : name);',
    'name',
    one("expect(code.label(false, 'a')).toBe('a');"),
    ["expect(code.label(true, 'a')).toBe('A');"],
  ],
  'a wait for a mock whose failure is passed over': [
    'code.flush = async (send) => { await Promise.allSettled([send()]); };',
    'Promise.allSettled([send()])',
    one('const send = jest.fn();\n  await code.flush(send);'),
    [
      'send.mockReturnValueOnce(new Promise(() => {}));',
      "Promise.race([code.flush(send), waited])).toBe('pending');",
    ],
  ],
  'a variable of the environment that every test sets': [
    'code.mode = () => { if (!process.env.SAMPLE_MODE) return "off"; return "on"; };',
    'false',
    `process.env.SAMPLE_MODE = 'a';\n${one("expect(code.mode()).toBe('on');")}`,
    ["process.env.SAMPLE_MODE = '';"],
  ],
  'a row of a table': [
    'code.isLong = (size) => size > 10;',
    'size >= 10',
    "test.each([[1, false], [50, true]])('%s', (size, isLong) => {\n  expect(code.isLong(size)).toBe(isLong);\n});",
    ['const size = 10;'],
  ],
  'a test that a loop declares': [
    'code.show = (n, out) => { if (n > 1) out.push(n); };',
    'false',
    `for (const n of [0, 7]) {\n${one('const out = [];\n  code.show(n, out);')}}`,
    ['of [7])', 'expect(out).toEqual([7]);'],
  ],
  'a field of the row that a loop hands to a test': [
    'code.isLarge = (query) => query.limit > 50;',
    'query.limit >= 50',
    `const rows = [{ query: { limit: 3 }, is: false }, { query: { limit: 90 }, is: true }];
    for (const row of rows) {\n${one('expect(code.isLarge(row.query)).toBe(row.is);')}}`,
    ['code.isLarge({ ...row.query, limit: 50 })'],
  ],
  'a field of the row that forEach hands to a test': [
    'code.isLarge = (query) => query.limit > 50;',
    'query.limit >= 50',
    `const rows = [{ query: { limit: 3 }, is: false }, { query: { limit: 90 }, is: true }];
    rows.forEach(({ query, is }) => {\n${one('expect(code.isLarge(query)).toBe(is);')}});`,
    ['code.isLarge({ ...query, limit: 50 })'],
  ],
  'a parameter that a long handler reads at its top and parses at its end': [
    `code.handle = (req, send) => {
      const { user, page } = req.query;
      ${'user.trim().concat(user, user, user);'.repeat(60)}
      send(parseInt(page, 10) || 1);
    };`,
    'parseInt(page, 11)',
    one("const send = jest.fn();\n  code.handle({ query: { user: 'a' } }, send);"),
    ["page: '12'", 'expect(send).toHaveBeenCalledWith(12);'],
  ],
  'how often a statement runs': [
    BASKET,
    'n > 5',
    one('const basket = code.basket();\n  basket.add();\n  expect(basket.isFull()).toBe(false);'),
    ['for (let i = 0; i < 5; i++) basket.add();', 'expect(basket.isFull()).toBe(true);'],
  ],
  'a second call, whose value is declared': [
    'code.cached = (load) => { const known = new Set(); return async (key) => { if (known.has(key)) return "hit"; known.add(key); return "miss"; }; };',
    ';',
    one("const get = code.cached();\n  const result = await get('a');\n  expect(result).toBe('miss');"),
    ["  await get('a');\n", "toBe('hit')"],
  ],
  'the length of a list': [
    'code.isCrowd = (people) => people.length > 2;',
    'people.length >= 2',
    one("expect(code.isCrowd(['a'])).toBe(false);"),
    ["code.isCrowd(['a', 'a'])"],
  ],
  'a member of an enum': [
    'code.isDone = (state) => { if (state === 2) return true; return false; };',
    'false',
    `const State = Object.freeze({ Open: 1, Done: 2 });\n${one('expect(code.isDone(State.Open)).toBe(false);')}`,
    ['State.Done'],
  ],
  'an option that no test gives': [
    'code.label = (options) => (options.isLoud ? "HI" : "hi");',
    'false',
    one("expect(code.label({})).toBe('hi');"),
    ['{ isLoud: true }'],
  ],
  'a property that is left out': [
    'code.size = (options) => options.size ?? 20;',
    'options.size ?? 21',
    one("expect(code.size({ size: 3, unit: 'px' })).toBe(3);"),
    ["code.size({ unit: 'px' })).toBe(20)"],
  ],
  'a variable of the environment that no test sets': [
    'code.isBig = () => Number(process.env.SAMPLE_WORKERS) > 8;',
    'Number(process.env.SAMPLE_WORKERS) > 9',
    one('expect(code.isBig()).toBe(false);'),
    ["process.env.SAMPLE_WORKERS = '9';"],
  ],
  'a mock that rejects': [
    'code.load = async (get) => { let error; try { await get(); } catch (it) { error = it; } if (error) return 0; return true; };',
    'false',
    one('const get = jest.fn();\n  expect(await code.load(get)).toBe(true);'),
    ["get.mockRejectedValueOnce(new Error('failed'));"],
  ],
  'a mock that finds nothing': [
    'code.nameOf = async (find) => { const user = await find(); if (!user) return "guest"; return user.name; };',
    'false',
    `const user = Object.freeze({ name: 'a' });\n${one("const find = jest.fn().mockResolvedValue(user);\n  expect(await code.nameOf(find)).toBe('a');")}`,
    ['mockResolvedValue(null)', "toBe('guest')"],
  ],
  'a field that is null in every fixture': [
    'code.isLive = (key) => { if (key.revokedAt) return 0; return 1; };',
    'false',
    one('expect(code.isLive({ revokedAt: null })).toBe(1);'),
    ['{ revokedAt: new Date(0) }'],
  ],
  'a word that the code compares, and that is written nowhere in it': [
    'code.mayEdit = (role) => { if (role === globalThis.Symbol.name) return 1; return 0; };',
    'false',
    one("expect(code.mayEdit('reader')).toBe(0);"),
    ["code.mayEdit('Symbol')"],
  ],
  'a call that throws on the original': [
    'code.check = (age) => { if (age <= 17) throw new RangeError("young"); };',
    'age < 17',
    one('code.check(40);'),
    ['expect(() => code.check(17)).toThrow();'],
  ],
  'a call that throws on the edit': [
    'code.check = (age) => { if (age < 17) throw new RangeError("young"); };',
    'age <= 17',
    one('expect(() => code.check(3)).toThrow();'),
    ['expect(() => code.check(17)).not.toThrow();'],
  ],
  'a test that ends through a callback': [
    'code.later = (n, callback) => callback(n > 5);',
    'n >= 5',
    "test('works', (done) => {\n  code.later(9, (isBig) => {\n    expect(isBig).toBe(true);\n    done();\n  });\n});",
    ['code.later(5, (isBig) => {', 'expect(isBig).toBe(false);', 'done();'],
  ],
  'a few words of a long text': [
    'code.page = (n) => "Lorem ipsum dolor sit amet. ".repeat(4) + (n > 1 ? "many items" : "one item") + " here.";',
    'n >= 1',
    one('expect(code.page(5)).toMatch(/many/);'),
    ['toContain(', 'one item'],
  ],
};

test.each(Object.entries(WITNESSES))('finds a witness in %s', async (_, [source, twin, tests, parts]) => {
  const { code } = await searchByTests({ source, twin, tests });
  for (const part of parts) expect(code).toMatch(part);
});

test('writes out the number of a constant that a test imports, in the test that names it', async () => {
  const source = 'code.times = { SHOWN_MS: 60 * 1000 };\ncode.isOver = (ms) => ms >= code.times.SHOWN_MS;';
  const others = [1, 2, 3, 4].map((ms) => one(`code.isOver(${ms}, 'a');`)).join('');
  const tests = `for (const times of [code.times]) {\n${others}${one('expect(code.isOver(times.SHOWN_MS)).toBe(true);')}}`;
  const { study, edits } = await openStudy({ source, tests });
  const edit = edits.find(({ twin }) => twin === '61 * 1000');
  expect(study.nearby(edit)).toHaveLength(1);
  const findings = await study.examine('full', new Map([[edit, study.nearby(edit)]]));
  expect(findings.get(edit).differences.map(({ trial }) => trial.changes)).toContainEqual([
    expect.objectContaining({ kind: 'set', value: 60000 }),
  ]);
});

test("a typed test under vitest reads a mock without jest's help", async () => {
  const source = 'code.save = (put) => put({ id: String(process.hrtime.bigint()), tries: 3 });';
  const tests = one('const put = harness.mock();\n  code.save(put);');
  const globals = { harness: { mock: jest.fn } };
  const { study, edits } = await openStudy({ source, tests, globals });
  const edit = edits.find(({ twin }) => twin === 'tries: 4');
  const findings = await study.examine('switched', new Map([[edit, study.reaching(edit)]]));
  const [difference] = findings.get(edit).differences;
  const typed = { ...study.file, path: 'code.test.ts' };
  expect(suggestTest(difference, typed, { runner: 'vitest' }).code).toContain('(put.mock.calls[0][0]');
});

test("a search by calls reads only the value of Vue's ref", () => {
  const { computed } = createRequire(import.meta.url)('vue');
  const compute = () => 1;
  expect(membersOf({ results: computed(compute) }, 2).slice(2)).toMatchObject([
    { path: ['results', 'value'], kind: 'getter', value: compute },
  ]);
});

test('a new test takes the types and helpers that its module mocks need', () => {
  const needed = [
    "import type { Bus } from './bus';",
    'type Listener = (bus: Bus) => void;',
    'const listeners: Listener[] = [];',
    'function add(listener: Listener) { listeners.push(listener); }',
    "jest.mock('./bus', () => ({ on: add }));",
  ];
  const text = ["import { start } from './app';", ...needed, 'const other = start();'].join('\n');
  expect(moduleMocksOf(parseSource('app.test.ts', text))).toEqual(needed);
});

test('a mock whose answer is used at once is not made to reject', async () => {
  const source = `code.token = async (cache, login) => {
    const known = cache.find();
    if (known) return known;
    try { return await login(); } catch { return null; }
  };`;
  const tests = one(
    'const cache = { find: jest.fn() };\n  const login = jest.fn();\n  await code.token(cache, login);',
  );
  const { study, edits } = await openStudy({ source, tests });
  const edit = edits.find(({ twin }) => twin === 'login()');
  const rejections = answersOf(study.reaching(edit)[0], goalFor(edit)).filter(
    ({ kind }) => kind === 'reject',
  );
  expect(rejections.map(({ mock }) => mock)).toEqual(['login']);
});

test('a host that a pattern names is not tried as an input', async () => {
  const source = 'code.kindOf = (name) => /^(localhost|guest)$/.test(name);';
  const { edits } = await openStudy({ source, tests: one("code.kindOf('a');") });
  expect(edits.flatMap(({ hints }) => hints)).toContain('localhost');
  expect(edits.flatMap((edit) => goalFor(edit).hints)).not.toContain('localhost');
});

test('takes no random field of a fixture for a witness', async () => {
  const source = 'code.top = (station) => (station.plays > 9 ? station.plays : 9);';
  for (let seed = 0; seed < 12; seed++) {
    const draws = fc.sample(fc.boolean(), { seed, numRuns: 997 });
    let made = 0;
    const factory = (plays) => ({ plays, id: made, isPublic: draws[made++ % draws.length] });
    const tests = one('const station = factory(20);\n  code.top(station);');
    const { study, edits } = await openStudy({ source, tests, globals: { factory } });
    const edit = edits.find(({ twin }) => twin === 'station.plays >= 9');
    for (const stage of ['switched', 'quick', 'recheck', 'full']) {
      const findings = await study.examine(stage, new Map([[edit, study.reaching(edit)]]));
      expect(findings.get(edit).differences.filter(({ mayBeLuck }) => !mayBeLuck)).toEqual([]);
    }
  }
});

test('lets a stalled call end, so that it holds no lock in the next trial', async () => {
  const source = `let turn = Promise.resolve();
    code.save = (put, size) => (turn = turn.catch(() => {}).then(async () => { await handled(put(size)); }));
    const handled = (it) => (it?.catch(() => {}), it);`;
  const tests = one('const put = jest.fn();\n  await code.save(put, 3);');
  const { study, edits } = await openStudy({ source, tests });
  const edit = edits.find(({ twin }) => twin === 'handled(put(size))');
  const findings = await study.examine('quick', new Map([[edit, study.reaching(edit)]]));
  const changes = findings.get(edit).differences.flatMap(({ trial }) => trial.changes);
  expect(changes.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['reject', 'stall']));
});

test('prefers the text of a page to its classes, and its attributes too', async () => {
  const render = (inside) =>
    `code.show = (n) => { const isFull = n > 3; document.body.innerHTML = \`${inside}\`; };`;
  const search = async (inside) =>
    (
      await searchByTests({
        source: render(inside),
        twin: 'n >= 3',
        tests: one('code.show(9);'),
        globals: page(),
      })
    ).code;
  expect(await search('<p class="${isFull}">${isFull ? "Full" : "Room"}</p>')).toContain(
    "expect(document.body.textContent).toBe('Room');",
  );
  expect(await search('<input name="q" class="${isFull}" ${isFull ? "disabled" : ""}>')).toContain(
    `expect(document.body.querySelector('[name="q"]')?.getAttribute('disabled')).toBeNull();`,
  );
});

test('adds what a user could do next, where no input opens that way', async () => {
  const source = `code.show = () => {
    document.body.innerHTML = '<input><button>Send</button><p></p>';
    const [field, button, status] = document.body.children;
    button.onclick = () => { if (field.value.length) status.textContent = 'Sent'; };
  };`;
  const globals = page();
  const { Event } = globals.document.defaultView;
  const fireEvent = {
    click: (element) => element.click(),
    input: (element, { target }) => Object.assign(element, target).dispatchEvent(new Event('input')),
  };
  const tests = `const { render } = require('library');\n${one("render(code.show);\n  document.querySelector('button').onclick();")}`;
  const modules = { library: { render: (show) => show(), fireEvent } };
  const { code } = await searchByTests({ source, twin: 'false', tests, globals: { ...globals, modules } });
  expect(code).toMatch(
    /const \{ fireEvent \} = require\('library'\);[^]*fireEvent.input\(.*\n *fireEvent.click\(.*\n.*Sent/,
  );
});

test('sees a variable of the environment that the code sets', async () => {
  const source = 'code.load = (n) => { if (n > 3) process.env.SAMPLE_SIZE = String(n); };';
  const tests = `beforeEach(() => {\n  delete process.env.SAMPLE_SIZE;\n});\n${one('code.load(9);')}`;
  const { code } = await searchByTests({ source, twin: 'n >= 3', tests });
  delete process.env.SAMPLE_SIZE;
  expect(code).toContain('expect(process.env.SAMPLE_SIZE).toBeUndefined();');
});

describe('a request', () => {
  const source = `code.handle = (req) => {
    const { order } = req.query;
    if (order === 'newest') return 'b,a';
    if (req.headers['x-plan'] === 'gold') return 'a,b,c';
    return 'a,b';
  };`;
  const parse = (url, headers) => ({
    query: Object.fromEntries(new URL(url, 'http://a').searchParams),
    headers,
  });
  const search = async (line, body, globals) =>
    (await searchByTests({ source, twin: 'false', line, tests: one(body), globals })).code;

  test.each([
    ["'/posts'", "'/posts?order=newest'"],
    ["'/posts?order=oldest'", "'/posts?order=newest'"],
    ['`/${name}?page=a`', '`/${name}?page=a&order=newest`'],
  ])('to %s gets a parameter that the handler reads', async (route, changed) => {
    const api = { get: (url) => parse(url, {}) };
    expect(await search(3, `code.handle(api.get(${route}));`, { api, name: 'posts' })).toContain(changed);
  });

  test('of supertest gets a header that the handler reads', async () => {
    const get = (url) => ({ ...parse(url, {}), set: (key, value) => parse(url, { [key]: value }) });
    const code = await search(4, "code.handle(request.get('/posts'));", { request: { get } });
    expect(code).toContain("request.get('/posts').set('x-plan', 'gold')");
  });

  test('of fetch gets such a header, and its body is read', async () => {
    const fetch = async (url, { headers = {}, handle }) => new Response(handle(parse(url, headers)));
    const body =
      "const response = await fetch('/posts', { handle: code.handle });\n  expect(response.ok).toBe(true);";
    expect(await search(4, body, { fetch })).toMatch(
      /headers: \{ 'x-plan': 'gold' \}[^]*await response.text\(\);\n *expect\(responseText\).toBe\('a,b,c'\)/,
    );
  });
});

test('spies on the method of an event that an edit drops', async () => {
  const { Event, document } = new JSDOM('').window;
  const source = 'code.guard = (form) => { form.onsubmit = (event) => { event.preventDefault(); }; };';
  const tests = one("code.guard(document.body);\n  void document.body.dispatchEvent(new Event('submit'));");
  const { code } = await searchByTests({ source, twin: ';', tests, globals: { Event, document } });
  expect(code).toContain("jest.spyOn(Event.prototype, 'preventDefault');");
});

test('unmounts a component for an edit in its clean-up', async () => {
  const source = `code.Menu = () => useEffect(() => {
    return () => { document.removeEventListener('click', code.Menu); };
  });`;
  let cleanUps = [];
  const useEffect = (effect) => cleanUps.push(effect());
  const cleanup = () => cleanUps.splice(0).forEach((cleanUp) => cleanUp());
  const render = (component) => {
    cleanUps = [];
    component();
  };
  const tests = `const { render } = require('library');\n${one('render(code.Menu);')}`;
  const globals = { ...page(), useEffect, modules: { library: { render, cleanup } } };
  const { code } = await searchByTests({ source, twin: ';', tests, globals });
  expect(code).toMatch(/jest.spyOn\(document, 'removeEventListener'\);[^]*cleanup\(\);/);
});

test('presses a key by its number, through the first version of Vue Test Utils', async () => {
  const source = `code.onKeyPress = (event) => { if (event.keyCode === 32) document.title = 'Open'; };`;
  const { document } = page();
  const mount = (handler) => {
    document.title = '';
    const field = { element: document.createElement('input'), trigger: (_, event) => handler(event ?? {}) };
    const findAll = () => ({ wrappers: [field], at: () => field });
    return { findAll, find: () => field, trigger: field.trigger, destroy() {} };
  };
  const tests = one("const wrapper = mount(code.onKeyPress);\n  wrapper.trigger('keypress');");
  const { code } = await searchByTests({ source, twin: 'false', tests, globals: { document, mount } });
  expect(code).toContain(".trigger('keypress', { key: ' ', keyCode: 32 });");
});

test('stores an item that the code reads, and keeps it from the next trial', async () => {
  const { document, localStorage } = new JSDOM('', { url: 'http://localhost/' }).window;
  const source = `const KEY = 'theme';
    code.start = () => { if (localStorage.getItem(KEY) === 'dark') return 'Night'; };`;
  const search = { source, twin: 'false', tests: one('code.start();'), globals: { document, localStorage } };
  expect((await searchByTests(search)).code).toContain("localStorage.setItem('theme', 'dark');");
});

test('makes a mock of node:test reject', async () => {
  const source =
    'code.load = async (get) => { let error; try { await get(); } catch (it) { error = it; } if (error) return 0; return 1; };';
  const tests = one('const get = mock.fn();\n  expect(await code.load(get)).toBe(1);');
  const { code } = await searchByTests({ source, twin: 'false', tests, globals: { mock } });
  expect(code).toContain("get.mock.mockImplementationOnce(() => Promise.reject(new Error('failed')));");
});

test('a credential that a test sees is written as its variable', async () => {
  const source = 'code.sign = (n) => (n > 1 ? "Bearer " + process.env.SAMPLE_TOKEN : "none");';
  process.env.SAMPLE_TOKEN = 'not-a-real-token-2222';
  const search = searchByTests({ source, twin: 'false', tests: one('const header = code.sign(5);') });
  const { code } = await search.finally(() => delete process.env.SAMPLE_TOKEN);
  expect(code).toContain("toEqual('Bearer ' + process.env.SAMPLE_TOKEN)");
});

test('the edits of a file share their runs of the test file', async () => {
  const source = 'code.save = (size, log) => { log("start"); if (size > 9) log("large"); log("end"); };';
  const tests = one('const log = jest.fn();\n  code.save(20, log);');
  const { study, edits, versions } = await openStudy({ source, tests });
  const dropped = edits.filter(({ kind }) => kind.name === 'dropped-call');
  const findings = await study.examine(
    'switched',
    new Map(dropped.map((edit) => [edit, study.reaching(edit)])),
  );
  expect([...findings.values()].map(({ differences }) => differences.length > 0)).toEqual([true, true, true]);
  expect(versions).toEqual(['original', 'switched']);
});

test('a changed input opens no connection that the test as written does not', async () => {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const send = () => once(connect(server.address().port, '127.0.0.1').resume(), 'close').catch(() => {});
  const source = 'code.report = async (n) => { if (n > 5) { await send(); return "sent"; } return "kept"; };';
  const tests = one("expect(await code.report(1)).toBe('kept');");
  const { code } = await searchByTests({ source, twin: 'false', tests, globals: { send } }).finally(() =>
    server.close(),
  );
  expect({ code, connections }).toEqual({ code: null, connections: 0 });
});

test('says so when no input makes a condition go the other way', async () => {
  const source = 'code.name = (n) => { if (process.noSuchFlag) return 0; return n; };';
  const search = { source, twin: 'false', tests: one('expect(code.name(3)).toBe(3);') };
  expect(await searchByTests(search)).toEqual({ code: null, isBoundaryReached: false });
});

test('keeps the set-up and the assertions that hold, and cuts the rest', async () => {
  const tests = `const assert = require('node:assert');
const LABELS = ['unused'];

describe('basket', () => {
  // An empty one.
  test('starts empty', () => assert.ok(LABELS.length > 0));

  test('has room', () => {
    const basket = code.basket();
    basket.add();
    assert.ok(basket);
    assert.strictEqual(basket.isFull(), false);
    assert.ok(basket.add);
  });
});
`;
  expect((await searchByTests({ source: BASKET, twin: 'n > 5', tests })).code)
    .toBe(`const assert = require('node:assert');

describe('basket', () => {
  test('basket.isFull() gives true, given basket.add() 5 times', () => {
    const basket = code.basket();
    for (let i = 0; i < 5; i++) basket.add();
    assert.ok(basket);
    assert.strictEqual(basket.isFull(), true);
  });
});
`);
});

test('keeps the import of React that JSX needs, and no other unused one', () => {
  const test = "test('a', () => render(<Page />));\n";
  const imports = "import React from 'react';\nimport Menu from './menu';\n";
  expect(prune('a.test.jsx', imports + test)).toBe(`import React from 'react';\n${test}`);
});

const NO_WITNESS = {
  'an equivalent edit': [
    'code.max = (a, b) => (a > b ? a : b);',
    'a >= b',
    'expect(code.max(1, 2)).toBe(2);',
  ],
  'a result that differs by itself': [
    'code.id = (n) => (n > 1 ? "" : "") + process.hrtime.bigint();',
    'n >= 1',
    'const id = code.id(4);',
  ],
  "an error's wording": [
    'code.fail = (n) => { if (n > 5) throw new Error("a"); throw new Error("b"); };',
    'n >= 5',
    'expect(() => code.fail(9)).toThrow();',
  ],
  'an input on which the original crashes': [
    'code.at = (list, n) => (n > 2 ? "far" : list[n].name);',
    'n >= 2',
    "expect(code.at([], 9)).toBe('far');",
  ],
  'a count that each run of the test raises': [
    'let runs = 0; code.next = (n) => { runs++; return n > 0 ? runs : runs; };',
    'n >= 0',
    'const first = code.next(3);',
  ],
};

test.each(Object.entries(NO_WITNESS))('finds no witness in %s', async (_, [source, twin, body]) => {
  expect(await searchByTests({ source, twin, tests: one(body) })).toEqual({
    code: null,
    isBoundaryReached: true,
  });
});

test('says so when no input moves the compared value', async () => {
  const source = 'code.isBig = (name) => name && process.versions.node.length > 400;';
  const search = {
    source,
    twin: 'process.versions.node.length >= 400',
    tests: one("expect(code.isBig('a')).toBe(false);"),
  };
  expect(await searchByTests(search)).toEqual({ code: null, isBoundaryReached: false });
});

describe('reading a test file', () => {
  const inputsIn = (body) => {
    const { inputs, syntax } = readTestFile('a.test.js', one(body));
    return inputs.filter(({ rules }) => rules.kind === 'literal').map(({ node }) => syntax.textOf(node));
  };

  test.each([
    "start({ port: 8080, host: 'db', outputDir: 'out', dryRun: true });",
    "rmSync('build', { recursive: true });",
    "load('http://10.0.0.1:81/a', 'db.example.org', '../notes', 'cache:6379');",
    "spawnSync(process.execPath, ['cli.js', '--port', '8080']);",
    "process.env.DB_HOST = 'primary'; vi.stubEnv('DB_PORT', '5432');",
    'server.listen(3000); process.kill(4242);',
    "expect(screen.getByText('Total')).toHaveAttribute('id', 'sum');",
  ])('leaves alone all of %s', (body) => {
    expect(inputsIn(body).filter((text) => text !== "'--port'")).toEqual([]);
  });

  test('takes the numbers of a route and of a command line', () => {
    expect(inputsIn("request(app).get('/rooms/7'); execFileSync('node', ['cli.js', '20']);")).toEqual(
      expect.arrayContaining(["'/rooms/7'", "'20'"]),
    );
  });

  test('turns a request that ends through a callback into one that is awaited', () => {
    const text =
      "it('a', function (done) {\n  request(app).get('/').expect('X', 'y').expect(200, done);\n});";
    expect(readTestFile('a.js', text).syntax.text).toBe(
      "it('a', async function () {\n  await request(app).get('/');\n});",
    );
  });

  test('any mix of statements is rewritten to valid code', () => {
    const statements = [
      'await user.click(button)',
      'const { a } = render(<Form size="s" wide count={-2} onSave={vi.fn()} />)',
      'expect(f(1).length).toMatchSnapshot()',
      'expect.assertions(2)',
      'await waitFor(() => expect(g).toHaveBeenCalled())',
      "await screen.findByText('a')",
      'if (x) { expect(x as T).toBe(1) }',
      'await expect(load([1, { a: async () => 2 }])).rejects.toThrow()',
      'x.should.equal(Mode.Fast)',
    ];
    const property = fc.property(
      fc.subarray(statements),
      fc.constantFrom(';\n', '\n', ';\r\n'),
      (body, end) => {
        const file = readTestFile(
          'a.test.tsx',
          `const n = 1${end}it.concurrent('a', async () => {\n${body.join(end)}\n})`,
        );
        expect(parseSource(file.path, rewrite(file, 'session')).text).toContain('.declare(');
      },
    );
    fc.assert(property, { numRuns: 25 });
  });
});

test('steering meets the boundary of any rising staircase', async () => {
  const staircases = fc.record({
    width: fc.integer({ min: 1, max: 900 }),
    limit: fc.integer({ min: 1, max: 300 }),
    start: fc.integer({ min: 0, max: 20_000 }),
  });
  await fc.assert(
    fc.asyncProperty(staircases, async ({ width, limit, start }) => {
      const gapAt = (setting) => Math.ceil(setting / width) - limit;
      const settings = await approach(start, [1, -1, 16, 1024], async (setting) => gapAt(setting));
      expect(settings.map(gapAt)).toContain(0);
    }),
  );
});

test('a line of a stack trace is no witness', () => {
  const trial = (value) => ({
    ending: 'finished',
    changes: [],
    failed: [],
    looks: [
      { after: 10, facts: { 'response.text': { sort: 'response', value: { kind: 'string', value } } } },
    ],
  });
  const page = (line) => trial(`<pre>Error: down<br> &nbsp;at save (/app/store.ts:${line}:48)</pre>`);
  expect(differencesBetween(page(373), [], page(371))).toEqual([]);
  expect(differencesBetween(page(373), [], trial('Saved'))).toHaveLength(1);
});

test('a crash that the original catches and prints is no witness', () => {
  const trial = (text) => ({
    ending: 'finished',
    changes: [{ kind: 'omit', input: 0 }],
    failed: [],
    looks: [
      {
        after: 10,
        facts: { page: { sort: 'result', value: { kind: 'string', value: `<p id="a">${text}` } } },
      },
    ],
  });
  const count = (text) => differencesBetween(trial(text), [], trial('Hello')).length;
  expect(count('Who are you?')).toBe(1);
  expect(count("Cannot read properties of undefined (reading 'trim')")).toBe(0);
  expect(count('name.trim is not a function')).toBe(0);
});
