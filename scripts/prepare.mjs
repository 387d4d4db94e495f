// npm runs this when it installs the repository from git. It knows no pnpm workspace, so build in order here.
import { join } from 'node:path';
import { mustRun, repoRoot } from './run.mjs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  for (const name of ['core', 'agent-pigeon', 'testslop', 'idemcheck', 'sideeye']) {
    mustRun('npm', ['run', 'build'], {
      cwd: join(repoRoot, 'packages', name),
      env: { ...process.env, SKEPTICS_SKIP_TYPES: '1' },
    });
  }
}
