import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, replay } from './replay.mjs';

const project = new URL('quantity', import.meta.url);

// The commit accepts any quantity. The uncommitted change adds the check.
replay((folder) => {
  cpSync(project, folder, { recursive: true });
  writeFileSync(
    join(folder, 'src/quantity.js'),
    'export function isValidQuantity(quantity) {\n  return true;\n}\n',
  );
  commitAll(folder);
  cpSync(project, folder, { recursive: true });
});
