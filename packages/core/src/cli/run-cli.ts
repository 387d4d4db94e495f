import type { Argv } from 'yargs';
import { guessDestination } from './output-flags.js';
import { commandNamedIn, parseArguments, type Program } from './parse-arguments.js';

/**
 * Runs a bin to its exit: the only place that ends the process.
 * The bin passes in `yargs()`, because core travels inside each tool's tarball and can have no dependencies.
 */
export async function runCli(parser: Argv, program: Program): Promise<never> {
  // A closed pipe or terminal must not become an uncaught exception, whose exit code would read as FAIL.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const exitCode = await exitCodeOf(parser, program, process.argv.slice(2));
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
  );
  process.exit(exitCode);
}

async function exitCodeOf(parser: Argv, program: Program, argv: string[]): Promise<number> {
  const { tool, commands } = program;
  try {
    const invocation = await parseArguments(parser, program, argv);
    return invocation ? await (await import('./execute.js')).execute(tool, invocation) : 0;
  } catch (error) {
    const command = commandNamedIn(argv, commands) ?? commands[0];
    return (await import('./execute.js')).deliverError(tool, error, guessDestination(argv, command), command);
  }
}
