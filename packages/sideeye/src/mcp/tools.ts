import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { errorReport, problem, render, type Report } from '@skeptics/core';
import { isWithin, realPathOf } from '../folders.js';
import { packageRoot } from '../native/parts.js';
import { tool } from '../tool.js';
import type { Settings } from './settings.js';

interface McpTool {
  listing: { name: string; description: string; inputSchema: object };
  parameter: string;
  /** The command line that the path completes. */
  command: string[];
}

export const TOOLS: McpTool[] = [
  toolOf(
    'sideeye_explore_config',
    'config_path',
    ['explore', '--config'],
    'Crash the operation of a sideeye.toml at each change to its state, and judge what is left on disk.',
  ),
  toolOf(
    'sideeye_replay_case',
    'case_path',
    ['replay'],
    'Run a saved sideeye failure against the program as it is now. It passes once the bug is fixed.',
  ),
];

function toolOf(name: string, parameter: string, command: string[], description: string): McpTool {
  const properties = { [parameter]: { type: 'string', description: "A file under the server's root" } };
  const inputSchema = { type: 'object', properties, required: [parameter], additionalProperties: false };
  return { listing: { name, description, inputSchema }, parameter, command };
}

export async function callTool(
  { command }: McpTool,
  path: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<object> {
  const file = realPathOf(resolve(settings.root, path));
  const outside = problem(
    'outside-root',
    `${path} is not under ${settings.root}.`,
    'Name a file inside SIDEEYE_MCP_ROOT.',
  );
  const report = isWithin(file, settings.root)
    ? await runSideeye([...command, file], dirname(file), settings, signal)
    : errorReport(tool, outside, {});
  return {
    content: [{ type: 'text', text: render(report, 'text') }],
    structuredContent: report,
    isError: report.verdict !== 'pass' && report.verdict !== 'fail',
  };
}

/** In a process of its own, so that the commands inherit neither the server's secrets nor its input. */
async function runSideeye(
  args: string[],
  folder: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<Report> {
  const bin = join(packageRoot(), 'dist', 'bin.js');
  const child = spawn(process.execPath, [bin, ...args, ...settings.flags, '--format', 'json'], {
    cwd: existsSync(folder) ? folder : settings.root,
    env: settings.env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = (): boolean => child.kill('SIGTERM');
  signal.addEventListener('abort', stop);
  try {
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    return JSON.parse(output) as Report;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
