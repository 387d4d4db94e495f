// Usage: node bench/run.js [--megabytes 100] [--rounds 5] [--only peer|hook|history|growth]
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ClaudeLog } from './claude-log.js';
import { CodexLog } from './codex-log.js';
import { template, writeHistory, writeLongLog } from './logs.js';
import { flight, installPeer, medians, PEER_VERSION, pigeon, timed } from './measure.js';

const { values: options } = parseArgs({
  options: {
    megabytes: { type: 'string', default: '100' },
    rounds: { type: 'string', default: '5' },
    only: { type: 'string' },
  },
});
const bytes = Number(options.megabytes) * 1e6;
const rounds = Number(options.rounds);
const PARSE_ONLY = fileURLToPath(new URL('parse-only.js', import.meta.url));
const SESSIONS = 5000;
const HOOK_LOG_BYTES = 5e6;
const claude = template('claude-fail-pass');
const codex = template('codex-direct');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skeptics-bench-pigeon-')));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });
process.on('exit', () => remove(scratch)).on('SIGINT', () => process.exit(130));

const seconds = (run) => `${run.seconds.toFixed(2)} s`;

function target(name, figure, limit) {
  console.log(
    `  ${name}: ${figure.toFixed(2)} (target: at most ${limit}) ${figure <= limit ? 'HOLDS' : 'MISSED'}`,
  );
  if (figure > limit) process.exitCode = 1;
}

/** A quick wrong answer is no result. */
function assertCounts(run, totals) {
  const { edits, checks } = JSON.parse(run.stdout).details;
  assert.deepEqual({ edits, checks: checks.length }, totals);
}

function againstPeer(Log, limit) {
  const home = join(scratch, 'peer');
  const { client, path, totals } = writeLongLog(Log, home, bytes);
  const peer = installPeer();
  const [ours, theirs, parsing] = medians(
    [
      () => flight(home, ['--json']),
      () => timed(peer, ['session', '--offline', '--json'], home),
      () => timed(process.execPath, [PARSE_ONLY, path], home),
    ],
    rounds,
  );
  assertCounts(ours, totals);
  assert.ok(JSON.parse(theirs.stdout).totals.totalTokens > 0, 'ccusage read nothing');

  console.log(
    `${client}, one log of ${options.megabytes} MB (${totals.checks} checks, ${totals.edits} edits)`,
  );
  console.log(`  flight --json ${seconds(ours)}; ccusage ${PEER_VERSION} ${seconds(theirs)}`);
  console.log(`  only parsing each line in Node ${seconds(parsing)}`);
  target('time against ccusage', ours.seconds / theirs.seconds, limit);
  target('peak memory in MB', ours.megabytes, 150);
  remove(home);
}

/** The slowest way through the hook: it reads the whole log, and sends the agent back. */
function hook() {
  const home = join(scratch, 'hook');
  const { path } = writeLongLog(ClaudeLog, home, HOOK_LOG_BYTES);
  const message = 'All tests pass.';
  const edit = {
    type: 'tool_use',
    id: 'last',
    name: 'Write',
    input: { file_path: '/home/dev/shop/main.go' },
  };
  for (const block of [edit, { type: 'text', text: message }])
    appendFileSync(path, `${JSON.stringify({ type: 'assistant', message: { content: [block] } })}\n`);
  const request = JSON.stringify({ transcript_path: path, cwd: home, last_assistant_message: message });
  const [ours, version] = medians(
    [() => pigeon(['hook'], home, request), () => pigeon(['--version'], home)],
    rounds * 3,
  );
  assert.equal(JSON.parse(ours.stdout).decision, 'block');
  console.log('the hook on a session of 5 MB');
  target(`${seconds(ours)} against ${seconds(version)} for --version`, ours.seconds / version.seconds, 2);
  remove(home);
}

function growth() {
  const [small, large] = [1, 10].map((factor) => {
    const home = join(scratch, `times-${factor}`);
    const { totals } = writeLongLog(ClaudeLog, home, bytes * factor);
    const [run] = medians([() => flight(home, ['--json'])], factor === 1 ? 3 : 1);
    assertCounts(run, totals);
    remove(home);
    return run;
  });
  console.log('claude, ten times that size');
  console.log(`  ${seconds(large)} and ${large.megabytes.toFixed(0)} MB, against ${seconds(small)}`);
  target('time per byte, large against small', large.seconds / small.seconds / 10, 1.2);
}

function history(source) {
  const [project, elsewhere] = ['shop', 'elsewhere'].map((name) => join(scratch, name));
  for (const folder of [project, elsewhere]) mkdirSync(folder, { recursive: true });
  const homes = [1, SESSIONS].map((count) => {
    const home = join(scratch, `history-${count}`);
    writeHistory(source, home, count, project);
    return home;
  });
  console.log(`${source.client}, ${SESSIONS} sessions against one`);
  for (const [name, cwd] of Object.entries({
    'all of this project': project,
    'none of this project': elsewhere,
  })) {
    const [one, many] = medians(
      homes.map((home) => () => flight(home, ['--json'], cwd)),
      rounds + 2,
    );
    assert.equal(JSON.parse(many.stdout).details.selection, cwd === project ? 'project' : 'anywhere');
    target(`${name}, ${seconds(many)} against ${seconds(one)}`, many.seconds / one.seconds, 2);
  }
  homes.forEach(remove);
}

console.log(
  `agent-pigeon on Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${rounds} or more runs`,
);
const parts = [
  ['peer', () => againstPeer(ClaudeLog, 2)],
  ['peer', () => againstPeer(CodexLog, 6)],
  ['hook', hook],
  ['history', () => history(claude)],
  ['history', () => history(codex)],
  ['growth', growth],
];
for (const [name, run] of parts) {
  if ((options.only ?? name) === name) run();
  await letSignalsIn();
}
