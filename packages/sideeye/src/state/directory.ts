import { chmodSync, closeSync, constants, lchownSync, lstatSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt, realPathOf } from '../folders.js';
import { writeAttributes, type Attributes } from '../native/attributes.js';
import type { BlockStore } from './blocks.js';
import { patchFile } from './content.js';
import { BorrowedRights, linkedOutside, listState, modeOf, type Listing } from './listing.js';
import { isRecent, statusFields, TreeReader } from './reader.js';
import { reshape, reusablePaths, type Pins } from './reshape.js';
import { onDisk, sameEntry, type Entry, type Path, type Tree } from './tree.js';

/** A directory on disk that can be read as a tree and made into any tree, at the cost of the difference. */
export class StateDirectory {
  readonly pins: Pins = new Map();
  private readonly reader: TreeReader;

  constructor(
    readonly root: string,
    private readonly store: BlockStore,
    private readonly supervisor: string,
  ) {
    this.reader = new TreeReader(root, store, supervisor);
  }

  read(): Tree {
    return this.withListing(true, (listing, rights) => this.reader.describe(listing, rights));
  }

  /** Makes the next read or write look at every byte. */
  distrustTimes(): void {
    this.reader.forgetAll();
  }

  filesLinkedOutside(): Map<string, Path> {
    return this.withListing(true, linkedOutside);
  }

  /** `all` also sets the times of directories and untouched files, which a rebuilt world does not know. */
  write(wanted: Tree, times: 'all' | 'changed files'): void {
    const parent = dirname(this.root);
    if (realPathOf(parent) !== parent) throw new Error(`${parent} has been replaced by a link`);
    if (wanted.size > 0) mkdirSync(parent, { recursive: true });

    this.withListing(false, (listing, rights) => {
      const present = this.putNamesInPlace(listing, wanted, rights);
      const changed = this.putContentInPlace(present, wanted, times === 'all', rights);
      for (const [path, entry] of changed) this.seal(path, entry, rights);
    });
  }

  private withListing<Result>(
    limited: boolean,
    use: (listing: Listing, rights: BorrowedRights) => Result,
  ): Result {
    const rights = new BorrowedRights();
    try {
      return use(listState(this.root, rights, limited), rights);
    } finally {
      rights.giveBack();
    }
  }

  /** Returns what the wanted paths then hold. */
  private putNamesInPlace(listing: Listing, wanted: Tree, rights: BorrowedRights): Tree {
    const kept = reusablePaths(listing, wanted, this.pins);
    const present = this.reader.describe(new Map([...listing].filter(([path]) => kept.has(path))), rights);
    for (const [path, entry] of present) if (entry.target !== wanted.get(path)?.target) kept.delete(path);
    if (kept.size === listing.size && kept.size === wanted.size) return present;

    const directories = [...listing].filter(([, status]) => status.isDirectory());
    for (const [path, status] of directories) {
      rights.borrow(onDisk(this.root, path), status, 0o700);
      // A directory that goes must not get its mode back: by then the name may be a link.
      if (!kept.has(path)) rights.forget(status);
    }
    const made = reshape(this.root, listing, kept, wanted, this.pins);
    const statuses = made.map(
      (path) => [path, lstatSync(onDisk(this.root, path), { bigint: true })] as const,
    );
    for (const [path, entry] of this.reader.describe(new Map(statuses), rights)) present.set(path, entry);
    return present;
  }

  /** Sets all but the modes, and returns the entries that needed it. */
  private putContentInPlace(
    present: Tree,
    wanted: Tree,
    allTimes: boolean,
    rights: BorrowedRights,
  ): [Path, Entry][] {
    const changed: [Path, Entry][] = [];
    const attributes: Attributes[] = [];
    const done = new Set<string>();
    for (const [path, entry] of wanted) {
      const now = present.get(path);
      if (!now || done.has(now.inode)) continue;
      done.add(now.inode);
      const setsTimes = allTimes || entry.kind !== 'directory';
      const differs = !sameEntry(now, entry) || (setsTimes && now.mtimeNs !== entry.mtimeNs);
      if (!differs && !allTimes) continue;

      const file = onDisk(this.root, path);
      const setsXattrs = !sameEntry(now, entry) && now.xattrs + entry.xattrs !== '';
      if (differs) {
        this.rewrite(file, now, entry, rights);
        changed.push([path, entry]);
      }
      attributes.push({
        path: file,
        xattrs: setsXattrs ? entry.xattrs : null,
        times: setsTimes ? entry : null,
      });
    }
    writeAttributes(this.supervisor, attributes);
    return changed;
  }

  private rewrite(file: Buffer, now: Entry, entry: Entry, rights: BorrowedRights): void {
    if (entry.kind !== 'symlink') rights.borrow(file, lstatSync(file, { bigint: true }), 0o600);
    if (now.content.digest !== entry.content.digest) {
      const fd = openSync(file, constants.O_WRONLY | constants.O_NOFOLLOW);
      try {
        patchFile(this.store, fd, now.content, entry.content);
      } finally {
        closeSync(fd);
      }
    }
    // Only root can give a file away. Without that right the content still matters more than the owner.
    if (now.uid !== entry.uid || now.gid !== entry.gid) attempt(() => lchownSync(file, entry.uid, entry.gid));
  }

  private seal(path: Path, entry: Entry, rights: BorrowedRights): void {
    const file = onDisk(this.root, path);
    let status = lstatSync(file, { bigint: true });
    rights.forget(status);
    const hasOtherMode = entry.kind !== 'symlink' && modeOf(status) !== entry.mode;
    if (hasOtherMode && entry.kind === 'directory') return rights.owe(file, status, entry.mode);
    if (hasOtherMode) {
      chmodSync(file, entry.mode);
      status = lstatSync(file, { bigint: true });
    }
    if (!isRecent(status)) this.reader.remember(status, { ...entry, ...statusFields(status) });
  }
}
