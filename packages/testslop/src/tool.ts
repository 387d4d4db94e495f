import type { Tool } from '@skeptics/core';
import manifest from '../package.json' with { type: 'json' };

export const tool: Tool = {
  name: 'testslop',
  version: manifest.version,
  outcomes: {
    pass: { label: 'NO TWIN FOUND', exitCode: 0 },
    fail: { label: 'TWIN FOUND', exitCode: 1 },
    error: { label: 'ERROR', exitCode: 2 },
    inconclusive: { label: 'INCONCLUSIVE', exitCode: 3 },
  },
};
