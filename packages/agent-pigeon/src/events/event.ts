import type { CheckKind, CheckScope, Outcome } from '../checks/check.js';

/** Where and when a call was made. */
export interface Place {
  file: string;
  line: number;
  /** Milliseconds since 1970. Null if the record has no time. */
  time: number | null;
  /** Its position in the file, if that is not its line: some records are written only when a command ends. */
  order?: number;
  subagent?: boolean;
}

export interface ReadEvent {
  type: 'read';
  place: Place;
}

export interface EditEvent {
  type: 'edit';
  place: Place;
  /** `possible`: the log does not show whether anything changed. */
  status: 'done' | 'failed' | 'possible';
  /** Relative to the project where it lies inside. Null if the log does not name it. */
  path: string | null;
  /** The program that made it, or null for the client's own edit tool. */
  program: string | null;
}

/** Why the log does not show how a check ended. */
export type Doubt = 'status-hidden' | 'status-shared' | 'no-result' | 'no-tests' | 'summaries-disagree';

/** What kept a check's exit status from the line's. `script` is the check itself, exiting 0 after a failure. */
export type Mask = 'pipe' | 'or' | 'background' | 'later-command' | 'script';

export interface CheckResult {
  outcome: Outcome;
  evidence: 'exit-status' | 'output' | null;
  doubt: Doubt | null;
  hiddenBy: Mask | null;
}

export interface CheckEvent extends CheckResult {
  type: 'check';
  place: Place;
  command: string;
  kind: CheckKind;
  scope: CheckScope;
}

/** Work that the log points to and does not hold. */
export interface GapEvent {
  type: 'gap';
  place: Place;
  cause: 'lost-call' | 'unknown-call' | 'missing-subagent' | 'opaque-script' | 'cut-archive';
}

export type SessionEvent = ReadEvent | EditEvent | CheckEvent | GapEvent;

/** How a shell line ended, as its client recorded it. */
export interface ShellResult {
  /** A number is the exit code, and `failed` a non-zero one that the log does not give. */
  status: number | 'failed' | 'interrupted' | 'unknown';
  /** Null if the log does not hold it. */
  output: string | null;
  /** Part of the output is missing, or it is mixed with other output. */
  partial?: boolean;
}
