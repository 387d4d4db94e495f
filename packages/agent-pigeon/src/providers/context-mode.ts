/** context-mode is an MCP server that runs an agent's commands, and shortens what they print. */
import type { ShellResult } from '../calls/call.js';
import { textOf } from '../logs/json.js';
import type { ToolUse } from './pending-calls.js';

const EXECUTE_TOOL = /context-mode_{1,2}(?:ctx_)?execute$/;
const FAILURE = /^Exit code: (\d+)\n\nstdout:\n/;
const IS_EXCERPT = /^Indexed \d+ sections|truncated|^<persisted-output>/m;
const DID_NOT_END = /^_\((?:process backgrounded|timed out) after /m;
const NO_OUTPUT = '(no output)';

/** The shell script that a call has it run. Null for any other call. */
export function contextModeScriptOf({ name, input }: Pick<ToolUse, 'name' | 'input'>): string | null {
  return EXECUTE_TOOL.test(name) && input.language === 'shell' ? textOf(input.code) : null;
}

export function contextModeResultOf(script: string, text: string, isError: boolean): ShellResult {
  const isExcerpt = IS_EXCERPT.test(text);
  const failure = FAILURE.exec(text);
  if (isError && failure)
    return {
      status: Number(failure[1]) || 'failed',
      output: text.slice(failure[0].length),
      partial: isExcerpt,
    };
  if (isError || DID_NOT_END.test(text)) return { status: 'unknown', output: text, partial: true };

  // Without an error it shows only standard output. If there is any, it passes off status 1 as a success too.
  const partial = isExcerpt || !script.includes('2>&1');
  return text === NO_OUTPUT ? { status: 0, output: '', partial } : { status: 'ended', output: text, partial };
}
