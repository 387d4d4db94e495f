import { createInterface } from 'node:readline';
import { messageOf } from '@skeptics/core';
import * as v from 'valibot';
import { attempt } from '../folders.js';
import { tool } from '../tool.js';
import { readSettings, type Settings } from './settings.js';
import { callTool, TOOLS } from './tools.js';

const PROTOCOL = '2026-07-28';
const META = 'io.modelcontextprotocol/';
const CODES = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
  version: -32022,
};
const CACHING = { ttlMs: 3_600_000, cacheScope: 'private' };

const fields = v.record(v.string(), v.unknown());
const requestSchema = v.object({
  jsonrpc: v.literal('2.0'),
  id: v.optional(v.union([v.string(), v.number()])),
  method: v.string(),
  params: v.optional(
    v.object({ _meta: v.optional(fields), name: v.optional(v.string()), arguments: v.optional(fields) }),
  ),
});

type Request = v.InferOutput<typeof requestSchema>;
type Answer = { result: object } | { error: { code: number; message: string; data?: object } };

/** Answers line-delimited JSON-RPC on standard input, one request at a time, until that closes. */
export async function serve(signal: AbortSignal): Promise<void> {
  const settings = readSettings(process.env);
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (line.trim() === '') continue;
    const json = attempt(() => ({ value: JSON.parse(line) as unknown }));
    const parsed = v.safeParse(requestSchema, json?.value);
    if (!parsed.success) {
      const id = v.is(v.object({ id: requestSchema.entries.id }), json?.value) ? json.value.id : null;
      send(
        id,
        json ? failure('request', 'This is not a JSON-RPC request.') : failure('parse', 'This is not JSON.'),
      );
    } else if (parsed.output.id !== undefined) {
      const answer = await answerTo(parsed.output, settings, signal).catch((error) =>
        failure('internal', messageOf(error)),
      );
      send(parsed.output.id, answer);
    }
  }
}

async function answerTo(
  { method, params }: Request,
  settings: Settings,
  signal: AbortSignal,
): Promise<Answer> {
  if (!['server/discover', 'tools/list', 'tools/call'].includes(method)) {
    return failure('method', `There is no method ${method}. This server speaks protocol ${PROTOCOL}.`);
  }
  const requested = params?._meta?.[`${META}protocolVersion`];
  if (requested === undefined) return failure('params', `The request lacks _meta["${META}protocolVersion"].`);
  if (requested !== PROTOCOL)
    return failure('version', 'Unsupported protocol version', { supported: [PROTOCOL], requested });

  if (method === 'server/discover')
    return success({ supportedVersions: [PROTOCOL], capabilities: { tools: {} }, ...CACHING });
  if (method === 'tools/list') return success({ tools: TOOLS.map(({ listing }) => listing), ...CACHING });
  const called = TOOLS.find(({ listing }) => listing.name === params?.name);
  if (!called) return failure('params', `There is no tool ${params?.name}.`);
  const path = params?.arguments?.[called.parameter];
  if (typeof path !== 'string') return failure('params', `${called.listing.name} needs ${called.parameter}.`);
  return success(await callTool(called, path, settings, signal));
}

function success(result: object): Answer {
  const _meta = { [`${META}serverInfo`]: { name: tool.name, version: tool.version } };
  return { result: { resultType: 'complete', ...result, _meta } };
}

function failure(kind: keyof typeof CODES, message: string, data?: object): Answer {
  return { error: { code: CODES[kind], message, data } };
}

function send(id: Request['id'] | null, answer: Answer): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id: id ?? null, ...answer })}\n`);
}
