// Values to try in the place of one that a test gives, or of one that it leaves out.
import type { Given, InputRules, Primitive, SteeringGoal } from '../../protocol/by-test.js';
import { listUnder } from '../../values/list-under.js';
import { stringsFrom } from '../../values/other-texts.js';
import { numbersIn } from '../../values/text.js';

const MOST_STRINGS = 6;
const MOST_ITEMS = 3;
const MOST_HINTS = 3;
const MOST_HINTED = 14;
/** No path, host or option looks like this. */
const HARMLESS_TEXT = /^(?!-\D)[^/\\.:]*$/;

export function valuesNear(value: Primitive | undefined, rules: InputRules, goal: SteeringGoal): Given[] {
  if (value === null || value === undefined)
    return [...rules.siblings.filter((other) => other !== null), ...samplesFor(rules.name, goal)];
  if (typeof value === 'boolean') return [!value];
  const isAlike = (other: Primitive): boolean => typeof other === typeof value;
  const siblings = rules.siblings.filter(isAlike);
  const expected = listUnder(rules.name, goal.expected).filter(isAlike);
  if (typeof value === 'number') {
    const near = [0, 1, value + 1, ...goal.numbers.slice(0, 3), ...siblings, -1, value * 10 + 7, value + 0.6];
    return [...expected, ...near];
  }
  const renumbered = numbersIn(value).flatMap(({ now, replace }) => [replace(0), replace(now + 1)]);
  if (rules.onlyNumbers) return renumbered;
  const words = goal.strings.slice(0, MOST_STRINGS);
  const affixed = goal.affixes.flatMap((affix) => [affix + value, value + affix]);
  return [
    ...expected,
    ...textsForPattern(value, goal),
    ...affixed.slice(0, 2),
    '',
    ...affixed.slice(2),
    ...words,
    ` ${value} `,
    value.toUpperCase(),
    ...siblings,
    ...renumbered,
    value.toLowerCase(),
  ];
}

function textsForPattern(value: string, goal: SteeringGoal): string[] {
  const isHarmless = (text: string): boolean => HARMLESS_TEXT.test(text);
  const hints = goal.hints.filter(isHarmless).slice(0, MOST_HINTS);
  // Only a text with two matches shows that a pattern lost its `g`.
  const twice = hints.slice(0, 1).map((hint) => `a${hint}a${hint}`);
  return [...twice, ...stringsFrom(hints, value)].filter(isHarmless).slice(0, MOST_HINTED);
}

/** Values for something that the test does not give: those that the code expects, then those that its name suggests. */
export function samplesFor(name: string, goal: SteeringGoal): Given[] {
  return [
    ...new Set([
      ...listUnder(name, goal.expected),
      ...listsFor(name, goal),
      ...objectsFor(name, goal),
      ...samplesByName(name, goal),
    ]),
  ];
}

/** Objects with one field that the code reads. */
export function objectsFor(name: string, goal: SteeringGoal): Given[] {
  return listUnder(name, goal.fields).map((key) => ({
    made: 'entry',
    key,
    value: listUnder(key, goal.expected)[0] ?? 7,
  }));
}

/** Lists of one item that the code looks for. */
export function listsFor(name: string, goal: SteeringGoal): Given[] {
  const items = goal.searched.includes(name) ? listUnder(name, goal.expected) : [];
  return items.slice(0, MOST_ITEMS).map((value) => ({ made: 'item', value }));
}

/** The same for a place that holds only text, such as a header or a variable of the environment. */
export function textsFor(name: string, goal: SteeringGoal): string[] {
  const numeral = goal.numerals.includes(name) ? ['12', '0'] : [];
  const texts = [...listUnder(name, goal.expected), ...numeral, 'true', '1', 'a', '0'];
  return [...new Set(texts.map(String))];
}

function samplesByName(name: string, { strings, numbers, numerals }: SteeringGoal): Given[] {
  const word = strings[0] ?? 'a';
  if (numerals.includes(name)) return ['12', '0'];
  if (/^err(or)?$|Error$/.test(name) && !/^(is|has|on)[A-Z]/.test(name)) return [{ made: 'error' }, 'failed'];
  if (/^(on|handle|get|set|render)[A-Z]|[cC]allback$/.test(name)) return [{ made: 'function' }];
  if (/^(is|has|show|hide|can|should|allow|enable|disable)[A-Z_]/.test(name)) return [true, false];
  if (/[a-z](At|Date)$|_at$|^date$/.test(name)) return [{ made: 'date' }, '2020-01-01'];
  return [true, word, numbers[0] ?? 1, false, 0, { made: /s$/.test(name) ? 'list' : 'object' }];
}
