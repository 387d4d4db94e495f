import { problem } from '@skeptics/core';
import { parse, TomlError } from 'smol-toml';
import { readFields, type Field, type Fields } from './fields.js';

export const CONFIG_VERSION = 1;

const SECTIONS: Record<string, Record<string, Field>> = {
  world: { state: 'state', scratch: 'scratch' },
  define: {
    setup: 'setup',
    operation: 'operation',
    check: 'check',
    marker: 'marker',
    expected_status: 'expectedStatus',
  },
};

const LAYOUT = Object.entries(SECTIONS)
  .map(([section, keys]) => `[${section}] takes ${Object.keys(keys).join(', ')}.`)
  .join(' ');

/** Reads the text of a sideeye.toml. Every mistake names its line in `file`. */
export function parseConfig(text: string, file: string): Fields {
  const lines = text.split('\n');
  const mistake = (line: number, fault: string, hint: string): Error =>
    problem('config-invalid', `${file}, line ${line}: ${fault}.`, hint);
  const given: Partial<Record<Field, unknown>> = {};
  const places: Partial<Record<Field, { key: string; line: number }>> = {};

  for (const [section, table] of Object.entries(parseToml(text, mistake))) {
    const sectionLine = lineOf(lines, section, 1);
    if (section.toLowerCase() === 'version') {
      if (table === CONFIG_VERSION || table === String(CONFIG_VERSION)) continue;
      const fault = `this sideeye reads version ${CONFIG_VERSION}, not ${JSON.stringify(table)}`;
      throw mistake(sectionLine, fault, 'Upgrade sideeye, or correct the version.');
    }
    const keys = lookUp(SECTIONS, section);
    if (!isTable(table)) throw mistake(sectionLine, `"${section}" stands outside a section`, LAYOUT);
    if (!keys) throw mistake(sectionLine, `there is no section [${section}]`, LAYOUT);

    for (const [key, value] of Object.entries(table)) {
      const line = lineOf(lines, key, sectionLine);
      const field = lookUp(keys, key);
      if (!field) throw mistake(line, `[${section}] has no key "${key}"`, LAYOUT);
      if (field in given) throw mistake(line, `"${key}" is set twice`, 'Remove one of the two.');
      given[field] = value;
      places[field] = { key, line };
    }
  }

  return readFields(given, (field, fault, hint) => {
    const place = places[field];
    if (place) return mistake(place.line, `"${place.key}" ${fault}`, hint);
    const section = field === 'state' ? 'world' : 'define';
    return mistake(lineOf(lines, section, 1), `"${field}" is missing from [${section}]`, hint);
  });
}

function parseToml(text: string, mistake: (line: number, fault: string, hint: string) => Error): object {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const fault = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '') ?? '';
    throw mistake(error.line, fault, 'Write each setting once, as: key = "value"');
  }
}

function lookUp<Value>(table: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(table, name.toLowerCase()) ? table[name.toLowerCase()] : undefined;
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The parser keeps no positions, so find the first line from `from` on that uses the name as a key. */
function lineOf(lines: string[], name: string, from: number): number {
  const escaped = name.replace(/[^\w]/g, '\\$&');
  const asKey = new RegExp(`^\\s*(\\[+\\s*)?([\\w-]+\\.)?["']?${escaped}["']?\\s*[=.\\]]`);
  const index = lines.findIndex((line, at) => at >= from - 1 && asKey.test(line));
  return index < 0 ? from : index + 1;
}
