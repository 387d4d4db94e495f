import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findCandidates, parseChangedFile, twinText } from '../src/candidates/candidates.js';
import { withSwitches } from '../src/candidates/switches.js';
import { parseSource } from '../src/candidates/syntax.js';
import { instrument } from '../src/trace/instrument.js';

function candidatesOf(text, lines = text.split('\n').map((_, at) => at + 1), path = 'code.ts') {
  return findCandidates(parseChangedFile({ path, text, lines }), async () => {});
}
const twinsOf = async (...args) => (await candidatesOf(...args)).map(({ twin }) => twin);

test.each([
  ['x = a <= 0', ['a < 0', 'a <= 1']],
  ['x = 0 > a', ['0 >= a', '-1 > a']],
  ['x = a >= MAX', ['a > MAX', 'a >= MAX - 1']],
  ['x = (a) /* < */ < b', ['(a) /* < */ <= b']],
  ['if (a) throw b', ['false']],
  ['x = a ? b : c', ['false', 'true']],
  ['x = a === b', ['a !== b']],
  ['x = (a || b) && c', ['(a || b)', 'c', 'a', 'b']],
  ['x = a+-b', ['a- -b']],
  ['x = "a" + b', []],
  ['x = Math.ceil(a)', ['Math.round(a)', 'a']],
  ['x = 0.15', ['x = 0.16']],
  ['x = a ?? 10', ['a ?? 11']],
  ['x = /^a+b?/i', ['/a+b?/i', '/^ab?/i', '/^a*b?/i', '/^a+/i', '/^a+b?/']],
  ['await save(a?.trim());', ['save(a?.trim())', ';', 'a']],
])('edits %s', async (code, twins) => {
  expect(await twinsOf(code)).toEqual(twins);
});

test.each([
  'console.log(a > 1);',
  'debugLog(a > 1);',
  'List.propTypes = { size: (props) => props.size > 1 };',
  'if (a > 1) { this.logger.warn(a + 1); }',
  'throw new TypeError(`needs ${a + 1}` + (a > 1 ? "s" : ""));',
  'type A = 1 | 2; declare const b = 3;',
  '// testslop-ignore-next-line: tuned by hand\nx = a > 1;',
])('leaves alone %s', async (code) => {
  expect(await twinsOf(code)).toEqual([]);
});

test('edits only the changed lines of an expression, boundaries first', async () => {
  expect(await twinsOf('x = a > b\n  ? c * d\n  : e < f;', [2, 3])).toEqual(['e <= f', 'c / d']);
});

test('a change inside a callback does not drop the call around it', async () => {
  expect(await twinsOf('list.forEach((a) => {\n  x = a * b;\n});', [2])).toEqual(['a / b']);
});

const { expression, statement } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('a', 'b', '0', '2', '-1', '1.5', 'Math.abs(a)', '/^1+$/.test(b)'),
    fc
      .tuple(tie('expression'), fc.constantFrom('<', '>=', '===', '+', '*', '&&', '||'), tie('expression'))
      .map((parts) => parts.join(' ')),
    fc.tuple(tie('expression'), tie('expression')).map(([x, y]) => `(${x} ? ${y} : !a)`),
    tie('expression').map((x) => `(({ c = 1 }, ...d) => /* => */ (${x}))({})`),
    tie('expression').map((x) => `(c => d => ${x})(1)(2)`),
    tie('expression').map((x) => `((f, o) => f(o.at(0)).toString() + o.no?.x().y)(String, [${x}])`),
    tie('expression').map(
      (x) => `new (class extends Object { constructor() { super(); this.v = ${x} } })().v`,
    ),
  ),
  statement: fc.oneof(
    { maxDepth: 3 },
    tie('expression').map((x) => `out.push(${x})\n`),
    fc
      .tuple(tie('expression'), tie('statement'), tie('statement'))
      .map(([x, y, z]) => `if (${x}) ${y} else ${z}`),
    tie('statement').map((x) => `for (let i = 0; i<2; i++)${x}`),
    tie('statement').map((x) =>
      `{ done: for (const k of [1, 2]) { ${x} continue done } }`.replace(/done/g, `l${x.length}`),
    ),
    tie('statement').map((x) => `switch (a) { case 1: ${x} default: out.push(0) }`),
  ),
}));
const program = statement.map((body) => `function f(a, b) { 'use strict'\n${body}}\nf(1, 2); f(0, 11)`);

test('every twin is valid code', async () => {
  await fc.assert(
    fc.asyncProperty(expression, async (code) => {
      for (const candidate of await candidatesOf(`x = ${code};`))
        expect(() => new Function(twinText(candidate))).not.toThrow();
    }),
    { numRuns: 60 },
  );
});

test('instrumented code does what the original does', () => {
  const hooks = {
    enter() {},
    hit() {},
    tick() {},
    answer: (_frame, _name, _use, value) => value,
    operand: (_at, _side, value) => value,
  };
  const outputOf = (code) => runInNewContext(`var out = [];\n${code}\n;JSON.stringify(out)`, { hooks });
  fc.assert(
    fc.property(program, (code) => {
      const traced = instrument(parseSource('code.js', code), {
        hooks: 'hooks',
        observes: true,
        answers: true,
        operands: true,
        loops: true,
      });
      expect(outputOf(traced)).toBe(outputOf(code));
    }),
  );
});

test('a switch does what its plain edit does, and with all off the code is the original', async () => {
  const outputOf = (code, on) => {
    const board = { isOn: (edit) => edit === on, tick() {} };
    const guarded = `var out = [];\ntry {\n${code}\n} catch (error) { out.push(error.name) }\nString(out)`;
    return runInNewContext(guarded, { board });
  };
  await fc.assert(
    fc.asyncProperty(program, async (code) => {
      const candidates = await candidatesOf(code, undefined, 'code.js');
      const switched = withSwitches(candidates[0].source, candidates, 'board');
      expect(outputOf(switched)).toBe(outputOf(code));
      for (const [edit, candidate] of [...candidates.entries()].slice(0, 30)) {
        if (candidate.site) expect(outputOf(switched, edit)).toBe(outputOf(twinText(candidate)));
      }
    }),
    { numRuns: 25 },
  );
});
