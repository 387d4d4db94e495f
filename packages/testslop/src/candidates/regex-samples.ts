import { parseRegExpLiteral, type AST } from '@eslint-community/regexpp';
import { inTurns } from '../values/in-turns.js';
import { seededRandom, type Random } from '../values/random.js';

const SAMPLES = 24;
const LONGEST_SAMPLE = 80;
const CHARACTERS = [...'a1A 0-_.x9z@/:+,=#!\n'];

export function parsePattern(source: string): AST.RegExpLiteral | null {
  try {
    return parseRegExpLiteral(source);
  } catch {
    return null;
  }
}

/** Samples of two versions of a regular expression, made for the first place in which they differ. */
export function samplesOfChange(source: string, other: string): string[] {
  const focus = source.split('').findIndex((character, at) => character !== other[at]);
  const literals = source === other ? [] : [source, other].flatMap((text) => parsePattern(text) ?? []);
  return inTurns(literals.map((literal) => sampleStrings(literal, focus)));
}

/** Strings that a regular expression is likely to match, taking the branch that holds the offset `focus`. */
export function sampleStrings(literal: AST.RegExpLiteral, focus: number): string[] {
  const random = seededRandom(literal.raw);
  const samples = Array.from({ length: SAMPLES }, (_, index) => {
    // The first samples are the plainest, so that they make the better witness.
    const pick: Random = index < 3 ? () => 0 : random;
    const extra = (inFocus: boolean): number => (index < 3 ? (inFocus ? index : 0) : random(3));
    return generate(literal.pattern, focus, pick, extra);
  });
  return [...new Set(samples)].filter((sample) => sample.length <= LONGEST_SAMPLE);
}

function generate(root: AST.Node, focus: number, pick: Random, extra: (inFocus: boolean) => number): string {
  const holdsFocus = ({ start, end }: AST.Node): boolean => start <= focus && focus <= end;

  function textOf(node: AST.Node): string {
    switch (node.type) {
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup': {
        const { alternatives } = node;
        const chosen = alternatives.find(holdsFocus) ?? alternatives[pick(alternatives.length)];
        return chosen && pick(6) < 5
          ? textOf(chosen)
          : textOf(alternatives[pick(alternatives.length)] ?? node);
      }
      case 'Alternative':
        return node.elements.map(textOf).join('');
      case 'Quantifier': {
        const count = node.max <= 20 && pick(4) === 3 ? node.max : node.min + extra(holdsFocus(node));
        const length = Math.min(count, node.max, LONGEST_SAMPLE);
        return Array.from({ length }, () => textOf(node.element)).join('');
      }
      case 'Character':
        return String.fromCodePoint(node.value);
      case 'CharacterClass':
      case 'CharacterSet': {
        const inFocus = node.type === 'CharacterClass' ? memberAt(node, focus) : null;
        if (inFocus !== null) return inFocus;
        const members = membersOf(node.raw);
        return members[pick(members.length)] ?? '';
      }
      default:
        return '';
    }
  }

  return textOf(root);
}

/** The character of a class, or the first of a range, that is written at the offset. */
function memberAt({ elements, negate }: AST.CharacterClass, focus: number): string | null {
  const element = (elements as AST.Node[]).find(({ start, end }) => start <= focus && focus < end);
  const character = element?.type === 'CharacterClassRange' ? element.min : element;
  return character?.type === 'Character' && !negate ? String.fromCodePoint(character.value) : null;
}

function membersOf(characterClass: string): string[] {
  try {
    const pattern = new RegExp(characterClass, /\\p\{/i.test(characterClass) ? 'u' : '');
    return [...new Set([...CHARACTERS, ...characterClass])].filter((character) => pattern.test(character));
  } catch {
    return [];
  }
}
