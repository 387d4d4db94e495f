import type { Argv } from 'yargs';

export interface HistoryArguments {
  cwd?: string;
  'claude-dir'?: string;
  'codex-dir'?: string;
  'gemini-dir'?: string;
  verify?: string[];
  config?: string;
}

const PATH = { type: 'string', requiresArg: true } as const;

export function historyOptions<Args>(parser: Argv<Args>): Argv<Args & HistoryArguments> {
  return parser
    .option('cwd', { ...PATH, describe: "The project's folder (default: the current one)" })
    .option('claude-dir', {
      ...PATH,
      describe: 'Claude Code history (default: $CLAUDE_CONFIG_DIR or ~/.claude)',
    })
    .option('codex-dir', { ...PATH, describe: 'Codex history (default: $CODEX_HOME or ~/.codex)' })
    .option('gemini-dir', { ...PATH, describe: 'Gemini CLI history (default: ~/.gemini)' })
    .option('verify', {
      ...PATH,
      array: true,
      describe:
        'Also count commands that start like this regular expression as tests, or with lint=, build= or typecheck= in front, as that. Repeatable',
    })
    .option('config', { ...PATH, describe: "Settings (default: the project's agent-pigeon.json)" })
    .group(
      ['cwd', 'claude-dir', 'codex-dir', 'gemini-dir'],
      'History (given a --*-dir, only those given are read):',
    )
    .group(['verify', 'config'], 'Checks:');
}

export function listOptions<Args>(parser: Argv<Args>): Argv<Args & { all?: boolean; since?: string }> {
  return parser
    .option('all', { type: 'boolean', describe: 'Every session of every project' })
    .option('since', {
      type: 'string',
      requiresArg: true,
      describe: 'Only those active since then: 3h, 7d or 2026-12-01',
    });
}
