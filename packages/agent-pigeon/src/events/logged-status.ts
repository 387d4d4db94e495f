/** In `npm test > log; echo "EXIT=$?" >> log`, the last line of the file gives the check's exit status. */
import { escapePattern } from '@skeptics/core/internal/pattern';
import { STATUS_MARKS } from '../shell/steps.js';
import type { Plan, PlannedCheck } from './plan.js';

const MAX_LABEL_LENGTH = 80;

/** The status with which `text`, the end of the check's log, closes. Null if it shows none. */
export function statusAtEndOf(text: string, planned: PlannedCheck, { commands }: Plan): number | null {
  const { stdoutFile, pipedInto, guard } = planned.command;
  const next = commands[commands.indexOf(planned) + 1];
  if (next?.program !== 'echo' || next.command.stdoutFile !== stdoutFile) return null;
  if (pipedInto.length > 0 || guard !== null) return null;

  const [label = '', closing] = next.command.argv.slice(1).join(' ').split(STATUS_MARKS.last);
  // A bare number could be the check's own last line.
  if (closing === undefined || label === '' || label.length + closing.length > MAX_LABEL_LENGTH) return null;
  const lastLine = text.trimEnd().split('\n').at(-1) ?? '';
  const code = new RegExp(`^${escapePattern(label)}(\\d+)${escapePattern(closing)}$`).exec(lastLine)?.[1];
  return code === undefined ? null : Number(code);
}
