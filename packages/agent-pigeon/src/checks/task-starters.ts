/** Programs that have commands of their own, and also start a project's tasks by name. */
import { oneOf } from '../shell/arguments.js';

const takesTaskFirst =
  oneOf(`mix rails melos moon mage gulp grunt bb rush rushx fastlane nuke devenv tuist nimble buck2 west hardhat
  cross expo pdm rye mill crystal dbt`);
const runsScripts = oneOf('pdm hatch rye pixi pipenv poetry uv melos moon');
const isCargoExtension = oneOf('make xtask');

/** The task that such a program is told to start, and its arguments. Null for any other command. */
export function taskWordsOf(program: string, args: string[]): string[] | null {
  const [first = '', ...rest] = args;
  if (program === 'cargo') return isCargoExtension(first) ? rest : null;
  if (first === 'run' && runsScripts(program)) return rest[0] === '-e' ? rest.slice(2) : rest;
  return takesTaskFirst(program) ? args : null;
}
