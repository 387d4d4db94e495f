import { spawn } from 'node:child_process';
import { problem } from '@skeptics/core';
import type { Observer } from '../options/endpoint.js';
import { formatPath } from '../options/json-path.js';
import { forTheWire } from './build-request.js';
import { decodeBody } from './decode-body.js';
import { forShowing } from './fields.js';
import { readAnswerJson, valueAt } from './json.js';
import type { Session } from './session.js';

const MAX_OUTPUT_LENGTH = 64 * 1024;

/** Asks the observer for its count. Throws a problem if it has none to give. */
export function readCount(observer: Observer, session: Session): Promise<number> {
  return 'url' in observer ? countFromUrl(observer, session) : countFromCommand(observer.command, session);
}

async function countFromUrl(
  { url, headers, steps }: Extract<Observer, { url: URL }>,
  { client, endpoint, redact }: Session,
): Promise<number> {
  const exchange = await client.send(forTheWire({ url, method: 'GET', headers, body: Buffer.alloc(0) }));
  if ('loss' in exchange)
    throw failed(`got no usable answer: ${redact(exchange.loss.message)}`, exchange.loss.hint);
  const { status, headers: answered, body } = exchange.response;
  const decoded = decodeBody(body, answered.get('content-encoding') ?? '', endpoint.maxBodyBytes);
  if ('loss' in decoded) throw failed(`got no usable answer: ${decoded.loss.message}`, decoded.loss.hint);
  const text = decoded.bytes.toString().trim();
  if (status >= 300) {
    throw failed(
      `got ${status} ${forShowing(text, redact)}`.trim(),
      'Check --observe-url, and give its credential with --observe-header.',
    );
  }
  const reading = readAnswerJson(text);
  const value = 'json' in reading ? valueAt(reading.json, steps) : undefined;
  const written = typeof value === 'number' ? String(value) : value;
  const count = Array.isArray(value) ? value.length : typeof written === 'string' ? countIn(written) : null;
  if (count !== null) return count;
  throw failed(
    `found no count at ${formatPath(steps)} in ${forShowing(text, redact) || 'an empty body'}`,
    'Point --observe-path at a number or a list.',
  );
}

async function countFromCommand(command: string, session: Session): Promise<number> {
  const { stdout, stderr, fault } = await runInShell(command, session);
  session.signal.throwIfAborted();
  const said = forShowing(stderr, session.redact);
  if (fault) throw failed(`command ${fault}${said && `: ${said}`}`, 'Run the command by itself to see why.');
  // A client may print a heading, a file name or "(1 row)" around the number.
  const counts = stdout
    .replace('(1 row)', '')
    .split(/[\s"|:={}()]+/)
    .flatMap((word) => countIn(word) ?? []);
  if (counts.length === 1) return counts[0] as number;
  throw failed(
    `command printed "${forShowing(stdout, session.redact)}", which is not one count`,
    'Make it print one number.',
  );
}

function countIn(text: string): number | null {
  const count = /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
  return Math.abs(count) <= Number.MAX_SAFE_INTEGER ? count : null;
}

function runInShell(
  command: string,
  { endpoint, signal }: Session,
): Promise<{ stdout: string; stderr: string; fault: string | null }> {
  // In a group of its own, so that a timeout also ends what the shell started.
  const ownGroup = process.platform !== 'win32';
  const child = spawn(command, {
    shell: true,
    detached: ownGroup,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  const output = { stdout: '', stderr: '' };
  return new Promise((resolve) => {
    function finish(fault: string | null): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', onAbort);
      resolve({ ...output, fault });
    }
    function stop(fault: string): void {
      try {
        if (ownGroup && child.pid) process.kill(-child.pid, 'SIGKILL');
        else child.kill();
      } catch {
        // It has ended by itself.
      }
      child.stdout.destroy();
      child.stderr.destroy();
      finish(fault);
    }
    const onAbort = (): void => stop('was interrupted');
    const timer = setTimeout(() => stop(`timed out after ${endpoint.timeoutMs} ms`), endpoint.timeoutMs);
    signal.addEventListener('abort', onAbort);
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text;
        if (output[name].length > MAX_OUTPUT_LENGTH) stop('printed far more than a count');
      });
    }
    child.on('error', () => finish('could not be started'));
    child.on('close', (status, killedBy) =>
      finish(status === 0 ? null : `exited with ${status ?? killedBy}`),
    );
  });
}

function failed(what: string, hint: string): Error {
  return problem('observer-failed', `The observer ${what}.`, hint);
}
