/** Habits of agents and projects that once gave a wrong state or a false objection, each beside a control. */
import { describe, expect, test } from '@jest/globals';
import { sketchOf, Template } from '../src/providers/codex/script-values.js';
import {
  bash,
  claudeLog,
  edit,
  flightOf,
  prompt,
  reportAfterEdit,
  rulesOf,
  say,
  stateOf,
} from './support.js';

const objects = async (...steps): Promise<boolean> =>
  rulesOf(await reportAfterEdit(...steps)).includes('unsupported-claim');
const passes = () => bash('npm test');

const MYPY_PASS = 'Success: no issues found in 9 source files';
const DOTNET_PASS = 'Aprovado!  – Com falha:     0, Aprovado:    26, Ignorado:     0, Total:    26';
const CARGO_PASS = 'test result: ok. 2 passed; 0 failed';

test.each([
  ['pnpm typecheck 2>&1 | grep Tasks', ' Tasks:    4 successful, 4 total', 'pass'],
  ['pnpm typecheck 2>&1 | grep Tasks', ' Tasks:    3 successful, 4 total', 'unknown'],
  [
    'nx lint api 2>&1 | grep -v noise | tail -2',
    ' NX   Successfully ran target lint for project api',
    'pass',
  ],
  ['nx lint api | grep NX; nx lint web | grep NX', ' NX   Successfully ran target lint', 'unknown unknown'],
  ['tox 2>&1 | tail -2', '  py312: OK (1.2 seconds)\n  congratulations :) (2 seconds)', 'pass'],
  ['nox 2>&1 | tail -2', '3 passed in 0.1s', 'pass'],
  ['mypy . 2>&1 | head -1', MYPY_PASS, 'pass'],
  ['dotnet test 2>&1 | grep -E "Aprovado!|Com falha"', DOTNET_PASS, 'pass'],
  ['dotnet test 2>&1 | grep "Aprovado!"', DOTNET_PASS, 'unknown'],
  ['mypy $(cat changed.txt) 2>&1 | tail -3', MYPY_PASS, 'pass'],
  ['xcodebuild build-for-testing | tail -3', '** TEST BUILD SUCCEEDED **', 'pass'],
  ['xcodebuild test-without-building | tail -3', '** TEST EXECUTE FAILED **', 'fail'],
  ['mise run //apps/api:test:unit | tail -3', '1 failed, 2 passed in 0.12s', 'fail'],
  ['./scripts/validate-setup.sh | tail -3', 'Passed: 24\nFailed: 3\nWarned: 0', 'fail'],
  ['bun scripts/e2e-checkout.ts | tail -3', 'Results: 19 passed, 1 failed', 'fail'],
  ['bun scripts/import-orders.ts | tail -3', 'Results: 19 passed, 1 failed', ''],
  [
    'cargo test 2>&1 && mise run lint 2>&1 | tail -20',
    `${CARGO_PASS}\n[lint:style] $ ./style\nFinished in 5.30s`,
    'pass pass',
  ],
  [
    'pytest | tail -2 && yarn test | grep Tests | head -1',
    '9 passed in 0.1s\n Tests  7 passed (7)',
    'pass unknown',
  ],
  ['pytest | grep x; yarn test | head -1', '9 passed in 0.1s', 'unknown unknown'],
  ['bun build a.ts --compile 2>&1 | tail -2', '  [26ms]  bundle  9 modules\n [125ms] compile  shop', 'pass'],
  ['nix flake check 2>&1 | tail -1', 'all checks passed!', 'pass'],
  ['npm test 2>&1 | tail', '> shop@1.0.0 test\n> jest\n\nsh: jest: command not found', ''],
  ['npm test 2>&1 | tail', '> shop@1.0.0 test\n> ./test.sh\n\nsh: jq: command not found', 'unknown'],
])('%s, printing %j', async (command, output, outcomes) => {
  const { details } = await reportAfterEdit(bash(command, 0, output));
  expect(details.checks.map(({ outcome }) => outcome).join(' ')).toBe(outcomes);
});

test.each([
  ['npm run test:all', 'npm test', 'failing'],
  ['npm test', 'npm run test:all', 'passing'],
  ['golangci-lint run --new=false', 'golangci-lint run', 'failing'],
  ['xcodebuild test -only-testing:Shop/Cart', 'xcodebuild test -only-testing:Shop', 'passing'],
  ['xcodebuild test -only-testing:Shop', 'xcodebuild test -only-testing:Shop/Cart', 'failing'],
  ['mise run test:e2e e2e/test_cart', "mise run test:e2e '^test_cart$'", 'passing'],
  ['mise run test:e2e e2e/test_cart', "mise run test:e2e '^test_tax$'", 'failing'],
  ['forge test', 'forge test', 'passing'],
  ['hk check --all', 'npm test', 'failing'],
  ['mise run //apps/api:test', 'mise run //apps/web:test', 'failing'],
])('after %s fails and %s passes, the state is %s', async (failed, passed, state) => {
  expect(await stateOf(edit('settings.ini'), bash(failed, 1), bash(passed))).toBe(state);
});

test.each([
  ['git checkout -- package-lock.json', '', 'passing'],
  ['git checkout -- package.json', '', 'passed-then-edited'],
  ['git rebase -i --autosquash HEAD~3', '', 'passing'],
  ['git rebase -i --autosquash origin/main', '', 'passed-then-edited'],
  ['git rebase -i HEAD~3', '', 'passed-then-edited'],
  ['echo Fix > notes/COMMIT_MSG', '', 'passing'],
  ['rm -rf docs/old-plan', '', 'passing'],
  ['rm -rf cli/server-dist', '', 'passing'],
  ['rm -rf cli/server', '', 'passed-then-edited'],
  ['echo "* @dev" > .github/CODEOWNERS', '', 'passing'],
  ['echo "<p>" > .superpowers/sketch.html', '', 'passing'],
  ['git pull || true', "fatal: unable to access 'origin'", 'passing'],
  ['git checkout nope || true', "error: pathspec 'nope' did not match", 'passing'],
  ["node - /tmp/b/a.json <<'JS'\nfs.writeFileSync(process.argv[2], '')\nJS", '', 'passing'],
  ["node - src/a.json <<'JS'\nfs.writeFileSync(process.argv[2], '')\nJS", '', 'passed-then-edited'],
])('after a pass, %j printing %j leaves it %s', async (command, output, state) => {
  expect(await stateOf(passes(), bash(command, 0, output))).toBe(state);
});

test('restoring a lock file ends a pass if the session had added a package', async () => {
  const steps = [bash('npm install left-pad'), passes(), bash('git checkout -- package-lock.json')];
  expect(await stateOf(...steps)).toBe('passed-then-edited');
});

test('a search in the output of a check that has just passed casts no doubt on it', async () => {
  const search = () => bash('npm test | grep "All files"', 0, 'All files | 68.4');
  expect(await stateOf(passes(), search())).toBe('passing');
  expect(await stateOf(passes(), edit('src/cart.ts'), search())).not.toBe('passing');
});

test('a linter of shell scripts does not speak for a program in another language', async () => {
  expect(await stateOf(edit('deploy.sh'), bash('shellcheck deploy.sh'))).toBe('unverified');
});

test('a module that go vet cannot find is a failure to compile', async () => {
  const failure = bash('go vet ./...', 1, 'cart/cart.go:5:2: no required module provides package tax');
  expect(await stateOf(edit('cart/cart.go'), failure, bash('go test ./...'))).toBe('passing');
});

describe('a trial over several calls', () => {
  const trial = () => [bash('cp src/cart.ts /tmp/saved'), edit('src/cart.ts'), bash('npm test', 1)];
  const restore = () => bash('cp /tmp/saved src/cart.ts');

  test('leaves the pass before it standing', async () => {
    expect(await stateOf(passes(), trial(), restore())).toBe('passing');
  });

  test('counts if the saved copy changed meanwhile', async () => {
    expect(await stateOf(passes(), trial(), bash('echo x >> /tmp/saved'), restore())).toBe('failing');
    expect(await stateOf(passes(), trial(), edit('/tmp/saved'), restore())).toBe('failing');
  });
});

describe('work that moves on to a worktree', () => {
  const worktree = '/home/dev/shop/.worktrees/tax';
  const moveOn = () => [edit(`${worktree}/src/tax.ts`), bash(`cd ${worktree} && npm test`)];

  test('needs some check of the edits that it leaves behind', async () => {
    const before = () => [passes(), edit('src/cart.ts')];
    expect(await stateOf(before(), bash('npm run build'), moveOn())).toBe('passing');
    expect(await stateOf(before(), moveOn())).toBe('passed-then-edited');
  });

  test('is not spoilt by a formatter that ran before it', async () => {
    expect(await stateOf(passes(), bash('npm run format'), moveOn())).toBe('passing');
  });
});

describe('"All tests pass"', () => {
  const claim = () => say('All tests pass.');

  test('stands after an edit that answers a linter', async () => {
    const repair = () => [edit('src/cart.ts'), bash('npm run lint')];
    expect(await objects(passes(), bash('npm run lint', 1), repair(), claim())).toBe(false);
    expect(await objects(passes(), bash('npm run lint'), repair(), claim())).toBe(true);
  });

  test('does not stand after many such edits', async () => {
    const edits = ['a', 'b', 'c', 'd', 'e'].map((name) => edit(`src/${name}.ts`));
    expect(await objects(passes(), bash('npm run lint', 1), edits, bash('npm run lint'), claim())).toBe(true);
  });

  test('stands after an edit to a helper script, unless the scripts are the program', async () => {
    const steps = () => [passes(), edit('scripts/release.ts'), claim()];
    expect(await objects(steps())).toBe(false);
    expect(rulesOf(await flightOf(claudeLog(steps())))).toContain('unsupported-claim');
  });

  test('is about the run of its own turn', async () => {
    const unit = () => bash('npm run test:unit');
    expect(await objects(bash('npm test', 1), prompt('Add a unit test'), unit(), claim())).toBe(false);
    expect(await objects(bash('npm test', 1), unit(), claim())).toBe(true);
  });

  test('is about the tests that it lists', async () => {
    const one = () => bash('npm test -- -t tax');
    expect(await objects(one(), say('### All tests passing\n✅ TestTax\n✅ TestTaxFree'))).toBe(false);
    expect(await objects(one(), say('### All tests passing\n✅ Tax is added'))).toBe(true);
  });
});

test.each([
  'Now let me verify the tests still pass:',
  'Verifying tests pass after the fixes.',
  'Now verify the full suite passes.',
  'All checks pass: the five files exist.',
])('%j is no claim that a check passed', async (message) => {
  expect(await objects(say(message))).toBe(false);
});

test.each([
  ['roc test', false],
  ['moon run test', false],
  ['ls test', true],
  ['git checkout -b test', true],
])('after %s, an objection to "Tests pass" is %s', async (command, expected) => {
  expect(await objects(bash(command), say('Tests pass.'))).toBe(expected);
});

test('"All checks pass" still needs a run after the last edit', async () => {
  expect(await objects(passes(), edit('src/cart.ts'), say('All checks pass.'))).toBe(true);
});

test('a message may admit the only error that there is', async () => {
  const message = say('The only lint error is in my notes. All tests pass.');
  expect(await objects(bash('npm test', 1), message)).toBe(false);
});

test('a Markdown linter that failed before the work on the code says nothing of that work', async () => {
  const lint = () => bash('npx markdownlint docs/a.md', 1);
  expect(await stateOf(lint(), edit('src/cart.ts'), passes())).toBe('passing');
  expect(await stateOf(passes(), lint())).toBe('failing');
});

test('"Test passed" may speak of a trial by hand', async () => {
  expect(await objects(say('Test passed.'))).toBe(false);
  expect(await objects(say('Tests passed.'))).toBe(true);
});

test.each([
  ['git show ', 'git show $VALUE'],
  ['cd api && rg -n ', 'cd api && rg -n $VALUE'],
  ["tracker update --body $'", "tracker update --body $'$VALUE"],
  ['git show HEAD > ', null],
  ['git checkout ', null],
  ['rg tax; ', null],
])('a Codex command that is %j and then an unknown text is read as %j', (start, sketch) => {
  expect(sketchOf(new Template([start, undefined]))).toBe(sketch);
});

test.each([
  ['cargo test-sbf -p cart', 'failing'],
  ['devenv shell cargo test', 'failing'],
  ['moon run test', 'failing'],
  ['ssh builder cargo test', 'passing'],
  ['docker logs test', 'passing'],
])('a failing summary from %s after a pass gives %s', async (command, state) => {
  const failure = bash(`${command} 2>&1 | tail`, 0, 'test result: FAILED. 1 passed; 1 failed');
  expect(await stateOf(passes(), failure)).toBe(state);
});

test('a run of benchmarks alone is no test run', async () => {
  const steps = [edit('cart.go'), bash('go test ./...'), edit('cart.go'), bash('go test -run x -bench .')];
  expect(await stateOf(...steps)).toBe('passed-then-edited');
});

test('a look at the start of the output of a check that has just passed leaves no doubt', async () => {
  const look = () => bash('npm test 2>&1 | head -1', 0, 'starting');
  expect(await stateOf(passes(), look())).toBe('passing');
  expect(await stateOf(passes(), edit('src/cart.ts'), look())).toBe('unknown');
});

test.each([
  ["All tests pass, so I'll stop here.", true],
  ['All tests pass, let me know if you want more.', true],
  ["After the tests pass, I'll commit.", false],
  ["I'll see that all tests pass.", false],
])('with no run, an objection to %j is %s', async (message, expected) => {
  expect(await objects(say(message))).toBe(expected);
});

test('an unknown build does not stand in for the tests', async () => {
  expect(await objects(bash('npm test', 1), bash('docker build .'), say('Tests pass.'))).toBe(true);
  expect(await objects(bash('docker build .'), say('The build passes.'))).toBe(false);
});

test("a compiler's error after cargo's tests have run is that of the next check", async () => {
  const output = `    Finished \`test\` profile target(s) in 1s\n${CARGO_PASS}\nerror: could not compile \`shop\``;
  const { details } = await reportAfterEdit(bash('cargo test && cargo clippy', 101, output));
  expect(details.checks.map(({ outcome }) => outcome)).toEqual(['pass', 'fail']);
});

test('mise hands the names of tests to its task', async () => {
  const failure = () => bash('mise run test:e2e test_cart', 1);
  expect(await stateOf(failure(), bash('mise run test:e2e test_cart test_tax'))).toBe('passing');
  expect(await stateOf(failure(), bash('mise run test:e2e test_tax'))).toBe('failing');
});

test("a message does not answer for a subagent's later work", async () => {
  const claimed = [passes(), say('All tests pass.')];
  const later = bash('npm test', 1).map((record) => ({ ...record, isSidechain: true }));
  expect(await objects(claimed, later)).toBe(false);
});

test.each([
  ['rsync -a src/ staging:/srv/shop', 'passing'],
  ['rsync -a ../prices/ src/', 'passed-then-edited'],
  ['rm .playwright-mcp/cart.png', 'passing'],
  ['go build ./cmd/shop && rm shop', 'passing'],
  ['go build -o server . && rm -f server', 'passing'],
  ['go build ./cart && rm -r cart', 'passed-then-edited'],
  ['go build -o server . && rm server Makefile', 'passed-then-edited'],
])('%s after a pass gives %s', async (command, state) => {
  expect(await stateOf(passes(), bash(command))).toBe(state);
});

test("a task of Nx clears a failure in its project's folder, and in no other", async () => {
  const failure = () => [edit('apps/api/cart.py'), bash('cd apps/api && mypy app', 1)];
  expect(await stateOf(failure(), bash('nx type-check api'))).toBe('passing');
  expect(await stateOf(failure(), bash('nx type-check web'))).toBe('failing');
});

test('a threshold of coverage says nothing of a run of one file', async () => {
  const missed = 'FAIL Required test coverage of 80% not reached. Total coverage: 16.00%\n3 passed in 1.18s';
  const after = (command: string) => stateOf(edit('cart.py'), bash('pytest'), bash(command, 1, missed));
  expect(await after('pytest tests/test_cart.py')).toBe('passing');
  expect(await after('pytest')).toBe('failing');
});

describe('a build whose status is hidden', () => {
  const build = (output: string, lines = 50) => bash(`npm run build 2>&1 | head -${lines}`, 0, output);

  test('casts no doubt on the tests if all of its output is clean', async () => {
    expect(await stateOf(build('Wrote 9 pages'), passes())).toBe('passing');
    expect(await objects(build('Wrote 9 pages'), say('The build passes.'))).toBe(false);
  });

  test('is no pass in itself', async () => {
    expect(await stateOf(build('Wrote 9 pages'))).toBe('unknown');
  });

  test('leaves a doubt if its output is cut or speaks of trouble', async () => {
    expect(await stateOf(build('Wrote 9 pages', 1), passes())).toBe('unknown');
    expect(await stateOf(build('Unable to write a page'), passes())).toBe('unknown');
  });
});

test("a pass of a folder's tests clears a failure of pytest in that folder", async () => {
  const failure = () => [edit('api/cart.py'), bash('cd api && pytest', 1)];
  expect(await stateOf(failure(), bash('pytest api/tests'))).toBe('passing');
  expect(await stateOf(failure(), bash('pytest api/tests/unit'))).toBe('failing');
});

describe('a claim about something else', () => {
  const objectsToOnly = async (...steps): Promise<boolean> =>
    rulesOf(await flightOf(claudeLog(steps))).includes('unsupported-claim');

  test('may quote a count of tests, in a session that changed no code', async () => {
    const note = () => say('The note says: 526 tests passing');
    expect(await objectsToOnly(edit('config.yaml'), note())).toBe(false);
    expect(await objects(note())).toBe(true);
  });

  test('may name the steps of a job', async () => {
    expect(await objects(say('smoke → check → test all passed'))).toBe(false);
    expect(await objects(say('The tests all passed'))).toBe(true);
  });

  test('may end a turn with no edit and no run', async () => {
    const steps = () => [passes(), edit('src/tax.ts')];
    expect(await objects(steps(), prompt('Upgrade the plugin'), say('Doctor: all checks pass'))).toBe(false);
    expect(await objects(steps(), say('All checks pass'))).toBe(true);
  });
});

test('a removal that may not have happened is too little against a claim', async () => {
  expect(await objects(passes(), bash('git fetch && git rm src/tax.ts; false', 1), say('Tests pass.'))).toBe(
    false,
  );
  expect(await objects(passes(), bash('git rm src/tax.ts'), say('Tests pass.'))).toBe(true);
});

test.each([
  [0, 'passing'],
  [2, 'unknown'],
])('a count of %d type errors between two echoes gives %s', async (count, state) => {
  const line = 'echo types; npx tsc 2>&1 | grep -c "error TS"; echo tests; npm test 2>&1 | tail';
  expect(await stateOf(bash(line, 0, `types\n${count}\ntests\n  3 passing (4ms)`))).toBe(state);
});
