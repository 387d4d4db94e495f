import { RUNNER_MARKER } from '../text/sanitize.js';
import type { Report } from '../report/report.js';

const LEFT_RAW_BY_STRINGIFY = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** JSON that parses to the same value and is safe to print on a terminal or in a CI log. */
export function safeJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(LEFT_RAW_BY_STRINGIFY, escape).replace(RUNNER_MARKER, escape)}\n`;
}

export function renderJson(report: Report): string {
  return safeJson(report);
}
