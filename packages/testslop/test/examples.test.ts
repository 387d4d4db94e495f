import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { repoRoot, run } from '../../../test/support/index.js';
import { project, QUANTITY, WEAK } from './project.js';

const example = (name, ...args) =>
  run(process.execPath, [join('examples/testslop', name), ...args], { cwd: repoRoot });

test('the quantity example shows its twin, both counts and the witness', async () => {
  const { status, stdout } = await example('demo.mjs');
  expect(status).toBe(1);
  expect(stdout).toMatch(/quantity <= 0 +3 \/ 3 tests passed\n.*quantity <= 1 +3 \/ 3 tests passed/);
  expect(stdout).toMatch(/isValidQuantity\(1\)\n+ +Original +true\n +Evil Twin +false/);
});

test('the ms example finds the year boundary', async () => {
  const { stdout } = await example('ms-month.mjs', '--json');
  expect(JSON.parse(stdout).details.twins).toMatchObject([
    {
      line: 165,
      original: 'msAbs >= y',
      twin: 'msAbs > y',
      witness: { call: 'format(31557600000)', original: "'1y'", twin: "'12mo'" },
    },
  ]);
});

test('the library gives reports, for errors too', async () => {
  const script = `import { findTwins } from '${pathToFileURL(join(repoRoot, 'packages/testslop/dist/index.js'))}';
    console.log((await findTwins()).verdict, (await findTwins({ base: 'nowhere' })).reason.code);`;
  const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script], {
    cwd: project(QUANTITY, WEAK),
  });
  expect(stdout).toBe('fail unknown-ref\n');
});
