const PIECE = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|([^\s'"\\]+)|(\s+)|(.)/gs;
const EXPANSION = /\$[\w{(]|`/;
/** In a word's unquoted text: a redirection, a semicolon, a glob, or an operator or tilde at its start. */
const SHELL_WORD = /[<>;*?]|&&|^[|&~]/;

/**
 * Splits a command as a shell would. One that needs more of a shell than quoting (a pipe, a redirection,
 * a variable, a glob) is handed to `sh`. A `|` counts only where it starts a word, so `s|a|b|` stays whole.
 */
export function splitCommand(line: string): string[] {
  const words: { text: string; unquoted: string }[] = [];
  let needsShell = /^\s*\w+=/.test(line);
  let word: (typeof words)[number] | null = null;

  for (const [, single, double, escaped, bare, space, stray] of line.trimStart().matchAll(PIECE)) {
    if (stray !== undefined)
      throw new Error(stray === '\\' ? 'it ends in a backslash' : `a ${stray} is never closed`);
    if (escaped === '\n') continue;
    if (space !== undefined) {
      word = null;
      continue;
    }
    if (!word) words.push((word = { text: '', unquoted: '' }));
    word.text += single ?? escaped ?? bare ?? unescapeDouble(double ?? '');
    word.unquoted += bare ?? '"';
    needsShell ||= EXPANSION.test(bare ?? double?.replace(/\\./gs, ' ') ?? '');
  }

  // A semicolon that ends the line separates nothing: it belongs to `find -exec` or to SQL.
  const last = words.at(-1);
  if (last) last.unquoted = last.unquoted.replace(/;$/, '');
  needsShell ||= words.some(({ unquoted }) => SHELL_WORD.test(unquoted)) || hasSecondLine(line);
  return needsShell ? ['/bin/sh', '-c', line] : words.map(({ text }) => text);
}

function unescapeDouble(text: string): string {
  return text.replace(/\\([$`"\\\n])/g, (_, char: string) => (char === '\n' ? '' : char));
}

function hasSecondLine(line: string): boolean {
  return [...line.trim().matchAll(PIECE)].some((piece) => piece[5]?.includes('\n'));
}
