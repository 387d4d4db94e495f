import { createReadStream } from 'node:fs';
import { problem } from '../report/problem.js';
import { fileErrorCause } from './file-errors.js';

/**
 * Reads a small file that a person saved: UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it.
 * The mark is dropped and line ends become `\n`. `what` names the file in errors, such as "config file".
 */
export async function readTextFile(path: string, what: string, maxBytes = 1024 * 1024): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    // One byte past the limit is enough to refuse, also for a pipe that never ends.
    for await (const chunk of createReadStream(path, { end: maxBytes })) chunks.push(chunk as Buffer);
  } catch (error) {
    throw problem(
      'file-unreadable',
      `Cannot read the ${what} ${path}: ${fileErrorCause(error)}.`,
      'Check the path.',
    );
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) {
    const message = `The ${what} ${path} is larger than the limit of ${maxBytes} bytes.`;
    throw problem('file-too-large', message, 'Check that it is the right file.');
  }
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw problem('file-not-text', `The ${what} ${path} is not UTF-8 text.`, 'Save it as UTF-8.');
  }
}

function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}
