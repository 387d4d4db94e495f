import { closeSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../test/fixtures', import.meta.url));
const ID =
  /\b(?:toolu|msg|req|call|fc|fco|ctc|ctco|resp)_[\da-f-]{16,}|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const MINUTE = 60_000;

/** A recorded session, to be written again and again with fresh ids and later times. */
export function template(scenario) {
  const { client, sessions } = JSON.parse(readFileSync(join(FIXTURES, scenario, 'truth.json'), 'utf8'));
  const [{ id, file, totals }] = sessions;
  const lines = readFileSync(join(FIXTURES, scenario, file), 'utf8').split(/(?<=\n)/);
  const header = client === 'codex' ? lines.shift() : '';
  return { client, id, file, totals, header, body: lines.join('') };
}

/** Writes one log of at least `bytes` into `home`, and returns how often the session is repeated in it. */
export function writeLongLog(source, home, bytes) {
  const descriptor = create(join(home, source.file));
  let written = writeSync(descriptor, source.header);
  let copies = 0;
  while (written < bytes) written += writeSync(descriptor, refresh(source.body, copies++, source.id));
  closeSync(descriptor);
  return copies;
}

/** Writes `count` sessions into `home`, all of the project in `directory`. */
export function writeHistory(source, home, count, directory) {
  const slug = directory.replace(/[^a-z0-9]/gi, '-');
  const text = (source.header + source.body).replaceAll('/home/dev/shop', directory.replaceAll('\\', '/'));
  for (let copy = 0; copy < count; copy++) {
    const file = source.file.replace(source.id, freshId(source.id, copy)).replace('-home-dev-shop', slug);
    const descriptor = create(join(home, file));
    writeSync(descriptor, refresh(text, copy, null));
    closeSync(descriptor);
  }
}

function refresh(text, copy, keptId) {
  const later = (time) => new Date(Date.parse(time) + copy * MINUTE).toISOString();
  return text
    .replace(ID, (id) => (id === keptId ? id : freshId(id, copy)))
    .replace(TIME, later)
    .replace(/(?<=_at_ms":)\d+/g, (time) => Number(time) + copy * MINUTE);
}

function freshId(id, copy) {
  return id.slice(0, -6) + copy.toString(16).padStart(6, '0');
}

function create(path) {
  mkdirSync(dirname(path), { recursive: true });
  return openSync(path, 'w');
}
