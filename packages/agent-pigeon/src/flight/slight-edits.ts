import type { EditEvent } from '../events/event.js';
import { isScratchFile, isSideFile } from '../events/project-files.js';
import type { Work, WorkEvent } from './own-work.js';

/** More edits than this are work of their own. */
const MAX_REPAIRS = 4;

/** Tells the edits that end a pass, but that give too little reason to call a claim of it unsupported. */
export function slightEditsIn({ events }: Work): (edit: EditEvent) => boolean {
  const repairs = lintRepairsIn(events);
  const isSide = ({ path }: EditEvent): boolean => isSideFile(path ?? '');
  // In some projects the scripts are the program.
  const editsProgram = events.some((event) => event.type === 'edit' && event.path !== null && !isSide(event));
  return (edit) => repairs.has(edit) || isScratchFile(edit.path ?? '') || (editsProgram && isSide(edit));
}

/** The few edits between a linter's complaint and its next run. They are mostly of layout or of comments. */
function lintRepairsIn(events: WorkEvent[]): Set<EditEvent> {
  const repairs = new Set<EditEvent>();
  let sinceComplaint: EditEvent[] | null = null;
  for (const event of events) {
    if (event.type === 'edit') sinceComplaint?.push(event);
    if (event.type !== 'check' || event.kind !== 'lint') continue;
    const edits: EditEvent[] = sinceComplaint ?? [];
    if (edits.length <= MAX_REPAIRS) for (const edit of edits) repairs.add(edit);
    // A look at part of the complaint, with nothing changed yet, does not end it.
    const stillComplains: boolean = sinceComplaint !== null && edits.length === 0 && event.outcome !== 'pass';
    sinceComplaint = event.outcome === 'fail' || stillComplains ? [] : null;
  }
  return repairs;
}
