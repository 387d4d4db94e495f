import { expect, test } from '@jest/globals';
import { manifestOf, TOOLS } from './install/sandbox.js';

// npm installs the root from git, and reads no manifest but the root's.
const root = manifestOf('.');
const tools = TOOLS.map((tool) => [tool, manifestOf(`packages/${tool}`)]);

test('the root depends on exactly what the tools do, in the same ranges', () => {
  const needed = tools.flatMap(([, { dependencies }]) => Object.entries(dependencies));
  const asText = (pairs) => new Set(pairs.map(([name, range]) => `${name}@${range}`));
  const expected = needed.map(([name, range]) => [
    name,
    range === 'workspace:*' ? 'file:packages/core' : range,
  ]);
  expect(asText(Object.entries(root.dependencies))).toEqual(asText(expected));
});

test.each(tools)('the root ships the bin and the files of %s', (tool, { bin, files }) => {
  expect(root.bin[tool]).toBe(`packages/${tool}/${bin[tool]}`);
  expect(root.files).toEqual(expect.arrayContaining(files.map((file) => `packages/${tool}/${file}`)));
});

test.each(tools)('%s carries core inside and has no install script', (_, { bundleDependencies, scripts }) => {
  expect(bundleDependencies).toEqual(['@skeptics/core']);
  expect(Object.keys(scripts).filter((name) => /^(pre|post)?install$/.test(name))).toEqual([]);
});

test('core has no dependencies, which npm would expect inside each tarball', () => {
  expect(manifestOf('packages/core').dependencies).toBeUndefined();
});
