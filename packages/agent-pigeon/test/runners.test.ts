import { describe, expect, test } from '@jest/globals';
import { RUNNERS } from '../src/checks/runners/index.js';
import { TASK_RUNNERS } from '../src/checks/runners/task-runners.js';
import { planLine } from '../src/events/plan.js';
import { bash, claudeLog, flightOf } from './support.js';

async function evidenceBehindPipe(command, output) {
  const { details } = await flightOf(claudeLog([bash(`${command} 2>&1 | tail -n 40`, 0, output)]));
  return details.evidence[0];
}

describe.each([...RUNNERS, ...TASK_RUNNERS])('$name', (runner) => {
  const { command, pass, fail, failingTest } = runner.sample;

  test('its sample command belongs to it', () => {
    const [{ check }] = planLine(command, 'posix', []).checks;
    expect([check.runner, check.taskRunner]).toContain(runner);
  });

  if (pass !== undefined) {
    test('a pass shows behind a pipe', async () => {
      expect(await evidenceBehindPipe(command, pass)).toMatchObject({ outcome: 'pass', failingTests: [] });
    });
  }

  if (fail !== undefined) {
    test('a failure shows behind a pipe, in its own words', async () => {
      expect(await evidenceBehindPipe(command, fail)).toMatchObject({
        outcome: 'fail',
        summary: expect.any(String),
        failingTests: failingTest ? [failingTest] : [],
      });
    });
  }

  if (!runner.silentOnPass) {
    test('no output is no pass', async () => {
      const evidence = await evidenceBehindPipe(command, '');
      expect(evidence?.outcome).toBe(runner.hasSilentNamesake ? undefined : 'unknown');
    });
  }
});

test('no summary has a capturing group, which would be taken for another runner', () => {
  const groupsIn = ({ source }) => new RegExp(`${source}|`).exec('').length - 1;
  expect(RUNNERS.filter(({ summary }) => summary && groupsIn(summary.pattern) > 0)).toEqual([]);
});
