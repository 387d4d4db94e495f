// Usage: node bench/run.js [--megabytes 300] [--rounds 5] [--only peer|growth|history]
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { template, writeHistory, writeLongLog } from './logs.js';
import { flight, installPeer, medians, PEER_VERSION, timed } from './measure.js';

const { values: options } = parseArgs({
  options: {
    megabytes: { type: 'string', default: '300' },
    rounds: { type: 'string', default: '5' },
    only: { type: 'string' },
  },
});
const bytes = Number(options.megabytes) * 1e6;
const rounds = Number(options.rounds);
const SESSIONS = 5000;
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

function againstPeer(source) {
  const home = join(scratch, source.client);
  const copies = writeLongLog(source, home, bytes);
  const peer = installPeer();
  const [ours, theirs] = medians(
    [() => flight(home, ['--json']), () => timed(peer, ['session', '--offline', '--json'], home)],
    rounds,
  );
  // A quick wrong answer is no result, from either program.
  const { edits, checks, state } = JSON.parse(ours.stdout).details;
  const { totals } = source;
  assert.deepEqual(
    [edits, checks.length, state],
    [copies * totals.fileEdits, copies * totals.checks, totals.finalState],
  );
  assert.ok(JSON.parse(theirs.stdout).totals.totalTokens > 0, 'ccusage read nothing');

  console.log(`${source.client}, one log of ${options.megabytes} MB (${checks.length} checks)`);
  console.log(
    `  flight --json ${seconds(ours)}, ${ours.megabytes.toFixed(0)} MB; ccusage ${PEER_VERSION} ${seconds(theirs)}`,
  );
  if (source === claude) {
    target('time against ccusage', ours.seconds / theirs.seconds, 1);
    target('peak memory in MB', ours.megabytes, 150);
  } else console.log(`  time against ccusage: ${(ours.seconds / theirs.seconds).toFixed(2)}`);
  remove(home);
}

function growth() {
  const [small, large] = [1, 10].map((factor) => {
    const home = join(scratch, `times-${factor}`);
    const copies = writeLongLog(claude, home, bytes * factor);
    const [run] = medians([() => flight(home, ['--json'])], factor === 1 ? 3 : 1);
    assert.equal(JSON.parse(run.stdout).details.edits, copies * claude.totals.fileEdits);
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
  ['peer', () => againstPeer(claude)],
  ['peer', () => againstPeer(codex)],
  ['history', () => history(claude)],
  ['history', () => history(codex)],
  ['growth', growth],
];
for (const [name, run] of parts) {
  if ((options.only ?? name) === name) run();
  await letSignalsIn();
}
