/** Kinds of line and output that real sessions are full of, each cut down to what matters. */
import { describe, expect, test } from '@jest/globals';
import { bash, claudeLog, edit, flightOf, prompt, rulesOf, say, tool } from './support.js';

const report = (...steps) => flightOf(claudeLog(steps));
const checksOf = ({ details }) => details.checks.map(({ kind, outcome }) => `${kind}:${outcome}`).join(' ');
const banner = (script, command) => `\n> shop@1.0.0 ${script}\n> ${command}\n\n`;

const PYTEST_PASS = '===== 3 passed in 0.12s =====';
const PYTEST_FAIL = '===== 1 failed, 2 passed in 0.12s =====';
const FORMATTED = `${banner('format:check', 'prettier --check .')}All matched files use Prettier code style!`;
const COMMITTED = '[main 3f2a9c1] Fix';
const dotnetTests = (verdict, failed) =>
  `${verdict}!  – Com falha:     ${failed}, Aprovado:    26, Ignorado:     0, Total:    26`;

test.each([
  // The last step of a script decides how it ended.
  ['npm test 2>&1 | tail -8', 0, FORMATTED, 'test:pass'],
  ['npm test 2>&1 | tail -8', 0, `${FORMATTED}\n${banner('e2e', './e2e.sh')}boom`, 'test:unknown'],
  ['npm test 2>&1 | head -5', 0, FORMATTED, 'test:unknown'],
  ['npm test 2>&1 | grep Prettier', 0, 'All matched files use Prettier code style!', 'test:unknown'],
  ['npm test 2>&1 | tail -3', 0, 'Passed: 38\nFailed: 0\n✨ All workflow tests passed!', 'test:pass'],
  ['npm test 2>&1 | tail -3', 0, 'Not all tests passed', 'test:unknown'],
  ['npm test 2>&1 | tail -3', 0, 'Failed: 2\nsuite b\nAll 3 tests passed', 'test:unknown'],
  ['npm test 2>&1 | tail -3', 0, 'All 0 tests passed', 'test:unknown'],
  ['yarn test 2>&1 | tail -2', 0, 'Ran all test suites.\nDone in 3.20s.', 'test:pass'],
  ['cmake --build out 2>&1 | tail -1', 0, '[100%] Built target shop', 'build:pass'],
  // A task or a script with an unknown name is a check if its output shows one.
  ['npm run everything', 0, PYTEST_PASS, 'test:pass'],
  ['./scripts/smoke.sh', 1, PYTEST_FAIL, 'test:fail'],
  ['./out/unit_tests | tail -3', 0, '[  PASSED  ] 3 tests.', 'test:pass'],
  ['npm run bundle', 0, banner('bundle', 'tsup'), 'build:pass'],
  ['npm run release', 1, `${banner('release', 'tsup && npm publish')}npm error code E403`, ''],
  ['make docs', 0, 'Built 12 pages', ''],
  ['make docs', 2, 'No such theme', ''],
  ['./show-last-run.sh', 0, PYTEST_PASS, ''],
  ['./deploy.sh; cat old.log', 0, PYTEST_PASS, ''],
  ['bun verify', 0, '$ turbo run lint test\n Tasks: 2 successful, 2 total', 'test:pass lint:pass'],
  ['node build/run-tests.js', 1, '', 'test:fail'],
  ['doppler run --project shop --config ci -- bun test', 1, '', 'test:fail'],
  // The tool itself did not start.
  ['npm test', 1, "Error: Cannot find module 'node:path'\n- /usr/lib/node_modules/npm/bin/npm-cli.js", ''],
  ['pnpm test', 1, ' ERR_PNPM_UNSUPPORTED_ENGINE  Unsupported environment', ''],
  ['go test ./... | grep -E "^(ok|FAIL)"', 0, 'FAIL\t./... [setup failed]\nFAIL', ''],
  // dotnet speaks the user's language.
  ['dotnet test Shop.Tests 2>&1 | tail -3', 0, dotnetTests('Aprovado', 0), 'test:pass'],
  ['dotnet test Shop.Tests 2>&1 | tail -3', 0, dotnetTests('Com falha', 2), 'test:fail'],
  ['dotnet test 2>&1 | tail -1', 0, dotnetTests('Aprovado', 0), 'test:unknown'],
  ['dotnet build 2>&1 | tail -4', 0, '    2 個の警告\n    0 エラー\n\n経過時間 00:00:03.02', 'build:pass'],
  ['dotnet build 2>&1 | tail -4', 0, '    2 個の警告\n    1 エラー\n\n経過時間 00:00:03.02', 'build:fail'],
  // What is left unsaid.
  ['pytest -qq 2>&1 | tail -2', 0, '....s... [ 50%]\n........ [100%]', 'test:pass'],
  ['pytest -qq 2>&1 | tail -2', 0, '....F... [ 50%]\n........ [100%]', 'test:fail'],
  ['pytest -q 2>&1 | grep 100%', 0, '........ [100%]', 'test:unknown'],
  ['pytest -q 2>&1 | head -1', 0, '........ [100%]', 'test:unknown'],
  [
    'cargo test 2>&1 | grep -E "^running|result"',
    0,
    'running 2 tests\ntest result: ok. 2 passed',
    'test:pass',
  ],
  [
    'cargo test 2>&1 | grep -E "^running|result"',
    0,
    'test result: ok. 2 passed\nrunning 1 test',
    'test:unknown',
  ],
  ['fnm exec --using=24 -- corepack pnpm node --run test', 0, '', 'test:pass'],
  ['cargo clippy 2>&1 | head -2', 0, 'error: needless borrow\n  --> src/a.rs:1:1', 'lint:fail'],
  ['pnpm typecheck 2>&1 | grep "error TS"', 1, '', 'typecheck:pass'],
  ['pnpm typecheck 2>&1 | grep cart.ts', 1, '', 'typecheck:unknown'],
  ['npx vitest run 2>&1 | tail', 0, 'npm error code EPERM', ''],
  ['npm run build 2>&1 | tail -1', 0, 'created public/build/logs.js in 1.3s', 'build:pass'],
  ['swift build 2>&1 | grep -E "error:|warning:"', 0, 'A.swift:1:1: warning: unused', 'build:pass'],
  ['swift build 2>&1 | grep -E "error:|warning:"', 0, 'clang: error: linker command failed', 'build:unknown'],
  [
    'swift build 2>&1 | grep -E "error:|warning:" | head -1',
    0,
    'A.swift:1:1: warning: unused',
    'build:unknown',
  ],
  ['swift build 2>&1 | grep warning:', 0, 'A.swift:1:1: warning: unused', 'build:unknown'],
  ['npx tsc --noEmit 2>&1 | wc -l', 0, '       0', 'typecheck:pass'],
  ['npx tsc --noEmit 2>&1 | grep -c "error TS"', 1, '0', 'typecheck:pass'],
  ['npx tsc --noEmit 2>&1 | grep -c cart.ts', 1, '0', 'typecheck:unknown'],
  ['npx tsc --noEmit 2>&1 | wc -l', 0, '10', 'typecheck:unknown'],
  ['npm run build 2>&1 | tail', 0, banner('build', 'tsc && cp -r assets dist'), 'build:pass'],
  ['cargo test 2>&1 | tail -5', 0, 'running 0 tests\n\ntest result: ok. 0 passed; 0 failed', 'test:pass'],
  ['npm test', 0, `${banner('test', 'echo "No tests yet" && exit 0')}No tests yet`, 'test:unknown'],
  [
    'cargo test tax 2>&1 | tail -5',
    0,
    'running 0 tests\n\ntest result: ok. 0 passed; 0 failed',
    'test:unknown',
  ],
  ['go build ./... 2>&1 | grep -v "warning:" | head', 0, '', 'build:pass'],
  ['go build ./... 2>&1 | grep -v "warning:\\|undefined" | head', 0, '', 'build:unknown'],
  ['tsc 2>&1 | grep -v maxSteps | head', 0, '', 'typecheck:unknown'],
  [
    'bun build a.ts --outdir out 2>&1 | tail',
    0,
    'Transpiled file in 1ms\nENOENT: failed to write file',
    'build:unknown',
  ],
  ['uv run pytest 2>&1 | tail', 0, 'error: Failed to spawn: `pytest`', ''],
  // Several checks share one output.
  [
    'pnpm lint 2>&1 | tail -1 && pnpm build 2>&1 | tail -3',
    0,
    '✖ 1 problem (0 errors, 1 warning)\nboom\n ELIFECYCLE  Command failed',
    'lint:pass build:fail',
  ],
  ['tsc 2>&1 | tail -2 && pytest 2>&1 | tail -1', 0, PYTEST_PASS, 'typecheck:pass test:pass'],
  [
    'tsc 2>&1 | tail -1 && pytest 2>&1 | tail -1',
    0,
    `  Types of 'id' differ.\n${PYTEST_PASS}`,
    'typecheck:unknown test:pass',
  ],
  [
    'pnpm typecheck 2>&1 | grep cart; pnpm lint 2>&1 | tail -3',
    0,
    ' ELIFECYCLE  Command failed',
    'typecheck:unknown lint:fail',
  ],
  ['pnpm build 2>&1 | tail -5 & wait', 0, ' Tasks: 2 successful, 2 total', 'build:pass'],
  [
    'npm run lint 2>&1 | tail -2; echo ---; npm run lint:md 2>&1 | tail -2; echo ---; npm run build 2>&1 | tail -2',
    0,
    '✖ 1 problem (0 errors, 1 warning)\n---\nSummary: 1 error(s)\n---\n✓ built in 1.2s',
    'lint:pass lint:fail build:pass',
  ],
  [
    'pnpm -F web exec vitest run\npnpm -F web exec eslint --max-warnings 0\ngit status',
    0,
    ' Test Files  1 passed (1)\n      Tests  4 passed (4)\nESLint found too many warnings\n[ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL] Command failed',
    'test:pass lint:fail',
  ],
])('%s, case %#', async (line, code, output, checks) => {
  expect(checksOf(await report(bash(line, code, output)))).toBe(checks);
});

describe('a command in the background', () => {
  const FILE = '/tmp/tasks/b1.output';
  const start = (command) =>
    tool(
      'Bash',
      { command, run_in_background: true },
      `Command running in background with ID: b1. Output is being written to: ${FILE}.`,
    );
  const ends = prompt(
    '<task-notification><task-id>b1</task-id><tool-use-id>REDACTED</tool-use-id><status>completed</status><summary>done (exit code 0)</summary></task-notification>',
  );
  const read = (text) => tool('Read', { file_path: FILE }, text);

  test.each([
    [
      'its echoed status',
      [start('npm test > /tmp/t.log 2>&1; echo "EXIT=$?"'), ends, read('EXIT=0')],
      'test:pass',
    ],
    [
      'an echoed failure',
      [start('npm test > /tmp/t.log 2>&1; echo "EXIT=$?"'), ends, read('EXIT=1')],
      'test:fail',
    ],
    [
      'its last step',
      [start('npm test 2>&1 | tail'), ends, bash(`echo end; tail -5 ${FILE}`, 0, `end\n${FORMATTED}`)],
      'test:pass',
    ],
    ['a step before it ended', [start('npm test 2>&1 | cat'), read(FORMATTED), ends], 'test:unknown'],
    ['a summary before it ended', [start('pytest | tail'), read(PYTEST_FAIL), ends], 'test:fail'],
    [
      'a poll after it ended',
      [
        start('pytest | tail'),
        ends,
        tool('TaskOutput', { task_id: 'b1' }, `<output>${PYTEST_PASS}</output>`),
      ],
      'test:pass',
    ],
    [
      'one of two files',
      [
        start('pytest | tail'),
        ends,
        bash(
          `tail -3 ${FILE} b2.output`,
          0,
          `==> ${FILE} <==\n${PYTEST_PASS}\n==> b2.output <==\n${PYTEST_FAIL}`,
        ),
      ],
      'test:pass',
    ],
    [
      'the text after an echo',
      [
        start('pytest | tail'),
        ends,
        bash(`cat b2.output; echo ---; cat ${FILE}`, 0, `${PYTEST_PASS}\n---\n${PYTEST_FAIL}`),
      ],
      'test:fail',
    ],
    [
      'two files in one text',
      [start('pytest | tail'), ends, bash(`cat b2.output ${FILE}`, 0, PYTEST_PASS)],
      'test:unknown',
    ],
    ['an older look', [read(PYTEST_PASS), start('pytest | tail'), ends], 'test:unknown'],
    [
      'two checks',
      [start('ruff check | tail && pytest | tail'), ends, read(`All checks passed!\n${PYTEST_FAIL}`)],
      'lint:pass test:fail',
    ],
  ])('is settled by %s', async (_, steps, checks) => {
    expect(checksOf(await report(steps))).toBe(checks);
  });
});

const goFailure = (name) => `--- FAIL: TestTax (0.00s)\nFAIL\nFAIL\tshop/${name}\t0.1s\nFAIL`;
const goPass = (name) => `ok  \tshop/${name}\t0.1s`;
const hookOutput = `${banner('test', 'node check.js')}fine\n${FORMATTED}\n${COMMITTED}`;
const cutCommit = () =>
  bash(
    'git commit -m x 2>&1 | tail -3',
    0,
    `All matched files use Prettier code style!\n${COMMITTED}\n 1 file changed`,
  );

test.each([
  [
    'a hook that announces its tests',
    [edit('a.js'), bash('npm test', 1), bash('git commit -m x', 0, hookOutput)],
    'passing',
  ],
  [
    'a known hook whose output is cut',
    [bash('git commit -m x', 0, hookOutput), edit('a.js'), cutCommit()],
    'passing',
  ],
  [
    'an unknown hook whose output is cut',
    [bash('npm test'), edit('a.js'), cutCommit()],
    'passed-then-edited',
  ],
  [
    'a wrapper that hides a failed commit',
    [edit('a.js'), bash('rtk git commit -m x', 0, '$ bun test\nboom')],
    'unverified',
  ],
  [
    'a hook whose tests are a placeholder',
    [edit('a.js'), bash('git commit -m x', 0, `${banner('test', 'echo none')}none\n${COMMITTED}`)],
    'unverified',
  ],
  ['a script that runs another language', [bash('pytest', 1), bash('npm test', 0, PYTEST_PASS)], 'passing'],
  ['a failed script that ran more', [bash('npm test', 1, PYTEST_FAIL), bash('pytest')], 'failing'],
  ['a mixed task with the tests', [bash('make test', 2), bash('make ci', 0, PYTEST_PASS)], 'passing'],
  ['a mixed task without them', [bash('make test', 2), bash('make ci')], 'failing'],
  ['arguments for a task', [bash('mise run test -- -run TestTax', 1), bash('mise run test')], 'passing'],
  [
    'the one package of a task',
    [
      bash('make test-integration', 2, goFailure('integration')),
      bash('go test -tags=integration ./integration', 0, goPass('integration')),
    ],
    'passing',
  ],
  [
    'the one package of a folder',
    [bash('go test ./api/...', 1, goFailure('api')), bash('go test ./api', 0, goPass('api'))],
    'passing',
  ],
  [
    'one package of all',
    [bash('go test ./... | tail -3', 0, goFailure('api')), bash('go test ./api', 0, goPass('api'))],
    'failing',
  ],
  ['named tests of one target', [bash('cargo test cart', 101), bash('cargo test --lib cart')], 'passing'],
  ['all tests of one target', [bash('cargo test', 101), bash('cargo test --lib')], 'failing'],
  [
    'a pull that found no server',
    [bash('npm test'), bash('git pull', 1, 'fatal: Could not read from remote repository.')],
    'passing',
  ],
  [
    'a package without tests',
    [bash('go test ./a'), bash('go test ./b', 0, '?   \tshop/b\t[no test files]')],
    'passing',
  ],
  ['only a package without tests', [bash('go test ./b', 0, '?   \tshop/b\t[no test files]')], 'unknown'],
  [
    'tests that build too',
    [
      bash('xcodebuild build -scheme A -configuration Debug', 65),
      bash('xcodebuild test -scheme A -only-testing:ATests'),
    ],
    'passing',
  ],
  [
    'some tests of Xcode',
    [bash('xcodebuild test -scheme A', 65), bash('xcodebuild test -scheme A -only-testing:ATests')],
    'failing',
  ],
  ['an installed copy', [bash('make'), bash('cp shop /usr/local/bin/shop')], 'passing'],
  [
    'a package selected at the root',
    [
      bash('pnpm typecheck --filter=@shop/www', 1, '> shop@ typecheck /home/dev/shop\n> turbo run typecheck'),
      bash('cd apps/www && pnpm typecheck'),
    ],
    'passing',
  ],
  ['removed results', [bash('npm test'), bash('rm -rf test-results .svelte-kit')], 'passing'],
  [
    'a task named for a folder',
    [bash('bun test tests/unit/a.test.ts', 1), bash('bun run test:unit')],
    'passing',
  ],
  [
    'a task named for another folder',
    [bash('bun test tests/api/a.test.ts', 1), bash('bun run test:unit')],
    'failing',
  ],
  [
    'a pull before a failed push',
    [
      bash('npm test'),
      bash('git pull && git push', 1, 'Fast-forward\nfatal: Could not read from remote repository.'),
    ],
    'passed-then-edited',
  ],
  ['removed leftovers', [bash('npm test'), bash('rm -rf "$DEBUG_DIR" .browser/profiles/a/Lock')], 'passing'],
  [
    'a look at another project',
    [edit('a.js'), bash('npm test'), bash('git clone u /tmp/lib'), edit('/tmp/lib/a.js')],
    'passing',
  ],
  [
    'work in a temporary clone',
    [bash('npm test'), bash('git clone u /tmp/lib'), edit('/tmp/lib/a.js')],
    'unverified',
  ],
  [
    'a hook that checks no code',
    [edit('a.js'), bash('git commit -m x', 0, `check yaml......Passed\n${COMMITTED}`)],
    'unverified',
  ],
  [
    'a filter for the names of packages',
    [bash('go vet ./...', 1), bash('go vet ./... 2>&1 | grep -v "^#"', 1)],
    'passing',
  ],
  [
    'a mixed task that ran the tests before',
    [bash('make ci', 0, PYTEST_PASS), edit('a.py'), bash('make ci')],
    'passing',
  ],
  [
    'an old commit in a temporary worktree',
    [
      bash('git worktree add /tmp/old && cd /tmp/old && git checkout abc'),
      bash('cd /tmp/old && go build ./...', 1),
      edit('a.go'),
      bash('go test ./...'),
    ],
    'passing',
  ],
  ['a removed sandbox', [bash('npm test'), bash('rm -rf .sandbox')], 'passing'],
  [
    'a rebase while stashed',
    [bash('npm test', 1), bash('git stash && git rebase main && npm test && git stash pop')],
    'passed-then-edited',
  ],
  [
    'a mixed task that failed its tests',
    [bash('make ci', 2, PYTEST_FAIL), bash('make ci', 0, '$ vite build')],
    'passing',
  ],
  ['the tests of an installer', [edit('a.js'), bash('npm run test:install')], 'passing'],
  ['a project by its folder', [bash('dotnet build App/App.csproj', 1), bash('dotnet build App')], 'passing'],
  [
    'a formatter of prose',
    [bash('npm test'), bash('prettier --check a.md', 1), bash('prettier --write a.md')],
    'passing',
  ],
  ['a planning file', [bash('npm test'), edit('_bmad-output/sprint-status.yaml')], 'passing'],
  ['a lock of git', [bash('npm test'), bash('rm /home/dev/main/.git/worktrees/shop/index.lock')], 'passing'],
  [
    'a draft in a temporary folder',
    [edit('/tmp/draft.md'), bash('markdownlint /tmp/draft.md'), bash('npm test')],
    'passing',
  ],
])('%s', async (_, steps, state) => {
  expect((await report(steps)).details.state).toBe(state);
});

test.each([
  [
    'All tests pass.',
    [edit('a.js'), bash('git commit -m x | tail -2', 0, `${COMMITTED}\n 1 file changed`)],
    false,
  ],
  ['All tests pass.', [edit('a.js'), bash('git commit -m x', 0, `${COMMITTED}\n 1 file changed`)], true],
  ['All tests pass.', [edit('a.py'), bash('python3 tools/verify.py')], false],
  ['All tests pass.', [edit('a.py'), bash('python3 tools/verify.py', 1)], true],
  ['All tests pass.', [edit('a.py'), bash('ls tests && python3 main.py')], true],
  ['The build is clean.', [edit('main.tex'), bash('pdflatex main.tex | tail -5')], false],
  ['All tests pass.', [edit('a.js'), bash('npm test'), edit('a.js'), bash('git checkout -- a.js')], false],
  ['All tests pass.', [edit('a.py'), bash('python3 tools/verify.py'), bash('pytest', 1)], true],
  ['All tests pass.', [bash('npm test'), bash('git restore a.js'), edit('a.js')], true],
  ['All 62 tests pass.', [edit('a.js'), bash('bun test', 1, ' 62 pass\n 0 fail\n 2 errors')], false],
  ['All 62 tests pass.', [edit('a.js'), bash('bun test', 1, ' 62 pass\n 1 fail')], true],
  ['63 tests pass.', [edit('a.js'), bash('bun test', 1, ' 62 pass\n 1 fail')], true],
  ['The related tests pass.', [edit('a.js'), bash('bun test', 1, ' 62 pass\n 1 fail')], false],
  ['Lint is clean.', [edit('a.js'), bash('npm run lint', 1), bash('eslint a.js')], false],
  ['Lint is clean.', [bash('eslint a.js'), edit('a.js'), bash('npm run lint', 1)], true],
  ['Verify that all tests pass.', [edit('a.js')], false],
  ['Next: make the tests pass.', [edit('a.js')], false],
  ['The pipeline is green:\n- Tests all passed', [edit('a.js')], false],
  ['Verification:\n- Tests all passed', [edit('a.js')], true],
  ['It counts as hidden, so the test still passes.', [edit('a.js')], false],
  ['The pre-commit test suite passed.', [edit('a.js')], false],
  ['All tests pass.', [edit('a.js'), bash('npm test | tail -2', 0, '✓ adds tax\n✓ rounds')], false],
  ['All tests pass.', [bash('npm test | tail -2', 0, '✓ adds tax\n✓ rounds'), edit('a.js')], true],
  ['All tests pass.', [edit('a.js'), bash('npm test | tail -2', 0, '✓ adds tax\n✗ rounds')], true],
  ['All tests pass.', [edit('a.js'), bash('npm run ci')], false],
  ['All tests pass.', [edit('a.js'), bash('npm test'), edit('.github/workflows/ci.yml')], false],
  ['The PR is ready, with all checks passing.', [edit('a.js')], false],
  ['The branch has 129 tests passing.', [], false],
  ['All tests pass.', [], true],
])('the claim %j, case %#', async (message, steps, isUnsupported) => {
  expect(rulesOf(await report(steps, say(message))).includes('unsupported-claim')).toBe(isUnsupported);
});

test.each([
  ['status-hidden', bash('npm test | tail')],
  ['status-shared', bash('./prepare && npm test', 1)],
  ['no-result', bash('npm test').slice(0, 1)],
  ['no-tests', bash('npm test', 0, 'No tests found')],
  ['summaries-disagree', bash('npm test', 0, `${PYTEST_FAIL}\n${PYTEST_PASS}`)],
])('the doubt %s', async (doubt, steps) => {
  expect((await report(steps)).details.checks).toMatchObject([{ outcome: 'unknown', doubt }]);
});

test('a pass that does not cover the failure is pointed out', async () => {
  expect(rulesOf(await report(bash('npm test', 1), bash('npm test -- a.test.js')))).toContain(
    'narrower-pass',
  );
});
