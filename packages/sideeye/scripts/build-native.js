// Copies the C source into native/ and compiles it there. Both ship in the package.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const native = fileURLToPath(new URL('../native', import.meta.url));
const source = join(native, 'src');

rmSync(source, { recursive: true, force: true });
cpSync(fileURLToPath(new URL('../../../shim-c', import.meta.url)), source, { recursive: true });
mkdirSync(join(native, 'bin'), { recursive: true });

const { flags, parts } = JSON.parse(readFileSync(join(source, 'build.json'), 'utf8'));

async function compile([name, part]) {
  const [compiler, ...compilerFlags] = (process.env.CC || 'cc').trim().split(/\s+/);
  const files = part.folders.flatMap((folder) =>
    readdirSync(join(source, folder))
      .filter((file) => file.endsWith('.c'))
      .map((file) => join(folder, file)),
  );
  // By way of a rename, since the old program may be running.
  const output = join(native, 'bin', name);
  const args = [...compilerFlags, ...flags, '-Werror', '-o', `${output}.new`, ...files];
  await promisify(execFile)(compiler, [...args, ...part[process.platform]], { cwd: source });
  renameSync(`${output}.new`, output);
}

if (process.platform === 'linux' || process.platform === 'darwin') {
  await Promise.all(Object.entries(parts).map(compile)).catch((error) => {
    console.error(
      error.code === 'ENOENT' ? 'sideeye needs a C compiler: install gcc or clang.' : error.message,
    );
    process.exitCode = 1;
  });
} else {
  console.log(`sideeye runs on Linux and macOS. Its native parts are not built on ${process.platform}.`);
}
