import { join } from 'node:path';
import { isTestFile } from '../diff/production-code.js';
import { ADAPTERS } from './adapters/index.js';
import { dependsOn, readOrEmpty, type Manifest, type Project } from './manifest.js';
import { plainCall, type RunnerInvocation } from './suite.js';

/** For a package whose test script names no runner: goes by its dependencies, then by what its tests import. */
export function guessRunner(manifest: Manifest, folder: string, project: Project): RunnerInvocation | null {
  const prefix = folder === '.' ? '' : `${folder}/`;
  const own = project.files
    .filter((file) => file.startsWith(prefix))
    .map((file) => file.slice(prefix.length));
  const tests = own.filter(isTestFile);
  if (tests.length === 0) return null;

  const importing = (name: string): string[] =>
    tests.filter((file) => new RegExp(`['"]${name}['"]`).test(readOrEmpty(join(project.root, folder, file))));
  const isSetUp = (name: string): boolean =>
    dependsOn(manifest, name) ||
    name in manifest ||
    own.some((file) => file.startsWith(`${name}.config.`) || file.startsWith(`.${name}rc`));
  const adapter = Object.values(ADAPTERS).find((it) =>
    it.package === null
      ? importing(it.name).length > 0
      : [it.package, it.otherPackage ?? it.package].some(isSetUp),
  );
  if (!adapter) return null;
  return plainCall(adapter.name, adapter.needsFiles ? importing(adapter.name) : []);
}
