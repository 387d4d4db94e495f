import type { RunnerPool } from '../runners/pool.js';
import { allTasks } from '../scratch/all-tasks.js';
import { limitsOf } from '../trace/baseline.js';
import { proveWitnesses, type Proof } from '../witness/proof.js';
import type { Witness } from '../witness/search.js';
import type { EditRuns } from './edit-runs.js';
import type { Entry, Ledger } from './ledger.js';

/** A witness that the search at index `search` found for an edit. */
export interface Claim {
  entry: Entry;
  search: number;
  witness: Witness;
}

export interface ConfirmTools {
  ledger: Ledger;
  pool: RunnerPool;
  runs: EditRuns;
  jobs: number;
}

const MOST_REFUTATIONS = 4;

/** Makes twins of the claims that hold: the witness is proven, and the whole suite passes on the edit. */
export async function confirm(claims: Claim[], tools: ConfirmTools): Promise<void> {
  const { ledger, runs, jobs } = tools;
  const unexpected: Entry[] = [];
  const runSuite = async ({ entry }: Claim): Promise<void> => {
    if (entry.run?.scope === 'suite' || unexpected.includes(entry) || !ledger.isOpen(entry)) return;
    const run = await runs.runSuite(entry.candidate, entry.file);
    if (run.reading === 'failed') unexpected.push(entry);
    else entry.run = run;
  };
  const suiteTasks = (some: Claim[]): (() => Promise<void>)[] => some.map((claim) => () => runSuite(claim));
  const unproven = claims.filter(({ entry }) => !entry.proven);

  // Most witnesses hold, so a spare copy need not wait for the proofs.
  const early = jobs > 1 ? claims.filter(({ entry }) => entry.run?.reading === 'passed') : [];
  await allTasks([() => prove(unproven, tools), ...suiteTasks(early)], jobs);
  await allTasks(suiteTasks(claims.filter(({ entry }) => entry.proven)), jobs);

  // A kill that nothing foresaw may be a flaky test or a busy machine. Two passes overrule it.
  for (const entry of unexpected) {
    const second = await runs.runSuite(entry.candidate, entry.file, 2);
    const hasPassed = second.reading === 'passed';
    ledger.sawFlakiness ||= hasPassed;
    entry.run = hasPassed ? await runs.runSuite(entry.candidate, entry.file, 2) : second;
  }
}

async function prove(claims: Claim[], { pool }: ConfirmTools): Promise<void> {
  for (const baseline of new Set(claims.map(({ entry }) => entry.file.baseline))) {
    const own = claims.filter(({ entry }) => entry.file.baseline === baseline);
    await proveWitnesses(
      own.map((claim) => ({
        candidate: claim.entry.candidate,
        witness: claim.witness,
        report: (proof) => record(claim, proof),
      })),
      { pool, suite: baseline.suite, limits: limitsOf(baseline, 2) },
    );
  }
}

function record(claim: Claim, proof: Proof): void {
  if (proof.kind === 'proven') claim.entry.proven = claim.witness;
  else refute(claim, proof.why);
}

/** The search is asked again, until too many of its witnesses have failed. */
function refute({ entry, search }: Claim, why: string): void {
  entry.refutations.push(why);
  const isTooMany = entry.refutations.length % MOST_REFUTATIONS === 0;
  entry.searches[search] = isTooMany ? { kind: 'unreachable', why } : null;
}
