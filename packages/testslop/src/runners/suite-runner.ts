import { join, relative, resolve } from 'node:path';
import { debuglog } from 'node:util';
import { problem } from '@skeptics/core';
import { environmentFor } from '../scratch/environment.js';
import { guestScript } from '../scratch/outside-sandbox.js';
import { toPosix } from '../scratch/paths.js';
import type { Ending, Limits, Processes } from '../scratch/processes.js';
import type { Copy } from '../scratch/scratch.js';
import type { RunnerAdapter } from './adapters/adapter.js';
import { ADAPTERS } from './adapters/index.js';
import { filesCountedAsTests, nodeTest } from './adapters/node-test.js';
import { argumentsFor } from './arguments.js';
import { countsOf, sumCounts, type Counts } from './counts.js';
import { findPackage, readManifest, readOrEmpty } from './manifest.js';
import { plainCall, type Invocation, type RunnerInvocation, type Suite } from './suite.js';
import { readCounts } from './summary.js';
import { lineOf } from './shell-line.js';
import { WarmProcess } from './warm-process.js';

export interface RunRequest {
  suite: Suite;
  /** Files that are replaced or added for this run, by their paths from the repository root. */
  texts?: Record<string, string>;
  /** The only test files to run. Where no runner is known for them, the whole suite runs. */
  tests?: string[];
  limits: Limits;
  /** Stop at the first failing test. */
  bail?: boolean;
  /** Lift the runner's time limit for a test. */
  patient?: boolean;
  /** Leave out the suite's repeats. */
  once?: boolean;
  /**
   * `shared`, the default, keeps the runner loaded where that is possible. So does `proof`, in a process that
   * never sees switches or a search. `any` takes whichever is loaded. `own` starts the runner anew.
   */
  process?: 'shared' | 'proof' | 'any' | 'own';
  /** Makes the process `own`. */
  env?: Record<string, string>;
}

interface InvocationRun extends Ending {
  /** Null where the output has no known summary. */
  counts: Counts | null;
  /** The test files that failed, from the repository root. Only a runner that is kept loaded tells. */
  failures: { failedFiles: string[]; brokenFiles: string[] } | null;
}

export interface SuiteRun extends InvocationRun {
  /** It exited 0, and its summary shows no failure. Runners disagree with themselves both ways. */
  passed: boolean;
  durationMs: number;
  /** How many of its commands ran. The last is the one that failed, if any did. */
  steps: number;
  /** The copy in which it ran. */
  root: string;
}

const WARM_HEAP_MB = 4096;
const debug = debuglog('testslop');

/** Runs suites in one copy. */
export class SuiteRunner {
  private readonly warm = new Map<string, WarmProcess>();

  constructor(
    readonly copy: Copy,
    private readonly processes: Processes,
    private readonly keepsRunners: boolean,
  ) {}

  async run(request: RunRequest): Promise<SuiteRun> {
    const { texts = {}, tests = ['all tests'], process: purpose = 'shared' } = request;
    const run = await this.copy.withTexts(texts, () => this.runInvocations(request));
    debug(
      'at %d ms: %s %s in %d ms (%s process), with %s replaced',
      Math.round(performance.now()),
      tests.join(', '),
      run.passed ? 'passed' : 'failed',
      Math.round(run.durationMs),
      purpose,
      Object.keys(texts).join(', ') || 'nothing',
    );
    return run;
  }

  stop(): void {
    for (const process of this.warm.values()) process.stop();
  }

  private async runInvocations(request: RunRequest): Promise<SuiteRun> {
    const { suite, tests, once } = request;
    const started = performance.now();
    const native = tests && (suite.native ?? this.standIn(tests));
    const chosen = native ? [...suite.preparation, native] : null;
    const counted = chosen ?? suite.invocations;
    const runs: InvocationRun[] = [];
    let passed = true;
    for (const invocation of [...counted, ...(once || chosen ? [] : suite.repeats)]) {
      const own = invocation === chosen?.at(-1) ? request : { ...request, tests: undefined };
      const run = (await this.runWarm(invocation, own)) ?? (await this.runCommand(invocation, own));
      runs.push(run);
      passed = run.status === 0 && !run.exceeded && run.counts?.passed === run.counts?.total;
      if (passed) continue;
      // A test that fails on a full disk says nothing of the code.
      this.copy.requireRoom();
      break;
    }
    const { status = null, exceeded = null, output = '', failures = null } = runs.at(-1) ?? {};
    return {
      passed,
      status,
      exceeded,
      output,
      failures,
      counts: sumCounts(runs.slice(0, counted.length).map(({ counts }) => counts)),
      peakMb: Math.max(...runs.map(({ peakMb }) => peakMb)),
      durationMs: performance.now() - started,
      steps: runs.length,
      root: this.copy.root,
    };
  }

  /** Tests that are written for node:test need nothing of a project that has no runner. */
  private standIn(tests: string[]): RunnerInvocation | null {
    const isForNode = tests.every((test) => this.copy.read(test).includes(nodeTest.name));
    return isForNode ? plainCall(nodeTest.name, []) : null;
  }

  private async runCommand(invocation: Invocation, request: RunRequest): Promise<InvocationRun> {
    const { limits, suite } = request;
    const cwd = join(this.copy.root, suite.folder);
    const command = invocation.kind === 'shell' ? invocation.line : this.commandOf(invocation, request);
    const variables = { ...invocation.env, ...request.env };
    const env = environmentFor(this.copy, cwd, variables, limits.memoryMb);
    const ending = await this.processes.start({ command, cwd, env }).watch(limits);
    return { ...ending, counts: countsIn(ending.output, cwd), failures: null };
  }

  private commandOf(invocation: RunnerInvocation, request: RunRequest): string | string[] {
    const adapter = ADAPTERS[invocation.runner];
    const args = this.argumentsOf(invocation, request);
    if (invocation.launcher.length > 0)
      return lineOf({ words: [...invocation.launcher, ...args], globs: [] });
    if (adapter.package === null) return [...invocation.nodeFlags, ...adapter.command.slice(1), ...args];
    const folder = installedRunner(adapter, join(this.copy.root, request.suite.folder));
    const { bin } = readManifest(folder, '.') ?? {};
    const script = join(folder, (typeof bin === 'string' ? bin : bin?.[adapter.package]) ?? '');
    return [...invocation.nodeFlags, script, ...args];
  }

  private argumentsOf({ runner, args }: RunnerInvocation, request: RunRequest): string[] {
    const { suite, tests, bail, patient } = request;
    const adapter = ADAPTERS[runner];
    const folder = findRunner(adapter, join(this.copy.root, suite.folder));
    const version = folder ? readManifest(folder, '.')?.version : undefined;
    const paths = tests?.map((test) => join(this.copy.root, test));
    return argumentsFor(adapter, args, { tests: paths, bail, patient, version });
  }

  private async runWarm(invocation: Invocation, request: RunRequest): Promise<InvocationRun | null> {
    if (invocation.kind === 'shell') return null;
    const process = this.warmProcessFor(invocation, request);
    const run = await process?.run(this.argumentsOf(invocation, request), request.limits);
    if (!run) return null;
    const { answer, ...ending } = run;
    if (!answer) return { ...ending, counts: null, failures: null };
    const inProject = (file: string): string => toPosix(relative(this.copy.root, file));
    return {
      ...ending,
      counts: countsOf(answer.passed, answer.failed),
      failures: {
        failedFiles: answer.failedFiles.map(inProject),
        brokenFiles: answer.brokenFiles.map(inProject),
      },
    };
  }

  private warmProcessFor(invocation: RunnerInvocation, request: RunRequest): WarmProcess | null {
    const { suite, process: purpose = 'shared' } = request;
    const adapter = ADAPTERS[invocation.runner];
    const { server } = adapter;
    const isOwn = purpose === 'own' || request.env !== undefined || !this.keepsRunners;
    if (isOwn || !server || invocation.launcher.length > 0) return null;
    const keyFor = (use: string): string =>
      JSON.stringify([server.startsWorkers || use, suite.folder, invocation]);
    const key = keyFor(purpose === 'proof' ? 'proof' : 'shared');
    const known = this.warm.get(key) ?? (purpose === 'any' ? this.warm.get(keyFor('proof')) : undefined);
    if (known) return known;

    const cwd = join(this.copy.root, suite.folder);
    const folder = installedRunner(adapter, cwd);
    if (parseInt(readManifest(folder, '.')?.version ?? '0') < server.firstVersion) return null;
    const command = [...server.nodeFlags, ...invocation.nodeFlags, guestScript(server.script), folder];
    const env = environmentFor(this.copy, cwd, invocation.env, WARM_HEAP_MB);
    const process = new WarmProcess({ command, cwd, env }, this.copy, this.processes);
    this.warm.set(key, process);
    return process;
  }
}

function countsIn(output: string, cwd: string): Counts | null {
  const counts = readCounts(output);
  const empty = filesCountedAsTests(output).filter((file) => {
    const text = readOrEmpty(resolve(cwd, file));
    // A plain script of assertions is a test. A file that declares nothing is not.
    return text.includes('node:test') || (text !== '' && !/assert|expect|throw/.test(text));
  }).length;
  return counts && { passed: counts.passed - empty, total: counts.total - empty };
}

function findRunner(adapter: RunnerAdapter, cwd: string): string | null {
  const names = [adapter.package, adapter.otherPackage].filter((name) => typeof name === 'string');
  return names.map((name) => findPackage(name, cwd)).find((folder) => folder !== null) ?? null;
}

function installedRunner(adapter: RunnerAdapter, cwd: string): string {
  const folder = findRunner(adapter, cwd);
  if (folder) return folder;
  const hint =
    "Install the project's dependencies, or give the command that runs its tests with --test-command.";
  throw problem(
    'runner-not-installed',
    `The tests need ${adapter.package}, which is not in node_modules.`,
    hint,
  );
}
