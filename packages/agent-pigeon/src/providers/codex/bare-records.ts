import { textOf, textsOf, type Fields } from '../../logs/json.js';

// Versions before September 2025 wrote a header and then the model's items, with no envelope and no events.

const FOLDER = /^(?: *<cwd>|Current working directory: )([^<\n]+)/m;
const CLIENTS_MESSAGE = /^<(?:environment_context|user_instructions)>/;

export function isBareHeader({ type, id, timestamp, instructions }: Fields): boolean {
  return type === undefined && textOf(id) !== '' && textOf(timestamp) !== '' && instructions !== undefined;
}

/** The folder that the client told the model about, if the record is that message. */
export function bareFolderOf(record: Fields): string | undefined {
  const text = userTextOf(record);
  return text?.startsWith('<environment_context>') ? FOLDER.exec(text)?.[1] : undefined;
}

/** A record as later versions would have written it. */
export function withEnvelope(record: Fields): Fields {
  if (isBareHeader(record)) return { type: 'session_meta', timestamp: record.timestamp, payload: record };
  const cwd = bareFolderOf(record);
  if (cwd !== undefined) return { type: 'turn_context', payload: { cwd } };
  const message = userTextOf(record);
  if (message !== null && !CLIENTS_MESSAGE.test(message))
    return { type: 'event_msg', payload: { type: 'user_message', message } };
  return { type: 'response_item', payload: record };
}

function userTextOf({ type, role, content }: Fields): string | null {
  return type === 'message' && role === 'user' ? textsOf(content).join('\n') : null;
}
