/** Habits of projects with less common tools, or with a wrapper around the common ones. */
import { describe, expect, test } from '@jest/globals';
import {
  bash,
  claudeLog,
  edit,
  flightOf,
  outcomesOf,
  prompt,
  reportAfterEdit,
  rulesOf,
  say,
  stateOf,
  tool,
} from './support.js';

const R_PASS = '[ FAIL 0 | WARN 0 | SKIP 0 | PASS 22 ]';
const R_FAIL = '[ FAIL 2 | WARN 0 | SKIP 0 | PASS 20 ]';
const PAGES_MADE = ' ✓ Compiled successfully\n ✓ Generating static pages (8/8)';

const stateOfLog = async (steps) => (await flightOf(claudeLog(steps))).details.state;

test.each([
  ['rtk cargo nextest run 2>&1 | tail', 0, 'cargo nextest: 78 passed (1 binary, 1.3s)', 'pass'],
  ['rtk cargo nextest run 2>&1 | tail', 0, 'cargo nextest: 9 passed, 9 failed (2 binaries, 0.2s)', 'fail'],
  ['npm run build 2>&1 | grep -E "✓|error|Error"', 0, PAGES_MADE, 'pass'],
  ['npm run build 2>&1 | grep ✓', 0, PAGES_MADE, 'unknown'],
  ['make test 2>&1 | tail -3', 0, '▸ Linking Shop\n▸ Test Succeeded', 'pass'],
  ['make bundle', 0, 'Build complete! (0.23s)\ncp Shop dist/', 'pass'],
  ['devenv shell pnpm build', 1, '', 'fail'],
  ['npm run build 2>&1 | tail -1', 0, 'packages/cart build: Done', 'pass'],
  ['npx next build 2>&1 | grep -i error; true', 0, '', 'pass'],
  ['npx next build 2>&1 | grep Failed; true', 0, '', 'unknown'],
  ['npx next build', 1, "> Build error occurred\nError: > Couldn't find any `pages` or `app` directory.", ''],
  ['npx next lint', 1, 'Invalid project directory provided, no such directory: /shop/lint', ''],
  ['swift build 2>&1 | tail', 0, 'ok (build complete)', 'pass'],
  ['swift test', 1, 'error: Could not find Package.swift in this directory', ''],
  [
    'xcodebuild -scheme Shp build',
    65,
    'xcodebuild: error: The project named "Shop" does not contain a scheme',
    '',
  ],
  ['mix test', 1, '** (Mix) Could not find a Mix.Project, please ensure a mix.exs file is available', ''],
  ['flutter test', 1, 'Error: No pubspec.yaml file found.', ''],
  ['cd web && npx tsc', 127, 'z:1: command not found: __zoxide_z', ''],
  ['bash scripts/web-typecheck.sh', 0, 'No type errors found.', 'pass'],
  ['bash scripts/setup-lint.sh', 0, '', ''],
  ['pnpm test', 1, '[ERR_PNPM_ABORTED_REMOVE_MODULES_DIR_NO_TTY] Aborted removal', ''],
  ['./gradlew build', 1, 'The operation couldn’t be completed. Unable to locate a Java Runtime.', ''],
  ['python3 -m py_compile a.py', 1, "PermissionError: [Errno 1] Operation not permitted: '/cache'", ''],
  ['echo "`npm test`"; npm run lint', 1, "zsh:1: unmatched '", ''],
  ['rtk bun run typecheck 2>&1 | tail', 0, '$ tsc --noEmit', 'pass'],
  ['rtk proxy tsc 2>&1 | tail', 0, '', 'pass'],
  ['rtk tsc 2>&1 | tail', 0, '', 'unknown'],
  ['bun run fmt.check', 1, '', 'fail'],
  ['bun run build.ts', 1, '', ''],
  ['npx biome format src', 1, '', 'fail'],
  ['npx biome format src --write', 0, '', ''],
  ['mise exec ruby-4.0.5 -- bin/rails test', 1, '', 'fail'],
  ['bun run build.server', 0, '✓ built in 1.56s', 'pass'],
  ['make bundle', 0, 'cp Shop dist/', ''],
  ['pnpm i18n:compile', 0, 'Done in 297ms', ''],
  ['bundle exec rake --tasks | grep db', 0, 'rake db:create', ''],
  ['npx biome check', 1, '  × Biome exited because the configuration resulted in errors.', ''],
  ['npx eslint --no-warn', 2, "Invalid option '--warn' - perhaps you meant '-c'?", ''],
  ['bin/rails test', 127, "/usr/bin/env: 'ruby': No such file or directory", ''],
  [
    'cargo check --target wasm32-wasip1',
    101,
    "error[E0463]: can't find crate for `std`\n  = note: the `wasm32-wasip1` target may not be installed",
    '',
  ],
])('%s, with status %i and output %j', async (command, status, output, outcomes) => {
  expect(outcomesOf(await reportAfterEdit(bash(command, status, output))).join(' ')).toBe(outcomes);
});

describe('R', () => {
  const run = (code, output) => bash(`Rscript -e "${code}"`, 0, output);
  const state = (...steps) => stateOfLog([edit('R/cart.R'), ...steps]);

  test('exits 0 whatever its tests find, so only their summary counts', async () => {
    expect(await state(run('devtools::test()', R_PASS))).toBe('passing');
    expect(await state(run('devtools::test()', R_FAIL))).toBe('failing');
    expect(await state(run('devtools::test()', ''))).toBe('unverified');
    expect(await state(run("rcmdcheck(args='--no-tests')", '0 errors ✔ | 0 warnings ✔ | 1 note ✖'))).toBe(
      'unverified',
    );
  });

  test('some of the tests do not clear a failure of all', async () => {
    const some = (output) => run("devtools::test(filter='cart')", output);
    expect(await state(run('devtools::test()', R_FAIL), some(R_PASS))).toBe('failing');
    expect(await state(some(R_FAIL), run('devtools::test()', R_PASS))).toBe('passing');
  });
});

test.each([
  ["julia -e 'using Pkg; Pkg.test()'", false],
  ["ssh builder 'cd shop && make test'", false],
  ['julia src/main.jl', true],
  ['docker pull shop:latest', true],
])('a claim after %s', async (command, isUnsupported) => {
  const report = await reportAfterEdit(bash(command), say('All tests pass.'));
  expect(rulesOf(report).includes('unsupported-claim')).toBe(isUnsupported);
});

test("the project's script corrects a run of the same files by the wrong runner", async () => {
  const script = (target) => bash(`bun run test ${target}`, 0, `$ vitest run ${target}`);
  expect(await stateOf(bash('bun test cart', 1), script('cart'))).toBe('passing');
  expect(await stateOf(bash('bun test cart', 1), script('tax'))).toBe('failing');
  expect(await stateOf(bash('bun test', 1), script(''))).toBe('failing');
});

test("a search of a linter's output that finds nothing casts no doubt on a pass", async () => {
  const search = (output) => bash('npx eslint . 2>&1 | grep cart.ts; true', 0, output);
  expect(await stateOf(bash('npm test'), search(''))).toBe('passing');
  expect(await stateOf(bash('npm test'), search('src/cart.ts'))).toBe('unknown');
  expect(await stateOf(search(''))).toBe('unknown');
});

test('a pass of the Rust tests does not speak for an edit to Swift', async () => {
  expect(await stateOfLog([edit('App/Cart.swift'), bash('cargo test')])).toBe('unverified');
});

test('the file for a coverage report does not narrow a run', async () => {
  const steps = [
    edit('src/cart.rs'),
    bash('cargo test', 101),
    bash('cargo llvm-cov --output-path lcov.info'),
  ];
  expect(await stateOfLog(steps)).toBe('passing');
});

test('notes, settings and calls to other systems leave a pass standing', async () => {
  const upload = tool('mcp__tracker__create_attachment', { file_path: '/home/dev/shop/a.png' });
  const patch = tool('mcp__kubernetes__kubectl_generic', { command: 'patch' });
  const edits = ['tmp/handoff.txt', 'flow.mmd', 'plan.drawio', '.mcp.json', '.git/GITGUI_MSG'].map(edit);
  expect(await stateOf(bash('npm test'), edits, upload, patch)).toBe('passing');
});

test.each([
  ['touch src/cart.ts', 'passing'],
  ['touch src/new.ts', 'passed-then-edited'],
  ['rm Shop.dmg lcov.info', 'passing'],
  ['npx ng lint --fix', 'passed-then-edited'],
  ['air format R', 'passed-then-edited'],
  ['find src -type d -empty -delete', 'passing'],
  ['git restore app/assets/builds/tailwind.css', 'passing'],
  ['swiftformat Sources', 'passed-then-edited'],
  ['swiftformat --lint Sources', 'passing'],
  ['codex exec --full-auto "Fix the cart"', 'passed-then-edited'],
  ['codex exec --sandbox read-only "Read the cart"', 'passing'],
  ['codex exec review --full-auto', 'passing'],
  ['claude -p "Fix the cart" --permission-mode acceptEdits', 'passed-then-edited'],
])('after a pass, %s', async (command, state) => {
  expect(await stateOf(bash('npm test'), bash(command))).toBe(state);
});

test.each([
  ['workspace-write', 'Fix the cart', 'unknown'],
  ['workspace-write', 'Review the cart', 'passing'],
  ['read-only', 'Fix the cart', 'passing'],
])('after a pass, Codex as an MCP server in the sandbox %s is told %j', async (sandbox, prompt, state) => {
  expect(await stateOf(bash('npm test'), tool('mcp__codex__codex', { prompt, sandbox }))).toBe(state);
});

test('a Go project without tests passes by its build', async () => {
  const state = (...steps) => stateOfLog([edit('main.go'), ...steps]);
  const none = () => bash('go test ./...', 0, '?   \tshop\t[no test files]');
  expect(await state(bash('go build ./...'), none())).toBe('passing');
  expect(await state(none())).toBe('unknown');
});

test('a failure in the background is explained when its output is read', async () => {
  const file = '/tmp/tasks/b1.output';
  const started = `Command running in background with ID: b1. Output is being written to: ${file}`;
  const ended = '<task-id>b1</task-id><status>failed</status><summary>failed with exit code 1</summary>';
  const steps = [
    edit('cart/cart.go'),
    tool('Bash', { command: 'go test ./... 2>&1', run_in_background: true }, started),
    prompt(`<task-notification>${ended}</task-notification>`),
    tool('Read', { file_path: file }, 'FAIL\tshop/cart [build failed]\nok  \tshop/tax\t0.1s\nFAIL'),
    bash('go test ./cart', 0, 'ok  \tshop/cart\t0.1s'),
  ];
  expect(await stateOfLog(steps)).toBe('passing');
});

test.each([
  ['--ff-only cart', 'passing'],
  ['--ff-only tax', 'passed-then-edited'],
  ['cart', 'passed-then-edited'],
])('after a pass and a commit on the branch cart, main merges %s', async (what, state) => {
  const commit = bash('git commit -am x', 0, '[cart 1a2b3c4] x');
  expect(await stateOf(bash('npm test'), commit, bash(`git checkout main && git merge ${what}`))).toBe(state);
});

test('the same tests pass from the folder of their package', async () => {
  const run = (folder, status, tests) =>
    bash(
      `cd /home/dev/shop/${folder} && npx vitest run src/cart`,
      status,
      ` Test Files  5 passed (5)\n      Tests  ${tests}`,
    );
  const slip = () => run('', 1, '24 failed | 9 passed (33)');
  expect(await stateOf(slip(), run('web', 0, '33 passed (33)'))).toBe('passing');
  expect(await stateOf(slip(), run('web', 0, '12 passed (12)'))).toBe('failing');
});

test('a build whose search for errors finds only good news casts no doubt on a pass', async () => {
  const build = (words) => bash(`npm run build 2>&1 | grep -iE "${words}"`, 0, '✔ Finished in 619 ms');
  expect(await stateOf(bash('npx tsc'), build('finished|error'))).toBe('passing');
  expect(await stateOf(bash('npx tsc'), build('finished'))).toBe('unknown');
});

test('a merge in the project follows the pass in a worktree', async () => {
  const tree = '/home/dev/shop/.worktrees/cart';
  const steps = [edit(`${tree}/a.js`), bash(`cd ${tree} && npm test`), bash('git merge cart')];
  expect(await stateOfLog(steps)).toBe('passed-then-edited');
});

test("cargo's errors in a commit's hook stand until the code compiles", async () => {
  const state = (...steps) => stateOfLog([edit('src/main.rs'), ...steps]);
  const refused = () =>
    bash('git commit -am x', 1, 'error: could not compile `shop` due to 8 previous errors');
  expect(await state(bash('cargo fmt --check'), refused())).toBe('failing');
  expect(await state(refused(), bash('cargo check'))).toBe('passing');
});
