// Times --help and --version of each bin beside an empty yargs program.
import { execFileSync } from 'node:child_process';
import { repoRoot } from '../scripts/run.mjs';

const TOOLS = ['agent-pigeon', 'testslop', 'idemcheck', 'sideeye'];
const ROUNDS = 31;
const TARGET = 1.3;

/**
 * @param {string} script
 * @param {string} flag
 * @returns {number}
 */
function milliseconds(script, flag) {
  const start = performance.now();
  execFileSync(process.execPath, [script, flag], { cwd: repoRoot });
  return performance.now() - start;
}

/**
 * @param {number[]} times
 * @returns {number}
 */
function median(times) {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

const scripts = ['bench/empty-yargs.mjs', ...TOOLS.map((tool) => `packages/${tool}/dist/bin.js`)];
console.log(`Start-up, median of ${ROUNDS} runs. Target: at most ${TARGET} times empty yargs.`);
for (const flag of ['--help', '--version']) {
  // The programs take turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: ROUNDS }, () => scripts.map((script) => milliseconds(script, flag)));
  const [peer = NaN, ...medians] = scripts.map((_, index) =>
    median(rounds.map((round) => round[index] ?? NaN)),
  );
  console.log(`\n${`empty yargs ${flag}`.padEnd(24)}${peer.toFixed(0).padStart(4)} ms`);
  for (const [index, time] of medians.entries()) {
    const holds = time / peer <= TARGET;
    const name = `${TOOLS[index]} ${flag}`.padEnd(24);
    console.log(
      `${name}${time.toFixed(0).padStart(4)} ms  ${(time / peer).toFixed(2)}x  ${holds ? 'holds' : 'MISSED'}`,
    );
    if (!holds) process.exitCode = 1;
  }
}
