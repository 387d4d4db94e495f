import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { render } from '@skeptics/core';
import {
  binPath,
  findProgram,
  repoRoot,
  run,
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

test('the example runs as its README says', async () => {
  const readme = readFileSync(join(repoRoot, 'examples/agent-pigeon/README.md'), 'utf8');
  const [command, shown] = Array.from(readme.matchAll(/```\w+\n([^]*?)\n```/g), ([, body]) => body);
  const { status, stdout } = await run(process.execPath, command.split(' ').slice(1), { cwd: repoRoot });
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(shown.split('\n')));
});

test.each(scenarios)('the page for %s fits one screen and ends with the state', async (scenario) => {
  const lines = render(await flight({ session: logOf(scenario), cwd: fixtures }), 'text')
    .trimEnd()
    .split('\n');
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect(lines.length).toBeLessThanOrEqual(24);
  expect(lines.at(-1)).toMatch(/^Latest state: [A-Z]/);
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
      expect(await page.locator('tbody tr:visible').count()).toBe(8);
      await page.getByLabel('Only failures and recoveries').check();
      expect(await page.locator('tbody tr:visible td:nth-child(2)').allTextContents()).toEqual([
        '✗ test fail',
        '✗ test fail',
        '✓ test pass',
      ]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(420);

      await open(hostile(), 'b.html');
      expect(await page.locator('script, img').count()).toBe(0);
      expect(await page.textContent('tbody')).toContain('<script>document.title=1</script>');
      expect(requests).toHaveLength(2);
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
    await waitFor(/560cf624 .*passed-then-edited[^]*q quit/);

    expect(await press('\r', '1 of 8')).toContain('src/discount.js');
    await press('j', '2 of 8, log line 52');
    const filtered = await press('f', '1 of 3');
    expect(filtered).toContain('FAIL→PASS');
    expect(filtered).not.toContain('src/discount.js');
    await press('\x1b', 'with a failure');
    terminal.write('q');
    expect(await done).toMatchObject({ status: 0, output: expect.stringContaining('\x1b[?1049l') });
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
