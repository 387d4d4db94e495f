import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe } from '@jest/globals';
import { expectValidReport, runBin, runReport, scratchDir, startBin } from '../../../test/support/index.js';
import { explore } from '../src/index.js';

export const packageDir = fileURLToPath(new URL('..', import.meta.url));
export const fixtures = join(packageDir, 'test', 'fixtures');

export const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;
export const describeOnPosix = process.platform === 'win32' ? describe.skip : describe;

const temporary = scratchDir();
// Commands started by the tests inherit these too, so no test touches the user's backups or cases.
process.env.SIDEEYE_BACKUP_DIR = join(temporary, 'backups');
process.env.TMPDIR = temporary;

export const sideeye = (args, options?) => runBin('sideeye', args, options);
export const startSideeye = (args, options?) => startBin('sideeye', args, options);

export async function reportOf(args, options?) {
  return (await runReport('sideeye', args, options)).report;
}

/** Explores `state/` of a project through the library, which is much quicker than starting the bin. */
export async function exploreIn(cwd, options) {
  const report = await explore({ cwd, state: 'state', work: join(temporary, 'work'), ...options });
  expectValidReport(report);
  return report;
}

/** The verdict with its cause, such as "fail torn" or "inconclusive timeout". */
export function outcomeOf({ verdict, reason, details }) {
  return [verdict, details.earliest?.invariant ?? reason?.code].filter(Boolean).join(' ');
}

const compiled = new Map();

/** The path of a compiled fixture. */
export function program(name, ...flags) {
  const output = join(temporary, [name, ...flags].join(''));
  if (!compiled.has(output)) {
    compiled.set(
      output,
      execFileSync('cc', ['-pthread', ...flags, '-o', output, join(fixtures, `${name}.c`)]),
    );
  }
  return output;
}

export function sh(cwd, script) {
  return execFileSync('sh', ['-ec', script], { cwd, encoding: 'utf8' });
}

/** What a folder holds, read without any of sideeye's code. */
export function snapshot(root, { times = true } = {}) {
  const firstNames = new Map();
  function visit(file, name) {
    const status = lstatSync(file, { bigint: true, throwIfNoEntry: false });
    if (!status) return [];
    if (!firstNames.has(status.ino)) firstNames.set(status.ino, name);
    const bytes = status.isFile() ? createHash('md5').update(readFileSync(file)).digest('hex') : '';
    const target = status.isSymbolicLink() ? readlinkSync(file) : '';
    const facts = [status.mode.toString(8), status.uid, bytes, target, firstNames.get(status.ino)];
    const names = status.isDirectory() ? readdirSync(file, 'latin1').sort() : [];
    return [
      [name, ...facts, times ? status.mtimeNs : ''].join(' '),
      ...names.flatMap((child) =>
        visit(Buffer.concat([file, Buffer.from(`/${child}`, 'latin1')]), `${name}/${child}`),
      ),
    ];
  }
  return visit(Buffer.from(root), '.');
}

/** A zombie has ended, though it still has an id. */
export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
