import type { Fields } from '../logs/json.js';

const WRITES = /write|edit|replace|insert|patch|create|move|rename|delete/i;
const PATH_FIELD = /^(?:file_?path|relative_path|path|source|pathInProject)$/i;
/** Tools whose `command` is no shell line, or one that only watches. */
const ONLY_DIRECTS = /^(?:Skill|SlashCommand|Monitor)$|memory|browser|playwright/i;

/** Whether a tool that no provider knows, such as an MCP server's, looks as if it changes files or runs commands. */
export function mayEditOrRun(name: string, input: Fields): boolean {
  if (typeof (input.command ?? input.cmd) === 'string') return !ONLY_DIRECTS.test(name);
  return WRITES.test(name) && Object.keys(input).some((key) => PATH_FIELD.test(key));
}
