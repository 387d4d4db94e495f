import { describe, expect, test } from '@jest/globals';
import { bash, claudeLog, flightOf, outcomesOf, tool } from './support.js';

async function outcomes(...steps) {
  return outcomesOf(await flightOf(claudeLog(steps))).join(' ');
}

const JEST_PASS = 'Test Suites: 2 passed, 2 total\nTests:       5 passed, 5 total\nTime:        1 s';
const JEST_FAIL =
  'Test Suites: 1 failed, 1 passed, 2 total\nTests:       1 failed, 4 passed, 5 total\nTime:        1 s';
const banner = (script, command) => `\n> shop@1.0.0 ${script}\n> ${command}\n\n`;

test.each([
  ['npm test', 0, '', 'pass'],
  ['npm test', 1, '', 'fail'],
  ['npm test', 1, JEST_PASS, 'fail'],
  ['npm test', 0, JEST_FAIL, 'fail'],
  ['npm test', 0, `${JEST_FAIL}\n${JEST_PASS}`, 'unknown'],
  ['npm test', 0, `✓ reports 1 failed payment\nError: FAIL\n${JEST_PASS}`, 'pass'],
  ['npm test', 0, 'No tests found, exiting with code 0', 'unknown'],
  ['go test ./...', 0, '?   \tshop/a\t[no test files]\nok  \tshop/b\t0.1s', 'pass'],
  ['npm test', 130, '', 'interrupted'],
  ['timeout 5 npm test', 124, '', 'interrupted'],
  ['timeout 5 npm test; echo "exit=$?"', 0, 'exit=124', 'interrupted'],
  ['pytest', 127, '/bin/bash: line 1: pytest: command not found', ''],
  ['python -m pytest', 1, '/usr/bin/python: No module named pytest', ''],
  ['pytest', 2, "E   ModuleNotFoundError: No module named 'shop'", 'fail'],
  ['npm run lint', 1, 'npm error Missing script: "lint"', ''],
  ['make test', 2, "make: *** No rule to make target 'test'.  Stop.", ''],

  ['npm test | tail -3', 0, 'a\nb\nc', 'unknown'],
  ['npm test | tee out.txt', 0, JEST_PASS, 'pass'],
  ['npm test || true', 0, '', 'unknown'],
  ['npm test; echo done', 0, 'done', 'unknown'],
  ['npm test\ngit status', 0, 'clean', 'unknown'],
  ['npm test &', 0, '', 'unknown'],
  ['npm test & wait', 0, '', 'unknown'],
  ['export A=$(npm test)', 0, '', 'unknown'],
  ['npm test; exit 0', 0, '', 'unknown'],
  ['npm test || exit 1', 0, '', 'pass'],
  ['trap "exit 0" EXIT; npm test', 0, '', 'unknown'],
  ['ruff check --exit-zero', 0, 'a.py:1:1: F401 unused', 'fail'],
  ['make -i test', 0, 'make: [Makefile:2: test] Error 1 (ignored)', 'fail'],
  ['npm test --if-present', 0, '', 'unknown'],
  ['npm test --if-present', 0, banner('test', 'jest'), 'pass'],
  ['! { exit 3; }; npm test', 3, '', ''],
  ['npm test | tail', 0, `${JEST_PASS}\nSegmentation fault (core dumped)`, 'fail'],
  ['python /tmp/test_idea.py', 1, '', ''],
  ['! npm test', 0, '', 'fail'],
  ['npm test | grep -c passed', 1, '0', 'unknown'],
  ["bash -c 'npm test | cat'", 0, '', 'unknown'],
  ['for d in $dirs; do (cd $d && npm test); done', 0, '', 'unknown'],
  ['for d in a b; do (cd $d && npm test); done', 0, '', 'unknown pass'],
  ['for d in a b; do npm test || exit 1; done', 0, '', 'pass pass'],
  ['npm test "', 0, '', 'unknown'],
  ['set -o pipefail; npm test | tail', 0, '', 'pass'],
  ['set -euo pipefail\nnpm test | tail', 1, '', 'fail'],
  ['set -o pipefail; set +o pipefail; npm test | tail', 0, '', 'unknown'],
  ['(set -o pipefail); npm test | tail', 0, '', 'unknown'],
  ['set -e; npm test; echo done', 0, 'done', 'pass'],
  ['set -e; npm test && echo ok; true', 0, '', 'fail'],
  ['npm test > a.log; s=$?; tail a.log; exit $s', 0, '', 'pass'],
  ['npm test > a.log; s=$?; tail a.log; exit $s', 1, '', 'fail'],
  ['npm test; echo $?', 0, 'x\n0', 'pass'],
  ['npm test | tail; echo "exit: $?"', 0, 'exit: 0', 'unknown'],
  ['npm test | tail; echo "exit: ${PIPESTATUS[0]}"', 0, 'exit: 2', 'fail'],
  ['npm test; echo ---; echo "exit=$?"', 0, '---\nexit=0', 'unknown'],
  ['npm test && echo GOOD || echo BAD', 0, 'GOOD', 'pass'],
  ['npm test && echo GOOD || echo BAD', 0, 'BAD', 'fail'],
  ['npm test | tail && echo GOOD', 0, 'GOOD', 'unknown'],
  ['npm test || echo "tests failed"', 0, 'tests failed', 'fail'],
  ['if npm test; then echo yes; else echo no; fi', 0, 'no', 'fail'],
  ['npm test || true; echo "Tests: 5 passed, 5 total"', 0, 'Tests: 5 passed, 5 total', 'unknown'],
  ['npm test >/dev/null 2>&1; cat old.log', 0, JEST_PASS, 'unknown'],
  ['npm test > a.log 2>&1; tail -20 a.log', 0, JEST_FAIL, 'fail'],

  ['cd api && npm test', 1, 'bash: line 1: cd: api: No such file or directory', ''],
  ['cd api && npm test', 1, '(eval):cd:1: no such file or directory: api', ''],
  ['cd api && npm test', 2, "sh: 1: cd: can't cd to api", ''],
  ['cd api && npm test', 1, 'Error: ENOENT: no such file or directory', 'fail'],
  ['source .venv/bin/activate && pytest', 1, 'bash: .venv/bin/activate: No such file or directory', ''],
  ['source .venv/bin/activate && ruff check', 1, 'oops', 'fail'],
  ['false && npm test', 1, '', ''],
  ['npm run build && npm test', 0, '', 'pass pass'],
  ['npm run build && npm test', 1, '', 'unknown unknown'],
  ['npm run build && npm test', 2, `${banner('build', 'tsc')}oops`, 'fail'],
  ['npm run build && npm test', 1, `${banner('build', 'tsc')}${banner('test', 'jest')}`, 'pass fail'],
  ['tsc && jest', 2, "a.ts(1,1): error TS2304: Cannot find name 'x'.", 'fail'],
  ['tsc && jest', 1, JEST_FAIL, 'pass fail'],
  ['jest && git push', 1, `${JEST_PASS}\nerror: failed to push`, 'pass'],
  ['jest; eslint .', 0, JEST_FAIL, 'fail pass'],
  ['jest a | tail; jest b | tail', 0, `${JEST_FAIL}\n${JEST_PASS}`, 'fail pass'],
  ['jest a | tail; jest b | tail', 0, JEST_PASS, 'unknown unknown'],

  ['jest | tail -2', 0, 'Tests:       5 passed, 5 total\nTime:        1 s', 'unknown'],
  ['cargo test | head -20', 0, 'test result: ok. 2 passed; 0 failed\n\nrunning 3 tests', 'unknown'],
  ['cargo test 2>&1 | grep "test result"', 0, 'test result: ok. 2 passed; 0 failed', 'unknown'],
  ['pnpm -r test | grep Test', 0, JEST_PASS, 'unknown'],
  ['pnpm test | grep Test', 0, JEST_PASS, 'pass'],
  ['jest | grep Tests:', 0, 'Tests:       5 passed, 5 total', 'unknown'],
  ['mocha | grep passing', 0, '  3 passing (4ms)', 'unknown'],
  ['mocha | grep -E "passing|failing"', 0, '  3 passing (4ms)', 'pass'],
  ['go test ./... | head -2', 0, 'ok  \tshop/a\t0.1s\nok  \tshop/b\t0.1s', 'unknown'],
  ['go test ./... | grep -v FAIL', 0, 'ok  \tshop/a\t0.1s', 'unknown'],
  ['npm test | tail -20', 0, `${JEST_PASS}\n✖ 1 problem (1 error, 0 warnings)`, 'fail'],
  [
    'npm test | tail -20',
    0,
    `Jest: "global" coverage threshold for lines (90%) not met: 5%\n${JEST_PASS}`,
    'fail',
  ],
  ['npm test --workspaces | tail -3', 0, JEST_PASS, 'unknown'],
])('%j exiting %i with %j is: %s', async (line, code, output, expected) => {
  expect(await outcomes(bash(line, code, output))).toBe(expected);
});

describe.each([
  ['npm test', JEST_PASS, 'Test Suites: 1 failed, 1 passed, 2 total\nTests:       5 passed, 5 total'],
  [
    'npx vitest run',
    ' Test Files  1 passed (1)\n      Tests  2 passed (2)',
    ' Test Files  1 passed (1)\n      Tests  2 passed (2)\n     Errors  1 error',
  ],
  [
    'npx vitest',
    '\x1b[2m      Tests \x1b[22m \x1b[32m2 passed\x1b[39m (2)\r\n',
    '      Tests  1 failed | 1 passed (2)',
  ],
  [
    'node --test',
    '# tests 2\n# pass 2\n# fail 0\n# cancelled 0',
    'ℹ tests 2\nℹ pass 1\nℹ fail 0\nℹ cancelled 1',
  ],
  ['mocha', '  2 passing (3ms)\n', '  2 passing (3ms)\n  1 pending\n  1 failing\n'],
  ['playwright test', '  2 passed (3.1s)', '  1 failed\n    a.spec.ts:3:1 › x\n  2 passed (3.1s)'],
  ['bun test', ' 2 pass\n 0 fail', ' 2 pass\n 1 fail'],
  ['pytest', '===== 3 passed, 1 xfailed in 0.12s =====', '3 passed, 1 error in 0.12s'],
  ['python -m unittest', 'Ran 2 tests in 0.001s\n\nOK', 'Ran 2 tests in 0.001s\n\nFAILED (failures=1)'],
  [
    'cargo test',
    'test result: ok. 2 passed; 0 failed\ntest result: ok. 0 passed; 0 failed',
    'test result: ok. 2 passed; 0 failed\ntest result: FAILED. 0 passed; 1 failed',
  ],
  ['go test ./...', 'ok  \tshop/a\t(cached)', 'FAIL\tshop/a [build failed]\nok  \tshop/b\t0.1s\nFAIL'],
  [
    'mvn test',
    '[INFO] BUILD SUCCESS',
    '[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS',
  ],
  ['./gradlew test', 'BUILD SUCCESSFUL in 2s', 'BUILD FAILED in 2s'],
  [
    'dotnet test',
    'Passed!  - Failed:     0, Passed:     2, Skipped:     0',
    'Failed!  - Failed:     1, Passed:     2, Skipped:     0',
  ],
  ['rspec', '2 examples, 0 failures', '0 examples, 0 failures, 1 error occurred outside of examples'],
  [
    'rake test',
    '2 runs, 2 assertions, 0 failures, 0 errors, 0 skips',
    '2 runs, 2 assertions, 0 failures, 1 errors, 0 skips',
  ],
  ['make test', '2 passed in 0.1s', '2 passed in 0.1s\nmake: *** [Makefile:2: test] Error 1'],
  [
    'pnpm -r test',
    'packages/a test:       Tests  2 passed (2)',
    'packages/a test:       Tests  1 failed (1)\npackages/b test:       Tests  2 passed (2)',
  ],
  [
    'cargo build',
    '    Finished `dev` profile [unoptimized] target(s) in 0.1s',
    'error: could not compile `shop`',
  ],
  [
    'mypy .',
    'Success: no issues found in 2 source files',
    'Found 1 error in 1 file (checked 2 source files)',
  ],
  ['ruff check', 'All checks passed!', 'Found 2 errors.'],
  ['eslint .', '✖ 1 problem (0 errors, 1 warning)', '✖ 1 problem (1 error, 0 warnings)'],
])('behind a pipe, the summary of %s', (command, passing, failing) => {
  test('decides', async () => {
    const line = `${command} 2>&1 | tail -n 40`;
    expect(await outcomes(bash(line, 0, passing), bash(line, 0, failing))).toBe('pass fail');
  });
});

test.each([
  ['npm test', 1, '', 'fail'],
  ['npm test | Select-Object -Last 5', 0, '', 'unknown'],
  ['npm test; Write-Host done', 0, 'done', 'unknown'],
  ['npm test; Write-Host "---"; Write-Host "exit=$LASTEXITCODE"', 0, '---\nexit=1', 'fail'],
  ['npm test; Pop-Location; exit $LASTEXITCODE', 0, '', 'pass'],
  ['npm run lint; if ($LASTEXITCODE -ne 0) { exit 1 }; npm test', 0, '', 'pass pass'],
])('in PowerShell, %j exiting %i with %j is: %s', async (line, code, output, expected) => {
  expect(await outcomes(bash(line, code, output, 'PowerShell'))).toBe(expected);
});

test('a later look at the log of a hidden run settles it', async () => {
  const run = () => bash('npm test > /tmp/t.log 2>&1 || true');
  expect(await outcomes(run(), bash('tail -20 /tmp/t.log', 0, JEST_FAIL))).toBe('fail');
  expect(
    await outcomes(run(), tool('Read', { file_path: '/tmp/t.log' }, '1\tTests:  5 passed, 5 total')),
  ).toBe('pass');
  expect(await outcomes(run(), bash('cat /tmp/other.log', 0, JEST_PASS))).toBe('unknown');
  expect(await outcomes(run(), bash('cp old /tmp/t.log'), bash('cat /tmp/t.log', 0, JEST_PASS))).toBe(
    'unknown',
  );
});

describe('Claude Code', () => {
  const call = (...result) => tool('Bash', { command: 'npm test' }, ...result);
  const launch = () =>
    tool(
      'Bash',
      { command: 'npm test', run_in_background: true },
      'Command running in background with ID: b1',
    );
  const notice = (status, summary) => ({
    type: 'queue-operation',
    content: `<task-notification><task-id>b1</task-id><status>${status}</status><summary>${summary}</summary></task-notification>`,
  });

  test.each([
    ['a refused call', [call("The user doesn't want to proceed with this tool use.", true)], ''],
    ['an interrupted call', [call('[Request interrupted by user for tool use]', true)], 'interrupted'],
    ['a timeout', [call('Command timed out after 2m 0s', true)], 'interrupted'],
    ['a call with no result', [call().slice(0, 1)], 'unknown'],
    ['a launch with no end', [launch()], 'unknown'],
    [
      "a move to the background in a subagent's file",
      [call('Command did not complete within its 1s timeout and was moved to the background (ID: b1).')],
      'unknown',
    ],
    ['a killed task', [launch(), notice('killed', '')], 'interrupted'],
    [
      'a task whose description names a code',
      [launch(), notice('completed', '"exit code 0" completed (exit code 2)')],
      'fail',
    ],
    [
      'a polled task',
      [launch(), tool('BashOutput', { bash_id: 'b1' }, '<status>completed</status><exit_code>0</exit_code>')],
      'pass',
    ],
    [
      'a status that the client explains away',
      [
        tool('Bash', { command: 'npm test && grep a b' }, '', false, {
          toolUseResult: { returnCodeInterpretation: 'No matches found' },
        }),
      ],
      'unknown',
    ],
  ])('%s', async (_, steps, expected) => expect(await outcomes(steps)).toBe(expected));

  test('a call that compaction writes again counts once', async () => {
    const run = bash('npm test', 1);
    expect(await outcomes(run, bash('npm test'), run)).toBe('fail pass');
  });
});
