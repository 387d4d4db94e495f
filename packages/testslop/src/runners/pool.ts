import pLimit, { type LimitFunction } from 'p-limit';
import { allTasks } from '../scratch/all-tasks.js';
import type { Copy, Scratch } from '../scratch/scratch.js';
import { SuiteRunner, type RunRequest, type SuiteRun } from './suite-runner.js';

/** Lends out copies of the project, one to a test run, and makes more only while all are busy. */
export class RunnerPool {
  private readonly idle: SuiteRunner[];
  private readonly limit: LimitFunction;
  private isIsolated = false;

  constructor(
    first: Copy,
    private readonly scratch: Scratch,
    jobs: number,
  ) {
    this.idle = [new SuiteRunner(first, scratch.processes, true)];
    this.limit = pLimit(jobs);
  }

  /** How many runs may go on at once. */
  get size(): number {
    return this.limit.concurrency;
  }

  run(request: RunRequest): Promise<SuiteRun> {
    return this.use((runner) => runner.run(request));
  }

  /** Holds one copy for as long as `task` takes. */
  use<Result>(task: (runner: SuiteRunner) => Promise<Result>): Promise<Result> {
    return this.limit(async () => {
      const runner = this.idle.pop() ?? (await this.add());
      try {
        return await task(runner);
      } finally {
        if (this.isIsolated) this.scratch.removeCopy(runner.copy);
        else this.idle.push(runner);
      }
    });
  }

  /** Runs a request in every copy at once. Nothing else may be running. */
  runInEachCopy(request: RunRequest): Promise<SuiteRun[]> {
    const tasks = this.idle.map((runner) => () => runner.run(request));
    return allTasks(tasks, Infinity);
  }

  /** From now on, runs take turns and each gets a new copy and new processes. Nothing may be running. */
  isolate(): void {
    for (const runner of this.idle.splice(0)) runner.stop();
    this.isIsolated = true;
    this.limit.concurrency = 1;
  }

  private async add(): Promise<SuiteRunner> {
    return new SuiteRunner(await this.scratch.newCopy(), this.scratch.processes, !this.isIsolated);
  }
}
