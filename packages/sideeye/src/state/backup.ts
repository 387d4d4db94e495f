import { createHash } from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isProblem, messageOf, problem, shellQuote } from '@skeptics/core';
import { attempt, firstOwnFolder, isWithin, realPathOf, userId } from '../folders.js';
import { BlockStore } from './blocks.js';
import { StateDirectory } from './directory.js';
import { manifestPath, readManifest, treeOfManifest, writeManifest } from './manifest.js';
import { onDisk, type Tree } from './tree.js';

/** The same for every run of this user, whatever its flags, and kept over a restart where the system allows. */
export function backupsFolder(): string {
  const chosen = process.env.SIDEEYE_BACKUP_DIR;
  const usual = ['/var/tmp', '/tmp'].map((shared) => join(shared, `sideeye-${userId()}`));
  const folder = firstOwnFolder(chosen ? [realPathOf(resolve(chosen))] : usual);
  if (folder !== undefined) return realPathOf(folder);
  const hint = 'Set SIDEEYE_BACKUP_DIR to a folder of your own.';
  throw problem('backup-failed', `Cannot keep backups in ${chosen || usual.join(' or ')}.`, hint);
}

/** The states that have a backup, which outside a run means that the run was killed. */
export function statesWithBackup(backups: string): string[] {
  return readdirSync(backups).flatMap((name) => {
    const folder = join(backups, name);
    return existsSync(manifestPath(folder))
      ? (attempt(() => readFileSync(join(folder, 'state'), 'utf8')) ?? [])
      : [];
  });
}

/** The state as it was found, kept on disk from before the first change until after it is back. */
export class Backup {
  readonly folder: string;
  readonly store: BlockStore;
  readonly directory: StateDirectory;
  found: Tree = new Map();
  private missingParent: string | null = null;

  constructor(
    readonly state: string,
    backups: string,
    supervisor: string,
  ) {
    this.folder = join(backups, createHash('sha256').update(state).digest('hex').slice(0, 16));
    if (!this.exists()) rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, 'state'), state);
    this.store = new BlockStore(join(this.folder, 'blocks'));
    this.directory = new StateDirectory(state, this.store, supervisor);
  }

  exists(): boolean {
    return existsSync(manifestPath(this.folder));
  }

  async save(): Promise<void> {
    try {
      for (let parent = dirname(this.state); !existsSync(parent); parent = dirname(parent))
        this.missingParent = parent;
      this.found = this.directory.read();
      this.pinOutsideLinks();
      this.store.flush();
      const pins = Object.fromEntries(this.directory.pins);
      await writeManifest(
        this.folder,
        { state: this.state, missingParent: this.missingParent, pins },
        this.found,
      );
    } catch (error) {
      if (isProblem(error)) throw error;
      const hint = `Nothing was changed. The state must be readable, and ${dirname(this.folder)} needs room for a copy.`;
      throw problem('backup-failed', `Cannot back up the state: ${messageOf(error)}.`, hint);
    }
  }

  /** Takes up the backup of a killed run, and returns when it was made. */
  load(): string {
    const manifest = readManifest(this.folder);
    this.found = treeOfManifest(manifest, this.store);
    this.missingParent = manifest.missingParent;
    for (const [inode, pin] of Object.entries(manifest.pins))
      if (existsSync(pin)) this.directory.pins.set(inode, pin);
    return manifest.savedAt;
  }

  /** A file that the operation replaces could otherwise never be joined to its name outside again. */
  pinOutsideLinks(): void {
    for (const [inode, path] of this.directory.filesLinkedOutside()) {
      if (this.directory.pins.has(inode)) continue;
      const pins = [this.folder, this.folderBesideState()].map((folder) => join(folder, `pin-${inode}`));
      const pin = pins.find((candidate) =>
        attempt(() => {
          mkdirSync(dirname(candidate), { recursive: true });
          linkSync(onDisk(this.state, path), candidate);
          return true;
        }),
      );
      if (pin) this.directory.pins.set(inode, pin);
    }
  }

  restore(): void {
    try {
      this.directory.distrustTimes();
      this.directory.write(this.found, 'all');
    } catch (error) {
      const message = `Cannot put the state back: ${messageOf(error)}. Its backup is safe in ${this.folder}.`;
      const hint = `Remove the cause, then run: ${shellQuote(['sideeye', 'restore', '--state', this.state])}`;
      throw problem('restore-failed', message, hint);
    }
    const outermost = this.missingParent;
    for (
      let parent = dirname(this.state);
      outermost && isWithin(parent, outermost);
      parent = dirname(parent)
    ) {
      attempt(() => rmdirSync(parent));
    }
  }

  /** Gives up the backup. Its files go when it is closed. */
  discard(): void {
    rmSync(manifestPath(this.folder), { force: true });
  }

  close(): void {
    this.store.close();
    if (this.exists()) return;
    rmSync(this.folder, { recursive: true, force: true });
    attempt(() => rmSync(this.folderBesideState(), { recursive: true, force: true }));
  }

  /** For pins where the backups are on another file system. */
  private folderBesideState(): string {
    return join(dirname(this.state), `.sideeye-${basename(this.folder)}`);
  }
}
