import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from './replay.mjs';

/** The TypeScript of the npm package ms, from its source map, without and with the change that added months. */
export function msSource() {
  const sourceMap = join(packageFolder, 'node_modules', 'ms-month', 'dist', 'index.js.map');
  const [after] = JSON.parse(readFileSync(sourceMap, 'utf8')).sourcesContent;
  const before = after
    .replace(/^(const mo = |type Months = | {2}\| Months).*\n/gm, '')
    .replace('months?|mo|', '')
    .replace(/ {4}case 'months':[^]*?return n \* mo;\n/, '')
    .replace(/ {2}if \(msAbs >= (y|mo)\) \{\n.*\n {2}\}\n/g, '');
  return { before, after };
}
