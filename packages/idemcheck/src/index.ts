import type { Report } from '@skeptics/core';
import { runJob } from '@skeptics/core/cli';
import type { TestOptions } from './options/load-endpoints.js';
import { combineDetails, type IdemcheckDetails } from './report/details.js';
import { run, type RunHooks } from './run.js';
import { tool } from './tool.js';

export type { IdemcheckDetails, RunHooks, TestOptions };

/** Does what `idemcheck test` does. It never throws: a mistake comes back as a report with the verdict `error`. */
export function testIdempotency(
  options: TestOptions,
  hooks: RunHooks = {},
): Promise<Report<IdemcheckDetails>> {
  return runJob(tool, () => run(options, hooks), { noDetails: combineDetails([]), signal: hooks.signal });
}
