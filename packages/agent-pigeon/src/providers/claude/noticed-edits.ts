/** Claude Code says so when a shell line changes a file that the agent has read, whichever program did it. */
import type { Fields } from '../../logs/json.js';

export const END_OF_NOTICE = 'Call Read before editing.]';
const NOTICE =
  /^\[This command modified \d+ files? you've previously read: (.+?)(?: and \d+ more)?\. Call Read /m;
const LONGEST_NOTICE = 2000;

/** The files that a result names so, relative to the folder in which the line ended. */
export function noticedFilesIn({ content }: Fields): string[] | undefined {
  if (typeof content !== 'string' || !content.endsWith(END_OF_NOTICE)) return undefined;
  return NOTICE.exec(content.slice(-LONGEST_NOTICE))?.[1]?.split(', ');
}
