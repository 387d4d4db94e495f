export { writeFileAtomic } from './atomic-write.js';
export { defineCommand, type Command, type CommandContext } from './command.js';
export { parseDuration, wholeNumber } from './option-values.js';
export { runCli } from './run-cli.js';
export { runJob } from './run-job.js';
export { readTextFile } from './text-file.js';
