import base from './jest.base.js';

export default {
  projects: [
    '<rootDir>/packages/*/jest.config.js',
    { ...base, displayName: 'workspace', roots: ['<rootDir>/test'], testMatch: ['<rootDir>/test/*.test.ts'] },
  ],
  testTimeout: base.testTimeout,
};
