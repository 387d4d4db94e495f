import { errorReport, problem, type Report } from '@skeptics/core';
import { runExplore } from './explore.js';
import type { ExploreOptions } from './options.js';
import { NO_DETAILS, type SideeyeDetails } from './report/details.js';
import { tool } from './tool.js';

export type { ExploreOptions, SideeyeDetails };

/** Judges what an operation leaves on disk at each of its crash points. Never rejects: an error is a report too. */
export async function explore(options: ExploreOptions): Promise<Report<SideeyeDetails>> {
  try {
    return await runExplore(options);
  } catch (error) {
    const wasStopped =
      options.signal?.aborted && (error === options.signal.reason || (error as Error).name === 'AbortError');
    const stopped = problem('interrupted', 'Stopped before the end.', 'Run it again for a verdict.');
    return errorReport(tool, wasStopped ? stopped : error, NO_DETAILS);
  }
}
