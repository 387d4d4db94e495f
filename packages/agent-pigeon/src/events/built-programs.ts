/** Agents build a program into the project's folder to try it, and remove it afterwards. */
import { programName, resolveFrom } from '../shell/paths.js';
import type { Checkouts } from './checkouts.js';
import type { SettledLine } from './file-events.js';
import type { PlannedCommand } from './plan.js';

/** Remembers the files that `go build` wrote, so that removing one is no edit. */
export class BuiltPrograms {
  private readonly paths = new Set<string>();

  constructor(private readonly checkouts: Checkouts) {}

  note({ program, command }: PlannedCommand, line: SettledLine): void {
    const { argv } = command;
    if (program !== 'go' || argv[1] !== 'build') return;
    const folder = this.checkouts.resolve(line.directory, command.directory);
    const [target = '.'] = argv.slice(2).filter((word) => word.startsWith('./'));
    // Without -o, the program is named after its package's folder.
    const name = argv.includes('-o')
      ? argv[argv.indexOf('-o') + 1]
      : programName(resolveFrom(folder, target));
    if (name) this.paths.add(this.checkouts.resolve(folder, name));
  }

  /** Without `-r`, it cannot remove a folder of sources that has the same name. */
  areAllRemovedBy({ program, command, effects }: PlannedCommand, line: SettledLine): boolean {
    if (program !== 'rm' || this.paths.size === 0 || command.argv.some((word) => /^-\S*r/i.test(word)))
      return false;
    const folder = this.checkouts.resolve(line.directory, command.directory);
    return effects.changes.every((file) => this.paths.has(this.checkouts.resolve(folder, file)));
  }
}
