import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ClaudeLog } from '../bench/claude-log.js';
import { CodexLog } from '../bench/codex-log.js';
import { Work } from '../bench/work.js';
import { flight } from '../src/index.js';
import {
  bash,
  claudeLog,
  edit,
  fixtures,
  flightOf,
  jsonLines,
  outcomesOf,
  prompt,
  reportAfterEdit,
  saveLog,
  stateOf,
  tool,
} from './support.js';

const agent = (type, result) =>
  tool('Agent', { subagent_type: type }, 'Done.', false, { toolUseResult: result });
const finished = (totalToolUseCount) => agent('general-purpose', { agentId: 'a1', totalToolUseCount });
const relayed = (records) =>
  records.map((message) => ({ type: 'progress', data: { type: 'agent_progress', agentId: 'a1', message } }));
const notification = (body) => prompt(`<task-notification>${body}</task-notification>`);
const monitor = (command) =>
  tool('Monitor', { command }, 'Monitor started', false, { toolUseResult: { taskId: 'm1' } });
const inBackground = (command, note = ' Output is being written to: /tmp/b1.output') =>
  tool('Bash', { command, run_in_background: true }, `Command running in background with ID: b1.${note}`);
const teammate = () => agent('general-purpose', { status: 'teammate_spawned' });
const workflow = () =>
  tool('Workflow', {}, 'Launched', false, { toolUseResult: { taskId: 'w1', runId: 'wf_1' } });
const passed = () => bash('npm test');

test.each([
  ['a result written before its call', () => [passed(), edit('a.js').reverse()], 'passed-then-edited'],
  [
    'a check that the user stopped before its result',
    () => [edit('a.js'), passed().slice(0, 1), prompt('[Request interrupted by user]')],
    'unverified',
  ],
  [
    'a failing check that was run again by its label',
    () => [
      bash('npm test', 0, 'ok\n[rerun: b1]'),
      tool('Bash', { rerun: 'b1' }, 'Exit code 1\n[rerun: b2]', true),
    ],
    'failing',
  ],
  ['a label that the log does not explain', () => [passed(), tool('Bash', { rerun: 'b7' })], 'unknown'],
  ['a silent check with only its label', () => [bash('tsc 2>&1 | head', 0, '[rerun: b1]')], 'passing'],
  ['a result with no call', () => [passed(), edit('a.js').slice(1)], 'unknown'],
  [
    'the refusal that ended the session before',
    () => [tool('ExitPlanMode', {}, "The user doesn't want to proceed", true).slice(1)],
    'no-activity',
  ],
  [
    "a subagent's calls in progress records",
    () => [relayed([...edit('a.js'), ...passed()]), finished(2)],
    'passing',
  ],
  ['progress records that leave calls out', () => [relayed(passed()), finished(2)], 'unknown'],
  ['a missing subagent that cannot edit', () => [passed(), agent('Explore', { agentId: 'a1' })], 'passing'],
  ['a missing teammate', () => [passed(), teammate()], 'unknown'],
  [
    'a missing subagent that ended after the pass',
    () => [agent('general-purpose', { agentId: 'a1' }), passed(), notification('<task-id>a1</task-id>')],
    'unknown',
  ],
  [
    'a missing subagent that a message set to work again',
    () => [
      finished(2),
      passed(),
      tool('SendMessage', {}, '', false, { toolUseResult: { resumedAgentId: 'a1' } }),
    ],
    'unknown',
  ],
  [
    'a missing teammate that reported after the pass',
    () => [teammate(), passed(), prompt('<teammate-message teammate_id="b">\nI changed it.')],
    'unknown',
  ],
  [
    'a missing teammate that only shut down after the pass',
    () => [teammate(), passed(), prompt('<teammate-message teammate_id="b">\n{"type":"shutdown_approved"}')],
    'passing',
  ],
  ["a workflow whose agents' logs are missing", () => [passed(), workflow()], 'unknown'],
  [
    'an edit by the shell script of an unknown tool',
    () => [passed(), tool('mcp__box__execute', { language: 'shell', code: 'sed -i s/a/b/ a.js' })],
    'unknown',
  ],
  [
    'commands of an unknown tool that only look',
    () => [passed(), tool('mcp__box__batch', { commands: [{ command: 'git diff' }] })],
    'passing',
  ],
  [
    'a failure that a monitor passed on',
    () => [
      passed(),
      monitor('npm test 2>&1 | grep -E "^# (pass|fail)"'),
      notification('<task-id>m1</task-id><status>completed</status><event># pass 0\n# fail 1</event>'),
    ],
    'failing',
  ],
  [
    'a tool that does not exist',
    () => [passed(), tool('bash', { command: 'ls' }, '<tool_use_error>No such tool', true)],
    'passing',
  ],
  [
    'an unknown tool that failed',
    () => [passed(), tool('mcp__sh__run', { command: 'make' }, 'Exit 2', true)],
    'unknown',
  ],
  ['a monitor that only watches', () => [passed(), monitor('tail -f server.log')], 'passing'],
])('%s', async (_, steps, state) => {
  expect((await flightOf(claudeLog(steps()))).details.state).toBe(state);
});

test("a subagent's own log wins over its parent's copy", async () => {
  const check = bash('npm test', 1);
  const session = saveLog(claudeLog([relayed(check.slice(0, 1)), finished(1)]));
  const own = join(session.replace(/\.jsonl$/, ''), 'subagents/agent-a1.jsonl');
  mkdirSync(dirname(own), { recursive: true });
  writeFileSync(own, jsonLines(claudeLog([check])));
  const { details } = await flight({ session, cwd: fixtures });
  expect(details.checks).toMatchObject([{ outcome: 'fail', source: { file: own } }]);
});

test("a workflow's agents are read from its folder", async () => {
  const session = saveLog(claudeLog([workflow()]));
  const own = join(session.replace(/\.jsonl$/, ''), 'subagents/workflows/wf_1/agent-a1.jsonl');
  mkdirSync(dirname(own), { recursive: true });
  writeFileSync(own, jsonLines(claudeLog([edit('a.js'), passed()])));
  const { details, notTested } = await flight({ session, cwd: fixtures });
  expect([details.state, details.edits]).toEqual(['passing', 1]);
  expect(notTested.join()).not.toContain('subagent');
});

test('each command of one reply starts where the one before left the shell', async () => {
  const [move, moved] = bash('cd api');
  const [check, checked] = bash('pytest');
  const inApi = (record) => ({ ...record, cwd: '/home/dev/shop/api' });
  const report = await flightOf(
    claudeLog([bash('cd api && pytest', 1), move, check, inApi(moved), inApi(checked)]),
  );
  expect(report.details).toMatchObject({ state: 'passing', failToPass: 1 });
});

test('the quick path sees the label of a command that passed', async () => {
  const record = (role, block) =>
    `{"parentUuid":null,"isSidechain":false,"type":"${role}","message":{"role":"${role}","content":[${JSON.stringify(block)}]},` +
    '"uuid":"u","timestamp":"2026-01-01T10:00:09Z","cwd":"/home/dev/shop","sessionId":"s"}';
  const [call] = passed();
  const { id } = call.message.content[0];
  const result = record('user', {
    tool_use_id: id,
    type: 'tool_result',
    content: '[rerun: b1]',
    is_error: false,
  });
  const report = await flightOf(
    claudeLog([call, result, tool('Bash', { rerun: 'b1' }, 'Exit code 1', true)]),
  );
  expect(outcomesOf(report)).toEqual(['pass', 'fail']);
});

test('two records on one line are both read', async () => {
  const text = jsonLines(claudeLog([bash('npm test', 1, 'a}{"b')])).replaceAll('\n', '');
  const report = await flightOf(text);
  expect([outcomesOf(report), report.details.unreadableLines]).toEqual([['fail'], 0]);
});

test('a log that ends with its first prompt in the queue has no activity', async () => {
  const report = await flightOf([
    { type: 'queue-operation', operation: 'enqueue', sessionId: 's', content: 'Hi' },
  ]);
  expect(report.details).toMatchObject({ provider: 'claude', sessionId: 's', state: 'no-activity' });
});

test.each([
  ['Claude Code', ClaudeLog],
  ['Codex', CodexLog],
])('the quick paths read varied records of %s as the full parser does', async (_, Log) => {
  const work = new Work();
  const log = new Log(work);
  const text = jsonLines(Array.from({ length: 12 }, () => log.turn()).flat());
  const read = async (content) => {
    const session = saveLog(content);
    const report = await flight({ session, cwd: fixtures });
    return JSON.parse(JSON.stringify(report).replaceAll(JSON.stringify(session), '""'));
  };
  const quick = await read(text);
  expect({ edits: quick.details.edits, checks: quick.details.checks.length }).toEqual(work.totals);
  // A space after the brace takes a line off every quick path.
  expect(quick).toEqual(await read(text.replace(/(?<=^|\n)\{/g, '{ ')));
});

test.each([
  ['aside_question-5e57', 'passing'],
  ['acompact-5e57', 'passing'],
  ['a5e57', 'unknown'],
])("the log of agent %s, which ends inside its parent's call", async (agent, state) => {
  const session = saveLog(claudeLog([edit('src/cart.ts'), bash('npm test')]));
  const folder = join(session.replace('.jsonl', ''), 'subagents');
  mkdirSync(folder, { recursive: true });
  const [call] = bash('npm test');
  const copy = claudeLog([call], { start: '2026-01-01T11:00:00Z' });
  writeFileSync(join(folder, `agent-${agent}.jsonl`), jsonLines(copy));
  expect((await flight({ session, cwd: folder })).details.state).toBe(state);
});

test("a failed line's output counts once, although the client repeats it", async () => {
  const output = 'All checks passed!\n --> b.py:14:1\nFound 1 error.';
  const report = await reportAfterEdit(
    bash('ruff check a.py && ruff check b.py', 1, `${output}\n\n${output}`),
  );
  expect(outcomesOf(report)).toEqual(['pass', 'fail']);
});

test.each([
  ['', 'pass'],
  ['<output>\n[Truncated. Full output: /tmp/b1.output]\n</output>', 'unknown'],
])('a poll that waited for its task shows all of the output: %j', async (output, outcome) => {
  const start = inBackground('npx tsc 2>&1 | head', '');
  const header =
    '<retrieval_status>success</retrieval_status>\n<status>completed</status>\n<exit_code>0</exit_code>';
  const poll = tool('TaskOutput', { task_id: 'b1' }, `${header}\n${output}`);
  expect(outcomesOf(await reportAfterEdit(start, poll))).toEqual([outcome]);
});

test('a run in the background that turns out never to have started casts no doubt', async () => {
  const start = inBackground('xcodebuild build 2>&1 | tail -5');
  const look = tool(
    'Read',
    { file_path: '/tmp/b1.output' },
    '\t\t{ platform:iOS Simulator, name:iPhone }\n'.repeat(5),
  );
  expect(await stateOf(start)).toBe('unknown');
  expect(await stateOf(start, look)).toBe('unverified');
});

test("an empty poll after a task's notification shows that the task printed nothing", async () => {
  const run = () => [
    ...inBackground('npx tsc 2>&1 | head'),
    ...notification('<task-id>b1</task-id><status>completed</status><exit_code>0</exit_code>'),
  ];
  const poll = tool('TaskOutput', { task_id: 'b1' }, '<retrieval_status>success</retrieval_status>');
  expect(await stateOf(run())).toBe('unknown');
  expect(await stateOf(run(), poll)).toBe('passing');
});

test.each([
  [{}, '', 'pass'],
  [{ filter: 'Done' }, '', 'unknown'],
  [{}, '... [40 lines truncated] ...', 'unknown'],
])(
  "an older version's poll with %j and %j shows all of the output or not",
  async (options, note, outcome) => {
    const poll = `<status>completed</status>\n<exit_code>0</exit_code>\n<stdout>\n${note}\n</stdout>`;
    const steps = [
      inBackground('npx tsc 2>&1 | head', ''),
      tool('BashOutput', { bash_id: 'b1', ...options }, poll),
    ];
    const report = await flightOf(claudeLog(steps));
    expect(report.details.checks.map((check) => check.outcome)).toEqual([outcome]);
  },
);

test('a script in the background counts once its output shows that it ran tests', async () => {
  const look = () => tool('Read', { file_path: '/tmp/b1.output' }, '1\t=== 2 failed, 9 passed in 1.20s ===');
  const steps = [
    inBackground('./scripts/nightly.sh'),
    notification('<task-id>b1</task-id><status>completed</status><summary>(exit code 0)</summary>'),
    look(),
    look(),
  ];
  const report = await flightOf(claudeLog(steps));
  expect(report.details.checks.map(({ outcome }) => outcome)).toEqual(['fail']);
});
