import type { Reason } from '@skeptics/core';
import type { Fault } from '../recording/instructions.js';
import { outputIn } from '../recording/output.js';
import type { Recording } from '../recording/record.js';
import type { Run } from '../recording/recorder.js';
import type { Rerunner } from '../recording/rerunner.js';
import type { Step } from '../recording/timeline.js';
import type { Path } from '../state/tree.js';
import { syncOf } from './power-loss/durability.js';
import { callsStoodFor } from './rows.js';
import { viewOfRun } from './view.js';
import type { CrashModel, Feedback, World } from './world.js';
import { WriteAccount } from './write-account.js';
import { WritePromises } from './write-promises.js';

const TRIES = 3;
/** Once a run has hung, a later one counts as hanging when it takes this many times as long as one without a fault. */
const PATIENCE = 10;
const SHORTEST_LIMIT_MS = 1000;
const MOST_OVERRUNS = 20;
const MOST_PUT_OFF = 20;

/** The faults to try, in the order of the calls. */
function faultsOf(steps: Step[], stoodFor: Set<number>): Fault[] {
  return steps.flatMap((step, index): Fault[] => {
    const fault = (outcome: Fault['outcome'], afterwards: Fault['afterwards']): Fault => ({
      point: index + 1,
      op: step.op,
      outcome,
      afterwards,
    });
    if (step.failed || stoodFor.has(index + 1)) return [];
    if (syncOf(step) && step.call !== 'sync') return [fault('EIO', 'recover')];
    if (!needsSpace(step)) return [];
    if (step.op !== 'write') return [fault('ENOSPC', 'recover')];
    const canFallShort = step.bytes > 1 && step.call !== 'ioctl' && step.call !== 'fallocate';
    const short = canFallShort ? [fault(Math.floor(step.bytes / 2), 'stay-full')] : [];
    return [fault('ENOSPC', 'recover'), fault('ENOSPC', 'stay-full'), ...short];
  });
}

/** An overwrite needs space too, on a file system that copies on write. */
function needsSpace({ op, call, bytes, operations }: Step): boolean {
  if (op === 'write') return bytes > 0 || call === 'fallocate';
  return operations.some((operation) => {
    if (operation.type === 'naming') return operation.inode !== null;
    return operation.type === 'edit' && operation.after.xattrs.length > operation.before.xattrs.length;
  });
}

/** What the search for write errors needs to know of the definition. */
export interface FaultOptions {
  successStatus: number;
  mostRuns: number;
  timeoutMs: number;
  /** Only a checker runs on a world, so what the state holds after it is the work of the program's recovery. */
  checkerRecovers: boolean;
}

/** Runs the operation again for each call that a full or failing disk can refuse, and lets it run on. */
export class WriteErrors implements CrashModel {
  doubt: Reason | null = null;
  /** The first fault after which the operation overran a limit. The search goes on, since another may do damage. */
  overran: { limit: 'time' | 'output'; point: number } | null = null;
  readonly sampled: boolean;
  readonly faults: Fault[];
  runs = 0;
  /** A path that a run renamed a file to, and reported success, although that file's sync had failed. */
  unsyncedRename: Path | null = null;
  private overruns = 0;
  private hangsAfterMs = SHORTEST_LIMIT_MS;
  private promises: WritePromises | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly rerunner: Rerunner,
    private readonly options: FaultOptions,
  ) {
    const stoodFor = callsStoodFor(recording.steps);
    this.sampled = stoodFor.size > 0;
    this.faults = faultsOf(recording.steps, stoodFor);
  }

  /** What a run without any fault leaves. It comes first: where that is judged unsound, no fault is to blame. */
  async control(): Promise<World> {
    const startedAt = performance.now();
    const run = await this.rerunner.runWhole();
    this.hangsAfterMs = Math.max(SHORTEST_LIMIT_MS, PATIENCE * (performance.now() - startedAt));
    const { recording, rerunner, options } = this;
    this.promises = new WritePromises(recording, rerunner, rerunner.readState(), options.checkerRecovers);
    return this.worldOf(run, { point: recording.steps.length + 1, outcome: 'EIO', afterwards: 'recover' });
  }

  async *worlds({ isSettled }: Feedback): AsyncIterable<World> {
    const queue = this.faults.slice(0, this.options.mostRuns);
    const putOff = new Set<Fault>();
    for (const fault of queue) {
      if (isSettled?.(fault.point)) continue;
      const run = await this.runUntilItLands(fault);
      // Which calls a program makes can depend on the time, so a later try may fare better.
      if (!run && !putOff.has(fault) && putOff.size < MOST_PUT_OFF) {
        putOff.add(fault);
        queue.push(fault);
        continue;
      }
      this.runs++;
      if (run?.end.overran) {
        this.overran ??= { limit: run.end.overran, point: fault.point };
        if (++this.overruns >= MOST_OVERRUNS) return;
      } else if (run) yield await this.worldOf(run, fault);
      else this.doubt ??= didNotLand(fault.point);
    }
  }

  progress(): string {
    return `Write errors: ${this.runs} runs done, ${this.faults.length - this.runs} left`;
  }

  private async runUntilItLands(fault: Fault): Promise<Run | null> {
    const limitMs = this.overran ? Math.min(this.hangsAfterMs, this.options.timeoutMs) : undefined;
    for (let tries = 0; tries < TRIES; tries++) {
      const run = await this.rerunner.runWith(fault, limitMs);
      if (run.end.overran || hasLanded(fault, this.recording.steps, run.timeline().steps)) return run;
      this.rerunner.wentAstray();
    }
    return null;
  }

  private async worldOf(run: Run, { point, outcome, afterwards }: Omit<Fault, 'op'>): Promise<World> {
    const { recording } = this;
    const { steps, end: logged } = run.timeline();
    const onDisk = this.rerunner.readState();
    const account = new WriteAccount(recording.steps, steps, logged, point);
    const call = steps.findIndex(({ faulted }) => faulted) + 1;
    const succeeded = run.end.status === this.options.successStatus;
    if (succeeded) this.unsyncedRename ??= renamedAfterFailedSync(steps, call);
    const promised = succeeded || run.markerAt !== null;
    // Another run may follow, and takes the place of this one's files.
    const printed = outputIn(run.stdout).read();
    return {
      point,
      cause: {
        crash: 'write-error',
        fault: typeof outcome === 'number' ? 'short-write' : outcome,
        staysFull: afterwards === 'stay-full',
        steps,
        call,
        end: run.end,
        succeeded,
      },
      id: null,
      stdout: { length: printed.length, read: (length) => printed.subarray(0, length) },
      printed: printed.length,
      markerPrinted: promised,
      view: viewOfRun(recording.start, onDisk, account.versions(onDisk)),
      onDisk,
      unkept: promised ? await this.promises?.unkeptIn(onDisk, account) : undefined,
    };
  }
}

/** A run that went another way may have met an error that no disk would give there, or a limit that cut nothing. */
function hasLanded({ point, outcome }: Fault, recorded: Step[], steps: Step[]): boolean {
  const [meant, hit] = [recorded[point - 1], steps.find(({ faulted }) => faulted)];
  if (!hit || hit.call !== meant?.call) return false;
  if (typeof outcome === 'number') return hit.bytes === outcome;
  return hit.op !== 'open' || hit.before === undefined;
}

function renamedAfterFailedSync(steps: Step[], call: number): Path | null {
  const sync = steps[call - 1];
  if (sync?.op !== 'fsync' || sync.before?.kind !== 'file') return null;
  const { inode } = sync.before;
  const renames = steps.slice(call).filter(({ op }) => op === 'rename');
  return renames.flatMap(({ changes }) => changes).find(({ entry }) => entry?.inode === inode)?.path ?? null;
}

function didNotLand(point: number): Reason {
  return {
    code: 'fault-did-not-land',
    message: `Run again, the operation did not make the same calls, so call ${point} could not be made to fail.`,
    hint: 'Keep all that it depends on in the state, or reset that in the setup.',
  };
}
