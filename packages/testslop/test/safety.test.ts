import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  binPath,
  run,
  scratchDir,
  startBin,
  startInTerminal,
  waitUntil,
  writeFiles,
} from '../../../test/support/index.js';
import { commit, git, project, QUANTITY, twin, WEAK } from './project.js';

const posixTest = process.platform === 'win32' ? test.skip : test;

function snapshot(folder) {
  return readdirSync(folder, { recursive: true }).map((path) => {
    const { size, mtimeMs } = lstatSync(join(folder, path));
    return `${path} ${size} ${mtimeMs}`;
  });
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('the tree, the index and node_modules stay as they were, and no scratch folder remains', async () => {
  const writes =
    "const fs = await import('fs'); fs.mkdirSync('node_modules/.cache', { recursive: true }); for (const file of ['out.log', 'node_modules/.cache/entry']) fs.writeFileSync(file, 'new');";
  const folder = project(QUANTITY, `${WEAK} ${writes} await import('dependency');`, { 'touched.js': '' });
  writeFiles(folder, {
    'node_modules/dependency/index.js': '',
    'node_modules/.cache/entry': 'old',
    'touched.js': '',
  });
  const [before, temp] = [snapshot(folder), scratchDir()];
  expect((await twin(folder, ['--all'], { TMPDIR: temp, TEMP: temp })).verdict).toBe('fail');
  expect(snapshot(folder)).toEqual(before);
  expect(readdirSync(temp)).toEqual([]);
});

test("the tests can read git's history, and what they commit stays in the copy", async () => {
  const asksGit = `const { execSync } = await import('child_process');
    const git = (line) => String(execSync('git -c user.name=A -c user.email=a@example.invalid ' + line)).trim();
    assert.match(git('describe --tags'), /^v1/);
    assert.equal(git('branch --show-current'), 'main');
    assert.match(git('ls-files'), /test.js/);
    assert.equal(git('remote'), '');
    git('commit --allow-empty -m More');`;
  const folder = project(QUANTITY, `${WEAK} ${asksGit}`);
  git(folder, 'tag', 'v1');
  git(folder, 'remote', 'add', 'origin', scratchDir());
  expect((await twin(folder)).verdict).toBe('fail');
  expect(git(folder, 'log', '--all', '--format=%s')).toBe('A commit');
});

posixTest('Ctrl-C ends the tests and what they started, and removes the copy', async () => {
  const [temp, pids] = [scratchDir(), join(scratchDir(), 'pids')];
  const hangs = `const child = (await import('child_process')).spawn(process.execPath, ['-e', 'setInterval(() => {}, 999)'], { detached: ${process.platform === 'linux'} });
    (await import('fs')).writeFileSync(${JSON.stringify(pids)}, process.pid + ' ' + child.pid); process.on('SIGINT', () => {});`;
  const { child, done } = startBin('testslop', ['twin'], {
    cwd: project(QUANTITY, hangs),
    env: { TMPDIR: temp },
  });
  const started = (await waitUntil(() => existsSync(pids) && readFileSync(pids, 'utf8')))
    .split(' ')
    .map(Number);
  child.kill('SIGINT');
  expect((await done).status).toBe(130);
  expect(readdirSync(temp)).toEqual([]);
  await waitUntil(() => !started.some(isRunning));
});

posixTest('after SIGKILL the tests end too, and the next run removes the dead copy', async () => {
  const temp = scratchDir({ 'testslop-not-ours/file': '' });
  const pidFile = join(scratchDir(), 'pid');
  const loops = `(await import('fs')).writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;);`;
  const { child, done } = startBin('testslop', ['twin'], {
    cwd: project(QUANTITY, loops),
    env: { TMPDIR: temp },
  });
  const pid = Number(await waitUntil(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8')));
  const next = () => twin(project(QUANTITY, WEAK), ['--budget', '0'], { TMPDIR: temp });
  await next();
  expect(readdirSync(temp)).toHaveLength(2);

  child.kill('SIGKILL');
  await done;
  await waitUntil(() => !isRunning(pid));
  await next();
  expect(readdirSync(temp)).toEqual(['testslop-not-ours']);
});

posixTest.each([[[]], [['--head', 'HEAD']]])(
  'a full scratch disk is scratch-failed, with %j',
  async (args) => {
    const temp = scratchDir();
    const folder = project(QUANTITY, WEAK, { 'picture.bin': 'x'.repeat(2_000_000) });
    if (args.includes('--head')) commit(folder);
    const command = [process.execPath, binPath('testslop'), 'twin', '--json', ...args];
    const { stdout } = await run('sh', ['-c', 'ulimit -f 1000; exec "$@"', 'sh', ...command], {
      cwd: folder,
      env: { TMPDIR: temp },
    });
    expect(JSON.parse(stdout).reason).toMatchObject({
      code: 'scratch-failed',
      hint: expect.stringContaining('TMPDIR'),
    });
    expect(readdirSync(temp)).toEqual([]);
  },
);

test('an endless edit is ended and counts as killed', async () => {
  const code = 'export function drain(queue) {\n  while (queue.length) queue.pop();\n  return queue;\n}';
  const report = await twin(project(code, 'assert.deepEqual(drain([1]), []);'));
  expect(report).toMatchObject({ verdict: 'pass', details: { counts: { candidates: 1, killed: 1 } } });
});

test('a memory-hungry edit is ended and counts as killed', async () => {
  const code = `export function drain(queue, hoard = null) {
    while (queue.length) {
      // testslop-ignore-next-line
      hoard = [hoard, Array(1e6).fill(NaN)];
      queue.pop();
    }
  }`;
  const report = await twin(project(code, 'drain([1]);'));
  expect(report).toMatchObject({ verdict: 'pass', details: { counts: { candidates: 1, killed: 1 } } });
});

test('the search for a witness writes nothing outside the scratch folder', async () => {
  const outside = scratchDir();
  const code = `import { writeFileSync } from 'node:fs';
    export function save(n) {
      if (n > 10) writeFileSync(${JSON.stringify(join(outside, 'file-'))} + n, '');
    }`;
  await twin(project(code, 'save(3);'), ['--budget', '1']);
  expect(readdirSync(outside)).toEqual([]);
});

posixTest('a terminal shows progress, then a report that fits 80 columns', async () => {
  const { output, status } = await startInTerminal(binPath('testslop'), ['twin'], {
    cwd: project(QUANTITY, WEAK),
    env: { NO_COLOR: '1' },
  }).done;
  expect(status).toBe(1);
  expect(output).toContain('Reading the diff');
  const report = output.slice(output.indexOf('TWIN FOUND')).split('\r\n');
  expect(report.filter((line) => line.length > 80)).toEqual([]);
  expect(report.join('\n')).toContain('Which version is right is your call.');
});
