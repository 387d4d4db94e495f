// Runs the benchmarks one after another, since each needs the machine to itself. A missed target stops none.
import { pnpm } from '../scripts/run.mjs';

await import('./startup.mjs');
pnpm('--recursive', '--workspace-concurrency=1', '--no-bail', 'run', 'bench');
