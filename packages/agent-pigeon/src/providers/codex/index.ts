import { basename, dirname, join } from 'node:path';
import { gapCall } from '../../calls/call.js';
import { fieldsOf, parseFields, textOf, timeOf, type Fields } from '../../logs/json.js';
import { filesUnder, peekRecords, peekText } from '../../logs/peek.js';
import type { ListedLog, LogHead, LogRole, Provider, SessionReading } from '../provider.js';
import { bareFolderOf, isBareHeader } from './bare-records.js';
import type { Shared } from './reader.js';

const ROLLOUT = /^rollout-.*\.jsonl(?:\.zst)?$/;
const THREAD_ID = /([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.jsonl/;

export const codex: Provider<'codex'> = {
  name: 'codex',
  title: 'Codex',
  defaultHistory: '$CODEX_HOME or ~/.codex',
  hook: {
    event: 'Stop',
    projectFolder: '.codex',
    file: 'hooks.json',
    timeout: 30,
    nextStep: 'Codex skips a new or changed hook until you trust it. Start Codex and enter /hooks.',
  },
  roots: (home, env) => [env.CODEX_HOME || join(home, '.codex')],
  list: rolloutsUnder,
  recognizes: (record) =>
    (['session_meta', 'response_item', 'event_msg'].includes(textOf(record.type)) &&
      record.payload !== undefined) ||
    isBareHeader(record),
  head: ({ path }) => headOf(path),

  async read({ path }, reading) {
    // It brings a JavaScript parser, which no other client needs.
    const { CodexReader } = await import('./reader.js');
    const shared: Shared = { seen: new Set(), children: new Map(), spawns: false, base: null };
    const read = (file: string, role: LogRole, until?: number): Promise<void> =>
      reading.readLog(file, role, (log) => new CodexReader(log, reading, shared, until));
    await read(path, 'main');
    const { base } = shared;
    if (!shared.spawns && !base) return;

    const others = neighboursOf(path).filter((log) => log.id !== reading.facts.id && log.path !== path);
    await readSubagents(others, reading, shared, (file) => read(file, 'subagent'));
    const origin = others.find(({ id }) => id === base?.id);
    if (origin) await read(origin.path, 'inherited', base?.endOrdinal);
  },
};

async function readSubagents(
  others: ListedLog[],
  reading: SessionReading,
  shared: Shared,
  read: (file: string) => Promise<void>,
): Promise<void> {
  const { facts } = reading;
  const family = new Set([facts.id]);
  // Thread ids start with their time, so a parent sorts before its subagents.
  const later = others.filter(({ id }) => shared.spawns && (id > facts.id || shared.children.has(id)));
  for (const { id, path } of later.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    if (!shared.children.has(id) && !family.has((await headOf(path).catch(() => null))?.parent ?? '-'))
      continue;
    family.add(id);
    await read(path);
  }
  for (const [id, place] of shared.children)
    if (!family.has(id)) reading.emit(gapCall(place, 'missing-subagent'));
}

function rolloutsUnder(root: string, depth = 4): ListedLog[] {
  const inHome = ['sessions', 'archived_sessions'].flatMap((name) =>
    depth > 0 ? filesUnder(join(root, name), ROLLOUT, 3) : [],
  );
  const byId = new Map<string, string>();
  for (const path of inHome.length > 0 ? inHome : filesUnder(root, ROLLOUT, depth)) {
    const id = THREAD_ID.exec(basename(path))?.[1] ?? basename(path);
    // While a log is being compressed both copies exist, and the plain one is complete.
    if (byId.get(id)?.endsWith('.zst') ?? true) byId.set(id, path);
  }
  return Array.from(byId, ([id, path]) => ({ id, path }));
}

/** The logs of the history that a file lies in, or else of its folder. */
function neighboursOf(path: string): ListedLog[] {
  const root = /^(.*)[\\/](?:sessions(?:[\\/]\d+){3}|archived_sessions)$/.exec(dirname(path))?.[1];
  return root === undefined ? rolloutsUnder(dirname(path), 0) : rolloutsUnder(root);
}

async function metaOf(path: string): Promise<Fields> {
  const first = await peekRecords(path, (record) =>
    record.type === 'session_meta' || isBareHeader(record) ? record : undefined,
  );
  if (!first || !isBareHeader(first)) return fieldsOf(first?.payload);
  return { timestamp: first.timestamp, cwd: await peekRecords(path, bareFolderOf) };
}

async function headOf(path: string): Promise<LogHead & { parent: string }> {
  // The first line can be long, but what matters here comes before the instructions that fill it.
  const start = peekText(path, 1536);
  const cut = start.search(/,"(?:base_instructions|model_provider)":/);
  const quick = cut < 0 ? null : fieldsOf(parseFields(`${start.slice(0, cut)}}}`)?.payload);
  const meta = quick?.cwd !== undefined && quick.source !== undefined ? quick : await metaOf(path);
  const { subagent } = fieldsOf(meta.source);
  const parent = textOf(meta.parent_thread_id ?? fieldsOf(fieldsOf(subagent).thread_spawn).parent_thread_id);
  return {
    directory: textOf(meta.cwd) || null,
    isSubagent: parent !== '' || subagent !== undefined,
    startedAt: timeOf(meta.timestamp),
    parent,
  };
}
