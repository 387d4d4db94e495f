import { statSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { problem } from '@skeptics/core';
import { readTextFile } from '@skeptics/core/cli';
import { attempt } from '../folders.js';
import type { DefinitionOptions } from '../options.js';
import { parseConfig } from './config.js';
import { readFields, type Fields } from './fields.js';

/** One operation to explore. Its commands are argument lists that run in `cwd`. */
export interface Definition extends Fields {
  cwd: string;
}

const FLAGS = {
  state: '--state',
  setup: '--setup',
  operation: '--operation',
  check: '--check',
  marker: '--marker',
  expectedStatus: '--expect-status',
  scratch: '--scratch',
} as const;

export async function loadDefinition(options: DefinitionOptions, cwd: string): Promise<Definition> {
  if (!attempt(() => statSync(cwd).isDirectory())) {
    throw problem('usage', `The working directory ${cwd} does not exist.`, 'Name an existing folder.');
  }
  if (options.config === undefined) {
    const fields = readFields(options, (field, fault, hint) =>
      problem('usage', `${FLAGS[field]} ${fault}.`, hint),
    );
    return anchored(fields, cwd, cwd);
  }
  const mixed = Object.entries(FLAGS).find(([field]) => options[field as keyof Fields] !== undefined);
  if (mixed) {
    const message = `--config and ${mixed[1]} cannot be used together.`;
    throw problem('usage', message, 'Define the operation either in the file or with flags.');
  }
  const file = resolve(cwd, options.config);
  return anchored(parseConfig(await readTextFile(file, 'config file'), options.config), dirname(file), cwd);
}

/** The state, and a program named by a path, start from `base`. Other arguments are the program's to read. */
function anchored(fields: Fields, base: string, cwd: string): Definition {
  const anchor = ([program = '', ...args]: string[]): string[] => [
    program.includes('/') && base !== cwd ? resolve(base, program) : program,
    ...args,
  ];
  return {
    ...fields,
    cwd,
    // Not normalised: only the file system knows where `link/..` leads.
    state: isAbsolute(fields.state) ? fields.state : `${base}/${fields.state.replace(/^\.\//, '')}`,
    setup: fields.setup && anchor(fields.setup),
    operation: anchor(fields.operation),
    check: fields.check && anchor(fields.check),
  };
}
