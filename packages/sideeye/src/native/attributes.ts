import { spawnSync } from 'node:child_process';

const NANOSECONDS = 1_000_000_000n;

/** What Node cannot set. A null field is left alone. */
export interface Attributes {
  path: Buffer;
  xattrs: string | null;
  times: { atimeNs: bigint; mtimeNs: bigint } | null;
}

/** The same attributes in any order give the same text. */
export function sortXattrs(text: string): string {
  return text
    .split(/(?<=,)/)
    .sort()
    .join('');
}

/** The extended attributes of each file, as opaque text. */
export function readXattrs(supervisor: string, paths: Buffer[]): string[] {
  if (paths.length === 0) return [];
  const lines = ask(supervisor, 'read-attributes', paths).split('\n');
  const unreadable = paths[lines.indexOf('?')];
  if (unreadable) throw new Error(`cannot read the extended attributes of ${unreadable.toString()}`);
  return lines.map(sortXattrs);
}

export function writeAttributes(supervisor: string, files: Attributes[]): void {
  if (files.length === 0) return;
  const fields = files.flatMap(({ path, xattrs, times }) => [
    path,
    Buffer.from(xattrs ?? '-'),
    Buffer.from(times ? `${timespec(times.atimeNs)} ${timespec(times.mtimeNs)}` : '-'),
  ]);
  ask(supervisor, 'write-attributes', fields);
}

function timespec(time: bigint): string {
  const nanoseconds = ((time % NANOSECONDS) + NANOSECONDS) % NANOSECONDS;
  return `${(time - nanoseconds) / NANOSECONDS} ${nanoseconds}`;
}

function ask(supervisor: string, mode: string, fields: Buffer[]): string {
  const end = Buffer.of(0);
  const input = Buffer.concat(fields.flatMap((field) => [field, end]));
  for (;;) {
    const { status, signal, stdout, error } = spawnSync(supervisor, [mode], { input, maxBuffer: Infinity });
    // Ctrl-C reaches the helper too, and must not cut a restore short.
    if (signal === 'SIGINT' || signal === 'SIGTERM' || signal === 'SIGHUP') continue;
    if (status === 0) return stdout.toString();
    throw error ?? new Error(stdout.toString().split('\n')[0] || `${mode} failed`);
  }
}
