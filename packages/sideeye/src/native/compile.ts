import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, problem } from '@skeptics/core';
import { attempt, firstOwnFolder, userId } from '../folders.js';

/** The shape of `build.json`, which lies beside the C source. */
interface Recipe {
  flags: string[];
  parts: Record<string, { folders: string[]; linux: string[]; darwin: string[] }>;
}

/** Compiles the source once for each of its versions, and returns the folder that holds the programs. */
export async function compileIntoCache(source: string, warn: (text: string) => void): Promise<string> {
  const cache = cacheFolder();
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(c|h|json)$/.test(file))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(source, file)));
  const folder = join(cache, `${process.platform}-${process.arch}-${hash.digest('hex').slice(0, 16)}`);
  if (existsSync(folder)) return folder;

  const compiler = await findCompiler();
  warn(`Compiling sideeye's native parts for this machine, once, into ${folder}`);
  const unfinished = mkdtempSync(`${folder}-`);
  try {
    await compile(compiler, source, files, unfinished);
    // Another run may have finished first. Its result is as good.
    attempt(() => renameSync(unfinished, folder));
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}

function cacheFolder(): string {
  const preferred = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sideeye');
  const folder = firstOwnFolder([preferred, join(tmpdir(), `sideeye-cache-${userId()}`)]);
  if (folder !== undefined) return folder;
  const hint = 'Set XDG_CACHE_HOME to a folder that you can write to.';
  throw problem('native-parts-broken', `Cannot make the cache folder ${preferred}.`, hint);
}

async function findCompiler(): Promise<string[]> {
  for (const command of process.env.CC ? [process.env.CC] : ['cc', 'gcc', 'clang']) {
    const [program = '', ...flags] = command.trim().split(/\s+/);
    const version = await promisify(execFile)(program, [...flags, '--version']).catch(() => null);
    if (version) return [program, ...flags];
  }
  const message =
    "sideeye's native parts do not run on this machine, and there is no C compiler to rebuild them.";
  throw problem('no-compiler', message, installHint());
}

async function compile(compiler: string[], source: string, files: string[], output: string): Promise<void> {
  const [program = '', ...ownFlags] = compiler;
  const { flags, parts } = JSON.parse(readFileSync(join(source, 'build.json'), 'utf8')) as Recipe;
  for (const [name, { folders, linux, darwin }] of Object.entries(parts)) {
    const inputs = files.filter((file) => file.endsWith('.c') && folders.includes(file.split('/')[0] ?? ''));
    const linking = process.platform === 'darwin' ? darwin : linux;
    const args = [...ownFlags, ...flags, '-o', join(output, name), ...inputs, ...linking];
    await promisify(execFile)(program, args, { cwd: source }).catch((error: unknown) => {
      const cause = /^.*error.*$/m.exec(messageOf(error))?.[0] ?? messageOf(error);
      throw problem('compile-failed', `${program} could not compile ${name}: ${cause}`, installHint());
    });
  }
}

function installHint(): string {
  return process.platform === 'darwin'
    ? 'Install the command line tools: xcode-select --install'
    : 'Install a C compiler with its headers: "apt install gcc libc6-dev", "dnf install gcc" or "apk add gcc musl-dev linux-headers". CC names another compiler.';
}
