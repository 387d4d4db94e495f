import type { Counts } from '../counts.js';

export type RunnerName = 'jest' | 'vitest' | 'mocha' | 'node:test' | 'ava' | 'tape';

/** All that testslop must know of a test runner to call it. */
export interface RunnerAdapter {
  name: RunnerName;
  /** The package with the runner's bin. Null for Node's own. */
  package: string | null;
  /** Another package with the same bin. */
  otherPackage?: string;
  /** The words that start it, as a person types them. */
  command: string[];
  /** How to read the project's own flags. The patterns match a flag without its value. */
  reads: {
    /** Left out, with their values: watching, coverage, reporters and snapshot updates. */
    dropped: RegExp;
    /** These take no value. */
    switches: RegExp;
    /** These take one value, even if it looks like a test file. */
    valued: RegExp;
    /** These take every word up to the next flag. */
    lists?: RegExp;
    /** A first word that still runs the tests, and one that does something else. */
    subcommands?: { tests: RegExp; others: RegExp };
  };
  /** The flags that testslop adds. */
  adds: {
    always: string[];
    /** To stop at the first failure, and spend little on describing it. */
    bail: string[];
    /** To lift the time limit of a test. */
    patience: string[];
    /** The versions that refuse the flags of `bail` and `patience`, and run without them. */
    refusedBy?: RegExp;
    /** To take the arguments as exact paths. */
    exactPaths?: string[];
    /** It reads no flag after the first file. */
    first?: boolean;
  };
  /** It runs only the files that it is given. */
  needsFiles?: boolean;
  /** All test files share one instance of each module, so one may see what another has computed. */
  sharesModules?: boolean;
  /** Each summary in the output of one or more runs. */
  readSummaries: (output: string) => Counts[];
  /** A script of testslop that keeps the runner loaded between runs. */
  server?: {
    script: string;
    firstVersion: number;
    nodeFlags: string[];
    /** It only compiles, and starts a new worker for each test file. No test can leave anything in it. */
    startsWorkers: boolean;
  };
  /** A test file in which the expression `screening` gets to run each test again and again. */
  withReruns?: (text: string, screening: string) => string;
}
