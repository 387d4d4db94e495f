import { Decompress } from 'fzstd';

const FRAME_MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a5;
/** The largest window that HTTP allows (RFC 9659). */
const MAX_WINDOW = 8 * 1024 * 1024;
const RUN_LENGTH_BLOCK = 1;

/** Node 20 has no zstd. Fails like `node:zlib` when the output passes `maxBytes`. */
export function decompressZstd(bytes: Buffer, maxBytes: number): Buffer {
  refuseCostlyFrames(bytes, maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw overLimit();
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}

/** The decoder allocates whatever window a frame asks for and moves it after each block, so both are capped. */
function refuseCostlyFrames(bytes: Buffer, maxBytes: number): void {
  let blocksLeft = 1024 + maxBytes / 65536;
  for (let at = 0; at < bytes.length;) {
    if (blocksLeft-- < 0) throw overLimit();
    const magic = bytes.readUInt32LE(at);
    if (magic >>> 4 === SKIPPABLE_MAGIC) {
      at += 8 + bytes.readUInt32LE(at + 4);
      continue;
    }
    if (magic !== FRAME_MAGIC) throw new SyntaxError('Not a zstd frame');
    const { end, window, contentSize, hasChecksum } = readFrameHeader(bytes, at + 4);
    if (contentSize > maxBytes || window > Math.max(MAX_WINDOW, maxBytes)) throw overLimit();
    at = end;
    for (let isLast = false; !isLast;) {
      if (blocksLeft-- < 0) throw overLimit();
      const header = bytes.readUIntLE(at, 3);
      isLast = (header & 1) === 1;
      at += 3 + (((header >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : header >> 3);
    }
    at += hasChecksum ? 4 : 0;
  }
}

function readFrameHeader(
  bytes: Buffer,
  start: number,
): { end: number; window: number; contentSize: number; hasChecksum: boolean } {
  const flags = bytes.readUInt8(start);
  const hasWindow = (flags & 0x20) === 0;
  const descriptor = bytes.readUInt8(start + 1);
  const sizeAt = start + (hasWindow ? 2 : 1) + ([0, 1, 2, 4][flags & 3] ?? 0);
  const end = sizeAt + ([hasWindow ? 0 : 1, 2, 4, 8][flags >> 6] ?? 0);
  return {
    end,
    window: hasWindow ? 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8) : 0,
    contentSize: bytes.subarray(sizeAt, end).reduceRight((size, byte) => size * 256 + byte, 0),
    hasChecksum: (flags & 4) !== 0,
  };
}

function overLimit(): Error {
  return Object.assign(new RangeError('Over the limit'), { code: 'ERR_BUFFER_TOO_LARGE' });
}
