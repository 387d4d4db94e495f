import type { Yardstick } from '../invariants/rules.js';
import { judgeWorld, type Standing, type Standings } from '../invariants/tally.js';
import type { Sighting } from '../invariants/violation.js';
import { observe } from '../recording/observe.js';
import { follows, orderToRepeat, type Turn } from '../recording/order.js';
import { unexplainedPaths, type Recording } from '../recording/record.js';
import { runCommand } from '../recording/run-command.js';
import { runSetup, type Session } from '../session.js';
import { differingPaths, type Tree } from '../state/tree.js';

/** A recording with what the built-in rules make of it. */
export interface Subject {
  session: Session;
  recording: Recording;
  yardstick: Yardstick;
  standings: Standings;
}

export interface Killed {
  world: Tree;
  sighting: Sighting;
  /** The rerun made the same calls as the recording, so this is the world that the log predicts. */
  followed: boolean;
}

/** Makes crash worlds the real way: runs the operation again, and kills it. */
export class Killer {
  private readonly order: Turn[];
  /** Set once a rerun has gone astray, as when the operation uses up something that the setup put outside the state. */
  private repeatsSetup = false;

  constructor(private readonly subject: Subject) {
    this.order = orderToRepeat(subject.recording);
  }

  /** Null if the operation never got to that point. `rebuilt` is the world that the log predicts. */
  async killAt(point: number, rebuilt: Tree): Promise<Killed | null> {
    const { session, recording, yardstick, standings } = this.subject;
    const { directory } = session.backup;
    if (this.repeatsSetup) await runSetup(session).catch(() => session.signal?.throwIfAborted());
    directory.write(recording.start, 'all');
    const start = directory.read();
    const run = await observe(session, this.order.slice(0, point), point);
    if (!run.wasKilled()) {
      this.repeatsSetup = true;
      return null;
    }

    if (recording.mapped.length > 0) directory.distrustTimes();
    const world = directory.read();
    let standing = standings.atPoint[point - 1] as Standing;
    let followed = true;
    if (differingPaths(rebuilt, world).length > 0) {
      const own = run.timeline(start);
      followed = follows(own.steps, recording);
      // The same calls with other bytes, such as a timestamp, cannot be measured against the recording's end.
      const onlyOtherBytes = followed && unexplainedPaths(session, own, world).length === 0;
      if (!onlyOtherBytes || recording.doubts.length > 0) standing = judgeWorld(yardstick, world, own.steps);
      this.repeatsSetup ||= !followed;
    }
    const check = session.definition.check && (await runCommand(session, 'check'));
    return { world, followed, sighting: { ...standing, markerPrinted: run.markerAt !== null, check } };
  }
}
