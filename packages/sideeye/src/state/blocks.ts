import { createHash } from 'node:crypto';
import { closeSync, constants, fdatasyncSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';

export const BLOCK_SIZE = 16 * 1024;

/** Equal bytes have equal ids. */
export type BlockId = number;

export const ZERO_BLOCK: BlockId = 0;

const LENGTH_SIZE = 2;
const ZEROS = Buffer.alloc(BLOCK_SIZE);

/**
 * Holds the bytes of every version of every file on disk, each block once, so that memory holds only ids.
 * A block is stored as its length and its bytes up to the last that is not zero. Its id is where those bytes start.
 */
export class BlockStore {
  private readonly fd: number;
  private readonly ids = new Map<string, BlockId>();
  private readonly record = Buffer.alloc(LENGTH_SIZE + BLOCK_SIZE);
  private size: number;

  constructor(file: string) {
    this.fd = openSync(file, constants.O_RDWR | constants.O_CREAT, 0o600);
    this.size = fstatSync(this.fd).size;
  }

  put(block: Buffer): BlockId {
    const bytes = withoutZeroTail(block);
    if (bytes.length === 0) return ZERO_BLOCK;
    const key = keyOf(bytes);
    const known = this.ids.get(key);
    if (known !== undefined) return known;

    this.record.writeUInt16LE(bytes.length);
    bytes.copy(this.record, LENGTH_SIZE);
    writeFully(this.fd, this.record.subarray(0, LENGTH_SIZE + bytes.length), this.size);
    const id = this.size + LENGTH_SIZE;
    this.size = id + bytes.length;
    this.ids.set(key, id);
    return id;
  }

  /** A block's bytes without their zero tail, valid until the next call. */
  get(id: BlockId): Buffer {
    if (id === ZERO_BLOCK) return ZEROS.subarray(0, 0);
    const count = readSync(this.fd, this.record, 0, this.record.length, id - LENGTH_SIZE);
    const end = LENGTH_SIZE + this.record.readUInt16LE();
    if (end > count) throw new Error('the stored content is cut short');
    return this.record.subarray(LENGTH_SIZE, end);
  }

  /** Takes up a block that an earlier run stored. */
  adopt(id: BlockId): void {
    if (id !== ZERO_BLOCK) this.ids.set(keyOf(this.get(id)), id);
  }

  flush(): void {
    fdatasyncSync(this.fd);
  }

  close(): void {
    closeSync(this.fd);
  }
}

export function writeFully(fd: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length;)
    done += writeSync(fd, bytes, done, bytes.length - done, position + done);
}

function keyOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest().toString('latin1', 0, 12);
}

function withoutZeroTail(block: Buffer): Buffer {
  let length = block.length;
  for (let stride = BLOCK_SIZE; stride >= 1 && block[length - 1] === 0; stride /= 2) {
    if (stride <= length && ZEROS.compare(block, length - stride, length, 0, stride) === 0) length -= stride;
  }
  return block.subarray(0, length);
}
