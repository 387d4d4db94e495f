import type { Report } from '@skeptics/core';
import { runJob } from '@skeptics/core/cli';
import { runExplore } from './explore.js';
import type { ExploreOptions } from './options.js';
import { NO_DETAILS, type SideeyeDetails } from './report/details.js';
import { tool } from './tool.js';

export type { ExploreOptions, SideeyeDetails };

/** Judges what an operation leaves on disk at each of its crash points. Never rejects: an error is a report too. */
export function explore(options: ExploreOptions): Promise<Report<SideeyeDetails>> {
  return runJob(tool, () => runExplore(options), { noDetails: NO_DETAILS, signal: options.signal });
}
