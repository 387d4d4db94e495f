import { closeSync, constants, openSync, readlinkSync, type BigIntStats } from 'node:fs';
import { readXattrs } from '../native/attributes.js';
import type { BlockStore } from './blocks.js';
import { EMPTY, fileSource, written, type Content } from './content.js';
import { inodeOf, kindOf, modeOf, type BorrowedRights, type Listing } from './listing.js';
import { onDisk, type Entry, type Path } from './tree.js';

const CLOCK_TICK_MS = 20;
const COARSE_CLOCK_TICK_MS = 2100;

/** Turns a listing into a tree. Reads a file again only when its status shows that it may have changed. */
export class TreeReader {
  private readonly known = new Map<string, { signature: string; entry: Entry }>();

  constructor(
    private readonly root: string,
    private readonly store: BlockStore,
    private readonly supervisor: string,
  ) {}

  describe(listing: Listing, rights: BorrowedRights): Map<Path, Entry> {
    const tree = new Map<Path, Entry>();
    const fresh = new Map<string, { entry: Entry; file: Buffer }>();
    for (const [path, status] of listing) {
      const inode = inodeOf(status);
      const known = this.known.get(inode);
      let entry =
        fresh.get(inode)?.entry ?? (known?.signature === signatureOf(status) ? known.entry : undefined);
      if (!entry) {
        const file = onDisk(this.root, path);
        if (status.isFile()) rights.borrow(file, status, 0o400);
        entry = this.entryOf(file, status);
        fresh.set(inode, { entry, file });
      }
      tree.set(path, entry);
    }

    // As the native side does, leave out a symlink's attributes: only the system can set them.
    const unread = [...fresh.values()].filter(
      ({ entry }) => entry.kind === 'file' || entry.kind === 'directory',
    );
    const xattrs = readXattrs(
      this.supervisor,
      unread.map(({ file }) => file),
    );
    unread.forEach(({ entry }, index) => (entry.xattrs = xattrs[index] ?? ''));
    return tree;
  }

  /** Notes that the file with this status holds `entry`. */
  remember(status: BigIntStats, entry: Entry): void {
    this.known.set(inodeOf(status), { signature: signatureOf(status), entry });
  }

  /** For after stores through a mapping, which need not change a file's times. */
  forgetAll(): void {
    this.known.clear();
  }

  private entryOf(file: Buffer, status: BigIntStats): Entry {
    const settled = !isRecent(status);
    const entry: Entry = {
      ...statusFields(status),
      content: status.isFile() ? this.contentOf(file, Number(status.size)) : EMPTY,
      target: status.isSymbolicLink() ? readlinkSync(file, 'latin1') : '',
      xattrs: '',
    };
    if (settled) this.remember(status, entry);
    else this.known.delete(entry.inode);
    return entry;
  }

  private contentOf(file: Buffer, size: number): Content {
    if (size === 0) return EMPTY;
    const fd = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW);
    try {
      return written(this.store, EMPTY, 0, size, fileSource(fd, 0));
    } finally {
      closeSync(fd);
    }
  }
}

export function statusFields(status: BigIntStats): Omit<Entry, 'content' | 'target' | 'xattrs'> {
  const { uid, gid, atimeNs, mtimeNs } = status;
  const mode = modeOf(status);
  return {
    kind: kindOf(status),
    inode: inodeOf(status),
    mode,
    uid: Number(uid),
    gid: Number(gid),
    atimeNs,
    mtimeNs,
  };
}

/** A file that was written in this tick of the clock can be written again without a change of its times. */
export function isRecent({ mtimeNs, mtimeMs }: BigIntStats): boolean {
  const tick = mtimeNs % 1_000_000_000n === 0n ? COARSE_CLOCK_TICK_MS : CLOCK_TICK_MS;
  return Math.abs(Date.now() - Number(mtimeMs)) < tick;
}

function signatureOf({ size, mode, uid, gid, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${size} ${mode} ${uid} ${gid} ${mtimeNs} ${ctimeNs}`;
}
