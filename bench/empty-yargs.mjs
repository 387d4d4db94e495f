// The peer of the start-up benchmark: the least that any yargs program does.
import yargs from 'yargs';

await yargs(process.argv.slice(2)).version('0.0.0').parseAsync();
