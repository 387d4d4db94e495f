import { mkdir, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Replaces a file so that a crash leaves the old content or the new. Creates missing folders and keeps the mode. */
export async function writeFileAtomic(path: string, content: string | Uint8Array): Promise<void> {
  const existing = await stat(path).catch(() => null);
  // A rename would replace a device or a pipe, such as /dev/null, with a plain file.
  if (existing && !existing.isFile()) return writeFile(path, content);

  const target = existing ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const file = await open(temporary, 'wx');
  try {
    try {
      if (existing) await file.chmod(existing.mode);
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
