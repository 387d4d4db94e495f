import type { Tool } from '@skeptics/core';
import manifest from '../package.json' with { type: 'json' };

export const TOOL: Tool = {
  name: 'agent-pigeon',
  version: manifest.version,
  outcomes: {
    pass: { label: 'PASSING', exitCode: 0 },
    fail: { label: 'FAILING', exitCode: 1 },
    error: { label: 'ERROR', exitCode: 2 },
    inconclusive: { label: 'INCONCLUSIVE', exitCode: 3 },
  },
};
