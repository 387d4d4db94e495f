// Usage: node bench/parse-only.js LOG
// Parses each line and judges nothing, to show how much of a target Node's own work takes.
import { readFileSync } from 'node:fs';

const NEWLINE = 0x0a;
const bytes = readFileSync(process.argv[2]);
for (let start = 0; start < bytes.length;) {
  const end = bytes.indexOf(NEWLINE, start);
  JSON.parse(bytes.toString('utf8', start, end));
  start = end + 1;
}
