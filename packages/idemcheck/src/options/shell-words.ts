import { problem } from '@skeptics/core';

const POSIX_PART =
  /(\s+)|\\\n|\$'((?:\\[^]|[^'\\])*)'|'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])|(\$?[^\s'"\\$]+|\$(?!'))/gy;
const CMD_PART = /(\s+)|"((?:\\[^]|[^"\\])*)"|([^\s"]+)/gy;
const C_ESCAPE = /\\(?:x([\da-f]{1,2})|u([\da-f]{4})|([0-7]{1,3})|([^]))/gi;
const C_LETTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v' };

/**
 * Splits a command as a browser writes it, for bash or for cmd.exe. Nothing is run or expanded.
 * Libraries for shell words lack the `$'…'` form and the carets that browsers use.
 */
export function splitCommand(command: string): string[] {
  const text = command.replace(/\r\n?/g, '\n').trim();
  const isForCmd = /^\S+\s+(?:-\S+\s+)?\^"|"\s+\^[ \t]*\n/.test(text);
  return isForCmd ? splitForCmd(text) : splitForPosix(text);
}

function splitForPosix(command: string): string[] {
  // A pasted command often has spaces or an empty line after a continuing backslash.
  const text = command.replace(/ \\[ \t]+\n/g, ' \\\n');
  return joinParts(text, POSIX_PART, ([, , cQuoted, single, double, escaped, bare]) => {
    if (cQuoted !== undefined) return cQuoted.replace(C_ESCAPE, unescapeC);
    if (/(?<!\\)(?:\$[\w{(]|`)/.test(double ?? bare ?? '')) {
      const hint = 'Write the value itself, or let your shell expand the command first.';
      throw problem('curl-invalid', 'The curl command uses a shell variable or a subcommand.', hint);
    }
    return double?.replace(/\\\n|\\(["\\$`])/g, '$1') ?? single ?? escaped ?? bare;
  });
}

function splitForCmd(command: string): string[] {
  const text = command.replace(/\^[ \t]*\n(\n?)|\^([^])/g, '$1$2');
  return joinParts(text, CMD_PART, ([, , quoted, bare]) => quoted?.replace(/\\(["\\])/g, '$1') ?? bare);
}

/** The first group of `part` is the space between words. Parts that touch make one word. */
function joinParts(
  text: string,
  part: RegExp,
  read: (match: RegExpExecArray) => string | undefined,
): string[] {
  const words: string[] = [];
  let inWord = false;
  let consumed = 0;
  for (const match of text.matchAll(part)) {
    consumed += match[0].length;
    const piece = match[1] === undefined ? read(match) : undefined;
    if (piece !== undefined) words.push((inWord ? (words.pop() ?? '') : '') + piece);
    inWord = piece !== undefined || (inWord && match[1] === undefined);
  }
  if (consumed === text.length) return words;
  throw problem(
    'curl-invalid',
    'A quote in the curl command is never closed.',
    'Copy the whole command again.',
  );
}

function unescapeC(_match: string, hex?: string, unicode?: string, octal?: string, letter = ''): string {
  if (octal !== undefined) return String.fromCharCode(parseInt(octal, 8));
  const code = hex ?? unicode;
  return code === undefined ? (C_LETTERS[letter] ?? letter) : String.fromCharCode(parseInt(code, 16));
}
