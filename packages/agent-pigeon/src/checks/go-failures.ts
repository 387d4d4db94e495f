/** `go test` counts no failures, so its output names them all only if nothing hid a line that reports one. */
import type { View } from '../shell/output-view.js';
import { keepsAll } from './silence.js';

/** A failed test or a panic, and then the package that they belong to. */
const FAILURE = /^(?:--- FAIL: (\S+)|(panic|fatal error): |FAIL[ \t]+(\S+))/gm;
const PACKAGE_LINE = 'FAIL\ta/b\t0.1s';

/** Each failure as `PACKAGE TEST`, or as `PACKAGE` if all of that must run again. None if some may be hidden. */
export function goFailuresIn(output: string, view: View): string[] {
  const mayDropPackage = view.filters.some(({ inverted }) => inverted) || !keepsAll(view, [PACKAGE_LINE]);
  if (view.extent !== 'all' || mayDropPackage) return [];

  const failures: string[] = [];
  let tests: string[] = [];
  let hasPanicked = false;
  for (const [, test, panic, name] of output.matchAll(FAILURE)) {
    if (test !== undefined) tests.push(test);
    if (panic !== undefined) hasPanicked = true;
    if (name === undefined) continue;
    // The tests after a panic never ran, and a filter may have dropped the panic.
    const namesTests = tests.length > 0 && !hasPanicked && view.filters.length === 0;
    failures.push(...(namesTests ? tests.map((each) => `${name} ${each}`) : [name]));
    tests = [];
    hasPanicked = false;
  }
  return tests.length === 0 ? failures : [];
}
