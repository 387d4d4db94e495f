import type { CheckKind } from './check.js';

/** How a runner sums up a run. */
export interface Summary {
  kinds: CheckKind[];
  /** Matches one whole summary from the start of a line. It must have no capturing group. */
  pattern: RegExp;
  /** Tested on the match, first `fails`. A summary that matches neither ran no test. */
  fails: RegExp;
  passes: RegExp;
  /** Lines that report a failure. A filter that would drop one of them cannot show a pass. */
  failureLines: string[];
  /** What the match must hold to show a pass when the start of the output is cut off. */
  whole?: RegExp;
}

const NEVER = /(?!)/;
const SOME_PASSED = /\b[1-9]\d* passed/;
const BUILDS: CheckKind[] = ['build', 'typecheck', 'lint', 'test'];

function summary(
  kinds: CheckKind[],
  pattern: RegExp,
  fails: RegExp,
  passes: RegExp,
  failureLines: string[],
  whole?: RegExp,
): Summary {
  return { kinds, pattern, fails, passes, failureLines, whole };
}

export const SUMMARIES: Summary[] = [
  // node:test, with the spec or TAP reporter
  summary(
    ['test'],
    /^(?:[ℹ#] (?:tests|suites|pass|fail|cancelled) +\d+\n?)+/,
    /(?:fail|cancelled) +[1-9]/,
    /^(?![^]*pass +0)[^]*(?:fail +0|# tests +\d+\n# pass +\d+\s*$)/,
    ['ℹ fail 1 # fail 1'],
    /fail +0/,
  ),
  // Jest. A suite that does not load fails on the first line only.
  summary(
    ['test'],
    /^(?:Test Suites: .*\n)?Tests: +\d+ (?:failed|passed|skipped|todo|total).*|^Test Suites: \d+ failed.*/,
    /\b[1-9]\d* failed/,
    /Tests:.* [1-9]\d* passed/,
    ['Test Suites: 1 failed, 1 total', 'Tests: 1 failed, 1 passed, 2 total'],
    /^Test Suites/,
  ),
  // Vitest
  summary(
    ['test'],
    /^(?: *Test Files +.*\n)? *Tests +(?:\d+ \w+.*\(\d+\)|no tests)(?:\n *Errors +\d+ error)?|^ *Test Files +\d+ failed.*/,
    /\b[1-9]\d* (?:failed|error)/,
    /Tests .*\b[1-9]\d* passed/,
    ['Test Files 1 failed (1)', 'Tests 1 failed | 1 passed (2)'],
    /Test Files/,
  ),
  // Mocha
  summary(
    ['test'],
    /^ *\d+ passing(?: \(.*)?(?:\n *\d+ pending)?(?:\n *\d+ failing)?$|^ *\d+ failing$/,
    /\b[1-9]\d* failing/,
    /\b[1-9]\d* passing/,
    ['1 failing'],
  ),
  // pytest
  summary(
    ['test'],
    /^(?:=+ )?(?:(?:\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|rerun|subtests \w+)(?:, )?)+|no tests ran)(?: in [\d.]+ ?s.*| =+$)/,
    /\b[1-9]\d* (?:failed|error)/,
    SOME_PASSED,
    ['== 1 failed, 1 passed in 0.1s =='],
  ),
  // unittest
  summary(
    ['test'],
    /^Ran \d+ tests? in [\d.]+s\n+(?:OK|FAILED|NO TESTS RAN)|^FAILED \((?:failures|errors)=/,
    /FAILED/,
    /^Ran [1-9]/,
    ['FAILED (failures=1)'],
  ),
  // Playwright
  summary(
    ['test'],
    /^ {2}\d+ failed$(?:\n {4}.*)*(?:\n {2}\d+ (?:flaky|skipped|did not run|passed).*)*|^ *\d+ passed \([\d.]+m?s?\)$/,
    /^ *\d+ failed/,
    SOME_PASSED,
    ['1 failed'],
    NEVER,
  ),
  // Bun
  summary(
    ['test'],
    /^ *\d+ pass\n(?: *\d+ (?:skip|todo)\n)* *\d+ fail(?:\n *\d+ errors?)?$/,
    /\b[1-9]\d* (?:fail|error)/,
    /\b[1-9]\d* pass/,
    ['1 fail'],
  ),
  // cargo test, Deno and nextest
  summary(
    ['test'],
    /^(?:test result: (?:ok|FAILED)\.|ok \||FAILED \|) \d+ passed.*|^ *Summary \[.*\] .*tests? run: .*/,
    /FAILED|\b[1-9]\d* (?:failed|timed out)/,
    SOME_PASSED,
    ['test result: FAILED. 1 passed; 1 failed', 'error: test failed'],
  ),
  // go test, a line per package
  summary(
    ['test'],
    /^(?:ok +\t?\S+\s+(?:[\d.]+s|\(cached\)).*|\? +\t?\S+\s+\[no test files\]|FAIL\s+\S+\s+(?:[\d.]+s|\[\w+ failed\]))$/,
    /^FAIL/,
    /^ok(?!.*no tests to run)/,
    ['FAIL'],
  ),
  // dotnet test, a line per project
  summary(
    ['test'],
    /^ *(?:Passed|Failed)! +- Failed:.*|^Test Run (?:Successful|Failed)\./,
    /Failed[!.]/,
    /Passed: +[1-9]|Successful/,
    ['Failed! - Failed: 1, Passed: 1'],
    NEVER,
  ),
  summary(['test'], /^Test summary: total: \d+, failed: \d+.*/, /failed: [1-9]/, /succeeded: [1-9]/, [
    'Test summary: total: 1, failed: 1',
  ]),
  // RSpec, Minitest, Jasmine and ExUnit
  summary(
    ['test'],
    /^\d+ (?:examples?|specs?|tests?|runs?), (?:\d+ assertions?, )?\d+ failures?.*/,
    /\b[1-9]\d* (?:failure|error)/,
    /^[1-9]/,
    ['2 examples, 2 runs, 1 failure, 1 failures'],
  ),
  // CTest and PHPUnit
  summary(
    ['test'],
    /^\d+% tests passed, \d+ tests failed.*|^OK \(\d+ tests?, .*|^(?:FAILURES|ERRORS)!$/,
    / [1-9]\d* tests failed|!/,
    /^100%|^OK/,
    ['50% tests passed, 1 tests failed FAILURES!'],
  ),
  // Maven and Gradle. Surefire's totals come before a BUILD SUCCESS that may have ignored them.
  summary(
    ['test'],
    /^(?:\[\w+\] )?Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])\d*[^-\n]*$/,
    /./,
    NEVER,
    [],
  ),
  summary(BUILDS, /^(?:\[\w+\] )?BUILD (?:SUCCESS(?:FUL)?|FAILURE|FAILED)\b/, /FAIL/, /SUCCESS/, [
    'BUILD FAILURE BUILD FAILED',
  ]),
  summary(['build'], /^Build (?:succeeded|FAILED|failed)\b/, /failed/i, /succeeded/, ['Build FAILED.']),
  summary(
    ['build', 'typecheck', 'lint'],
    /^ *Finished (?:`[\w-]+` profile|dev|release) .*target\(s\) in/,
    NEVER,
    /./,
    [],
  ),
  summary(
    ['build'],
    /^✓ built in [\d.]+m?s|^webpack.* compiled (?:successfully|with \d+ \w+)/,
    /error/,
    /./,
    [],
  ),
  // tsc, mypy, Pyright and Ruff
  summary(['typecheck', 'build', 'lint'], /^Found \d+ errors?\b(?!.* 0 remaining).*/, /^Found [1-9]/, /./, [
    'Found 1 error',
  ]),
  summary(
    ['typecheck'],
    /^Success: no issues found|^\d+ errors?, \d+ warnings?, \d+ (?:informations?|notes?)/,
    /^[1-9]/,
    /./,
    [],
  ),
  summary(
    ['lint'],
    /^All checks passed!|^All matched files use Prettier code style|^\d+ files? inspected, .* detected/,
    /\d+ offenses? detected/,
    /./,
    [],
  ),
  // ESLint. Warnings alone fail under --max-warnings, which a sign below catches.
  summary(['lint'], /^✖ \d+ problems? \(\d+ errors?, \d+ warnings?\)/, /\([1-9]/, /./, [
    'ESLint found too many warnings',
  ]),
];

/** Lines that show a failure without summing up a run. They never overrule an exit status. */
export const FAILURE_SIGNS: { kinds: CheckKind[]; pattern: RegExp }[] = [
  {
    kinds: ['test'],
    pattern:
      /^(?:✖ failing tests:|✖ .* \([\d.]+ms\)$|not ok \d+ (?!.*# (?:TODO|SKIP))| ?FAIL +\S+\.\w+|FAIL$|--- FAIL: |(?:FAILED|ERROR) \S+\.py\b|error: (?:test failed|\d+ targets? failed)|Jest: .*threshold.* not met|(?:FAIL Required test coverage|ERROR: Coverage for) |!+ Interrupted: \d+ error|Vitest caught \d+ unhandled)/m,
  },
  {
    kinds: ['typecheck', 'build'],
    pattern:
      /(?:^|[:-] )error (?:TS|CS|MSB)\d+:|^Failed to compile|^error during build:|^\S+\.pyi?:\d+(?::\d+)?: error: /m,
  },
  {
    kinds: BUILDS,
    pattern: /^error(?:\[E\d+\]: |: could not compile )|^\S+\.(?:java|c|cc|cpp|h):\d+(?::\d+)?: error: /m,
  },
  { kinds: ['build', 'lint'], pattern: /^(?:vet: )?\S+\.go:\d+:\d+: /m },
  {
    kinds: ['lint'],
    pattern:
      /^ESLint found too many warnings|^ +\d+:\d+ +error {2}|Code style issues found|^\S+\.py:\d+:\d+: [EF]\d{3} |^would reformat /im,
  },
  {
    kinds: BUILDS,
    pattern:
      /^npm (?:ERR!|error) (?:Test failed|Lifecycle script|code ELIFECYCLE)|^\s?ELIFECYCLE\s|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|^error Command failed with exit code|^error: script ".*" exited with code|^g?make(?:\[\d+\])?: \*\*\* .*Error \d+$|^ ?ERROR +run failed|^g?make(?:\[\d+\])?: \[.*\] Error \d+ \(ignored\)|^rake aborted!|^ *evaluation failed :\(|^(?:\S+: line \d+: +\d+ )?(?:Segmentation fault|Killed\b)|^FATAL ERROR: .*out of memory/m,
  },
];

/** A run that found nothing to check. */
export const NO_TESTS = /^No tests? (?:files )?found\b|^No test is available|^No test matches the given/m;
