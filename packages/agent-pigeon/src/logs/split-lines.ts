export const MAX_LINE_BYTES = 64 * 1024 * 1024;

export interface LineHandler {
  /** The bytes are valid only during the call. */
  line(bytes: Buffer, start: number, end: number, number: number): void;
  oversized(number: number): void;
}

const NEWLINE = 0x0a;

/** Splits bytes at 0x0A only, since other line breaks occur raw inside JSON strings. Blank lines are passed over. */
export class LineSplitter {
  private pieces: Buffer[] = [];
  private carried = 0;
  private number = 0;

  constructor(
    private readonly handler: LineHandler,
    private readonly maxBytes = MAX_LINE_BYTES,
  ) {}

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      if (this.carried > 0) {
        this.carry(chunk.subarray(start, end));
        this.end();
      } else this.emit(chunk, start, end);
      start = end + 1;
    }
    this.carry(chunk.subarray(start));
  }

  /** Ends the line in progress, which at the end of a file may have no newline. */
  end(): void {
    const { pieces, carried } = this;
    [this.pieces, this.carried] = [[], 0];
    if (carried > this.maxBytes) this.handler.oversized(++this.number);
    else if (carried > 0) this.emit(Buffer.concat(pieces), 0, carried);
  }

  private carry(bytes: Buffer): void {
    this.carried += bytes.length;
    if (this.carried > this.maxBytes) this.pieces = [];
    else if (bytes.length > 0) this.pieces.push(Buffer.from(bytes));
  }

  private emit(bytes: Buffer, from: number, to: number): void {
    this.number++;
    if (to - from > this.maxBytes) return this.handler.oversized(this.number);
    // Logs that were joined can have a byte order mark on any line.
    let start =
      bytes[from] === 0xef && bytes[from + 1] === 0xbb && bytes[from + 2] === 0xbf ? from + 3 : from;
    let end = to;
    while (start < end && isBlank(bytes[start])) start++;
    while (start < end && isBlank(bytes[end - 1])) end--;
    if (start < end) this.handler.line(bytes, start, end, this.number);
  }
}

function isBlank(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09 || byte === 0x0d;
}
