import type { Scope } from './builder.js';
import { parsePosix } from './posix.js';
import { parsePowerShell } from './powershell.js';
import type { Dialect, ShellLine, Step } from './steps.js';

/** Reads a shell line. Null if it nests too deeply to follow. */
export function parseLine(source: string, dialect: Dialect): ShellLine | null {
  const scope: Scope = {
    directory: '.',
    variables: new Map(),
    errexit: false,
    pipefail: false,
    depth: 0,
    commands: [],
    parse,
  };
  try {
    return { root: parse(source, dialect, scope), commands: scope.commands };
  } catch (error) {
    if ((error as Error).name === 'RangeError') return null;
    throw error;
  }
}

function parse(source: string, dialect: Dialect, scope: Scope): Step {
  return (dialect === 'posix' ? parsePosix : parsePowerShell)(source.replaceAll('\r\n', '\n'), scope);
}
