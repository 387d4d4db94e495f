import { programName } from './paths.js';
import type { Dialect } from './steps.js';

interface Wrapper {
  /** Matches the first words of the command. */
  start: RegExp;
  /** Options that take the next word. */
  valued?: string;
  /** Words between the options and the wrapped command, such as a duration or an image. */
  operands?: number;
}

const CONTAINER_OPTIONS =
  '-e --env --env-file -v --volume -w --workdir -u --user --name -p --network --mount --platform';
const PYTHON_OPTIONS = '--with --python -p --extra --group --package --from --env-file --project --directory';

const WRAPPERS: Wrapper[] = [
  { start: /^g?timeout /, valued: '-s --signal -k --kill-after', operands: 1 },
  { start: /^(?:env|cross-env|dotenvx run|dotenv) /, valued: '-u --unset -C --chdir -e -f' },
  { start: /^(?:sudo|doas|nice|ionice|stdbuf) /, valued: '-u -g -n -c -o -e' },
  { start: /^(?:time|nohup|exec|builtin|command(?! -[vV])|corepack|winpty|unbuffer|call) /, valued: '-f -o' },
  { start: /^(?:xvfb-run|caffeinate|chronic) /, valued: '-s -n' },
  { start: /^flock /, valued: '-w', operands: 1 },
  { start: /^xargs /, valued: '-n -I -P -L -d' },
  { start: /^(?:npx|pnpx|bunx|npm exec|npm x|bun x|(?:pnpm|yarn) (?:exec|dlx)) /, valued: '-p --package -w' },
  { start: /^(?:c8|nyc) (?!report)/, valued: '-r --reporter --include --exclude' },
  { start: /^(?:uvx|uv tool run|(?:uv|poetry|pipenv|pdm|hatch|rye|pipx|pixi) run) /, valued: PYTHON_OPTIONS },
  { start: /^(?:conda|mamba|micromamba) run /, valued: '-n --name -p --prefix' },
  { start: /^(?:python[\d.]*|py|pypy3?) (?:-[uBIEOsb3][\d.]* |-[WX] ?\S+ )*-m / },
  { start: /^coverage run /, valued: '--source --rcfile --omit --include' },
  { start: /^(?:bundle exec|rbenv exec|pyenv exec|asdf exec|mise exec|mise x|spring) / },
  { start: /^rustup run /, operands: 1 },
  {
    start: /^(?:docker|podman|docker-compose)(?: compose)?(?: -f \S+)* (?:run|exec) /,
    valued: CONTAINER_OPTIONS,
    operands: 1,
  },
];
const DIRECTORY_OPTIONS = ['-C', '--chdir', '--directory', '--project'];
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** The command behind any wrappers, and the folder that they move to. */
export function unwrap(words: string[]): { argv: string[]; directory: string } {
  let argv = words;
  let directory = '.';
  for (;;) {
    const head = `${[programName(argv[0] ?? ''), ...argv.slice(1, 8)].join(' ')} `;
    const wrapper = WRAPPERS.find(({ start }) => start.test(head));
    if (!wrapper) return { argv, directory };
    let index = (wrapper.start.exec(head)?.[0] ?? '').trim().split(' ').length;
    let operands = wrapper.operands ?? 0;
    for (let word = argv[index]; word !== undefined; word = argv[++index]) {
      if (wrapper.valued?.split(' ').includes(word)) {
        if (DIRECTORY_OPTIONS.includes(word)) directory = argv[index + 1] ?? '.';
        index++;
      } else if (!word.startsWith('-') && !ASSIGNMENT.test(word) && operands-- === 0) break;
    }
    if (index >= argv.length) return { argv, directory };
    argv = [...argv.slice(index), ...(head.startsWith('xargs ') ? ['$arguments'] : [])];
  }
}

/** The script that a command hands to another shell, as in `bash -lc '…'`, with that shell's options. */
export function nestedScript(
  argv: string[],
  input: string | null,
): { source: string; dialect: Dialect; options: string[] } | null {
  const program = programName(argv[0] ?? '');
  if (program === 'eval') return { source: argv.slice(1).join(' '), dialect: 'posix', options: [] };
  if (/^(?:ba|z|da|k)?sh$/.test(program)) {
    const flag = argv.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word));
    const readsInput = argv.slice(1).every((word) => word.startsWith('-') || word === 'pipefail');
    const source = flag > 0 ? argv[flag + 1] : readsInput ? input : null;
    const options = argv.slice(1, flag > 0 ? flag + 1 : undefined);
    return source == null ? null : { source, dialect: 'posix', options };
  }
  if (!['pwsh', 'powershell', 'cmd'].includes(program)) return null;
  const flag = argv.findIndex((word) => /^(?:-c|-command|\/c)$/i.test(word));
  if (flag < 0) return null;
  const source = argv.slice(flag + 1).join(' ');
  // cmd's lone `&` is PowerShell's `;`. What else agents write for it reads alike.
  return {
    source: program === 'cmd' ? source.replace(/ & /g, '; ') : source,
    dialect: 'powershell',
    options: [],
  };
}
