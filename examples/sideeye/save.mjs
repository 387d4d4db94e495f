import { writeFileSync } from 'node:fs';

export function save(file, text) {
  writeFileSync(file, text);
}
