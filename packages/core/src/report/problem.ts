import { createReport, type Reason, type Report, type Tool } from './report.js';

/** An expected way to stop, such as bad input. It is known by its field, since each tool has its own copy of core. */
export type Problem = Error & { problem: Reason };

export function problem(code: string, message: string, hint: string): Problem {
  return Object.assign(new Error(message), { problem: { code, message, hint } });
}

export function isProblem(error: unknown): error is Problem {
  return typeof error === 'object' && error !== null && 'problem' in error;
}

/** The message of anything thrown. Errors from another realm fail `instanceof`, so look at the field. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}

/** The report of a run that stopped on `error`. Anything but a problem is a fault of the tool itself. */
export function errorReport<Details>(tool: Tool, error: unknown, details: Details): Report<Details> {
  const reason: Reason = isProblem(error)
    ? error.problem
    : {
        code: 'internal-error',
        message: `${tool.name} stopped unexpectedly: ${messageOf(error)}`,
        hint: 'Run it again with SKEPTICS_DEBUG=1 for a stack trace, and report that as a bug.',
      };
  return createReport(tool, { verdict: 'error', summary: reason.message, reason, details });
}
