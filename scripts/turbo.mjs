// Setting the variable here works in every shell, Windows' included.
import { mustRun } from './run.mjs';

mustRun('turbo', ['run', ...process.argv.slice(2)], {
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
