import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { msSource } from './ms-source.mjs';
import { commitAll, packageFolder, replay } from './replay.mjs';

replay((folder) => {
  const { before, after } = msSource();
  cpSync(new URL('ms-month', import.meta.url), folder, { recursive: true });
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/index.ts'), before);
  commitAll(folder);
  writeFileSync(join(folder, 'src/index.ts'), after);
  // jest and ts-jest come from this repository's own install, so that nothing is downloaded.
  symlinkSync(join(packageFolder, 'node_modules'), join(folder, 'node_modules'), 'junction');
});
