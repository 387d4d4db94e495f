import { bundleHost } from './by-calls/bundle-host.js';
import { runnerHost } from './by-calls/runner-host.js';
import { SearchByCalls } from './by-calls/search.js';
import { SearchByTests } from './by-test/search.js';
import type { SearchedFile, SearchTools, WitnessSearch } from './search.js';
import { nearestTests, testStyleOf } from './test-style.js';

/** The ways to search one file, in the order to try them. */
export function searchesFor(file: SearchedFile, tools: SearchTools): WitnessSearch[] {
  const { source, sources, baseline } = file;
  const tests = nearestTests(source.path, baseline.suite, tools.project);
  const style = testStyleOf(source, baseline.suite, tests[0], tools.project);
  const searches: WitnessSearch[] = [];

  // A bundle would call the real modules that the tests mock, and cannot compile a component.
  const isScript = /\.[cm]?[jt]sx?$/i.test(source.path);
  const bundle = bundleHost(source, sources, baseline.suite, tools.copy, tools.scratch);
  const inBundle =
    isScript && style.mocks.length === 0 ? new SearchByCalls(file, style, bundle, tools) : null;
  if (inBundle) searches.push(inBundle);

  // ava and tape run tests side by side, and their assertions do not throw.
  if (style.runner !== 'ava' && style.runner !== 'tape') {
    searches.push(new SearchByTests(file, tests, style.runner, tools));
  }

  const runner = isScript ? runnerHost(source, baseline.suite, style, tools) : null;
  if (runner) searches.push(new SearchByCalls(file, style, runner, tools, inBundle));
  return searches;
}
