// Runs the search by tests in this process, with a runner of a few lines in the place of the project's.
import assert from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest } from '@jest/globals';
import { scratchDir } from '../../../test/support/index.js';
import { findCandidates, parseChangedFile, twinText } from '../src/candidates/candidates.js';
import { CoverageLog } from '../src/guest/by-test/coverage.js';
import { Session } from '../src/guest/by-test/session.js';
import { Switches } from '../src/guest/by-test/switches.js';
import { textOf } from '../src/witness/by-test/recorder.js';
import { rewrite } from '../src/witness/by-test/rewrite.js';
import { STAGES, Study } from '../src/witness/by-test/study.js';
import { suggestTest } from '../src/witness/by-test/suggest.js';
import { readTestFile } from '../src/witness/by-test/test-file.js';

/** Runs a test file that gets the module as `code`, and gives the errors of its tests. */
async function runTests(source, tests, more) {
  const queue = [];
  const hooks = [];
  const test = (_title, body) => queue.push(body);
  test.each = (rows) => (title, body) => rows.forEach((row) => test(title, () => body(...[row].flat())));
  const scope = {
    code: {},
    test,
    describe: (_title, body) => body(),
    beforeEach: (hook) => hooks.push(hook),
    expect,
    jest,
    require: (name) => ({ 'node:assert': assert, ...more.modules })[name],
    ...more,
  };
  const evaluate = (text) => new Function(...Object.keys(scope), text)(...Object.values(scope));
  evaluate(source);
  evaluate(tests);

  const errors = [];
  for (const body of queue) {
    try {
      for (const hook of hooks) await hook();
      await (body.length > 0 ? new Promise((done) => body(done)) : body());
    } catch (error) {
      errors.push(error);
    }
  }
  jest.restoreAllMocks();
  return errors;
}

/** A study of `tests`, the edits of `source`, and the kinds of version that have run. */
export async function openStudy({ source, tests, globals = {} }) {
  const lines = source.split('\n').map((_, index) => index + 1);
  const changed = parseChangedFile({ path: 'code.js', text: source, lines });
  const edits = await findCandidates(changed, async () => {});
  const versions = [];
  const file = readTestFile('code.test.js', tests);
  const realm = Object.assign(Object.create(globalThis), globals);

  async function run(plans, version) {
    versions.push(version.kind);
    const folder = scratchDir();
    const inputs = file.inputs.map(({ rules }) => rules);
    const job = {
      events: join(folder, 'events'),
      inputs,
      plans,
      hasScreen: false,
      isTyped: false,
      spyStyle: 'jest',
      privateNames: [],
    };
    writeFileSync(join(folder, 'remote'), '');
    const coverage = new CoverageLog(join(folder, 'remote'));
    coverage.isRemote = false;
    const board = new Switches();
    const session = new Session(job, coverage, board, realm);
    const text = textOf(version, changed, { hooks: 'hooks', board: 'board' });
    const scope = { ...globals, session, board, hooks: coverage.hooks };
    expect(await runTests(text, rewrite(file, 'session'), scope)).toEqual([]);
    const events = readFileSync(job.events, 'utf8').trim().split('\n').map(JSON.parse);
    return { trials: events.flatMap(({ record }) => record ?? []), isComplete: true };
  }

  const study = new Study(file, (await run(null, { kind: 'original' })).trials, run);
  return { study, edits, versions };
}

/**
 * Searches for a witness of the edit of `source` whose text is `twin`, in `line` if that is given. A suggested test must hold on the original
 * and fail on the edit. `globals` are further names for both files.
 */
export async function searchByTests({ source, twin, line, tests, globals = {} }) {
  const { study, edits } = await openStudy({ source, tests, globals });
  const { file } = study;
  const edit = edits.find(
    (candidate) => candidate.twin === twin && candidate.line === (line ?? candidate.line),
  );
  assert(edit, `No edit gives ${twin}`);
  const bases = study.reaching(edit).length > 0 ? study.reaching(edit) : study.nearby(edit);
  let findings;
  for (const stage of STAGES) {
    findings = (await study.examine(stage, new Map([[edit, bases]]))).get(edit);
    if (findings.differences.length > 0) break;
  }
  const options = { runner: 'jest', isCautious: false, casts: false };
  const suggestion = findings.differences
    .map((difference) => suggestTest(difference, file, options))
    .find(Boolean);
  if (suggestion) {
    const { code } = suggestion;
    expect({ code, errors: await runTests(source, code, globals) }).toEqual({ code, errors: [] });
    expect({ code, errors: await runTests(twinText(edit), code, globals) }).toEqual({
      code,
      errors: [expect.anything()],
    });
  }
  return { code: suggestion?.code ?? null, isBoundaryReached: findings.isBoundaryReached };
}
