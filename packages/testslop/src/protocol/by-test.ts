// What the search by tests and its guest, inside the project's test process, tell each other.
import type { Value } from '../values/value.js';

export type Primitive = string | number | boolean | null;

/** A value that a trial gives. One that JSON cannot hold is made anew each time. */
export type Given =
  | Primitive
  | { made: 'undefined' | 'list' | 'filled' | 'object' | 'function' | 'date' | 'error' | 'nan' }
  | { made: 'item'; value: Primitive }
  | { made: 'entry'; key: string; value: Primitive };

/** What a function that the code calls might give. */
export interface Answer {
  callee: string;
  value: Primitive;
  isAwaited: boolean;
}

/** A key of the keyboard. It has its number only for code that reads one. */
export interface Key {
  key: string;
  keyCode?: number;
}

/** Something that a user does on the page, once the test has ended. */
export interface Action {
  /** As Testing Library's `fireEvent` names it, or `unmount` for leaving the page. */
  event: string;
  /** The text that is typed. */
  text?: string;
  pressed?: Key;
  selector: string;
  index: number;
  /** The query of Testing Library that finds only this element, such as `getByText('Save')`. */
  query: string | null;
  /** The variable that holds the wrapper of Vue Test Utils. Null on a page of Testing Library. */
  wrapper: string | null;
  /** In the first version of that library, `findAll` gives no array, and `unmount` is called `destroy`. */
  isFirstVersion: boolean;
}

/** One departure from a test as it is written. `input` is an index into `TestJob.inputs`. */
export type Change =
  | { kind: 'set'; input: number; value: Given }
  | { kind: 'omit'; input: number }
  | { kind: 'resize'; input: number; length: number }
  | { kind: 'add'; input: number; key: string; value: Given }
  /** A copy of an imported object, with another value for one key. */
  | { kind: 'override'; input: number; key: string; value: Given }
  /** A call gets one more argument. */
  | { kind: 'append'; input: number; value: Given }
  /** An address gets one more parameter. With `isFirst`, it has none as it is written. */
  | { kind: 'query'; input: number; key: string; value: string; isFirst: boolean }
  /** A request of supertest gets one more header. */
  | { kind: 'header'; input: number; key: string; value: string }
  /** A spy notes the calls of a global function, such as `globalThis.setTimeout`. */
  | { kind: 'spy'; name: string }
  /** Another member of the same enum. */
  | { kind: 'member'; input: number; key: string }
  /** A statement runs this many times. */
  | { kind: 'repeat'; input: number; times: number }
  /** An asynchronous function of the test throws. */
  | { kind: 'fail'; input: number }
  /** From the step `after` on, a mock gives nothing to `skipped` calls. It rejects the next, or never answers it. */
  | { kind: 'reject' | 'stall'; after: number; mock: string; style: MockStyle; skipped?: number }
  /** It gives this value from that step on. */
  | { kind: 'answer'; after: number; mock: string; style: MockStyle; value: Primitive; isAwaited: boolean }
  | ({ kind: 'act' } & Action)
  | { kind: 'environment'; name: string; value: string }
  /** `Date` stands still at this time, from before the file's fixtures are made. */
  | { kind: 'freeze'; time: string }
  /** An item is in `localStorage` when the test starts. */
  | { kind: 'storage'; name: string; value: string };

/** A place in the test file that a trial may change. */
export interface InputRules {
  /**
   * `imported` is data whose literals are out of reach: another file's fixture, a loop's row or a mock's answer.
   * `route` is a template that gives an address.
   */
  kind:
    | 'route'
    | 'request'
    | 'literal'
    | 'array'
    | 'object'
    | 'props'
    | 'call'
    | 'imported'
    | 'member'
    | 'function'
    | 'statement';
  /** The key, variable, callee or component that it belongs to. */
  name: string;
  /** It may be left out: a property, a prop or a user's action. */
  isOptional: boolean;
  /** It is what a mock answers. */
  isAnswer: boolean;
  /** It is the address of a request. */
  isRoute?: boolean;
  /** Of a call, how many arguments it has. */
  argumentCount?: number;
  /** In a route or a command line, only the numbers may change. */
  onlyNumbers: boolean;
  /** What the file's other tests give under the same name. */
  siblings: Primitive[];
}

/** What the steering knows about the edit that it works for. */
export interface SteeringGoal {
  /** A first, short search stops at the edit's own boundary, after a few trials with a trigger, or early. */
  stopsAt: 'boundary' | 'triggers' | 'early' | 'end';
  /** The comparisons in the edits, and then those around them, by the offset of their right side. */
  ownComparisons: number[];
  nearComparisons: number[];
  /** The edit can matter only in a trial with one of these outcomes. Empty where that cannot be told. */
  triggers: string[];
  /** The events that the changed file handles, those nearest to the edit first. */
  events: string[];
  /** The names, numbers and strings of the changed file, those nearest to an edit first. */
  names: string[];
  numbers: number[];
  strings: string[];
  /** Samples of an edited regular expression. */
  hints: string[];
  /** Those of the strings that the code looks for inside a text. */
  affixes: string[];
  /** Properties that the code near an edit reads from its parameters. */
  options: string[];
  /** For an option or a variable, the values that the code checks it against. */
  expected: Record<string, (string | number)[]>;
  /** For an option or a variable, the fields that the code reads of it. */
  fields: Record<string, string[]>;
  /** The names of the lists or texts in which the code looks for something. */
  searched: string[];
  answers: Answer[];
  /** The functions that answer at once, so that their mocks must not reject. */
  plainCallees: string[];
  /** The parameters and the headers that the code near an edit may read from a request. */
  parameters: string[];
  headers: string[];
  /** The keys that the code near an edit asks for. */
  keys: Key[];
  /** The names whose text the code turns into a number. */
  numerals: string[];
  /** Variables of the environment that the code near an edit reads. */
  variables: string[];
  /** Items of `localStorage` that it reads. */
  storedItems: string[];
  /** The components that the changed file declares. */
  components: string[];
  /** The time at which to stop the clock, for an edit in code that reads it. */
  frozenTime: string | null;
  /** For the functions around the edit, how many arguments each can take. */
  arities: Record<string, number>;
  /** The global functions whose calls the edit may change. */
  spies: string[];
  /** An edit is about a missing value, so inputs may be left out. */
  triesAbsence: boolean;
  /** An edit is about an error or an `await`, so mocks may fail. */
  triesFailure: boolean;
  /** An edit drops an `await`, so a mock may keep the code waiting. */
  triesStall: boolean;
  /** Values of other types, which an edited check is there for. */
  guarded: Given[];
}

/** A test is known by its offset. One in a loop or a table has several instances. */
export interface TestId {
  test: number;
  instance: number;
}

/** One run of a test. `edit` is the number of the edit that is switched on, where the source has switches. */
export interface Variant {
  changes: Change[];
  edit: number | null;
}

/** The first trial of a test is always the test as written. A plan says what follows. */
export type Plan = TestId &
  (
    | { kind: 'replay'; trials: Variant[] }
    | { kind: 'steer'; goals: SteeringGoal[]; fixtures: string[]; mostTrials: number }
  );

export interface TestJob {
  /** Where events go, one JSON text a line. */
  events: string;
  /** Where other processes, such as a script that a test starts, note what they run of the changed file. */
  remoteEvents: string;
  inputs: InputRules[];
  /** Null runs every test once. Otherwise a test without a plan does nothing. */
  plans: Plan[] | null;
  /** The test file can find elements by their text. */
  hasScreen: boolean;
  /** `jest` or `vi`, if the test file fakes timers through it. */
  timerOwner: string | null;
  isTyped: boolean;
  /** The members that the changed file declares as private. */
  privateNames: string[];
  /** The library with which the suggested test would make a spy. */
  spyStyle: MockStyle;
}

export type MockStyle = 'jest' | 'sinon' | 'node';

/** Something that a test could assert. Its key in a `Look` is the expression that reads it. */
export type Fact = { value: Value } & (
  | { sort: 'result' | 'response' | 'page' | 'detail' | 'state' }
  /** The error that a step's expression threw. */
  | { sort: 'thrown' }
  /** A step waits for a mock that never answers. */
  | { sort: 'pending' }
  /** How many elements have this text. */
  | { sort: 'text'; text: string }
  /** How many elements match a selector. */
  | { sort: 'count' }
  /** The attributes of an element, and its properties under keys that start with a dot. */
  | { sort: 'element' }
  | { sort: 'calls'; style: MockStyle }
);

/** The facts that are new since the look before. Null is a fact that is gone. */
export interface Look {
  /** The offset of the statement that has just run. */
  after: number;
  facts: Record<string, Fact | null>;
  /** The statement ended in an error of the engine. */
  isCrash: boolean;
}

/** What one trial ran of the changed file. */
export interface Coverage {
  reached: number[];
  /** The ways that its conditions went, as `outcomeKey` names them. */
  outcomes: string[];
  /** For each comparison, left minus right where they came closest. Null if they are not quantities. */
  gaps: Record<number, number | null>;
}

export interface TrialRecord extends TestId, Variant, Coverage {
  /** The edits whose switches the code came to, in the process of the test. */
  switches: number[];
  looks: Look[];
  /** The offsets of the assertions that did not hold. */
  failed: number[];
  /**
   * `crashed` is an error of the engine, `missed` a query for an element that is not there, `refused` a
   * connection that the test as written does not open, and `spoiled` a hook that failed before the test. `stalled`
   * waits for a mock that was told not to answer.
   */
  ending: 'finished' | 'threw' | 'crashed' | 'missed' | 'hung' | 'refused' | 'spoiled' | 'stalled';
  usesChance: boolean;
  durationMs: number;
}

export type TestEvent =
  | { event: 'trial'; record: TrialRecord }
  /** The plan is done. `isCut` says that time ran out before the edits' own comparisons were tried. */
  | ({ event: 'planned'; isCut: boolean } & TestId);
