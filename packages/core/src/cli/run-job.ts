import { errorReport, isProblem, problem, type Problem } from '../report/problem.js';
import type { Report, Tool } from '../report/report.js';

/** Runs a tool's main job for a caller of its library. An error, and a stop through `signal`, become reports. */
export async function runJob<Details>(
  tool: Tool,
  job: () => Promise<Report<Details>>,
  { noDetails, signal }: { noDetails: Details; signal: AbortSignal | undefined },
): Promise<Report<Details>> {
  try {
    return await job();
  } catch (error) {
    // A problem that is raised while stopping, such as a failed clean-up, matters more than the stop.
    return reportError(tool, signal?.aborted && !isProblem(error) ? interruption() : error, noDetails);
  }
}

export function interruption(by?: string): Problem {
  const message = `Stopped${by ? ` by ${by}` : ''} before the end.`;
  return problem('interrupted', message, 'Run it again for a verdict.');
}

export function reportError<Details>(tool: Tool, error: unknown, details: Details): Report<Details> {
  if (process.env.SKEPTICS_DEBUG && !isProblem(error)) console.error(error);
  return errorReport(tool, error, details);
}
