import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { problem } from '@skeptics/core';
import { attempt } from '../folders.js';

const MOST_VARIABLES = 16;
const FLAG_VARIABLES = {
  '--shim': 'SIDEEYE_MCP_SHIM',
  '--oracle': 'SIDEEYE_MCP_ORACLE',
  '--work': 'SIDEEYE_MCP_WORK',
};

export interface Settings {
  /** Configs and cases must lie under this real path. */
  root: string;
  flags: string[];
  /** All that the commands get of the server's environment. */
  env: NodeJS.ProcessEnv;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const root = env.SIDEEYE_MCP_ROOT ? attempt(() => realpathSync(env.SIDEEYE_MCP_ROOT ?? '')) : null;
  if (root === null) {
    const hint = 'Set it to the project whose configs and cases an agent may run.';
    throw problem('usage', 'SIDEEYE_MCP_ROOT does not name a folder.', hint);
  }
  const names = (env.SIDEEYE_MCP_CHILD_ENV ?? '').split(',').flatMap((name) => name.trim() || []);
  const unset = names.find((name) => env[name] === undefined);
  if (unset !== undefined || names.length > MOST_VARIABLES) {
    const message = `SIDEEYE_MCP_CHILD_ENV names ${unset ? `${unset}, which is not set` : 'too many variables'}.`;
    throw problem(
      'usage',
      message,
      `List up to ${MOST_VARIABLES} variables that are set, with commas between.`,
    );
  }
  return {
    root,
    flags: Object.entries(FLAG_VARIABLES).flatMap(([flag, name]) =>
      env[name] ? [flag, resolve(env[name])] : [],
    ),
    env: Object.fromEntries(['PATH', 'SIDEEYE_BACKUP_DIR', ...names].map((name) => [name, env[name]])),
  };
}
