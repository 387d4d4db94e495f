import { problem } from '@skeptics/core';

/** A property name or an array index. */
export type Step = string | number;

type Selector = { step: Step } | 'any-child' | 'any-depth';

/** The part of JSONPath that names fields: `$.a.b`, `$['a b']`, `$.items[0]`, `$.items[*].id`, `$..id`. */
export interface JsonPath {
  text: string;
  selectors: Selector[];
}

const TOKEN =
  /\.(?=\.)|\.\*|\[\*\]|\.([^.[\]*\s]+)|\[(\d+)\]|\['((?:\\.|[^'\\])*)'\]|\["((?:\\.|[^"\\])*)"\]/gy;

export function parseJsonPath(written: string, label: string): JsonPath {
  const text = written
    .trim()
    .replace(/^(?=[.[])/, '$$')
    .replace(/^(?=[^$])/, '$$.');
  const tokens = [...text.slice(1).matchAll(TOKEN)];
  if (!text || tokens.map(([token]) => token).join('') !== text.slice(1)) {
    const hint = "Write it like '$.order.id', '$.items[*].id' or '$..id', in single quotes.";
    throw problem('usage', `${label} needs a JSON path, not "${written}".`, hint);
  }
  const selectors = tokens.map(([token, name, index, single, double]): Selector => {
    if (token === '.') return 'any-depth';
    if (index !== undefined) return { step: Number(index) };
    const step = name ?? (single ?? double)?.replace(/\\(.)/g, '$1');
    return step === undefined ? 'any-child' : { step };
  });
  return { text, selectors };
}

/** The steps of a path that must name exactly one place. */
export function parseSteps(written: string, label: string): Step[] {
  return parseJsonPath(written, label).selectors.map((selector) => {
    if (typeof selector === 'object') return selector.step;
    throw problem(
      'usage',
      `${label} must name one field, not "${written}".`,
      'Take out the * or the two dots.',
    );
  });
}

/** Whether the field at `steps` is what the path selects, or lies inside it. */
export function covers({ selectors }: JsonPath, steps: readonly Step[]): boolean {
  let depths = [0];
  for (const selector of selectors) {
    const open = depths.filter((depth) => depth < steps.length);
    depths =
      selector === 'any-depth'
        ? [...steps.keys()].filter((depth) => depth >= Math.min(...open))
        : open.filter((at) => selector === 'any-child' || selector.step === steps[at]).map((at) => at + 1);
  }
  return depths.length > 0;
}

export function formatPath(steps: readonly Step[]): string {
  const parts = steps.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[\p{L}\d_@-]+$/u.test(step) ? `.${step}` : `['${step.replace(/['\\]/g, '\\$&')}']`;
  });
  return `$${parts.join('')}`;
}
