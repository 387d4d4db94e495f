// Shows a real finding from each tool, and exits 0 only when all four appear.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repoRoot } from './run.mjs';

const DEMOS = [
  {
    tool: 'agent-pigeon',
    question: 'Did the agent’s tests really pass?',
    args: ['packages/agent-pigeon/dist/bin.js', 'flight', 'examples/agent-pigeon/session.jsonl', '--check'],
  },
  {
    tool: 'testslop',
    question: 'Which wrong code would these tests also accept?',
    args: ['examples/testslop/demo.mjs'],
  },
  {
    tool: 'idemcheck',
    question: 'Does one idempotency key give one order?',
    args: ['packages/idemcheck/dist/bin.js', 'demo'],
  },
  {
    tool: 'sideeye',
    question: 'What is left on disk after a crash at the worst moment?',
    args: ['packages/sideeye/dist/bin.js', 'demo'],
  },
];

/**
 * Lets the demo print its text, and reads its JSON report to tell whether that held a finding.
 * @param {(typeof DEMOS)[number]} demo
 * @param {string} folder
 * @returns {boolean}
 */
function showsFinding({ tool, question, args }, folder) {
  console.log(`\n${`━━ ${tool}: ${question} `.padEnd(80, '━')}\n`);
  const file = join(folder, `${tool}.json`);
  spawnSync(process.execPath, [...args, '--format', 'json', '--output', file], {
    cwd: repoRoot,
    stdio: 'inherit',
  });
  if (!existsSync(file)) return false;
  /** @type {{ findings: { level: string }[] }} */
  const { findings } = JSON.parse(readFileSync(file, 'utf8'));
  return findings.some((finding) => finding.level === 'failure');
}

const folder = mkdtempSync(join(tmpdir(), 'skeptics-demo-'));
const silent = DEMOS.filter((demo) => !showsFinding(demo, folder)).map((demo) => demo.tool);
rmSync(folder, { recursive: true });

console.log(`\n${'━'.repeat(80)}`);
console.log(
  silent.length === 0 ? 'All four tools showed their finding.' : `No finding from: ${silent.join(', ')}.`,
);
process.exitCode = silent.length === 0 ? 0 : 1;
