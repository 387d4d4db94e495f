import { expect, test } from '@jest/globals';
import {
  changedCode,
  findCandidates,
  isOnlyReformatted,
  parseChangedFile,
  twinText,
} from '../src/candidates/candidates.js';
import { uneditedMarkupLines } from '../src/candidates/markup.js';
import { changedLines, hunksOf } from '../src/diff/changed-lines.js';

async function editsOf(before, text, path = 'code.tsx') {
  const hunks = hunksOf(before, text);
  const old = before ? { text: before, hunks } : undefined;
  const source = parseChangedFile({ path, text, lines: changedLines(hunks, text), old });
  return { source, candidates: await findCandidates(source, async () => {}) };
}

async function textsOf(kind, ...args) {
  const { candidates } = await editsOf(...args);
  return candidates.filter((candidate) => candidate.kind.name === kind).map(twinText);
}

const inFunction = (...lines) => `async function f(a, b) {\n${lines.map((it) => `  ${it}\n`).join('')}}\n`;

test.each([
  ['a string', inFunction("return 'old';"), inFunction("return 'new';")],
  ['a deleted line', inFunction('a.clear();', 'return a;'), inFunction('return a;')],
  ['a deleted last line', inFunction('b = a;', 'a.clear();'), inFunction('b = a;')],
  [
    'an else',
    inFunction('if (a) {', 'a();', 'b();', '}'),
    inFunction('if (a) {', 'a();', '} else {', 'b();', '}'),
  ],
  [
    'the status of an error',
    "throw new HttpError('No', Status.GONE);\n",
    "throw new HttpError('No', Status.LOCKED);\n",
  ],
  [
    'a call with its import',
    "import { a } from 'x';\nz = 0;\ny = a(z);\n",
    "import { b } from 'x';\nz = 0;\ny = b(z);\n",
  ],
  ['a member of a list', "const A = ['x'];\n", "const A = ['x', 'y'];\n"],
  ['a file that ends without a line break', "x = 'a'", "x = 'b'"],
  ['text in JSX', 'x = <b>Old</b>;\n', 'x = <b>New</b>;\n'],
  ['Windows line ends', "x = 'a';\r\ny = x;\r\n", "x = 'b';\r\ny = x;\r\n"],
])('puts back %s', async (_, before, after) => {
  const texts = await textsOf('old-code', before, after);
  expect(texts.map((text) => text.replace(/^ +\n/gm, ''))).toEqual([before]);
});

test('old code in a branch counts as reached only if that branch runs', async () => {
  const text = inFunction('if (a) {', 'b = 1;', '}');
  const { candidates } = await editsOf(inFunction('if (a) {', 'b = 1;', 'a = b;', '}'), text);
  expect(candidates).toMatchObject([{ anchor: text.indexOf('b = 1') }]);
});

test('an old pattern comes with a text that only the new one matches', async () => {
  const [before, after] = ['x = /[a-f\\u200B]/;', 'x = /[a-f\\u180B-\\u180D\\u200B]/;'];
  const { candidates } = await editsOf(before, after);
  expect(candidates.find(({ kind }) => kind.name === 'old-code').hints[0]).toBe('\u180B');
});

test('a fallback that is computed is left out, and taken always', async () => {
  expect(await textsOf('logic', '', 'x = a ?? load(b);')).toEqual(['x = a;', 'x = load(b);']);
});

test.each([
  ['x = f(a > 1, "b")', "x = f(\n  (a as number) > 1,\n  'b',\n);", true],
  ["import a from './v1';", "import a from './v2';", false],
  ['console.log(1);', 'console.log(2);', false],
  ['[a, b] = x;', '[a, , b] = x;', false],
  ['for (;a;) f();', 'for (a;;) f();', false],
])('from %j to %j only the form changes: %s', async (before, after, expected) => {
  expect(isOnlyReformatted((await editsOf(before, after)).source)).toBe(expected);
});

test('an import that serves only types is no code', async () => {
  const text = "import { A } from 'a';\nimport { b } from 'b';\ntype C = A;\nb();\n";
  expect([...changedCode((await editsOf('', text, 'code.ts')).source).keys()]).toEqual([2, 4]);
});

test('what a program prints is edited, and what a library logs is not', async () => {
  expect(await textsOf('arithmetic', '', 'console.log(a + b);')).toEqual([]);
  expect(await textsOf('arithmetic', '', '#!/usr/bin/env node\nconsole.log(a + b);')).toHaveLength(1);
});

test('puts back each hunk by itself, and joins those that are no code alone', async () => {
  const [before, after] = ['a', 'b'].map((it) => inFunction(`a = '${it}';`, 'b = a;', `return '${it}';`));
  expect(await textsOf('old-code', before, after)).toEqual([
    after.replace("= 'b'", "= 'a'"),
    after.replace("return 'b'", "return 'a'"),
  ]);
  const guarded = inFunction('try {', 'a();', '} catch {', 'b();', '}');
  expect(await textsOf('old-code', inFunction('a();'), guarded)).toEqual([inFunction('a();')]);
});

test.each([
  ['layout', 'x = f("a", [b]);\n', "x = f(\n  'a',\n  [b],\n);\n"],
  ['a comment', 'x = y; // a\n', 'x = y; // b\n'],
  ['a type', 'let x: A = y;\n', 'let x: B<C> = y as D;\n'],
  ['logging', inFunction("console.log('a');"), inFunction("console.log('b', a);")],
  ["an error's wording", inFunction("throw new Error('a');"), inFunction("throw new Error('b');")],
  ['a class', 'x = <b className="a" />;\n', 'x = <b className="b" />;\n'],
  ['a new function', 'x = y;\n', 'x = y;\nexport function g() {\n  return x;\n}\n'],
  ['a deleted function', 'x = y;\nfunction g() {\n  return x;\n}\n', 'x = y;\n'],
  ['a call that a smaller edit drops', inFunction('b = a;'), inFunction('b = a;', 'b();')],
  [
    'a name that was only renamed',
    'function a() {}\nx = y;\nexport default a();\n',
    'function b() {}\nx = y;\nexport default b();\n',
  ],
])('does not put back %s', async (_, before, after) => {
  expect(await textsOf('old-code', before, after)).toEqual([]);
});

test.each([
  ['await a();', 'a();'],
  ['b = (await a).c;', 'b = (a).c;'],
  ['await (a || b)();', 'void (a || b)();'],
  ['try { return await a(); } finally { b = a; }', 'try { return a(); } finally { b = a; }'],
  ['return await a();', null],
])('drops the await of %s', async (line, twin) => {
  expect(await textsOf('dropped-await', '', inFunction(line))).toEqual(twin ? [inFunction(twin)] : []);
});

test.each([
  ['a.vue', '<template><p :a="1 < 2" /></template>\n<script setup lang="ts" generic="T extends A<B>">\n'],
  ['a.svelte', '<!-- <script>no = 1 > 2</script> -->\n<script lang="ts">\n'],
])('edits the script of %s, at its place in the file', async (path, head) => {
  const { candidates } = await editsOf('', `${head}const big = <number>a > b;\n</script>\n`, path);
  expect(candidates).toMatchObject([{ line: 3, column: 13, twin: '<number>a >= b' }]);
});

test("a template's hunks are put back, and its other new logic is named", async () => {
  const component = (markup) => `<template>\n<div>\n${markup}\n</div>\n</template>\n`;
  const [before, after] = [component('<p v-if="a">A</p>'), component('<p v-if="a > 1">A</p>')];
  const changed = await editsOf(before, after, 'a.vue');
  expect(changed.candidates.map(twinText)).toEqual([before]);
  expect(uneditedMarkupLines(changed.source, changed.candidates)).toEqual([]);

  const added = await editsOf('', after, 'a.vue');
  expect(uneditedMarkupLines(added.source, added.candidates)).toEqual([3]);

  const restyled = await editsOf(before, component('<p v-if="a" class="wide">A</p>'), 'a.vue');
  expect(restyled.candidates).toEqual([]);
  expect(uneditedMarkupLines(restyled.source, [])).toEqual([]);
});
