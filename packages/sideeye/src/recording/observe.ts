import { closeSync, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Session } from '../session.js';
import type { Tree } from '../state/tree.js';
import { buildTimeline, type Timeline } from '../worlds/timeline.js';
import { lengthThrough, readEvents, type GapKind } from './events.js';
import type { Turn } from './order.js';
import { runCommand, type CommandEnd } from './run-command.js';

/** The shim cannot log from another thread or process, and leaves a file of this name instead. */
const MARKS: GapKind[] = ['child-touched-state', 'thread-touched-state'];

/** One observed run. Its log lasts until the next run. */
export interface Run {
  end: CommandEnd;
  /** How much output it takes to hold the success marker. Null if it was not printed. */
  markerAt: number | null;
  wasKilled: () => boolean;
  timeline: (start: Tree) => Timeline;
}

/** Runs the operation on whatever is in the state, steering threads into `order`. A `killAt` of 0 lets it finish. */
export async function observe(session: Session, order: Turn[], killAt: number): Promise<Run> {
  const folder = join(session.backup.folder, 'run');
  const events = join(folder, 'events');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  if (order.length > 0) writeFileSync(join(folder, 'schedule'), `${order.flat().join('\0')}\0`, 'latin1');
  const end = await runCommand(session, 'operation', { folder, killAt });
  const { marker } = session.definition;

  function timeline(start: Tree): Timeline {
    const bytes = openSync(join(folder, 'bytes'), 'r');
    try {
      const built = buildTimeline(start, readEvents(events), { store: session.backup.store, bytes });
      for (const kind of MARKS)
        if (existsSync(join(folder, kind))) built.gaps.push({ kind, detail: '', paths: [] });
      return built;
    } finally {
      closeSync(bytes);
    }
  }

  return {
    end,
    markerAt: marker === null ? null : lengthThrough(join(folder, 'stdout'), marker),
    wasKilled: () => !end.overran && lengthThrough(events, '{"type":"killed"}\n') !== null,
    timeline,
  };
}
