import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { Report } from '../report/report.js';

export interface CommandContext {
  /** Aborted on Ctrl-C, SIGTERM, SIGHUP or an uncaught exception. The process waits until `run` has cleaned up. */
  signal: AbortSignal;
  /** Replaces the progress line on stderr. Does nothing without a terminal. */
  progress: (text: string) => void;
  /** Prints a lasting line on stderr. */
  warn: (text: string) => void;
  /** Where the report will be written, if to a file. A problem whose code starts with `output-` leaves it untouched. */
  outputFile: string | null;
}

/** A line of `--help`: a command and what it does. */
export type Example = [command: string, description: string];

export interface Command<Args = unknown> {
  /** In yargs' notation, such as `compare <a> <b>`. */
  usage: string;
  description: string;
  /** Also runs when no command is named. */
  isDefault?: boolean;
  examples?: Example[];
  options?(parser: Argv): Argv<Args>;
  /** False for a command that prints no report, and so takes no output flags. */
  reports?: boolean;
  /** Formats besides the five, by name. Each also gets error reports, whose `details` are empty. */
  extraFormats?: Record<string, (report: Report) => Promise<string>>;
  /** Makes `--json FILE` short for `--format json --output FILE`. */
  jsonTakesPath?: boolean;
  /** Returns the report to print, or an exit code after printing something else. Throw a `problem` on bad input. */
  run(args: ArgumentsCamelCase<Args>, context: CommandContext): Promise<Report | number>;
}

/** Infers the type of `run`'s arguments from `options`. */
export function defineCommand<Args>(command: Command<Args>): Command {
  return command;
}
