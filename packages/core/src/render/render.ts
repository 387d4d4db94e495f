import type { Report } from '../report/report.js';
import type { Format } from './formats.js';
import { renderJson } from './json.js';
import { renderJunit } from './junit.js';
import { renderMarkdown } from './markdown.js';
import { renderSarif } from './sarif.js';
import { renderText, type TextOptions } from './text.js';

const RENDERERS: Record<Format, (report: Report, options?: TextOptions) => string> = {
  text: renderText,
  json: renderJson,
  markdown: renderMarkdown,
  junit: renderJunit,
  sarif: renderSarif,
};

/** The report as a whole document, ending in a newline. `options` apply to text alone. */
export function render(report: Report, format: Format = 'text', options?: TextOptions): string {
  if (!Object.hasOwn(RENDERERS, format)) {
    throw new TypeError(`Unknown format "${format}". Use one of: ${Object.keys(RENDERERS).join(', ')}.`);
  }
  return RENDERERS[format](report, options);
}
