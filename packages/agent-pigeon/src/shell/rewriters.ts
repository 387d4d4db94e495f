import { oneOf, splitArguments } from './arguments.js';

/** Stands for files that only the run knew. */
export const ANY_FILE = '$files';

/** Commands that may rewrite files without naming them. Each is matched against the words joined by spaces. */
const REWRITERS = [
  /^(?:(?:npm|pnpm|yarn|bun)(?: run)? )?(?:prettier|biome|eslint|stylelint|standard|oxlint|lint|gofmt|goimports)\b.* (?:--write|--fix|-w)\b/,
  /^(?:ruff|cargo|golangci-lint|standardrb)\b.* --fix\b/,
  /^(?:rubocop .*(?:-[aA]|--auto-?correct)|(?:clang-format|autopep8|yapf) .*-i)\b/,
  /^(?:black|isort|rustfmt|ruff format|(?:cargo|go|deno|terraform) fmt|cargo fix|(?:dotnet|mix) format)\b(?!.* --(?:check|diff|verify-no-changes))/,
  /^(?:npm run|(?:pnpm|yarn|bun)(?: run)?|make|just) (?:format|fmt|fix|(?:lint|format)[:-](?:fix|write))(?: (?!.*--check)|$)/,
  /^(?:jest|vitest|(?:npm|pnpm|yarn)(?: run)? test)\b.* (?:-u|--update|--updateSnapshot)(?: |$)/,
  /^(?:(?:npm|pnpm|yarn|bun) (?:add|remove|uninstall|update|upgrade)|(?:cargo|uv|poetry|bundle) (?:add|remove|update)|go (?:get|generate|mod tidy))\b(?!.* (?:-g|--global))/,
  /^(?:npm|pnpm|bun) (?:i|install)(?!.* (?:-g|--global|--no-save|--prefix|--filter))(?: -\S+)* [^-]/,
];

const WRITE_CALL =
  /\bopen\(\s*(?:(['"])([^'"\n]+)\1|[^,()\n]+)\s*,\s*(?:mode\s*=\s*)?['"](?:[wax]|r\+)|(?:\bPath\((['"])([^'"\n]+)\3\))?\.write_(?:text|bytes)\(|\b(?:(?:write|append)File(?:Sync)?|File\.write)\(\s*(?:(['"])([^'"\n]+)\5\s*,)?|\b(?:shutil\.(?:move|copy\w*|rmtree)|os\.(?:remove|rename|replace)|(?:unlink|rm|rename)Sync)\(/g;

const isInterpreter = (program: string): boolean =>
  /^(?:python[\d.]*|py|node|bun|deno|ruby|tsx)$/.test(program);
const changesTree = oneOf('merge rebase pull cherry-pick revert am clean');

/** What git, a formatter, a package manager or an inline script changes. */
export function rewritesOf(program: string, args: string[], input: string | null): string[] {
  if (program === 'git') return gitChanges(args);
  const line = [program, ...args.slice(0, 40).map((word) => word.slice(0, 80))].join(' ');
  if (REWRITERS.some((pattern) => pattern.test(line))) return [ANY_FILE];
  if (!isInterpreter(program)) return [];
  const flag = args.findIndex((word) => /^(?:-[cep]|--eval|eval)$/.test(word));
  const source = (flag >= 0 ? args[flag + 1] : input) ?? '';
  const files = Array.from(source.matchAll(WRITE_CALL), (call) => call[2] ?? call[4] ?? call[6] ?? ANY_FILE);
  return [...new Set(files)];
}

function gitChanges(args: string[]): string[] {
  const { operands, options } = splitArguments(args, oneOf('-C -c -m -b -B --source -s'));
  const [action = '', ...rest] = operands;
  const given = (...names: string[]): boolean => options.some(([name]) => names.includes(name));
  if (given('--dry-run', '-n', '--help')) return [];
  switch (action) {
    case 'rm':
      return given('--cached') ? [] : rest;
    case 'restore':
      return given('--staged', '-S') && !given('--worktree', '-W') ? [] : rest.map(fileOrAny);
    case 'checkout':
    case 'switch':
      if (args.includes('--')) return args.slice(args.indexOf('--') + 1).map(fileOrAny);
      return rest.length > (given('--create') ? 1 : 0) ? [ANY_FILE] : [];
    case 'stash':
      return ['list', 'show', 'drop', 'clear'].includes(rest[0] ?? '') ? [] : [ANY_FILE];
    case 'reset':
      return given('--hard', '--merge', '--keep') ? [ANY_FILE] : [];
    default:
      return changesTree(action) ? [ANY_FILE] : [];
  }
}

function fileOrAny(path: string): string {
  return path === '.' ? ANY_FILE : path;
}
