// turbo needs pnpm on PATH, so these run through it even when npm was asked.
import { pnpm } from './run.mjs';

for (const script of ['lint', 'typecheck', 'lint:imports', 'lint:unused']) pnpm('run', script);
