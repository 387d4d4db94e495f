/** Strongest first. */
export const CHECK_KINDS = ['test', 'typecheck', 'build', 'lint'] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];

export type Outcome = 'pass' | 'fail' | 'interrupted' | 'unknown';

/** What a check covers, as far as its command line tells. */
export interface CheckScope {
  /** Null for a tool such as make, which serves any language. */
  ecosystem: string | null;
  /** Null for a script whose runner the log does not show. */
  runner: string | null;
  /** A named part of the kind, such as `unit` in `test:unit`. */
  part: string | null;
  /** The command that a package script stands for, where the log shows it. */
  expansion: string | null;
  directory: string;
  /** Files, folders and packages. None means all. */
  targets: string[];
  /** Options that select some of the tests. */
  filters: string[];
  /** A build that also runs the tests, as Maven's and Gradle's do. */
  runsTests?: boolean;
}

export interface RecognizedCheck {
  /** Strongest first. Only a line such as `make lint test` has several. */
  kinds: [CheckKind, ...CheckKind[]];
  /** The package script that it runs. */
  script: string | null;
  scope: CheckScope;
}

/** A check of the project's own. */
export interface CustomCheck {
  pattern: RegExp;
  kind: CheckKind;
}
