// Installs and builds the workspace. Both steps are quick when there is nothing to do.
import { pnpm } from './run.mjs';

pnpm('install', '--frozen-lockfile');
pnpm('run', 'build');
