import type { Tool } from '@skeptics/core';
import manifest from '../package.json' with { type: 'json' };

export const tool: Tool = {
  name: 'idemcheck',
  version: manifest.version,
  outcomes: {
    pass: { label: 'PASS', exitCode: 0 },
    fail: { label: 'FAIL', exitCode: 1 },
    error: { label: 'ERROR', exitCode: 2 },
    inconclusive: { label: 'INCONCLUSIVE', exitCode: 3 },
  },
};
