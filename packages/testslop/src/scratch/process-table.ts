import { readdirSync, readFileSync } from 'node:fs';

// Only Linux lists processes as files. Elsewhere these find nothing, and the heap cap and process tree remain.

/** The resident megabytes of the largest process in a process group. */
export function largestProcessMb(group: number): number {
  const pages = processIds().map((pid) => {
    const stat = readProcessFile(pid, 'stat');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return Number(fields[2]) === group
      ? Number(/VmRSS:\s*(\d+)/.exec(readProcessFile(pid, 'status'))?.[1] ?? 0)
      : 0;
  });
  return Math.max(0, ...pages) / 1024;
}

/** The processes that inherited an environment variable, which finds those that left their process group. */
export function processesWith(name: string, value: string): number[] {
  return processIds().filter((pid) => readProcessFile(pid, 'environ').includes(`${name}=${value}\0`));
}

function processIds(): number[] {
  return process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [];
}

function readProcessFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
