import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { messageOf, problem } from '@skeptics/core';
import type { Git } from '../diff/git.js';
import type { Target } from '../diff/revisions.js';
import { copyTree, type Inventory } from './copy-tree.js';
import { Processes } from './processes.js';

/** One copy of the project, which one test run at a time may use. */
export class Copy {
  /** Caches that go by the time of a file must see every write as new. */
  private clock = Date.now() / 1000;

  constructor(
    readonly root: string,
    /** The temporary folder of everything that runs here. */
    readonly temp: string,
  ) {}

  /** Runs `task` while the given files have other texts, and then writes back `restored`. */
  async withFiles<Result>(
    files: { path: string; text: string; restored: string }[],
    task: () => Promise<Result>,
  ): Promise<Result> {
    for (const { path, text } of files) this.write(path, text);
    try {
      return await task();
    } finally {
      for (const { path, restored } of files) this.write(path, restored);
    }
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8');
  }

  /** The old file is unlinked first, so that nothing is written through a link. */
  private write(path: string, text: string): void {
    const file = join(this.root, path);
    const mode = lstatSync(file, { throwIfNoEntry: false })?.mode;
    rmSync(file, { force: true });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { mode });
    this.clock = Math.max(this.clock + 0.002, Date.now() / 1000);
    utimesSync(file, this.clock, this.clock);
  }
}

/** Owns everything that a run leaves on the machine: one temporary folder, and the processes started in it. */
export class Scratch {
  readonly folder = makeTemporaryFolder();
  readonly processes: Processes;
  private names = 0;
  private readonly removeAtExit = (): void => this.remove();

  constructor(
    private readonly project: { git: Git; target: Target; inventory: Inventory },
    private readonly signal: AbortSignal,
  ) {
    this.processes = new Processes(this.folder, signal);
    process.once('exit', this.removeAtExit);
  }

  async newCopy(): Promise<Copy> {
    const { git, target, inventory } = this.project;
    const home = this.newFolder('copy');
    // Some tests depend on the name of the project's folder.
    const copy = new Copy(join(home, basename(git.folder) || 'project'), this.newFolder('tmp'));
    await copyTree(git, target, inventory, copy.root, this.signal);
    return copy;
  }

  removeCopy({ root, temp }: Copy): void {
    for (const folder of [dirname(root), temp])
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  newFolder(purpose: string): string {
    const folder = join(this.folder, `${purpose}${++this.names}`);
    mkdirSync(folder);
    return folder;
  }

  async dispose(): Promise<void> {
    await this.processes.endAll();
    process.off('exit', this.removeAtExit);
    this.remove();
  }

  private remove(): void {
    this.processes.killAll();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function makeTemporaryFolder(): string {
  try {
    return realpathSync.native(mkdtempSync(join(tmpdir(), 'testslop-')));
  } catch (error) {
    const hint = 'Point TMPDIR (TEMP on Windows) at a folder that you can write to.';
    throw problem('scratch-failed', `Cannot make the scratch folder: ${messageOf(error)}`, hint);
  }
}
