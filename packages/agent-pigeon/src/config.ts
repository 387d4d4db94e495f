import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, problem } from '@skeptics/core';
import { readTextFile } from '@skeptics/core/cli';
import { CHECK_KINDS, type CustomCheck } from './checks/check.js';
import { isFields } from './logs/json.js';

const FILE_NAMES = ['agent-pigeon.json', '.agent-pigeon.json'];
const CONFIG_VERSION = 1;
const MAX_PATTERN_LENGTH = 500;
const EXAMPLE = 'Write it like {"version": 1, "verify": ["scripts/ci.sh", "lint=scripts/style.sh"]}.';

/** The config file in the first of these folders that has one. */
export function findConfig(folders: string[]): string | undefined {
  return folders.flatMap((folder) => FILE_NAMES.map((name) => join(folder, name))).find(existsSync);
}

/** The project's own checks: those from the command line first, so that they win. */
export async function customChecks(
  patterns: string[],
  configFile: string | undefined,
): Promise<CustomCheck[]> {
  const stored =
    configFile === undefined ? [] : patternsIn(await readTextFile(configFile, 'config file'), configFile);
  return [...patterns, ...stored].map(compilePattern);
}

/** `[KIND=]PATTERN`: a regular expression for the start of a command, where any path may come before it. */
export function compilePattern(written: string): CustomCheck {
  const kind = CHECK_KINDS.find((name) => written.trim().toLowerCase().startsWith(`${name}=`));
  const source = written
    .trim()
    .slice(kind ? kind.length + 1 : 0)
    .trim();
  const refuse = (why: string): Error =>
    problem(
      'bad-pattern',
      `The check pattern "${written.slice(0, 80)}" ${why}.`,
      'Give the start of the command as a regular expression, such as "scripts/ci.sh" or "lint=just style".',
    );
  if (source.length > MAX_PATTERN_LENGTH) throw refuse(`is longer than ${MAX_PATTERN_LENGTH} characters`);
  let matchesNothing: boolean;
  try {
    matchesNothing = new RegExp(source).test('');
  } catch (error) {
    throw refuse(`is not valid: ${messageOf(error).split(': ').at(-1)}`);
  }
  if (matchesNothing) throw refuse('would match every command');
  // Words are compared with one plain space between them.
  const start = source.replace(/\s+/g, ' ').replace(/^(\^?)\\?\.\\?\//, '$1(?:\\./)?');
  return { kind: kind ?? 'test', pattern: new RegExp(`^(?:\\S*[/\\\\])?(?:${start})(?!(?<=\\w)\\w)`) };
}

function patternsIn(text: string, file: string): string[] {
  const refuse = (why: string, hint = EXAMPLE): Error =>
    problem('bad-config', `The config file ${file} ${why}.`, hint);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw refuse(`is not valid JSON: ${messageOf(error)}`);
  }
  if (!isFields(parsed)) throw refuse('is not a JSON object');
  const {
    version = CONFIG_VERSION,
    verify = [],
    $schema: _,
    ...others
  } = Object.fromEntries(
    Object.entries(parsed).map(([key, value]) => [key.trim().toLowerCase(), value ?? undefined]),
  );
  if (Number(version) !== CONFIG_VERSION) {
    throw refuse(
      `has version ${JSON.stringify(version)}`,
      `This release reads version ${CONFIG_VERSION}. Correct it, or upgrade agent-pigeon.`,
    );
  }
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw refuse(`has the unknown key "${unknown}"`);
  const patterns: unknown[] = [verify].flat();
  if (!patterns.every((pattern) => typeof pattern === 'string'))
    throw refuse('has an entry under "verify" that is not a string');
  return patterns;
}
