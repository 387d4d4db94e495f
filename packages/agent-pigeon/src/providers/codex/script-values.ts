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

/** One of two values, chosen by a test that is not known. */
class Either {
  constructor(readonly values: [unknown, unknown]) {}
}

/** The key under which an object holds a result that was spread into it. */
export const SPREAD = '...';

const MAX_TEXT = 1_000_000;
const MAX_PARTS = 200;
const MAX_CHOICES = 3;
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
  if (!isContainer(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  return value[SPREAD] instanceof ResultOf ? memberOf(value[SPREAD], key) : undefined;
}

/** An object or a list. */
export function isContainer(value: unknown): value is Record<string, unknown> {
  const isStandIn = value instanceof ResultOf || value instanceof Template || value instanceof Either;
  return typeof value === 'object' && value !== null && !isStandIn;
}

/** The forms that a text may take, with every choice in it made. None if they are too many. */
export function formsOf(value: unknown): unknown[] {
  const parts = value instanceof Template ? value.parts : [value];
  const choice = parts.find((part) => part instanceof Either);
  if (!choice) return [value];
  if (parts.filter((part) => part instanceof Either).length > MAX_CHOICES) return [];
  return choice.values
    .map((chosen) => joined(parts.map((part) => (part === choice ? chosen : part))))
    .flatMap(formsOf);
}

/** Choices inside choices are not followed, which keeps the forms few. */
export function either(first: unknown, second: unknown): Either | undefined {
  const isPlain = (value: unknown): boolean => formsOf(value).length === 1;
  return isPlain(first) && isPlain(second) ? new Either([first, second]) : undefined;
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
