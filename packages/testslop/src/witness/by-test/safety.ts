// A changed test runs with the user's rights, so paths, hosts, ports and commands are left as they are written.
import { ancestorsOf, type Node } from '../../candidates/syntax.js';
import type { Primitive } from '../../protocol/by-test.js';
import { chainOf, contains, type Call } from './calls.js';

/** What stands under such a name says where something goes, or keeps a test from acting for real. */
const UNSAFE_NAME =
  /^(cwd|cmd|command|script|shell|bin|dest|out|output|target|root|home|pid|signal|origin|proxy|server|address|endpoint|dsn|database|db|schema|bucket|encoding|stdio|NODE_ENV)$|(^|[_-])(port|host(name)?|path|dir|folder|file(name)?|ur[il])s?$|dry|force|sandbox|offline|recursive|^(use|is)?_?(mock|fake)s?$/i;
const UNSAFE_SUFFIX = /[a-z](Port|Host(name)?|Path|Dir|Folder|File(name|Name)?|Ur[il]|UR[IL]|Pid)s?$/;
const UNSAFE_CALL =
  /(^|\.)(require\w*|import\w*|resolve|join|chdir|kill|listen|connect|createConnection|createClient|(rm|rmdir|unlink|mkdir|mkdtemp|rename|cp|copyFile|chmod|symlink|open|remove|emptyDir|readFile|readdir)(Sync)?|spyOn|stub|method|defineProperty|setTimeout|timeout|nock|URL|RegExp)$/;
const STARTS_PROCESS = /(^|\.)(exec|spawn|fork|execa)\w*$/;
const REQUESTS = /\.(get|post|put|patch|del|delete|head|options|inject|request)$/;
/** A path, a file name, a host, an address with a port, or a command line that names one. */
const UNSAFE_TEXT =
  /[/\\]|^\.|localhost|\d+\.\d+\.\d+\.\d+|^[\w-]+(\.[a-z]\w*)+$|^[a-z][\w.-]*:\d+$|--?(port|host|pid|p)\b/i;

export function isSafeName(name: string): boolean {
  return !UNSAFE_NAME.test(name) && !UNSAFE_SUFFIX.test(name);
}

export function isSafeText(text: string): boolean {
  return !UNSAFE_TEXT.test(text);
}

export function isSafeCall(chain: string): boolean {
  return !UNSAFE_CALL.test(chain) && !STARTS_PROCESS.test(chain);
}

/** How far an input may change. `name` is the key, variable or callee that it belongs to. */
export function freedomOf(node: Node, name: string, value: Primitive): 'free' | 'numbers' | 'none' {
  const statement = ancestorsOf(node).find((it) => /(Statement|Declaration)$/.test(it.type)) as Node;
  const calls = ancestorsOf(node).filter(
    (it): it is Call =>
      /^(Call|New)Expression$/.test(it.type) &&
      contains(statement, it) &&
      !contains((it as Call).callee, node),
  );
  const chains = calls.map(chainOf).filter((chain) => chain !== 'Promise.resolve');
  if (chains.some((chain) => UNSAFE_CALL.test(chain))) return 'none';
  if (
    /\.(trigger|find|findAll|emit|\$emit|on|stubEnv|stubGlobal|set)$/.test(chains[0] ?? '') &&
    calls[0]?.arguments[0] === node &&
    typeof value === 'string'
  )
    return 'none';

  const isRoute =
    typeof value === 'string' &&
    /^\/(?!\/)/.test(value) &&
    (chains.some((chain) => REQUESTS.test(chain)) || /^(url|route|initialEntries)$/.test(name));
  if (isRoute) return 'numbers';
  // `target` is also the usual key of an event's value.
  if (!isSafeName(name) && !(name === 'target' && node.type === 'ObjectExpression')) return 'none';
  if (followsUnsafeFlag(node)) return 'none';
  const startsProcess = chains.some((chain) => STARTS_PROCESS.test(chain));
  if (typeof value !== 'string') return startsProcess && node.type !== 'Literal' ? 'none' : 'free';
  if (!isSafeText(value) || /^(GET|POST|PUT|PATCH|DELETE|HEAD)$/.test(value)) return 'none';
  return startsProcess || value.startsWith('-') ? 'numbers' : 'free';
}

/** The `'8080'` of `['--port', '8080']`. */
function followsUnsafeFlag(node: Node): boolean {
  const { parent } = node;
  const list: (Node | null)[] =
    parent?.type === 'ArrayExpression'
      ? parent.elements
      : parent?.type === 'CallExpression'
        ? parent.arguments
        : [];
  const before = list[list.indexOf(node) - 1];
  const word = before?.type === 'Literal' ? String(before.value) : '';
  return /^-[pHho]$/.test(word) || (/^(--|[A-Z_]+$)/.test(word) && !isSafeName(word.replace(/^--/, '')));
}
