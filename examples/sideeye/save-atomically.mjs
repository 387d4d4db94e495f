import { renameSync, writeFileSync } from 'node:fs';

export function save(file, text) {
  writeFileSync(`${file}.tmp`, text, { flush: true });
  renameSync(`${file}.tmp`, file);
}
