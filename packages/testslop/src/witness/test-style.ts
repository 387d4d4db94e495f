import { join, posix } from 'node:path';
import type { Source } from '../candidates/candidates.js';
import { parseSource, type Syntax } from '../candidates/syntax.js';
import { isTestFile } from '../diff/production-code.js';
import type { RunnerName } from '../runners/adapters/adapter.js';
import { readOrEmpty, type Project } from '../runners/manifest.js';
import { chosenBy } from '../runners/selection.js';
import type { Suite } from '../runners/suite.js';
import { DIALECTS, type Dialect } from './dialects.js';
import { isTypeScript } from '../types/types.js';
import { usesModuleSyntax } from './module-facts.js';
import { moduleMocksOf } from './module-mocks.js';
import { newTestBeside } from './test-names.js';

/** How the project writes a test for a file, taken from the test that is closest to it. */
export interface TestStyle {
  runner: RunnerName;
  dialect: Dialect;
  /** That test, relative to the repository root. Null if the project has none that testslop can tell. */
  model: string | null;
  /** Where a new test would go. */
  file: string;
  /** How a test there names the changed file. */
  specifier: string;
  usesImport: boolean;
  /** Comments that choose a test environment. */
  pragmas: string[];
  /** The model's module mocks, with the declarations that they use. */
  mocks: string[];
}

export interface TestText {
  path: string;
  text: string;
}

const MOST_TESTS_READ = 300;
/** Look like tests, but the usual test command would not pick up a new file beside them. */
const RUN_APART = /e2e|cypress|(?:^|[/._-])(?:cy|test-d(?:ts)?|bench(?:marks?)?|perf)[/.]/;
const DECLARES_TESTS = /\b(test|it|describe|tape)(\.\w+)*\s*[(`]/;

export function testStyleOf(
  source: Source,
  suite: Suite,
  nearest: TestText | undefined,
  project: Project,
): TestStyle {
  const { path: model, text } = nearest ?? { path: null, text: '' };
  const runner = suite.native?.runner ?? runnerLike(text);
  const syntax = parseOrNull(model ?? source.path, text);
  const file = newTestBeside(model ?? source.path.replace(/(\.\w+)$/, '.test$1'), project.files);
  const usesImport = usesModuleSyntax(model && syntax ? syntax : source.syntax);
  return {
    runner,
    model,
    file,
    usesImport,
    dialect: dialectOf(runner, text),
    specifier: specifierOf(source.path, file, text, usesImport),
    pragmas: [...text.matchAll(/@(jest|vitest)-environment +\S+/g)].map(([pragma]) => `/** ${pragma} */`),
    mocks: syntax ? moduleMocksOf(syntax) : [],
  };
}

/** The first lines of a test file. `modules` are pairs of a specifier and `name`, `{ names }` or `* as name`. */
export function headerOf(style: TestStyle, modules: [string, string][], withMocks: boolean): string[] {
  const load = ([module, binding]: [string, string]): string =>
    style.usesImport
      ? `import ${binding} from '${module}';`
      : `const ${binding.replace('* as ', '')} = require('${module}');`;
  const mocks = withMocks ? style.mocks : [];
  const imports = style.dialect.imports.map(([module, binding]): [string, string] => {
    const extra =
      mocks.length === 0 ? '' : module === 'vitest' ? ', vi' : module === '@jest/globals' ? ', jest' : '';
    return [module, binding.replace(/ \}$/, `${extra} }`)];
  });
  return [
    ...style.pragmas,
    ...imports.map(load),
    ...mocks.flatMap((mock) => mock.split(/\r?\n/)),
    ...modules.map(load),
  ];
}

/** The suite's test files, those most likely to be about the file first. */
export function nearestTests(path: string, suite: Suite, project: Project): TestText[] {
  const stem = posix.parse(path).name;
  const subject = stem === 'index' ? posix.basename(posix.dirname(path)) : stem;
  const shared = (file: string): number =>
    file.split('/').findIndex((part, at) => part !== path.split('/')[at]);
  const nearness = (file: string): number =>
    (withoutExtension(posix.basename(file)).replace(/[._-](test|spec|unit)$/, '') === subject ? 100 : 0) +
    shared(file) -
    (RUN_APART.test(file) ? 200 : 0);
  const inFolder = project.files.filter(
    (file) =>
      (suite.folder === '.' || file.startsWith(`${suite.folder}/`)) &&
      isTestFile(posix.relative(suite.folder, file)),
  );
  const tests = chosenBy(suite, inFolder, project.root)
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, MOST_TESTS_READ)
    .map((file) => ({ path: file, text: readOrEmpty(join(project.root, file)) }))
    .filter(({ text }) => DECLARES_TESTS.test(text));
  const importsIt = ({ text }: { text: string }): boolean =>
    [...text.matchAll(/(?:from|require\(|import\()\s*['"]([^'"]+)/g)].some(([, specifier = '']) =>
      [stem, subject].includes(withoutExtension(posix.basename(specifier))),
    );
  const importing = tests.filter((test) => !RUN_APART.test(test.path) && importsIt(test));
  return [...new Set([...importing, ...tests])];
}

/** In `cart.service`, the part after the dot belongs to the name. */
function withoutExtension(name: string): string {
  return name.replace(/\.([cm]?[jt]sx?|vue|svelte)$/i, '');
}

/** For a runner that testslop does not call itself, such as react-scripts: the one whose tests look the same. */
function runnerLike(modelText: string): RunnerName {
  const imported = /['"](vitest|ava|tape|node:test)['"]/.exec(modelText)?.[1] as RunnerName | undefined;
  if (
    imported ||
    !/^\s*(describe|it|test)\(/m.test(modelText) ||
    /\b(import|const)\b.*\b(test|it)\b.*(from|require)/.test(modelText)
  ) {
    return imported ?? 'node:test';
  }
  return /\)\s*\.to[A-Z]/.test(modelText) ? 'jest' : 'mocha';
}

function specifierOf(path: string, testFile: string, modelText: string, usesImport: boolean): string {
  const route = posix.relative(posix.dirname(testFile), path).replace(/^(?!\.\.\/)/, './');
  const written = [...modelText.matchAll(/(?:from|require\()\s*['"](\.[^'"]*)['"]/g)].map(
    ([, specifier = '']) => /\.([cm]?[jt]sx?)$/.exec(specifier)?.[1],
  );
  const omits =
    written.length > 0 && written.every((extension) => extension === undefined) && !/\.[cm][jt]s$/.test(path);
  if (!isTypeScript(path))
    return omits && (!usesImport || isTypeScript(testFile)) ? route.replace(/\.jsx?$/, '') : route;
  if (written.some((extension) => extension?.includes('ts'))) return route;
  const asJavaScript = written.length > 0 ? !omits : /\.[cm]ts$/.test(path);
  return route.replace(/\.([cm]?)tsx?$/, asJavaScript ? '.$1js' : '');
}

function dialectOf(runner: RunnerName, modelText: string): Dialect {
  const dialect: Dialect = DIALECTS[runner];
  if (runner === 'jest' && modelText.includes('@jest/globals'))
    return { ...dialect, imports: [['@jest/globals', '{ expect, test }']] };
  const isTdd = runner === 'mocha' && /^\s*test\(/m.test(modelText) && !/^\s*it\(/m.test(modelText);
  return isTdd ? { ...dialect, declare: ['test', ''] } : dialect;
}

function parseOrNull(path: string, text: string): Syntax | null {
  try {
    return parseSource(path, text);
  } catch {
    return null;
  }
}
