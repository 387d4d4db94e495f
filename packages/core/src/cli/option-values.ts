import { problem } from '../report/problem.js';

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

/** Reads `250ms`, `2s`, `1.5m`, `3h`, `7d` or `2w` as milliseconds. `name` is how the user wrote the setting. */
export function parseDuration(value: string | number, name: string, bareUnit: 'ms' | 's' | 'd'): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?|\.\d+) ?([a-z]*)$/.exec(String(value).trim().toLowerCase()) ?? [];
  const milliseconds = Number(amount) * (MILLISECONDS[unit || bareUnit] ?? NaN);
  if (Number.isFinite(milliseconds)) return Math.round(milliseconds);
  throw problem(
    'usage',
    `${name} needs a duration, not "${value}".`,
    'Write a number and a unit: 250ms, 2s, 5m, 3h or 7d.',
  );
}

/** Reads a whole number within bounds. `name` is how the user wrote the setting. */
export function wholeNumber(value: string | number, name: string, min: number, max = Infinity): number {
  const number = /^-?\d+$/.test(String(value).trim()) ? Number(value) : NaN;
  if (Number.isSafeInteger(number) && number >= min && number <= max) return number;
  const range = max === Infinity ? `${min} or more` : `from ${min} to ${max}`;
  throw problem('usage', `${name} cannot be "${value}".`, `Give a whole number, ${range}.`);
}
