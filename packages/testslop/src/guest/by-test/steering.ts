import type { Action, Change, InputRules, SteeringGoal, TrialRecord } from '../../protocol/by-test.js';
import { inTurns } from '../../values/in-turns.js';
import { approach } from '../approach.js';
import { answersOf } from './answers.js';
import type { Words } from './coverage.js';
import { quantitiesOf, type Quantity } from './quantities.js';
import { matchesOf, variationsOf, type SeenInput } from './variations.js';

/** A trial that has run, and the inputs that it read, with their values as written. */
export interface Tried {
  record: TrialRecord;
  inputs: Map<number, unknown>;
  words: Words;
  hasFakeClock: boolean;
  /** What a user could do next. */
  actions: Action[];
}

const MOST_QUANTITIES = 24;
const FIRST_VARIATIONS = 60;
const BEFORE_ACTIONS = 10;
const MOST_ACTIONS = 20;
const MOST_SECOND_BASES = 6;
const SECOND_VARIATIONS = 16;
const ENOUGH_TRIGGERED = 2;
const MOST_CHANGES = 3;

/** Chooses changes of one test's inputs that may bring an edit to light. It runs on the original only. */
export class Steering {
  hasTriedBoundaries = false;
  private trialsLeft = 0;
  /** The first trial for each way through the changed file. */
  private readonly routes = new Map<string, Tried>();
  /** The actions that the pages of earlier bases had, as JSON. */
  private readonly offered = new Set<string>();

  constructor(
    readonly goal: SteeringGoal,
    private readonly rules: InputRules[],
    /** The trials of all goals of the test, by their changes. */
    private readonly tried: Map<string, Tried>,
    private readonly runTrial: (changes: Change[]) => Promise<Tried>,
  ) {}

  /** The most promising trials come first, since the number of trials may run out at any point. */
  async run(unchanged: Tried, mostTrials: number): Promise<void> {
    this.trialsLeft = mostTrials;
    const { ownComparisons, nearComparisons } = this.goal;
    for (const tried of [unchanged, ...this.tried.values()]) this.remember(tried);
    // A clock that runs meets no boundary, and makes each result differ from the last.
    const { frozenTime: time } = this.goal;
    const frozen =
      time !== null && !unchanged.hasFakeClock && (await this.attempt(unchanged, { kind: 'freeze', time }));
    // The code that runs as a component leaves shows only to a spy that was there before.
    const [name] = this.goal.events[0] === 'unmount' ? this.goal.spies : [];
    const spying = name !== undefined && (await this.attempt(unchanged, { kind: 'spy', name }));
    const start = frozen || spying || unchanged;
    await this.steer(start, ownComparisons);
    this.hasTriedBoundaries = true;
    if (this.goal.stopsAt === 'boundary') return;

    const variations = this.variationsOf(start);
    await this.tryEach(start, variations.slice(0, FIRST_VARIATIONS));
    await this.steer(start, nearComparisons);

    // A change that opened another way through the code may need a second one.
    const used = new Set([unchanged, start]);
    while (used.size <= MOST_SECOND_BASES) {
      const base = this.bestBase(used);
      if (!base) break;
      used.add(base);
      await this.steer(
        base,
        ownComparisons.filter((comparison) => !this.isMet(comparison)),
      );
      await this.tryEach(base, this.variationsOf(base).slice(0, SECOND_VARIATIONS));
    }
    await this.tryEach(start, variations.slice(FIRST_VARIATIONS));
  }

  /** Of the trials that are not used, one in which the edit can matter, or else the one that ran most new code. */
  private bestBase(used: Set<Tried>): Tried | undefined {
    const known = new Set([...used].flatMap(({ record }) => [...record.reached, ...record.outcomes]));
    const promise = (tried: Tried): number => {
      const { record } = tried;
      const { reached, outcomes } = record;
      const news = [...reached, ...outcomes].filter((it) => !known.has(it)).length;
      const triggers =
        this.goal.triggers.some((it) => outcomes.includes(it)) ||
        this.goal.ownComparisons.some((it) => record.gaps[it] === 0);
      const opens = Math.min(this.newActionsOf(tried).length, 1) + Number(hasTyped(record));
      return (triggers ? 100 : 0) + Math.log2(1 + news) + 4 * opens - 2 * record.changes.length;
    };
    return [...this.routes.values()]
      .filter((tried) => !used.has(tried) && tried.record.changes.length < MOST_CHANGES)
      .filter((tried) => !/^(crashed|hung|refused|spoiled|stalled)$/.test(tried.record.ending))
      .sort((a, b) => promise(b) - promise(a))[0];
  }

  private hasEnough(): boolean {
    const { stopsAt, triggers } = this.goal;
    if (stopsAt !== 'triggers') return false;
    const triggered = [...this.tried.values()].filter(
      ({ record }) => record.changes.length > 0 && triggers.some((it) => record.outcomes.includes(it)),
    );
    return triggered.length >= ENOUGH_TRIGGERED;
  }

  private newActionsOf({ actions }: Tried): Action[] {
    return actions.filter((action) => !this.offered.has(JSON.stringify(action)));
  }

  private async steer(base: Tried, comparisons: number[]): Promise<void> {
    const quantities = quantitiesOf(this.inputsOf(base), this.goal).slice(0, MOST_QUANTITIES);
    for (const comparison of comparisons.filter((it) => it in base.record.gaps)) {
      let movers = 0;
      for (const quantity of quantities) {
        if (await this.turn(base, quantity, comparison)) movers++;
        // A second input that meets the boundary may show what the first one hides. A third adds little.
        if (movers >= 2 && this.isMet(comparison)) break;
      }
    }
  }

  /** Whether the quantity moves the comparison. */
  private async turn(base: Tried, quantity: Quantity, comparison: number): Promise<boolean> {
    const attempt = async (setting: number): Promise<Tried | null> => {
      if (setting === quantity.now && !quantity.isUnset) return base;
      const change = quantity.changeTo(setting);
      return change && this.attempt(base, change);
    };
    const measure = async (setting: number): Promise<number | null> =>
      (await attempt(setting))?.record.gaps[comparison] ?? null;
    const settings = await approach(quantity.now, quantity.probes, measure);
    for (const setting of settings) await attempt(setting);
    return settings.length > 0;
  }

  private async tryEach(base: Tried, changes: Change[]): Promise<void> {
    for (const change of changes) await this.attempt(base, change);
  }

  private async attempt(base: Tried, change: Change): Promise<Tried | null> {
    if (base.record.changes.some((earlier) => clashes(earlier, change))) return null;
    const changes = [...base.record.changes, change];
    const known = this.tried.get(JSON.stringify(changes));
    if (known || this.trialsLeft < 1 || this.hasEnough()) return known ?? null;
    this.trialsLeft--;
    return this.remember(await this.runTrial(changes));
  }

  private remember(tried: Tried): Tried {
    const { changes, reached, outcomes, gaps } = tried.record;
    const signs = Object.entries(gaps).map(([comparison, gap]) => `${comparison}:${gap && Math.sign(gap)}`);
    // A filled field, or a page with other controls, may run nothing new until the next action.
    const page = [hasTyped(tried.record), tried.actions.length];
    const route = [...reached.toSorted(), ...outcomes.toSorted(), ...signs, ...page].join();
    if (!this.routes.has(route)) this.routes.set(route, tried);
    this.tried.set(JSON.stringify(changes), tried);
    return tried;
  }

  private isMet(comparison: number): boolean {
    return [...this.tried.values()].some(({ record }) => record.gaps[comparison] === 0);
  }

  private variationsOf(base: Tried): Change[] {
    const inputs = this.inputsOf(base);
    const variations = variationsOf(inputs, this.goal);
    const ordered = inTurns(this.goal.events.map((event) => base.actions.filter((it) => it.event === event)));
    const news = this.newActionsOf(base);
    const actions = [...new Set([...ordered.filter((it) => news.includes(it)), ...ordered])].slice(
      0,
      MOST_ACTIONS,
    );
    for (const action of ordered) this.offered.add(JSON.stringify(action));
    const hasActed = base.record.changes.some(({ kind }) => kind === 'act');
    // One action often leads to another: a dialog opens, or a filled form can be sent.
    const first = hasActed || this.goal.events[0] === 'unmount' ? 0 : BEFORE_ACTIONS;
    return [
      ...matchesOf(inputs, base.words, this.goal),
      ...answersOf(base.record, this.goal),
      ...variations.slice(0, first),
      ...actions.map((action): Change => ({ kind: 'act', ...action })),
      ...variations.slice(first),
    ];
  }

  /** Those that the code near the edits names come first. One that is changed already stays as it is. */
  private inputsOf({ record, inputs }: Tried): SeenInput[] {
    const isChanged = (input: number): boolean =>
      record.changes.some(
        (change) => 'input' in change && change.input === input && !/^(add|query|header)$/.test(change.kind),
      );
    const rank = ({ rules }: SeenInput): number => {
      const at = Object.hasOwn(this.goal.arities, rules.name) ? 1 : this.goal.names.indexOf(rules.name);
      return at === -1 ? this.goal.names.length / 2 : at;
    };
    return [...inputs]
      .filter(([input]) => !isChanged(input))
      .map(([input, value]) => ({ input, value, rules: this.rules[input] as InputRules }))
      .sort((a, b) => rank(a) - rank(b));
  }
}

/** An input that got one more key may get another, but no second value for it, and no new value as a whole. */
function clashes(earlier: Change, later: Change): boolean {
  if (earlier.kind !== later.kind && !('input' in earlier)) return false;
  if ('name' in earlier) return 'name' in later && earlier.name === later.name;
  if (!('input' in earlier && 'input' in later) || earlier.input !== later.input) return false;
  return 'key' in earlier && (!('key' in later) || earlier.key === later.key);
}

function hasTyped({ changes }: TrialRecord): boolean {
  return changes.some((change) => change.kind === 'act' && change.event === 'input');
}
