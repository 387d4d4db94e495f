import type { Call } from './trace.js';
import type { Signatures } from '../values/shape.js';
import type { Value } from '../values/value.js';
import type { Outcome } from '../values/outcome.js';
import type { Script } from '../values/script.js';

/** What a function's code shows of one parameter. */
export interface Parameter {
  /** The properties that it reads. */
  keys: string[];
  /** It calls a method that only a list, or only a text, has. */
  uses: 'list' | 'text' | null;
}

/** What can be read from the changed file's source. */
export interface ModuleFacts {
  isCommonJs: boolean;
  /** The name to use for the default export. */
  name: string;
  /** The declared name of each function, by the offset of its body. */
  functionNames: Record<number, string>;
  /** The parameters of each function, by the same offset. */
  parameters: Record<number, Parameter[]>;
  /** Members declared private or protected. */
  privateNames: string[];
  propertyNames: string[];
  numbers: number[];
  strings: string[];
}

export interface Target {
  id: number;
  /** The file that holds this twin. */
  file: string;
  anchor: number | null;
  /** The functions that the edit lies in. */
  functions: number[];
  range: [number, number];
  /** The comparison whose boundary the edit moves, by the offset of its right side. */
  comparison: number | null;
  /** Where the edit stands in a branch of an expression, the outcomes of conditions that lead there. */
  branch: string[];
  /** Whether leaving an input out is a fair way to reach the edit. */
  omitsInputs: boolean;
  hints: string[];
  /** The properties, words and numbers that feed the edit, the nearest first. */
  nearest: Pick<ModuleFacts, 'propertyNames' | 'numbers' | 'strings'>;
  /** For a property, the values that the code checks it against. */
  expected: Record<string, (string | number)[]>;
  /** Values of other kinds than the tests pass, which the edited check is there for. */
  guarded: Value[];
  /** Seeds the random choices, so that they do not depend on the other targets. */
  seed: string;
}

export interface SearchJob {
  task: 'search';
  targets: Target[];
  sessions: Call[][];
  histories: Call[][];
  signatures: Signatures;
  /** Stop after the first witness that no call of the tests would have shown. */
  stopsAtFirst: boolean;
}

export interface VerifyJob {
  task: 'verify';
  call: string;
  bindings: Record<string, string>;
}

export type Job = (SearchJob | VerifyJob) & {
  /** The file that holds the version to start from. */
  file: string;
  /** The path of the changed file in the copy. */
  location: string;
  facts: ModuleFacts;
  /** Where events go, one JSON text a line. A blank line is a sign of life. */
  events: string;
  /** The one folder that code under test may write to. */
  writable: string;
};

export interface CallsFound {
  script: Script | null;
  /** A call that the tests make gives another result on the twin, so they probably kill it. */
  isSeenByTests: boolean;
  /** Some call ran the edited code. Without one, finding no witness says nothing. */
  isExercised: boolean;
  /** False if the edit moves a boundary that no call came near. */
  isBoundaryReached: boolean;
  /** Time ran out on the way to the edit's own boundary. */
  isCut: boolean;
  /** The calls drew random numbers. */
  usesChance: boolean;
  /** The calls that might reach the edit all failed here, so the project's runner may do better. */
  needsRunner: boolean;
}

export interface Verified {
  outcome: Outcome;
  /** The result as a person reads it. */
  printed: string;
  isError: boolean;
  /** The engine threw it, not the code. */
  isCrash: boolean;
}

export type ProbeEvent =
  | { event: 'loaded' | 'ready' | 'finished' }
  | { event: 'unloadable'; why: string }
  /** `found` is null where the edited file does not load. */
  | { event: 'searched'; id: number; found: CallsFound | null }
  | ({ event: 'verified' } & Verified);
