import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from '@jest/globals';

/** The full path of a program on PATH, or null. */
export function findProgram(name) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending)));
  return candidates.find(isExecutable) ?? null;
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** A test that is skipped by name where a program is missing, and fails instead when CI=true. */
export function testNeeding(programs, name, body, timeout?) {
  const missing = programs.filter((program) => !findProgram(program)).join(', ');
  if (!missing) return test(name, body, timeout);
  if (process.env.CI === 'true') {
    return test(name, () => {
      throw new Error(`This test needs ${missing}, which is not on PATH.`);
    });
  }
  // Jest lists skipped tests only when verbose.
  process.stderr.write(`skipped, needs ${missing}: ${name}\n`);
  return test.skip(`${name} (needs ${missing})`, body);
}
