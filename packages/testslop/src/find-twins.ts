import { errorReport } from '@skeptics/core';
import { observe } from './observe.js';
import { settingsOf, type TwinOptions } from './options.js';
import { noDetails, type TwinReport } from './report/details.js';
import { reportOf } from './report/report.js';
import { tool } from './tool.js';

/** Looks for a small edit of the changed code that every test accepts. It never throws: an error is a report too. */
export async function findTwins(options: TwinOptions = {}): Promise<TwinReport> {
  try {
    const settings = settingsOf(options);
    return reportOf(await observe(settings), settings, options);
  } catch (error) {
    if (process.env.SKEPTICS_DEBUG) console.error(error);
    return errorReport(tool, error, noDetails());
  }
}
