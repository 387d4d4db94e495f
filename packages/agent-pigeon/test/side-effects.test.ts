/** Commands that look as if they changed or checked the code, each beside a near one that does. */
import { expect, test } from '@jest/globals';
import { bash, stateOf } from './support.js';

const afterPass = (...steps) => stateOf(bash('npm test'), ...steps);
const python = (...lines) => bash(`python3 - <<'PY'\n${lines.join('\n')}\nPY`);

test.each([
  ['d = tempfile.mkdtemp()', 'Path(d, "note.md").write_text("a")', 'passing'],
  ['p = os.path.join(os.environ["TEAM_STATE_ROOT"], "status.json")', 'open(p, "w")', 'passing'],
  ['d = tempfile.mkdtemp()', 'for f in ["a.py", "b.py"]: open(f, "w")', 'passed-then-edited'],
  ['d = tempfile.mkdtemp()', 'for f in Path().rglob("*"): f.write_text("")', 'passed-then-edited'],
  ['p = os.path.join(os.environ["APP_ROOT"], "rates.json")', 'open(p, "w")', 'passed-then-edited'],
])('a script with %s and %s', async (start, write, state) => {
  expect(await afterPass(python(start, write))).toBe(state);
});

test.each([
  ['bun fmt', 1, 'error: Script not found "fmt"', 'passing'],
  ['npm run format', 1, 'npm error Missing script: "format"', 'passing'],
  ['black .', 127, 'bash: black: command not found', 'passing'],
  ['npm run format && npm run docs', 1, 'npm error Missing script: "docs"', 'passed-then-edited'],
  ['npm run format', 2, 'src/cart.ts: SyntaxError', 'passed-then-edited'],
])('the formatter %s ends with %d and %j', async (command, code, output, state) => {
  expect(await afterPass(bash(command, code, output))).toBe(state);
});

test('Biome is never silent, and the package that npx fetches in its place is', async () => {
  expect(await stateOf(bash('npx --yes biome check src 2>&1'))).toBe('unverified');
  expect(await stateOf(bash('npx biome check src > /dev/null'))).toBe('passing');
  expect(await stateOf(bash('npx biome check src', 0, 'Checked 2 files in 9ms. No fixes applied.'))).toBe(
    'passing',
  );
});

test("building a machine's configuration is a check, and switching to it is none", async () => {
  expect(await stateOf(bash('sudo nixos-rebuild dry-build --flake .'))).toBe('passing');
  expect(await stateOf(bash('sudo nixos-rebuild switch', 1))).toBe('unverified');
});

test('an error that a test logs is no failure, and one after the summary is', async () => {
  const summary = ' Test Files  1 passed (1)\n      Tests  4 passed (4)';
  const run = (output) => bash('npm test 2>&1 | tail -20', 0, output);
  expect(await stateOf(run(`Error: card declined\n${summary}`))).toBe('passing');
  expect(await stateOf(run(`${summary}\nError: no coverage report`))).toBe('failing');
});
