import { twinText, type Candidate } from '../candidates/candidates.js';
import type { RunnerPool } from '../runners/pool.js';
import type { SuiteRun } from '../runners/suite-runner.js';
import type { Suite } from '../runners/suite.js';
import { allTasks } from '../scratch/all-tasks.js';
import type { Limits } from '../scratch/processes.js';
import { namesScratchFolder } from '../scratch/scratch-folder.js';
import type { Witness } from './search.js';
import { numbered } from './test-names.js';

export type Proof = { kind: 'proven' } | { kind: 'refuted'; why: string };

interface Claim {
  candidate: Candidate;
  witness: Witness;
  report: (proof: Proof) => void;
}

interface ProofTools {
  pool: RunnerPool;
  suite: Suite;
  limits: Limits;
}

const FAILS_ON_ORIGINAL = 'the test made from its witness does not pass on the original.';
const PASSES_ON_EDIT = 'the test made from its witness does not fail on the edit.';
const NEEDS_COPY = 'the test made from its witness would pass only in the temporary copy.';
/** These give each test file a world of its own, so that one run can take several. */
const ISOLATES_FILES = /^(jest|vitest|node:test)$/;
/** Far above the numbers that a project's own files have. */
const FIRST_SPARE_NUMBER = 1000;

/**
 * Whether each suggested test, as printed, passes on the original and fails on its edit, in the project's runner.
 * Each proof is reported as soon as it is made, since time may run out before the last.
 */
export async function proveWitnesses(claims: Claim[], tools: ProofTools): Promise<void> {
  const passing = await passingTogether(claims, tools);
  const tasks = claims.map((claim) => async (): Promise<void> => {
    claim.report(await prove(claim, passing.has(claim), tools));
  });
  await allTasks(tasks, tools.pool.size);
}

async function prove({ candidate, witness }: Claim, hasPassed: boolean, tools: ProofTools): Promise<Proof> {
  const { file, code } = witness.test;
  const { path, text } = candidate.source;
  if (namesScratchFolder(code)) return { kind: 'refuted', why: NEEDS_COPY };
  for (let round = 0; round < witness.proofRounds; round++) {
    const isKnown = hasPassed && round === 0;
    if (!isKnown && !hasTestsPassed(await run({ [file]: code }, { [path]: text }, tools)))
      return { kind: 'refuted', why: FAILS_ON_ORIGINAL };
    if (!hasTestFailed(await run({ [file]: code }, { [path]: twinText(candidate) }, tools)))
      return { kind: 'refuted', why: PASSES_ON_EDIT };
  }
  return { kind: 'proven' };
}

/** The claims whose tests pass on the original in one run of them all. The others are tried alone. */
async function passingTogether(claims: Claim[], tools: ProofTools): Promise<Set<Claim>> {
  if (claims.length < 2 || !ISOLATES_FILES.test(tools.suite.native?.runner ?? '')) return new Set();
  const named = claims.map((claim, index) => ({
    claim,
    file: numbered(claim.witness.test.file, FIRST_SPARE_NUMBER + index),
  }));
  const tests = Object.fromEntries(named.map(({ claim, file }) => [file, claim.witness.test.code]));
  const limits = { ...tools.limits, timeMs: tools.limits.timeMs * claims.length };
  const { passed, failures, counts } = await run(tests, {}, { ...tools, limits });
  if ((counts?.total ?? 0) < claims.length) return new Set();
  if (passed) return new Set(claims);
  const failed = [...(failures?.failedFiles ?? []), ...(failures?.brokenFiles ?? [])];
  // An error outside all tests may belong to any of the files.
  if (failed.length === 0 || counts?.passed === counts?.total) return new Set();
  return new Set(named.filter(({ file }) => !failed.includes(file)).map(({ claim }) => claim));
}

function run(
  tests: Record<string, string>,
  source: Record<string, string>,
  { pool, suite, limits }: ProofTools,
): Promise<SuiteRun> {
  return pool.run({
    suite,
    texts: { ...tests, ...source },
    tests: Object.keys(tests),
    limits,
    process: 'proof',
  });
}

/** A runner that did not pick the file up passes too. */
function hasTestsPassed({ passed, counts }: SuiteRun): boolean {
  return passed && counts?.total !== 0;
}

/** A hang, or a file that does not load, shows nothing about the witness. */
function hasTestFailed({ passed, exceeded, counts }: SuiteRun): boolean {
  return !passed && !exceeded && (counts === null || counts.passed < counts.total);
}
