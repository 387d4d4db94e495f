import { eastAsianWidth } from 'get-east-asian-width';

const PRINTABLE_ASCII = /^[ -~]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** How many terminal columns the text takes. */
export function displayWidth(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  let width = 0;
  for (const char of text) width += ZERO_WIDTH.test(char) ? 0 : eastAsianWidth(char.codePointAt(0) ?? 0);
  return width;
}

/** The longest start of the text that fits in `width` columns. */
export function takeColumns(text: string, width: number): string {
  let kept = '';
  let used = 0;
  for (const char of text) {
    used += displayWidth(char);
    if (used > width) break;
    kept += char;
  }
  return kept;
}

/** Cuts the text to `width` columns, ending in an ellipsis where something was lost. */
export function truncate(text: string, width: number): string {
  return takeColumns(text, width) === text ? text : `${takeColumns(text, width - 1)}…`;
}
