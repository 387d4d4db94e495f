import { open } from 'node:fs/promises';
import { messageOf, problem } from '@skeptics/core';
import { decoderFor, isZstd, type Decoder } from './decode.js';
import { parseFields, type Fields } from './json.js';
import { LineSplitter, type RawLine } from './split-lines.js';

/** Spares parsing a whole line: gives the fields that matter, null if none do, or undefined to have it parsed. */
export type Shortcut = (line: RawLine) => Fields | null | undefined;

export interface RecordHandler {
  shortcut?: Shortcut;
  record(fields: Fields, line: number): void;
  /** A line that is no JSON object, or is too long. */
  unreadable(line: number): void;
  /** True once no more is needed. */
  satisfied?(): boolean;
}

const CHUNK_BYTES = 1024 * 1024;
const COMPRESSED_CHUNK_BYTES = 16 * 1024;

/** Streams the records of a JSON Lines file. Resolves to the line at which a compressed file broke off, if it did. */
export async function readRecords(
  path: string,
  handler: RecordHandler,
  signal?: AbortSignal,
  chunkBytes = CHUNK_BYTES,
): Promise<number | null> {
  let lastLine = 0;
  const splitter = new LineSplitter({
    line(line, number) {
      lastLine = number;
      const { text } = line;
      const braced = text.charCodeAt(0) === 0x7b && text.charCodeAt(text.length - 1) === 0x7d;
      const quick = braced ? handler.shortcut?.(line) : undefined;
      if (quick === null) return;
      const fields = quick ?? (braced ? parseFields(line.decode(0, text.length)) : null);
      if (fields) handler.record(fields, number);
      else handler.unreadable(number);
    },
    oversized: (number) => handler.unreadable(number),
  });

  let decoder: Decoder | undefined;
  let compressed = false;
  try {
    for await (const chunk of chunksOf(path, chunkBytes)) {
      signal?.throwIfAborted();
      compressed ||= !decoder && isZstd(chunk);
      decoder ??= decoderFor(chunk, (bytes) => splitter.push(bytes));
      // The decompressor keeps the bytes that it is given, and a few of them can stand for very many.
      const step = compressed ? COMPRESSED_CHUNK_BYTES : chunk.length;
      for (let at = 0; at < chunk.length; at += step) {
        decoder.push(compressed ? Buffer.from(chunk.subarray(at, at + step)) : chunk, false);
        if (handler.satisfied?.()) return null;
      }
    }
    decoder?.push(Buffer.alloc(0), true);
  } catch (error) {
    // fzstd gives its errors a numeric code.
    if (!compressed || signal?.aborted || typeof (error as { code?: unknown }).code !== 'number') throw error;
    handler.unreadable(lastLine + 1);
    return lastLine + 1;
  }
  splitter.end();
  return null;
}

/** Reads into two buffers in turn, so that the disk works on one while the other is parsed. */
async function* chunksOf(path: string, size: number): AsyncGenerator<Buffer> {
  const refuse = (error: unknown): never => {
    throw problem(
      'log-unreadable',
      `Cannot read ${path}: ${messageOf(error)}.`,
      'Check the path and its permissions.',
    );
  };
  const file = await open(path, 'r').catch(refuse);
  let [filling, spare] = [Buffer.allocUnsafe(size), Buffer.allocUnsafe(size)];
  let reading = file.read(filling, 0, size, null);
  try {
    for (
      let { bytesRead } = await reading.catch(refuse);
      bytesRead > 0;
      { bytesRead } = await reading.catch(refuse)
    ) {
      [filling, spare] = [spare, filling];
      reading = file.read(filling, 0, size, null);
      yield spare.subarray(0, bytesRead);
    }
  } finally {
    await reading.catch(() => undefined);
    await file.close();
  }
}
