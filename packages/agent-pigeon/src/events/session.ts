import { basename } from 'node:path';
import { plural, problem } from '@skeptics/core';
import type { CustomCheck } from '../checks/check.js';
import { readRecords } from '../logs/read-records.js';
import type { Log, LogReader, LogRole, Provider, SessionFacts } from '../providers/provider.js';
import type { SessionEvent } from './event.js';
import { Recorder } from './recorder.js';

/** One session with its subagents, as plain data. */
export interface Session extends SessionFacts {
  provider: Pick<Provider, 'name' | 'title'>;
  path: string;
  subagentFiles: string[];
  startedAt: number | null;
  endedAt: number | null;
  /** In the order of their calls. */
  events: SessionEvent[];
  /** What the session that it continues had done by then. */
  inherited: SessionEvent[];
  unreadableLines: number;
  /** The first few of them. */
  damage: { file: string; line: number }[];
}

export interface LoadOptions {
  custom: CustomCheck[];
  signal?: AbortSignal;
}

const CITED_DAMAGE = 20;
/** A log that was opened and never used holds a few lines of bookkeeping. */
const MAX_RECORDS_OF_EMPTY_LOG = 8;

export async function loadSession(provider: Provider, path: string, options: LoadOptions): Promise<Session> {
  const recorder = new Recorder(options.custom);
  const session: Session = {
    provider: { name: provider.name, title: provider.title },
    path,
    id: '',
    directory: null,
    continues: false,
    closing: null,

    subagentFiles: [],
    startedAt: null,
    endedAt: null,
    events: [],
    inherited: [],
    unreadableLines: 0,
    damage: [],
  };

  async function readLog(file: string, role: LogRole, makeReader: (log: Log) => LogReader): Promise<void> {
    const counts = { records: 0, understood: 0, unreadable: 0 };
    const log = logOf(session, recorder, file, role);
    const reader = makeReader(log);
    const brokeOffAt = await readRecords(
      file,
      {
        shortcut: reader.shortcut?.bind(reader),
        record(fields, line) {
          counts.records++;
          if (reader.record(fields, line)) counts.understood++;
        },
        unreadable(line) {
          counts.unreadable++;
          if (role !== 'inherited' && session.unreadableLines++ < CITED_DAMAGE)
            session.damage.push({ file, line });
        },
      },
      options.signal,
    );
    reader.end();
    if (brokeOffAt !== null) recorder.gap(log.placeAt(brokeOffAt, null), 'cut-archive');
    if (role === 'main' && counts.understood === 0)
      throw notUnderstood(file, provider, counts.records, counts.unreadable);
    if (role === 'subagent') session.subagentFiles.push(file);
    if (role === 'inherited') session.inherited = recorder.take();
    else session.events = mergeByTime(session.events, recorder.take());
  }

  await provider.read(path, { recorder, facts: session, readLog });
  session.events = mergeByTime(session.events, recorder.take());
  session.id ||= basename(path).replace(/\..*/, '');
  return session;
}

function logOf(session: Session, recorder: Recorder, file: string, role: LogRole): Log {
  return {
    path: file,
    role,

    placeAt(line, time) {
      if (time !== null && role !== 'inherited') {
        session.startedAt = Math.min(session.startedAt ?? time, time);
        session.endedAt = Math.max(session.endedAt ?? time, time);
      }
      return { file, line, time, order: undefined, subagent: role === 'subagent' };
    },
    disown() {
      session.inherited = recorder.take();
      session.startedAt = session.endedAt = null;
    },
  };
}

/** Keeps each list's own order, since clocks can step back within a file. */
function mergeByTime(first: SessionEvent[], second: SessionEvent[]): SessionEvent[] {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const merged: SessionEvent[] = [];
  let index = 0;
  for (const event of second) {
    const time = event.place.time ?? Infinity;
    for (let next = first[index]; next && (next.place.time ?? 0) <= time; next = first[++index])
      merged.push(next);
    merged.push(event);
  }
  return merged.concat(first.slice(index));
}

function notUnderstood(file: string, { title }: Provider, records: number, unreadable: number): Error {
  if (unreadable === 0 && records <= MAX_RECORDS_OF_EMPTY_LOG) {
    return problem(
      'empty-log',
      `${file} holds no message or call that is understood as ${title}'s.`,
      'Choose another session. If this one is in use, wait for its first message.',
    );
  }
  return problem(
    'log-not-understood',
    `${file} has ${plural(records, 'record')} and ${plural(unreadable, 'unreadable line')}, and none is understood as a message or call of ${title}.`,
    'The client may have changed its format: upgrade agent-pigeon, or name another session.',
  );
}
