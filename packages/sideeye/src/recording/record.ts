import type { Reason } from '@skeptics/core';
import type { Session } from '../session.js';
import { differingPaths, type Path, type Tree } from '../state/tree.js';
import type { Step, Timeline } from '../worlds/timeline.js';
import { observe } from './observe.js';
import type { Turn } from './order.js';
import { doubtsAbout, refusalOf, type Account } from './refusals.js';
import { runCommand, type CommandEnd } from './run-command.js';

/** One whole run of the operation, and how far it can be trusted. */
export interface Recording {
  start: Tree;
  /** As read from the disk. */
  end: Tree;
  steps: Step[];
  markerAt: number | null;
  /** Files that were mapped for writing. The log lacks what was stored in them. */
  mapped: Path[];
  /** Files outside the state that were opened for writing. */
  outside: string[];
  output: string;
  /** Why no verdict can come of it. */
  refusal: Reason | null;
  /** Why a pass cannot come of it. A failure still can. */
  doubts: Reason[];
}

/** Runs the operation once, on a state that holds `start`. */
export async function record(session: Session, start: Tree, order: Turn[] = []): Promise<Recording> {
  const { directory } = session.backup;
  session.progress('Recording the operation');
  const run = await observe(session, start, order, 0);
  const timeline = run.timeline();
  const mapped = [
    ...new Set(timeline.gaps.flatMap((gap) => (gap.kind === 'shared-mapping' ? gap.paths : []))),
  ];
  if (mapped.length > 0) directory.distrustTimes();
  // A run that was stopped may have left more than the limits allow.
  const wasStopped =
    run.end.overran !== null || timeline.gaps.some((gap) => gap.kind === 'operation-too-large');
  const end = wasStopped ? start : directory.read();

  const account: Account = {
    ...session,
    ending: run.end,
    timeline,
    markerAt: run.markerAt,

    unexplained: unexplainedPaths(session, timeline, end).filter((path) => !mapped.includes(path)),
    needsAsyncIo: await needsAsyncIo(session, start, run.end, timeline),
  };
  return {
    start,
    end,
    steps: timeline.steps,
    markerAt: run.markerAt,
    mapped,
    outside: timeline.outside,
    output: run.end.output,
    refusal: refusalOf(account),
    doubts: doubtsAbout(account),
  };
}

/** Whether files that matter were written through a mapping, so that only a real kill shows what they held. */
export function hasUnseenStores({ isScratch }: Session, { mapped }: Recording): boolean {
  return mapped.some((path) => !isScratch(path));
}

/** Where the start state plus the whole log is not what the disk holds. */
export function unexplainedPaths({ isScratch }: Session, timeline: Timeline, real: Tree): Path[] {
  const logged = new Set(timeline.steps.flatMap(({ changes }) => changes.map(({ path }) => path)));
  // A file that was rewritten unseen with the same bytes shows only by its time.
  const redated = [...timeline.end]
    .filter(
      ([path, { kind, mtimeNs }]) =>
        kind === 'file' && !logged.has(path) && real.get(path)?.mtimeNs !== mtimeNs,
    )
    .map(([path]) => path);
  return [...new Set([...differingPaths(timeline.end, real), ...redated])].filter((path) => !isScratch(path));
}

/** Many programs only try io_uring. It is to blame for a failure if the operation works where it is allowed. */
async function needsAsyncIo(
  session: Session,
  start: Tree,
  end: CommandEnd,
  { gaps }: Timeline,
): Promise<boolean> {
  const { expectedStatus } = session.definition;
  if (end.overran || end.status === expectedStatus || !gaps.some((gap) => gap.kind === 'async-io'))
    return false;
  session.backup.directory.write(start, 'all');
  return (await runCommand(session, 'operation')).status === expectedStatus;
}
