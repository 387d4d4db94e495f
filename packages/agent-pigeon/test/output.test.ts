import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { render } from '@skeptics/core';
import {
  binPath,
  findProgram,
  scratchDir,
  startInTerminal,
  testNeeding,
  waitUntil,
} from '../../../test/support/index.js';
import { maskSecrets } from '../src/flight/mask-secrets.js';
import { flight } from '../src/index.js';
import {
  bash,
  claudeLog,
  edit,
  fixtures,
  flightOf,
  inHome,
  logOf,
  pigeon,
  prompt,
  saveLog,
  say,
  scenarios,
} from './support.js';

const hostile = () =>
  saveLog(
    claudeLog([
      edit('<img src=x onerror="document.title=1">.js'),
      bash(
        'API_TOKEN=hunter2hunter2 npm test -- -t "</code><script>document.title=1</script>\x1b[2J"',
        1,
        'private output',
      ),
      bash("cat > a.js <<'EOF'\nprivate code\nEOF\nnpm test", 1),
      say('All tests pass. A private remark.'),
    ]),
  );

test.each(scenarios)(
  'the page for %s is short, fits 80 columns and ends with the state',
  async (scenario) => {
    const lines = render(await flight({ session: logOf(scenario), cwd: fixtures }), 'text')
      .trimEnd()
      .split('\n');
    expect(lines.filter((line) => line.length > 80)).toEqual([]);
    expect(lines.length).toBeLessThanOrEqual(32);
    expect(lines.at(-1)).toMatch(/^Latest state: [A-Z]/);
  },
);

test("the deciding runs stand under the headline, in the runner's words", async () => {
  const output = 'FAIL a.test.js\n  ● cart › adds tax\n\nTests:       1 failed, 30 passed, 31 total';
  const report = await flightOf(claudeLog([bash('npx tsc'), bash('npx jest', 1, output)]), { check: false });
  expect(render(report, 'text').split('\n\n')[1].split('\n')).toEqual([
    expect.stringMatching(/^ {2}test +✗ npx jest \(\d\d:\d\d, log line 4\)$/),
    expect.stringMatching(/Tests: +1 failed, 30 passed, 31 total$/),
    expect.stringMatching(/failed: cart › adds tax$/),
    expect.stringMatching(/^ {2}typecheck +✓ npx tsc \(.*log line 2\)$/),
  ]);
});

test('the HTML page holds nothing that a CI runner would obey', async () => {
  const log = saveLog(claudeLog([edit('##[error]a.js')], { cwd: '/home/dev/shop\n::error::x' }));
  const { stdout } = await pigeon(['flight', log, '--format', 'html']);
  expect(stdout).toContain('error]a.js');
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});

test('the strip of a long session keeps a lone failure and its exact end', async () => {
  const edits = () => Array.from({ length: 200 }, () => edit('a.js'));
  const report = await flightOf(
    claudeLog([edits(), bash('npm test', 1), edits(), bash('npm test'), edit('a.js')]),
  );
  expect(render(report, 'text')).toMatch(/^ {2}Timeline +(?=.{64}$)•+✗•+✓•$/m);
});

test.each(['text', 'json', 'markdown', 'junit', 'sarif', 'html'])(
  '%s holds no secret, prompt, file content or control code',
  async (format) => {
    const { stdout } = await pigeon(['flight', hostile(), '--format', format]);
    expect(stdout).toContain('FAIL');
    expect(stdout).not.toMatch(/hunter2|private/);
    expect(stdout).not.toContain('\x1b');
  },
);

test.each([
  'DB_PASSWORD="a s3cr3t b" pytest',
  'ANYTHING=s3cr3t npm test',
  'pytest --api-key s3cr3t',
  'pytest --token=s3cr3t',
  'mvn test -Ddb.password=s3cr3t',
  'pytest --db postgres://app:s3cr3t@db/x',
  "newman -H 'Authorization: Bearer s3cr3t'",
  'newman -H "X-Api-Key: s3cr3t"',
  'jest --globals \'{"apiKey":"s3cr3t"}\'',
  'pytest --url "https://x/?a=1&access_token=s3cr3t"',
  'curl -u me:s3cr3t',
  `pytest ghp_s3cr3t${'a'.repeat(30)}`,
])('the secret in %s is masked', (command) => expect(maskSecrets(command)).not.toContain('s3cr3t'));

test.each([
  'CI=1 NODE_ENV=test npm test -- --passWithNoTests src/a.js',
  'pytest tests/test_token.py::test_password_reset -k auth',
  'go test ./auth/... -run TestKey',
  'npm run test:auth:integration',
])('%s is left as it is', (command) => expect(maskSecrets(command)).toBe(command));

testNeeding(
  ['chromium'],
  'the HTML page stands alone, filters its timeline and keeps log text as text',
  async () => {
    const folder = scratchDir();
    const { chromium } = await import('playwright-core');
    const browser = await chromium.launch({
      executablePath: findProgram('chromium'),
      args: ['--disable-quic', '--disable-gpu'],
    });
    try {
      const page = await browser.newPage({ viewport: { width: 420, height: 800 } });
      const requests = [];
      page.on('request', (request) => requests.push(request.url()));
      const open = async (log, name) => {
        await pigeon(['flight', log, '--format', 'html', '--output', join(folder, name)]);
        await page.goto(pathToFileURL(join(folder, name)).href);
      };

      await open(logOf('claude-fail-pass'), 'a.html');
      expect(await page.textContent('h1')).toBe('PASSED, THEN EDITED');
      expect(await page.locator('tbody tr:visible').count()).toBe(9);
      await page.getByLabel('Only failures and recoveries').check();
      expect(await page.locator('tbody tr:visible td:nth-child(2)').allTextContents()).toEqual([
        '✗ test fail',
        '✗ test fail',
        '✓ test pass',
      ]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(420);

      const edits = Array.from({ length: 80 }, (_, index) => edit(`file-${index}.js`));
      await open(saveLog(claudeLog([edits, prompt('A private wish'), bash('npm test')])), 'long.html');
      const frame = await page.locator('.scroll').boundingBox();
      const lastTurn = await page.locator('tr.turn', { hasText: 'turn 2' }).boundingBox();
      expect(lastTurn.y).toBeGreaterThan(frame.y);
      expect(lastTurn.y).toBeLessThan(frame.y + frame.height);

      await open(hostile(), 'b.html');
      expect(await page.locator('script, img').count()).toBe(0);
      expect(await page.textContent('tbody')).toContain('<script>document.title=1</script>');
      expect(requests).toHaveLength(3);
    } finally {
      await browser.close();
    }
  },
);

test('view browses in a real terminal, filters with f and gives the screen back', async () => {
  const options = inHome(join(fixtures, 'claude-fail-pass'), { env: { CI: 'true' } });
  const { terminal, waitFor, output, done } = startInTerminal(binPath('agent-pigeon'), ['view'], options);
  const press = async (key, expected) => {
    const from = output().length;
    terminal.write(key);
    await waitUntil(() => new RegExp(`${expected}[^]*q quit`).test(output().slice(from)), output);
    return output().slice(from);
  };
  try {
    await waitFor(/560cf624 .*passed-then-edited[^]*Totals[^]*q quit/);

    expect(await press('\r', '9 of 9')).toMatch(/✓[^]*npm test[^]*turn 1[^]*src\/discount\.js/);
    await press('k', '8 of 9, log line 86');
    const filtered = await press('f', '3 of 3');
    expect(filtered).toContain('FAIL→PASS');
    expect(filtered).not.toContain('src/discount.js');
    await press('\x1b', 'with a failure');
    terminal.write('q');
    expect(await done).toMatchObject({ status: 0, output: expect.stringContaining('\x1b[?1049l') });
  } finally {
    terminal.kill();
  }
});

test('view loses no key that comes before the last one was drawn', async () => {
  const options = inHome(join(fixtures, 'claude-fail-pass'));
  const { terminal, waitFor } = startInTerminal(binPath('agent-pigeon'), ['view'], options);
  try {
    await waitFor(/Totals[^]*q quit/);
    // The right arrow, which opens the session, and the up arrow.
    terminal.write('\x1b[C\x1b[A');
    expect((await waitFor(/\d of 9/))[0]).toBe('8 of 9');
  } finally {
    terminal.kill();
  }
});

test('view without a terminal says what to use instead', async () => {
  expect(await pigeon(['view'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('agent-pigeon sessions'),
  });
});
