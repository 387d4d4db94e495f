import { defuseRunnerCommands, oneLine } from '../text/sanitize.js';
import { truncate } from '../text/width.js';

const ERASE_LINE = '\r\x1b[2K';
const REDRAW_MS = 80;

export interface StatusLine {
  progress: (text: string) => void;
  warn: (text: string) => void;
  clear: () => void;
}

/** Progress and warnings on one stream. Progress shows only on a terminal. */
export function createStatusLine(stream: NodeJS.WriteStream): StatusLine {
  const live = stream.isTTY && process.env.TERM !== 'dumb';
  let latest: string | null = null;
  let drawnAt = 0;
  let pending: NodeJS.Timeout | undefined;

  function draw(): void {
    clearTimeout(pending);
    pending = undefined;
    drawnAt = Date.now();
    stream.write(ERASE_LINE + truncate(oneLine(latest ?? ''), (stream.columns || 80) - 1));
  }

  function clear(): void {
    if (latest === null) return;
    latest = null;
    draw();
  }

  function progress(text: string): void {
    if (!live) return;
    latest = text;
    if (Date.now() - drawnAt >= REDRAW_MS) draw();
    else pending ??= setTimeout(draw, REDRAW_MS).unref();
  }

  function warn(text: string): void {
    clear();
    stream.write(`${defuseRunnerCommands(oneLine(text))}\n`);
  }

  return { progress, warn, clear };
}
