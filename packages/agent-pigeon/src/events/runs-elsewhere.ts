/** Tests also run where the log does not reach: on a CI server, in a container or in another terminal. */
import type { ShellCall } from '../calls/call.js';

const LOOKS_ELSEWHERE =
  /\b(?:gh (?:run (?:view|watch|list)|pr checks)|glab ci |tmux .{0,80}capture-pane|cmux read-screen|(?:docker|kubectl|compose) logs)/;
const GOOD_NEWS = /^ *✓|\t(?:pass|success)\t|"success"|\btests? pass|\b[1-9]\d* pass|^test result: ok/im;
const BAD_NEWS = /^ *X |\t(?:fail|failure)\t|"failure"|\b[1-9]\d* (?:tests? )?fail/im;

/** Whether a line shows the agent that such a run went well. */
export function showsPassElsewhere({ command, output }: ShellCall): boolean {
  if (!LOOKS_ELSEWHERE.test(command)) return false;
  const text = output().text ?? '';
  return GOOD_NEWS.test(text) && !BAD_NEWS.test(text);
}
