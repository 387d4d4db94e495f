import type { Tool } from '@skeptics/core';
import manifest from '../package.json' with { type: 'json' };

export const tool: Tool = {
  name: 'sideeye',
  version: manifest.version,
  outcomes: {
    pass: { label: 'PASS', exitCode: 0 },
    fail: { label: 'FAIL', exitCode: 1 },
    inconclusive: { label: 'UNKNOWN', exitCode: 2 },
    error: { label: 'SETUP ERROR', exitCode: 3 },
  },
};
