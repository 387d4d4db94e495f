import { messageOf } from '@skeptics/core';
import { splitCommand } from './command-line.js';

const LONGEST_MARKER = 4095;

export interface Fields {
  state: string;
  setup: string[] | null;
  operation: string[];
  check: string[] | null;
  marker: string | null;
  expectedStatus: number;
  scratch: string[];
}

export type Field = keyof Fields;

/** Makes the error for a bad field, in the words of its source: a flag, a line of the config, or a case. */
export type Complain = (field: Field, fault: string, hint: string) => Error;

/** Checks the values of a definition, wherever they come from. */
export function readFields(given: Partial<Record<Field, unknown>>, complain: Complain): Fields {
  function text(field: Field, value: unknown): string {
    if (typeof value !== 'string') throw complain(field, 'is not text', 'Put the value in double quotes.');
    if (value.trim() === '') throw complain(field, 'is empty', 'Give it a value.');
    if (value.includes('\0')) throw complain(field, 'holds a zero byte', 'Remove it.');
    return value;
  }

  function command(field: Field): string[] {
    const value = given[field];
    if (Array.isArray(value) && value.length > 0) {
      // A program may well take an empty argument.
      return value.map((word, index) => (word === '' && index > 0 ? '' : text(field, word)));
    }
    const line = text(field, Array.isArray(value) ? '' : value);
    try {
      const words = splitCommand(line);
      text(field, words[0] ?? '');
      return words;
    } catch (error) {
      throw complain(field, `is not a command: ${messageOf(error)}`, 'Quote it as you would in a shell.');
    }
  }

  function marker(): string {
    const value = text('marker', given.marker);
    if (Buffer.byteLength(value) <= LONGEST_MARKER) return value;
    throw complain('marker', `is longer than ${LONGEST_MARKER} bytes`, 'Use a part of the message.');
  }

  function status(value: unknown): number {
    const digits = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    if (/^\d+$/.test(digits) && Number(digits) <= 255) return Number(digits);
    throw complain('expectedStatus', 'is not an exit status', 'Give a whole number from 0 to 255.');
  }

  function glob(value: unknown): string {
    const pattern = text('scratch', value);
    if (!/^!|(^|\/)\.\.(\/|$)/.test(pattern)) return pattern;
    throw complain('scratch', `cannot be "${pattern}"`, 'Name files inside the state, without "!" or "..".');
  }

  for (const field of ['state', 'operation'] as const) {
    if (given[field] != null) continue;
    const hint =
      'Name the directory to watch and the command that changes it. "sideeye init" writes a config.';
    throw complain(field, 'is missing', hint);
  }
  return {
    state: text('state', given.state),
    setup: given.setup == null ? null : command('setup'),
    operation: command('operation'),
    check: given.check == null ? null : command('check'),
    marker: given.marker == null ? null : marker(),
    expectedStatus: status(given.expectedStatus ?? 0),
    scratch: [given.scratch ?? []].flat().map(glob),
  };
}
