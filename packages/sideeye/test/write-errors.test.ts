import { expect, test } from '@jest/globals';
import { scratchDir, testNeeding } from '../../../test/support/index.js';
import { exploreCalls, exploreWithLimit, textOf } from './power-support.js';
import { describeOnLinux, exploreIn, outcomeOf, sh } from './support.js';

const ERRORS = { crash: 'write-error' };
const SAVE = 'echo newer > state/tmp && mv state/tmp state/a';

function exploreScript(operation, options = {}) {
  return exploreIn(scratchDir({ 'state/a': 'old\n' }), { ...ERRORS, operation, ...options });
}

describeOnLinux('write errors', () => {
  test('the report names the call, what the program did next, and its status', async () => {
    const report = await exploreCalls(['create tmp 20', 'rename tmp a'], ERRORS);
    expect(report.details).toMatchObject({ crash: 'write-error', filesystem: null });
    expect(textOf(report)).toMatch(
      /write to tmp \(call 2\) fails .* a is empty\. The operation exited with status 0.*ENOSPC 2 write tmp \(failed\) 3 rename tmp → a/,
    );
  });

  test('a program that stops at the first error passes, also when its data holds a time', async () => {
    expect(outcomeOf(await exploreScript(SAVE))).toBe('pass');
    const dated = 'date +%N > state/tmp && cp state/tmp state/t2 && mv state/t2 state/a && rm state/tmp';
    expect(outcomeOf(await exploreScript(dated))).toBe('pass');
  });

  test('the checker sees the hard links that the run left, not those of the start', async () => {
    const report = await exploreScript('cp state/a state/tmp && mv state/tmp state/b && mkdir state/copied', {
      setup: 'ln state/a state/b',
      check: 'grep -q old state/a && grep -q old state/b && ! [ -d state/copied -a state/a -ef state/b ]',
    });
    expect(outcomeOf(report)).toBe('pass');
  });

  test('a failed sync is tried, with EIO', async () => {
    const report = await exploreScript(
      'echo new > state/tmp || exit 1; sync state/tmp || exit 0; mv state/tmp state/a',
    );
    expect(report.details.earliest).toMatchObject({ invariant: 'not durable', fault: 'EIO' });
  });

  test('a file that is renamed although its sync failed gets a note', async () => {
    const report = await exploreScript(
      'echo new > state/tmp || exit 1; sync state/tmp; mv state/tmp state/a',
    );
    expect([report.verdict, report.findings.map(({ rule }) => rule)]).toEqual([
      'pass',
      ['sync-error-ignored'],
    ]);
  });

  test('a result that was made from a stump fails, though it missed no write itself', async () => {
    const report = await exploreScript(
      [
        ': > state/list || exit 1',
        'seq 9 >> state/list',
        'seq 3 >> state/list || exit 1',
        'sort state/list > state/tmp && mv state/tmp state/a && rm state/list',
      ].join('\n'),
    );
    expect(outcomeOf(report)).toBe('fail not durable');
  });

  test('a view decides whether a success was true', async () => {
    const view = 'cat state/a';
    const optionalCache = `${SAVE} && { echo x > state/notes; true; }`;
    expect(outcomeOf(await exploreScript(optionalCache, { view }))).toBe('pass');
    expect(outcomeOf(await exploreScript(`${SAVE}; true`, { view }))).toBe('fail not durable');
    expect(outcomeOf(await exploreScript('mkdir state/spare; true', { view }))).toBe('pass');
  });

  test('a checker does not excuse a missing result, and the report says what would', async () => {
    const report = await exploreScript(`${SAVE} && { echo x > state/.cache; true; }`, {
      check: 'grep -qxE "old|newer" state/a',
    });
    expect(outcomeOf(report)).toBe('fail not durable');
    expect(textOf(report)).toMatch(/false alarm.*--scratch \.cache/);
  });

  testNeeding(
    ['sqlite3'],
    'a result that waits in a journal counts once the checker has opened it',
    async () => {
      const cwd = scratchDir();
      sh(cwd, 'mkdir state; sqlite3 state/db "PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 1 AS a"');
      const report = await exploreIn(cwd, {
        ...ERRORS,
        operation: ['sqlite3', 'state/db', 'INSERT INTO t VALUES (2)'],
        check: 'sqlite3 state/db "SELECT a FROM t" | grep -x 1',
        scratch: ['*-shm'],
      });
      expect(outcomeOf(report)).toBe('pass');
    },
  );

  test('a fault finds its call when others come and go between runs', async () => {
    const report = await exploreScript(`mkdir once && chmod 644 state/a; ${SAVE.replace('&&', ';')}`);
    expect(outcomeOf(report)).toBe('fail torn');
    expect(report.summary).toContain('the write to tmp (call 2)');
  });

  test('the setup runs again for an operation that uses up what it made outside the state', async () => {
    const options = { setup: 'touch ticket' };
    expect(outcomeOf(await exploreScript(`rm ticket && ${SAVE}`, options))).toBe('pass');
  });
});

describeOnLinux('write errors give no verdict', () => {
  test('where a run without any fault would fail too', async () => {
    const dated = await exploreScript('date +%N > state/tmp && mv state/tmp state/a', {
      view: 'cat state/a',
    });
    expect(outcomeOf(dated)).toBe('inconclusive operation-not-repeatable');
    expect(dated.reason.hint).toContain('without times');
    expect(outcomeOf(await exploreScript(`mkdir once && ${SAVE}`))).toBe(
      'inconclusive operation-not-repeatable',
    );
  });

  test('where a later run does not make the call', async () => {
    const operation = `${SAVE} && if mkdir once; then mkdir state/d && rmdir state/d; fi`;
    expect(outcomeOf(await exploreScript(operation))).toBe('inconclusive fault-did-not-land');
  });

  test('where no call needs space', async () => {
    expect(outcomeOf(await exploreCalls(['unlink a'], ERRORS))).toBe('inconclusive no-call-needs-space');
  });

  test('where the program tries a write for ever', async () => {
    const operation = 'exec 3> state/tmp; until echo new >&3; do sleep 0.1; done; mv state/tmp state/a';
    const report = await exploreScript(operation, { timeoutMs: 4000 });
    expect(report.reason).toMatchObject({ code: 'timeout', hint: expect.stringContaining('for ever') });
    // Damage from a later fault is found all the same.
    expect(outcomeOf(await exploreScript(`${operation}; true`, { timeoutMs: 4000 }))).toBe(
      'fail not durable',
    );
  });

  test('past the limit on runs', async () => {
    const limited = await exploreWithLimit(
      ['mkdir d', 'rmdir d', 'mkdir d', 'rmdir d', 'unlink a'],
      ERRORS,
      1,
    );
    expect(limited.reason.code).toBe('too-many-worlds');
  });
});
