export * from './processes.js';
export * from './programs.js';
export * from './report-schema.js';
export * from './scratch.js';
