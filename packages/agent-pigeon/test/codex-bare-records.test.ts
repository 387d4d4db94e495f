import { expect, test } from '@jest/globals';
import { flightOf, rulesOf } from './support.js';

const header = {
  id: 'f222457c-0575-46e3-8056-4112ac4de0d1',
  timestamp: '2025-08-26T03:03:46Z',
  instructions: null,
};
const message = (role, text) => ({
  type: 'message',
  id: null,
  role,
  content: [{ type: 'input_text', text }],
});
const patch = '*** Begin Patch\n*** Add File: src/cart.ts\n+export {};\n*** End Patch';

function shell(id, command, code) {
  const output = JSON.stringify({ output: '', metadata: { exit_code: code, duration_seconds: 1 } });
  return [
    { type: 'function_call', name: 'shell', arguments: JSON.stringify({ command }), call_id: id },
    { type: 'function_call_output', call_id: id, output },
  ];
}

function session(context, code) {
  return flightOf([
    header,
    { record_type: 'state' },
    message('user', `<environment_context>\n${context}\n</environment_context>`),
    message('user', 'Fix the cart'),
    ...shell('a', ['apply_patch', patch], 0),
    ...shell('b', ['bash', '-lc', 'npm test'], code),
    message('assistant', 'All tests pass.'),
  ]);
}

test.each(['  <cwd>/home/dev/shop</cwd>', 'Current working directory: /home/dev/shop'])(
  'a log without envelopes is read, with its folder from %j',
  async (context) => {
    const report = await session(context, 0);
    expect(report.details.state).toBe('passing');
    expect(JSON.stringify(report.details)).toContain('"/home/dev/shop"');
    expect(rulesOf(report)).toEqual([]);
  },
);

test('its failures and its closing message count', async () => {
  expect(rulesOf(await session('', 1)).sort()).toEqual(['failing-check', 'unsupported-claim']);
});
