import type { Field } from '../exchanges/answer.js';
import type { FieldRule } from '../options/endpoint.js';
import { covers } from '../options/json-path.js';
import { isDurationName, isIdName, isTimeName, isTraceName, wordsOf } from './field-names.js';

/** One field across the control requests. */
export interface Sighting {
  path: string;
  field: Field;
  tellsKeysApart: boolean;
  isStable: boolean;
}

export function selects(rule: FieldRule, path: string, { source, steps }: Field): boolean {
  if (rule.kind !== 'json') return rule.text === path;
  return (source === 'json' || source === 'body') && covers(rule, steps);
}

export function isId({ source, steps }: Field): boolean {
  return source === 'header' || (source === 'json' && isIdName(steps));
}

export function isPrimary({ source, steps }: Field): boolean {
  return source === 'header' || (steps.length === 1 && wordsOf(steps).join() === 'id');
}

export function noiseOf(field: Field): 'trace' | 'time' | 'duration' | null {
  const { source, steps, looksLike } = field;
  if (source === 'json' && isTraceName(steps)) return 'trace';
  if (isId(field)) return null;
  if (looksLike === 'duration' || isDurationName(steps)) return 'duration';
  return looksLike === 'time' || looksLike === 'clock' || isTimeName(steps) ? 'time' : null;
}
