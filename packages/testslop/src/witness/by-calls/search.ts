import { messageOf } from '@skeptics/core';
import { twinText, unchecked, type Candidate } from '../../candidates/candidates.js';
import { isFunction, isLoop, parseSource } from '../../candidates/syntax.js';
import type { CallsFound, ModuleFacts, SearchJob, Target } from '../../protocol/calls.js';
import { instrument } from '../../trace/instrument.js';
import type { Signatures } from '../../values/shape.js';
import { editedComparisonOf, needsRender, rangeOf, UNMOVED } from '../edit-place.js';
import { expectedValuesIn } from '../expected-values.js';
import { guardedValuesOf, isAboutAbsence } from '../guarded-values.js';
import { nodesThatMatter } from '../data-flow.js';
import { constantsAmong, factsOf } from '../module-facts.js';
import { ALL_REFUTED } from '../search.js';
import type { SearchedFile, SearchResult, SearchTools, WitnessSearch } from '../search.js';
import type { TestStyle } from '../test-style.js';
import { branchAround } from '../triggers.js';
import type { ProbeHost, ProbeRun } from './host.js';
import { verifiedWitness } from './verify.js';

/** `ended` says that the process died or hung. */
type Probed = CallsFound | 'unloadable' | 'ended';

const HOOKS = 'globalThis.$testslopHooks';
const OUT_OF_REACH = 'no call of an export reaches that line outside its tests.';
const NEEDS_RENDER = 'a component or a hook cannot be called by itself.';
const CUT_SHORT = 'a call hung, took too long or ended its process while the search ran.';

/** Calls the exports of one file on both versions, starting from the calls that the tests make. */
export class SearchByCalls implements WitnessSearch {
  readonly isCheap: boolean;
  /** The edits that this search has seen through, so that a dearer host need not try them. */
  private readonly settled = new Map<Candidate, SearchResult>();
  private readonly offered = new Set<Candidate>();
  private readonly facts: ModuleFacts;
  /** Why the file cannot be loaded in this host. */
  private obstacle: string | null = null;
  private signatures: Promise<Signatures> | null = null;

  constructor(
    private readonly file: SearchedFile,
    private readonly style: TestStyle,
    private readonly host: ProbeHost,
    private readonly tools: SearchTools,
    private readonly cheaper: SearchByCalls | null = null,
  ) {
    this.isCheap = !host.usesMocks;
    this.facts = factsOf(file.source, tools.copy.root);
  }

  async search(
    edits: Candidate[],
    options: { stopsAtFirst: boolean },
  ): Promise<Map<Candidate, SearchResult>> {
    const results = new Map<Candidate, SearchResult>();
    for (const edit of edits) {
      const known = this.knownResult(edit);
      if (known) results.set(edit, known);
    }
    const open = edits.filter((edit) => !results.has(edit));
    for (const [edit, found] of await this.probe(open, options.stopsAtFirst)) {
      const result = await this.resultOf(edit, found);
      if (result.kind === 'found') this.offered.add(edit);
      else if (found === 'ended' || (found !== 'unloadable' && !found.needsRunner))
        this.settled.set(edit, result);
      results.set(edit, result);
    }
    if (this.obstacle !== null) {
      const why = `the file does not load by itself (${this.obstacle}).`;
      for (const edit of open) results.set(edit, results.get(edit) ?? { kind: 'unreachable', why });
    }
    return results;
  }

  private knownResult(edit: Candidate): SearchResult | undefined {
    if (this.offered.has(edit)) return { kind: 'unreachable', why: ALL_REFUTED };
    if (needsRender(edit)) return { kind: 'unreachable', why: NEEDS_RENDER };
    return this.cheaper?.settled.get(edit);
  }

  private async resultOf(edit: Candidate, found: Probed): Promise<SearchResult> {
    if (found === 'ended') return { kind: 'aborted', why: CUT_SHORT };
    if (found === 'unloadable')
      return { kind: 'unreachable', why: 'the edited file does not load by itself.' };
    const { script, isSeenByTests, usesChance } = found;
    const setting = { host: this.host, facts: this.facts, style: this.style, usesChance };
    const witness = script && (await verifiedWitness(edit, script, setting));
    if (witness) return { kind: 'found', witness, isSeenByTests };
    if (!found.isExercised) return { kind: 'unreachable', why: OUT_OF_REACH };
    if (found.isCut) return { kind: 'aborted', why: CUT_SHORT };
    return found.isBoundaryReached ? { kind: 'exhausted' } : { kind: 'unreachable', why: UNMOVED };
  }

  /** With `stopsAtFirst`, the edits after the first promising one have no entry. */
  private async probe(edits: Candidate[], stopsAtFirst: boolean): Promise<Map<Candidate, Probed>> {
    const results = new Map<Candidate, Probed>();
    if (edits.length === 0 || this.obstacle !== null) return results;
    const { source, trace } = this.file;
    const text = instrument(source.syntax, {
      hooks: HOOKS,
      observes: true,
      operands: true,
      branches: true,
      loops: true,
    });
    let targets: Target[] = [];
    try {
      await this.host.stage(text);
    } catch (error) {
      this.tools.signal.throwIfAborted();
      this.obstacle = messageOf(error);
      return results;
    }
    for (const [id, edit] of edits.entries()) {
      const target = await this.targetOf(edit, id).catch(() => null);
      if (target) targets.push(target);
      else results.set(edit, 'unloadable');
    }

    const { sessions, histories } = trace;
    const signatures = await this.readSignatures();
    while (targets.length > 0) {
      const job: SearchJob = { task: 'search', targets, sessions, histories, signatures, stopsAtFirst };
      const run = await this.host.run({ ...job, facts: this.facts }, text);
      if (!run.events.some(({ event }) => event === 'ready')) {
        this.obstacle = obstacleIn(run);
        break;
      }
      const searched = run.events.filter((event) => event.event === 'searched');
      for (const event of searched) results.set(edits[event.id] as Candidate, event.found ?? 'unloadable');
      if (run.events.some(({ event }) => event === 'finished')) break;
      // The process died or hung on the next edit. Go on after it.
      const [fatal, ...rest] = targets.slice(searched.length);
      if (fatal) results.set(edits[fatal.id] as Candidate, 'ended');
      targets = rest;
    }
    return results;
  }

  private readSignatures(): Promise<Signatures> {
    const offsets = Object.keys(this.facts.functionNames).map(Number);
    this.signatures ??= this.tools.types.signatures(this.file.source, offsets);
    return this.signatures;
  }

  private async targetOf(edit: Candidate, id: number): Promise<Target> {
    const { path, syntax } = this.file.source;
    const plain = twinText(edit);
    const hasLoops = syntax.nodes.some(isLoop);
    const text = hasLoops
      ? instrument(parseSource(path, plain), { hooks: HOOKS, loops: true })
      : unchecked(plain);
    const near = nodesThatMatter(edit);
    return {
      id,
      file: await this.host.stage(text),
      anchor: edit.anchor,
      functions: syntax.nodes
        .filter(isFunction)
        .filter(({ range }) => range[0] <= edit.start && edit.start < range[1])
        .map(({ body }) => body.range[0]),
      range: rangeOf(edit),
      comparison: editedComparisonOf(edit),
      branch: branchAround(edit),
      hints: edit.hints,
      nearest: constantsAmong(near),
      expected: expectedValuesIn(near, syntax),
      guarded: guardedValuesOf(edit),
      omitsInputs: isAboutAbsence(edit),
      seed: `${edit.start}:${edit.twin}`,
    };
  }
}

function obstacleIn({ events, output }: ProbeRun): string {
  const reported = events.find((event) => event.event === 'unloadable')?.why;
  return (
    reported ??
    output
      .split('\n')
      .find((line) => /error/i.test(line))
      ?.trim() ??
    'its process ended or hung'
  );
}
