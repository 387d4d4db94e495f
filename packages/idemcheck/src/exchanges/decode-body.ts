import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import type { Reason } from '@skeptics/core';
import { tooLarge } from '../transport/losses.js';
import { decompressZstd } from './zstd.js';

type Decoder = (bytes: Buffer, limit: { maxOutputLength: number }) => Buffer;

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzipSync],
  ['x-gzip', gunzipSync],
  // Some servers leave out the zlib wrapper, whose first byte always ends in 8.
  [
    'deflate',
    (bytes, limit) => ((bytes.readUInt8(0) & 0x0f) === 8 ? inflateSync : inflateRawSync)(bytes, limit),
  ],
  ['br', brotliDecompressSync],
  ['zstd', (bytes, limit) => decompressZstd(bytes, limit.maxOutputLength)],
]);
const MAX_LAYERS = 4;

/** Undoes `Content-Encoding`, stopping as soon as the output passes `maxBytes`. */
export function decodeBody(
  body: Buffer,
  contentEncoding: string,
  maxBytes: number,
): { bytes: Buffer } | { loss: Reason } {
  const codings = contentEncoding
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((coding) => coding && coding !== 'identity');
  let bytes = body;
  for (const coding of body.length > 0 ? codings.reverse() : []) {
    const decode = DECODERS.get(coding);
    if (!decode || codings.length > MAX_LAYERS)
      return undecodable('an encoding that idemcheck does not know');
    try {
      bytes = decode(bytes, { maxOutputLength: maxBytes });
    } catch (error) {
      const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
      return isTooLarge ? { loss: tooLarge(maxBytes) } : undecodable(`damaged ${coding}`);
    }
  }
  return { bytes };
}

function undecodable(what: string): { loss: Reason } {
  const hint = "Check the server's Content-Encoding, or send -H 'Accept-Encoding: identity'.";
  return { loss: { code: 'body-undecodable', message: `the body cannot be decoded: it is ${what}`, hint } };
}
