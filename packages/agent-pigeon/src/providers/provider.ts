import type { Place } from '../events/event.js';
import type { Recorder } from '../events/recorder.js';
import type { Fields } from '../logs/json.js';
import type { Shortcut } from '../logs/read-records.js';

export type ProviderName = 'claude' | 'codex' | 'gemini';

/** All that is specific to one client. */
export interface Provider {
  name: ProviderName;
  title: string;
  /** Where the client keeps its history. */
  roots(home: string, env: NodeJS.ProcessEnv): string[];
  /** The logs under a root. It must be quick, so it goes by names and opens no file that it can avoid. */
  list(root: string): ListedLog[];
  /** Whether only this client writes such a record. */
  recognizes(record: Fields): boolean;
  /** What the start of a log says. */
  head(path: string): Promise<LogHead>;
  /** False if a log's name rules out that it belongs to a project in, or above, the folder. */
  mayBelongTo?(folder: string): (path: string) => boolean;
  /** Reads one session. `readLog` streams a file through a reader; call it for the main log first. */
  read(path: string, reading: SessionReading): Promise<void>;
}

export interface ListedLog {
  path: string;
  id: string;
}

export interface LogHead {
  directory: string | null;
  /** A subagent's log is part of its parent's session. */
  isSubagent: boolean;
  startedAt?: number | null;
}

export interface SessionReading {
  recorder: Recorder;
  /** Filled in by the provider. */
  facts: SessionFacts;
  /** `inherited` is history that another session made, and counts. */
  readLog(path: string, role: LogRole, makeReader: (log: Log) => LogReader): Promise<void>;
}

export type LogRole = 'main' | 'subagent' | 'inherited';

export interface SessionFacts {
  id: string;
  directory: string | null;
  /** It continues an earlier session: that one's id, or true if the log does not give it. */
  continues: string | boolean;
  /** The agent's last words, if no call followed them. */
  closing: { text: string; place: Place } | null;
}

/** The file being read. */
export interface Log {
  path: string;
  role: LogRole;
  /** The place of a record of the session's own. It also stretches the session's span. */
  placeAt(line: number, time: number | null): Place;
  /** Moves all events so far to the inherited history, and restarts the span. */
  disown(): void;
}

export interface LogReader {
  shortcut?: Shortcut;
  /** Returns whether the record was a message, a call or a result in a form that the reader knows. */
  record(fields: Fields, line: number): boolean;
  /** Settles the calls that have no result. */
  end(): void;
}
