import { resolveFrom } from '../shell/paths.js';
import { ANY_FILE } from '../shell/rewriters.js';
import { complaintsOf, mentions, redirectFailed } from './clues.js';
import type { EditEvent, Place, ReadEvent } from './event.js';
import type { Plan, PlannedCommand } from './plan.js';
import { projectPath } from './project-files.js';
import type { Settlement } from './settle.js';

interface Context {
  place: Place;
  directory: string;
  project: string;
}

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rs|go|java|cs|rb)$/;
const UNNAMED = /[$*?{]|^\.$/;

/** The reads and edits that one command of a shell line made. */
export function fileEventsOf(
  planned: PlannedCommand,
  plan: Plan,
  settlement: Settlement,
  context: Context,
): (ReadEvent | EditEvent)[] {
  const { command, program, reads, changes } = planned;
  if (reads.length + changes.length + command.writes.length === 0) return [];
  const fate = settlement.fatesOf(planned);
  if (!fate.succeeded && !fate.failed) return [];

  const { place, directory, project } = context;
  const failed = !fate.succeeded;
  const complaints = failed ? complaintsOf(planned, settlement.output) : [];
  // A utility carries on with its other files after one that it cannot open.
  const spared = (file: string, files: string[]): boolean =>
    files.some((other) => complaints.some((line) => mentions(line, other))) &&
    !complaints.some((line) => mentions(line, file));
  const edit = (file: string, status: EditEvent['status']): EditEvent[] => {
    const isReport =
      !SOURCE_FILE.test(file) && plan.commands.some(({ check, logs }) => check && logs.includes(file));
    const path = isReport ? null : projectPath(resolveFrom(directory, file), project, true);
    if (path === null) return [];
    const certain = status === 'failed' ? status : fate.skipped ? 'possible' : status;
    return [{ type: 'edit', place, status: certain, path: UNNAMED.test(path) ? null : path, program }];
  };

  const opened = !(failed && redirectFailed(planned, settlement.output));
  const edits = [
    ...changes.flatMap((file) => {
      // A formatter or a merge can change files and still exit with an error.
      if (file === ANY_FILE) return edit(resolveFrom(command.directory, `./${file}`), 'possible');
      return edit(resolveFrom(command.directory, file), failed && !spared(file, changes) ? 'failed' : 'done');
    }),
    ...command.writes.flatMap((file) => edit(file, opened ? 'done' : 'failed')),
  ];
  const firstFailure = edits.find(({ status }) => status === 'failed');
  const shown = fate.skipped ? [] : reads.filter((file) => !failed || spared(file, reads));
  return [
    ...shown.map((): ReadEvent => ({ type: 'read', place })),
    ...edits.filter((event) => event.status !== 'failed' || event === firstFailure),
  ];
}
