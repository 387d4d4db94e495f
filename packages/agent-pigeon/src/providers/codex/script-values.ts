// What is known of a value in a script that is never run. `undefined` stands for a value that is not known.

/** Stands for the result of the call at that index, or for one field of it. */
export class ResultOf {
  constructor(
    readonly call: number,
    readonly field: string | null = null,
  ) {}
}

/** A text of which some parts come from results, or are not known. */
export class Template {
  constructor(readonly parts: unknown[]) {}
}

const MAX_TEXT = 1_000_000;
const MAX_PARTS = 200;
const OPTION_WITH_TEXT = / (?:-m|--(?:body|title|message|description|notes|comment))[ =]\$?['"]?$/;
/** The last command of a line only looks at things, whatever its arguments are. */
const LOOKING_COMMAND =
  /(?:^|[;&|] *)(?:rg|grep|gh|cat|nl|ls|head|tail|wc|sed -n|git (?:log|show|diff|grep|blame|ls-\w+|rev-\w+|check-[\w-]+)) [^;&|>\n]*$/;

export function isConstant(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}

export function joined(values: unknown[]): string | Template | undefined {
  const parts = values.flatMap((value) => (value instanceof Template ? value.parts : [value]));
  const length = parts.filter(isConstant).reduce<number>((sum, part) => sum + String(part).length, 0);
  if (length > MAX_TEXT) return undefined;
  if (parts.every(isConstant)) return parts.join('');
  return parts.length <= MAX_PARTS ? new Template(parts) : undefined;
}

/** A shell line in which only harmless arguments are not known, with a variable for each. Null for any other. */
export function sketchOf(value: unknown): string | null {
  if (!(value instanceof Template)) return null;
  let line = '';
  for (const part of value.parts) {
    const isHarmless =
      OPTION_WITH_TEXT.test(line.slice(-40)) || (line.length < 1000 && LOOKING_COMMAND.test(line));
    if (!isConstant(part) && !isHarmless) return null;
    line += isConstant(part) ? String(part) : '$VALUE';
  }
  return line;
}

export function memberOf(value: unknown, key: string): unknown {
  if (value instanceof ResultOf) return value.field === null ? new ResultOf(value.call, key) : undefined;
  if (typeof value !== 'object' || value === null || value instanceof Template) return undefined;
  return Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined;
}

export function computed(operator: string, left: unknown, right: unknown): unknown {
  if (typeof left === 'number' && typeof right === 'number') {
    const results: Record<string, unknown> = {
      '+': left + right,
      '-': left - right,
      '<': left < right,
      '<=': left <= right,
    };
    return results[operator];
  }
  const isText = (value: unknown): boolean => typeof value === 'string' || value instanceof Template;
  return operator === '+' && (isText(left) || isText(right)) ? joined([left, right]) : undefined;
}
