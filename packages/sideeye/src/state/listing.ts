import { accessSync, chmodSync, lstatSync, readdirSync, type BigIntStats } from 'node:fs';
import { problem } from '@skeptics/core';
import { attempt, userId } from '../folders.js';
import { childOf, onDisk, ROOT, type Entry, type Path } from './tree.js';

const MOST_ENTRIES = 100_000;
export const MOST_BYTES = 4 * 1024 ** 3;

/** What lstat says of every path in the state, a directory before what it holds. */
export type Listing = Map<Path, BigIntStats>;

/** Modes do not bind root, unless it has no capabilities, as in a locked-down container. */
function isAllowedAnyway(file: Buffer, ownerRights: number): boolean {
  return attempt(() => accessSync(file, ownerRights >> 6)) !== null;
}

/** Lends the owner rights that a file's mode denies, as on a read-only directory, until `giveBack`. */
export class BorrowedRights {
  private readonly owed = new Map<string, { file: Buffer; mode: number }>();

  borrow(file: Buffer, status: BigIntStats, rights: number): void {
    const mode = modeOf(status);
    if ((mode & rights) === rights || Number(status.uid) !== userId() || isAllowedAnyway(file, rights))
      return;
    chmodSync(file, mode | rights);
    if (!this.owed.has(inodeOf(status))) this.owe(file, status, mode);
  }

  /** Has `giveBack` set this mode instead. */
  owe(file: Buffer, status: BigIntStats, mode: number): void {
    this.owed.set(inodeOf(status), { file, mode });
  }

  forget(status: BigIntStats): void {
    this.owed.delete(inodeOf(status));
  }

  /** Deepest first, since a directory's mode may shut out what it holds. */
  giveBack(): void {
    const owed = [...this.owed.values()].sort((a, b) => b.file.length - a.file.length);
    this.owed.clear();
    for (const { file, mode } of owed) chmodSync(file, mode);
  }
}

/** Walks the state without following a link. With `limited`, stops as soon as it is past the limits. */
export function listState(root: string, rights: BorrowedRights, limited: boolean): Listing {
  const listing: Listing = new Map();
  const pending = [ROOT];
  let bytes = 0;
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    const file = onDisk(root, path);
    const status = lstatSync(file, { bigint: true, throwIfNoEntry: false });
    if (!status) continue;
    listing.set(path, status);
    if (status.isFile()) bytes += Number(status.size);
    if (limited && (listing.size + pending.length > MOST_ENTRIES || bytes > MOST_BYTES)) throw tooLarge(root);
    if (!status.isDirectory()) continue;
    rights.borrow(file, status, 0o500);
    for (const name of readdirSync(file, 'latin1')) pending.push(childOf(path, name));
  }
  return listing;
}

/** The inodes that also have a name outside the state, each with one of its names inside. */
export function linkedOutside(listing: Listing): Map<string, Path> {
  const names = new Map<string, { path: Path; unseen: number }>();
  for (const [path, status] of listing) {
    if (!status.isFile() || status.nlink === 1n) continue;
    const unseen = names.get(inodeOf(status))?.unseen ?? Number(status.nlink);
    names.set(inodeOf(status), { path, unseen: unseen - 1 });
  }
  return new Map([...names].filter(([, { unseen }]) => unseen > 0).map(([inode, { path }]) => [inode, path]));
}

/** As the native side writes it. */
export function inodeOf({ dev, ino }: BigIntStats): string {
  return `${BigInt.asUintN(64, dev)}:${BigInt.asUintN(64, ino)}`;
}

export function modeOf(status: BigIntStats): number {
  return Number(status.mode) & 0o7777;
}

export function kindOf(status: BigIntStats): Entry['kind'] {
  if (status.isFile()) return 'file';
  if (status.isDirectory()) return 'directory';
  return status.isSymbolicLink() ? 'symlink' : 'special';
}

function tooLarge(root: string): Error {
  const limits = `${MOST_ENTRIES.toLocaleString('en')} entries or ${MOST_BYTES / 1024 ** 3} GiB`;
  const hint = 'Point the state at a small sample of the data. A crash bug rarely needs much.';
  return problem('state-too-large', `The state ${root} holds more than ${limits}.`, hint);
}
