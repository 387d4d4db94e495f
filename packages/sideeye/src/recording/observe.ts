import { closeSync, existsSync, lstatSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../folders.js';
import type { Session } from '../session.js';
import { copyOut } from '../state/copy-out.js';
import { ROOT, type Path, type Tree } from '../state/tree.js';
import { buildTimeline, type Step, type Timeline } from '../worlds/timeline.js';
import { lengthThrough, readEvents, type Event, type GapKind } from './events.js';
import type { Turn } from './order.js';
import { runCommand, type CommandEnd } from './run-command.js';

/** The shim cannot log from another thread or process, and leaves a file of this name instead. */
const MARKS: GapKind[] = ['child-touched-state', 'thread-touched-state'];

/** One observed run. Its log lasts until the next run. */
export interface Run {
  end: CommandEnd;
  /** How much output it takes to hold the success marker. Null if it was not printed. */
  markerAt: number | null;
  wasKilled: boolean;
  timeline: () => Timeline;
}

/** Runs the operation on a state that holds `start`, steering threads into `order`. A `killAt` of 0 lets it finish. */
export async function observe(session: Session, start: Tree, order: Turn[], killAt: number): Promise<Run> {
  const folder = join(session.backup.folder, 'run');
  const events = join(folder, 'events');
  const logHas = (type: Event['type']): boolean =>
    existsSync(events) && lengthThrough(events, `{"type":"${type}"`) !== null;
  const timeline = (): Timeline => readTimeline(session, folder, start);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  if (order.length > 0) writeFileSync(join(folder, 'schedule'), `${order.flat().join('\0')}\0`, 'latin1');

  const end = await runCommand(session, 'operation', { folder, killAt }).finally(() => {
    if (logHas('moved-in')) returnMovedFiles(session, timeline().steps);
  });
  const { marker } = session.definition;
  const markerAt = marker === null ? null : lengthThrough(join(folder, 'stdout'), marker);
  return { end, markerAt, wasKilled: !end.overran && logHas('killed'), timeline };
}

function readTimeline({ backup }: Session, folder: string, start: Tree): Timeline {
  const bytes = openSync(join(folder, 'bytes'), 'r');
  try {
    const timeline = buildTimeline(start, readEvents(join(folder, 'events')), { store: backup.store, bytes });
    for (const kind of MARKS.filter((mark) => existsSync(join(folder, mark)))) {
      timeline.gaps.push({ kind, detail: '', paths: [] });
    }
    return timeline;
  } finally {
    closeSync(bytes);
  }
}

/** A file that was moved into the state would otherwise be gone once the state is put back. */
function returnMovedFiles({ backup, parts }: Session, steps: Step[]): void {
  for (const { movedFrom, to, changes } of steps) {
    if (movedFrom === undefined || to === null || attempt(() => lstatSync(movedFrom))) continue;
    const below = (path: Path): Path => (to === ROOT ? path : path.slice(to.length + 1));
    const moved = new Map(changes.flatMap(({ path, entry }) => (entry ? [[below(path), entry]] : [])));
    copyOut(moved, movedFrom, backup.store, parts.supervisor);
  }
}
