import { checkWorld } from '../invariants/checker.js';
import type { Yardstick } from '../invariants/rules.js';
import { judgeWorld, type Standing, type Standings } from '../invariants/tally.js';
import { violationOf, type Failure, type Sighting } from '../invariants/violation.js';
import { observe } from '../recording/observe.js';
import { follows, orderToRepeat, type Turn } from '../recording/order.js';
import { hasUnseenStores, unexplainedPaths, type Recording } from '../recording/record.js';
import { runCommand } from '../recording/run-command.js';
import { runSetup, type Session } from '../session.js';
import { differingPaths, type Tree } from '../state/tree.js';

export const KILL_TRIES = 3;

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
    if (this.repeatsSetup) {
      directory.write(session.backup.found, 'all');
      await runSetup(session).catch(() => session.signal?.throwIfAborted());
    }
    directory.write(recording.start, 'all');
    const run = await observe(session, directory.read(), this.order.slice(0, point - 1), point);
    if (!run.wasKilled) {
      this.repeatsSetup = true;
      return null;
    }

    if (recording.mapped.length > 0) directory.distrustTimes();
    const world = directory.read();
    let standing = standings.atPoint[point - 1] as Standing;
    let followed = true;
    if (differingPaths(rebuilt, world).length > 0) {
      const own = run.timeline();
      followed = follows(own.steps, recording);
      // The same calls with other bytes, such as a timestamp, cannot be measured against the recording's end.
      const onlyOtherBytes = followed && unexplainedPaths(session, own, world).length === 0;
      if (!onlyOtherBytes || hasUnseenStores(session, recording))
        standing = judgeWorld(yardstick, world, own.steps);
      this.repeatsSetup ||= !followed && this.order.length === 0;
    }
    const check = session.definition.check && (await runCommand(session, 'check'));
    return { world, followed, sighting: { ...standing, markerPrinted: run.markerAt !== null, check } };
  }
}

/**
 * Repeats a rebuilt world's failure with a real SIGKILL. It is `contradicted` where the same calls lead to a sound
 * world, and `unreached` where the operation never makes those calls again.
 */
export async function confirm(
  subject: Subject,
  { point, world, check }: Failure,
): Promise<'confirmed' | 'contradicted' | 'unreached'> {
  const { session } = subject;
  session.progress(`Confirming crash point ${point} with a real kill`);
  const killer = new Killer(subject);
  let contradicted = false;
  for (let tries = 0; tries < KILL_TRIES; tries++) {
    const killed = await killer.killAt(point, world);
    if (!killed || killed.sighting.check?.overran) continue;
    if (violationOf(point, killed.sighting, session.strict))
      return contradicted && check ? 'contradicted' : 'confirmed';
    contradicted ||= killed.followed;
  }
  const isFlaky =
    check && check.status !== 0 && (await checkWorld(session, world, 'changed files')).status === 0;
  return contradicted || isFlaky ? 'contradicted' : 'unreached';
}
