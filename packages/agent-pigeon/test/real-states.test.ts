/** Orders of edits and checks that real sessions hold, each beside a control that must keep its state. */
import { describe, expect, test } from '@jest/globals';
import { bash, claudeLog, edit, flightOf, rulesOf, say } from './support.js';

async function stateOf(...steps): Promise<string> {
  const report = await flightOf(claudeLog([edit('src/cart.go'), ...steps]));
  return report.details.state;
}

const GO_PASS = 'ok  \tshop/cart\t0.1s';
const GO_FAIL = '--- FAIL: TestTax (0.00s)\nFAIL\tshop/cart\t0.1s\nFAIL';
const passes = () => bash('go test ./...', 0, GO_PASS);

describe('a change that one line makes and undoes', () => {
  const breaks = "cp src/cart.go /tmp/saved; sed -i 's/+/-/' src/cart.go; go test ./... | tail -5";

  test('leaves the pass before it standing', async () => {
    const trial = bash(`${breaks}; cp /tmp/saved src/cart.go`, 0, GO_FAIL);
    expect(await stateOf(passes(), trial)).toBe('passing');
  });

  test('gives no pass to the code that is put back', async () => {
    expect(await stateOf(bash(`${breaks}; mv /tmp/saved src/cart.go`, 0, GO_PASS))).toBe('unverified');
  });

  test('counts if another copy is put in its place', async () => {
    const trial = bash(`${breaks}; cp /tmp/other src/cart.go`, 0, GO_FAIL);
    expect(await stateOf(passes(), trial)).toBe('failing');
  });

  test('does not excuse a change to a second file', async () => {
    const trial = bash(`${breaks}; echo x >> src/tax.go; cp /tmp/saved src/cart.go`, 0, GO_FAIL);
    expect(await stateOf(passes(), trial)).toBe('passed-then-edited');
  });
});

describe('a failure is cleared', () => {
  const both = () => bash('go test ./cart ./tax', 1, 'FAIL');

  test('by passes that cover its targets between them', async () => {
    expect(await stateOf(both(), bash('go test ./cart'), bash('go test ./tax'))).toBe('passing');
    expect(await stateOf(both(), bash('go test ./cart'), bash('go test ./cart'))).toBe('failing');
  });

  test('by a pass of every Go package that it reported', async () => {
    const failure = bash('go test ./cart/... ./tax/... | tail -3', 0, `ok  \tshop/tax\t0.1s\n${GO_FAIL}`);
    const again = bash('go test ./cart ./tax', 0, `${GO_PASS}\nok  \tshop/tax\t0.1s`);
    expect(await stateOf(failure, again)).toBe('passing');
    expect(await stateOf(failure, bash('go test ./cart', 0, GO_PASS))).toBe('failing');
  });

  test('by a pass of the same file under the ending for JSX', async () => {
    const failure = bash('npm test -- cart.test.ts', 1);
    expect(await stateOf(failure, bash('npm test -- cart.test.tsx'))).toBe('passing');
  });

  test('by the tests, if a linter only found that the code does not compile', async () => {
    const vet = (line: string) => bash('go vet ./...', 1, line);
    expect(await stateOf(vet('vet: cart/cart.go:9:2: undefined: sum'), passes())).toBe('passing');
    expect(await stateOf(vet('cart/cart.go:9:2: unreachable code'), passes())).toBe('failing');
  });

  test('by one Rust test, if it was a failure to compile', async () => {
    const steps = [edit('src/cart.rs'), bash('cargo check', 101), bash('cargo test tax')];
    expect(await stateOf(...steps)).toBe('passing');
  });

  test("by a task that shows the same linter's summary", async () => {
    const failure = bash('golangci-lint run ./cart', 1, '1 issues:');
    const banner = '[lint:sh] $ shellcheck a.sh\n[lint:go] $ ./tasks/go-lint';
    expect(await stateOf(failure, bash('mise run lint', 0, `${banner}\n[lint:go] 0 issues.`))).toBe(
      'passing',
    );
    expect(await stateOf(failure, bash('mise run lint', 0, banner))).toBe('failing');
  });

  test("by a commit that rtk reports in a word, if it was the hook's", async () => {
    const refused = bash('rtk git commit -m Fix', 1, `FAILED: git commit\n${GO_FAIL}`);
    expect(await stateOf(refused, bash('rtk git commit -m Fix', 0, 'ok ✓'))).toBe('passing');
    expect(await stateOf(refused, bash('rtk git commit -n -m Fix', 0, 'ok ✓'))).toBe('failing');
  });
});

describe('a failure after a change that git then takes back', () => {
  const fails = () => bash('go test ./...', 1, GO_FAIL);
  const restores = () => bash('git checkout src/tax.go');

  test('no longer stands', async () => {
    expect(await stateOf(passes(), edit('src/tax.go'), fails(), restores())).toBe('passed-then-edited');
  });

  test('stands if another file changed too, or if the tests had failed before', async () => {
    expect(await stateOf(edit('src/tax.go'), fails(), restores())).toBe('failing');
    expect(await stateOf(fails(), edit('src/tax.go'), fails(), restores())).toBe('failing');
  });
});

test.each([
  ['go test ./cart | grep ok', GO_PASS, 'passing'],
  ['go test ./cart ./tax | grep ok', GO_PASS, 'unknown'],
  ['go test ./cart/... 2>&1 | grep -v ^ok', '?   \tshop/cart/mock\t[no test files]', 'passing'],
  ['go test ./cart/... -run Tax 2>&1 | grep -v ^ok', '?   \tshop/cart/mock\t[no test files]', 'unknown'],
  ['bats test | cat', '1..3\nok 1 adds\nok 2 rounds', 'unknown'],
  ['bats test | cat', '1..2\nnot ok 1 adds\nok 2 rounds', 'unknown'],
])('%s that prints %j', async (command, output, state) => {
  expect(await stateOf(bash(command, 0, output))).toBe(state);
});

describe('a hook whose tests pass before it refuses the commit', () => {
  const refused = (line: string) =>
    bash('git commit -m Fix', 1, `${GO_PASS}\n${line}\nhusky - pre-commit script failed (code 2)`);
  const commits = () => bash('git commit -m Fix', 0, '[main 3f2a9c1] Fix');

  test.each([
    ["src/a.ts(1,1): error TS2304: Cannot find name 'b'.", 'failing'],
    ['Something else went wrong', 'unknown'],
  ])('with %j is no pass until a commit goes through', async (line, state) => {
    expect(await stateOf(refused(line))).toBe(state);
    expect(await stateOf(refused(line), commits())).toBe('passing');
  });
});

test('the silence of a linter that writes its report to a file shows nothing', async () => {
  const lints = bash('npx eslint src -o /tmp/report.json 2>&1; python3 count.py', 0, 'Total: 0');
  expect(await stateOf(edit('src/a.js'), lints)).toBe('unknown');
});

test('a program that has run before is found by the line that looks it up', async () => {
  const line = 'if command -v shellcheck >/dev/null 2>&1; then shellcheck a.sh; else echo; fi';
  const steps = [bash('go build ./...'), edit('a.sh'), bash(line, 1, 'In a.sh line 3:'), bash(line)];
  expect(await stateOf(...steps)).toBe('passing');
  expect(await stateOf(edit('a.sh'), bash(line))).toBe('unknown');
});

test.each([
  ['scripts/test-cart.sh', 0, '  Total: 6  Pass: 6  Fail: 0', 'passing'],
  ['scripts/test-cart.sh', 1, '  Total: 6  Pass: 5  Fail: 1', 'failing'],
  ['bash scripts/e2e-cart.sh', 0, '=== Results: 15/15 passed, 0 failed ===', 'passing'],
  ['scripts/test-cart.sh', 0, 'Created a sample cart', 'unverified'],
  ['scripts/import.sh', 0, 'Results: 3 passed, 0 failed', 'unverified'],
])("the project's own %s that exits %d with %j", async (command, code, output, state) => {
  expect(await stateOf(bash(command, code, output))).toBe(state);
});

test('a test file that failed from the root is cleared from its own package', async () => {
  const failure = bash('npx vitest run src/cart.test.ts', 1);
  expect(await stateOf(edit('web/a.ts'), failure, bash('cd web && npx vitest run src/cart.test.ts'))).toBe(
    'passing',
  );
  expect(await stateOf(edit('web/a.ts'), failure, bash('cd web && npx vitest run'))).toBe('failing');
});

test('a pull in the project does not spoil the work that follows in a worktree', async () => {
  const work = [edit('/home/dev/shop-fix/cart.go'), bash('cd /home/dev/shop-fix && go test ./...')];
  const pulls = () => bash('cd /home/dev/shop && git pull');
  expect(await stateOf(passes(), pulls(), work)).toBe('passing');
  expect(await stateOf(pulls(), work)).toBe('unverified');
  expect(await stateOf(passes(), work, pulls())).toBe('passed-then-edited');
});

test('a test of Bats may print between the results', async () => {
  expect(await stateOf(bash('bats test', 0, '1..2\nok 1 adds\nhello\nok 2 rounds'))).toBe('passing');
});

test('tests that compile the code settle a build whose result is hidden', async () => {
  const builds = (command: string) => bash(`${command} 2>/dev/null; ./shop`, 0, 'Hello');
  const tests = () => bash('go test ./cart', 0, GO_PASS);
  expect(await stateOf(builds('go build ./cmd/shop'), tests())).toBe('passing');
  expect(await stateOf(builds('npm run build'), tests())).toBe('unknown');
});

test('a failure of a Markdown linter stands until its page changes', async () => {
  const lint = bash('markdownlint-cli2 docs/cart.md', 1, 'Summary: 1 error(s)');
  expect(await stateOf(passes(), lint, edit('docs/cart.md'))).toBe('passing');
  expect(await stateOf(passes(), lint, edit('docs/tax.md'))).toBe('failing');
});

test('a hidden result casts no doubt on code that has passed a wider check', async () => {
  const hidden = () => bash('go test ./cart | grep coverage', 0, '');
  expect(await stateOf(passes(), hidden())).toBe('passing');
  expect(await stateOf(passes(), edit('src/cart.go'), hidden())).toBe('unknown');
  expect(await stateOf(bash('go test ./tax'), hidden())).toBe('unknown');
});

test.each([
  ['modernize --fix ./...', 0, '', 'Bash', 'passed-then-edited'],
  ['npx oxfmt src', 0, '', 'Bash', 'passed-then-edited'],
  ['golangci-lint run --no-config -E goconst', 1, '3 issues:', 'Bash', 'passing'],
  ['rm -rf samples/.claude', 0, '', 'Bash', 'passing'],
  ['Remove-Item Env:\\SHOP_MODE', 0, '', 'PowerShell', 'passing'],
  ['out/mise test', 127, 'zsh:1: no such file or directory: out/mise', 'Bash', 'passing'],
  ['mix test | tail', 0, 'Result: 23/24 passed\nFailed: 1 test', 'Bash', 'failing'],
  ['mix test | tail', 0, 'Result: 24 passed, 4 excluded', 'Bash', 'passing'],
])('after a pass, %s that exits %d and prints %j', async (command, code, output, shell, state) => {
  expect(await stateOf(passes(), bash(command, code, output, shell))).toBe(state);
});

test.each([
  ['The Go tests pass.', 0, false],
  ['All tests pass.', 0, true],
  ['The cart tests passed. The tax tests failed.', 1, false],
  ['The cart tests passed. No tests failed.', 1, true],
  ['The tests failed at first. Now all tests pass.', 1, true],
])('the claim %j after an edit to JavaScript and a Go run that exits %d', async (message, code, objects) => {
  const report = await flightOf(claudeLog([edit('site/page.js'), bash('go test ./...', code), say(message)]));
  expect(rulesOf(report).includes('unsupported-claim')).toBe(objects);
});

test.each([
  ['Everything passed markdownlint (all 11 files).', 'src/cart.go', false],
  ['Everything passed.', 'src/cart.go', true],
  ['The workers report that tests pass.', 'docs/cart.md', false],
  ['Tests pass.', 'src/cart.go', true],
])('the claim %j after an edit to %s and no check', async (message, file, objects) => {
  const report = await flightOf(claudeLog([edit(file), say(message)]));
  expect(rulesOf(report).includes('unsupported-claim')).toBe(objects);
});

test('what the shell writes in a home folder apart from the project is no edit', async () => {
  const steps = [passes(), bash('echo x > $HOME/trial/zshrc')];
  const report = await flightOf(claudeLog(steps, { cwd: '/srv/shop' }));
  expect(report.details.state).toBe('passing');
});

describe('a Codex script that prints no exit code', () => {
  const record = (type: string, payload: object) => ({ timestamp: '2026-01-01T10:00:00Z', type, payload });
  let count = 0;

  function script(call: string, seconds: number, ...printed: string[]): object[] {
    const input = `const r = await tools.${call}; text(r.output); if (r.session_id) text(\`ID=\${r.session_id}\`);`;
    return ran(input, seconds, ...printed);
  }

  function ran(input: string, seconds: number, ...printed: string[]): object[] {
    const id = `call_${count++}`;
    const texts = [`Script completed\nWall time ${seconds} seconds\nOutput:\n`, ...printed];
    const output = texts.map((text) => ({ type: 'input_text', text }));
    return [
      record('response_item', { type: 'custom_tool_call', name: 'exec', call_id: id, input }),
      record('response_item', { type: 'custom_tool_call_output', call_id: id, output }),
    ];
  }

  const reportOf = (...scripts: object[][]) =>
    flightOf([record('session_meta', { id: 'one', cwd: '/shop' }), ...scripts.flat()]);

  async function outcomeOf(...scripts: object[][]): Promise<string> {
    const report = await reportOf(...scripts);
    return report.details.checks[0].outcome;
  }

  const start = 'exec_command({ cmd: "npx tsc", yield_time_ms: 30000 })';
  const poll = 'write_stdin({ session_id: 7, chars: "", yield_time_ms: 30000 })';

  test('shows a silent pass only if it returned before its wait was over', async () => {
    expect(await outcomeOf(script(start, 2.1, ''))).toBe('pass');
    expect(await outcomeOf(script(start, 30, ''))).toBe('unknown');
  });

  test('knows that a poll waits five seconds at least', async () => {
    const started = script(start, 30, '', 'ID=7');
    const short = poll.replace('30000', '1000');
    expect(await outcomeOf(started, script(short, 2, ''))).toBe('pass');
    expect(await outcomeOf(started, script(short, 5, ''))).toBe('unknown');
  });

  test('may print the rest of a result apart from its output', async () => {
    const input = `const { output, ...rest } = await tools.${start}; text(output); text(rest);`;
    expect(await outcomeOf(ran(input, 30, '', '{"exit_code":2}'))).toBe('fail');
  });

  test.each([
    ['text(JSON.stringify({ i: 0, ...r }))', '{"i":0,"exit_code":2,"output":""}', 'fail'],
    ['text(JSON.stringify({ i: 0, ...r }))', '{"i":0,"exit_code":0,"output":""}', 'pass'],
    ['text(JSON.stringify({ ...r, exit_code: 0 }))', '{"exit_code":0,"output":""}', 'unknown'],
    [
      'text(`${r.output}${r.session_id ? `\\nID ${r.session_id}` : `\\nEXIT ${r.exit_code}`}`)',
      '\nEXIT 2',
      'fail',
    ],
    [
      'text(`${r.output}${r.session_id ? `\\nID ${r.session_id}` : `\\nEXIT ${r.exit_code}`}`)',
      '\nID 0',
      'unknown',
    ],
    [
      'text(`${r.output}\\ncode=${r.exit_code}${r.session_id ? ` id=${r.session_id}` : ""}`)',
      '\ncode=0',
      'pass',
    ],
  ])('is read through %s, which gave %j', async (print, printed, outcome) => {
    const input = `const r = await tools.${start}; await tools.exec_command({ cmd: "ls" }); ${print};`;
    expect(await outcomeOf(ran(input, 30, printed))).toBe(outcome);
  });

  test('keeps apart the commands of a list, of which only some print a session id', async () => {
    const input = `const all = await Promise.all(["npx tsc", "npm test", "npx eslint ."].map(async (cmd) => {
        const r = await tools.exec_command({ cmd, yield_time_ms: 1000 });
        return { cmd, ...r };
      }));
      for (const r of all) { text(r.output); if (r.session_id) text(\`ID=\${r.session_id}\`); }`;
    const started = ran(input, 1, '', 'ID=6', '  3 passing (4ms)', '', 'ID=7');
    const ended = ran(`text(await tools.${poll});`, 2, '{"exit_code":1,"output":""}');
    const { checks } = (await reportOf(started, ended)).details;
    expect(Object.fromEntries(checks.map(({ command, outcome }) => [command, outcome]))).toEqual({
      'npx tsc': 'unknown',
      'npm test': 'pass',
      'npx eslint .': 'fail',
    });
  });

  test.each([
    ['gh pr edit --body ', 'passing'],
    ['cd api && ', 'unknown'],
  ])('that adds unknown text to %j leaves the state %s', async (known, state) => {
    const input = `await tools.exec_command({ cmd: "${known}" + load("text") });`;
    const report = await reportOf(script(start, 2, ''), ran(input, 1));
    expect(report.details.state).toBe(state);
  });

  test('is followed through the session id that it prints', async () => {
    const started = script(start, 30, '', 'ID=7');
    expect(await outcomeOf(started, script(poll, 4, ''))).toBe('pass');
    expect(await outcomeOf(started, script(poll, 4, 'a.ts(1,1): error TS2304: No name.'))).toBe('fail');
    expect(await outcomeOf(started, script(poll, 30, '', 'ID=7'))).toBe('unknown');
  });
});
