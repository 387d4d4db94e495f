// Adds to the top of a suggested test what its new lines need.
import type MagicString from 'magic-string';
import type { Node } from '../../candidates/syntax.js';
import type { MockStyle } from '../../protocol/by-test.js';
import { usesModuleSyntax } from '../module-facts.js';
import { declares, type TestFile } from './test-file.js';

export function addImport(binding: string, specifier: string, file: TestFile, code: MagicString): void {
  const line = usesModuleSyntax(file.syntax)
    ? `import ${binding} from ${specifier};`
    : `const ${binding.replace('* as ', '')} = require(${specifier});`;
  addAfterImports(line, file, code);
}

export function addFromLibrary(name: string, file: TestFile, code: MagicString): void {
  const sibling = file.variables.find(({ name }) => name === 'screen')?.identifier;
  const isInBraces = sibling && /^(ImportSpecifier|Property)$/.test(sibling.parent?.type ?? '');
  if (isInBraces) code.appendLeft((sibling.parent as Node).range[0], `${name}, `);
  else addImport(`{ ${name} }`, file.testingLibrary ?? '', file, code);
}

/** Call it after the other imports are added. */
export function addFrozenClock(time: string, runner: string, file: TestFile, code: MagicString): void {
  const now = `new Date('${time}')`;
  importMocking(runner, file, code);
  if (runner === 'jest') {
    const kept = "['nextTick', 'setImmediate', 'setTimeout']";
    addAfterImports(`\njest.useFakeTimers({ now: ${now}, doNotFake: ${kept} });`, file, code);
  } else if (runner === 'vitest') {
    addAfterImports(`\nvi.setSystemTime(${now});`, file, code);
  } else {
    addAfterImports(`\nmock.timers.enable({ apis: ['Date'], now: ${now} });`, file, code);
  }
}

export function spyStyleOf(runner: string, file: TestFile): MockStyle {
  if (runner === 'jest' || runner === 'vitest') return 'jest';
  return declares(file, 'sinon') ? 'sinon' : 'node';
}

/** The statement that spies on a global function. */
export function addSpy(path: string, runner: string, file: TestFile, code: MagicString): string {
  const style = spyStyleOf(runner, file);
  if (style !== 'sinon') importMocking(runner, file, code);
  const makers = {
    jest: runner === 'jest' ? 'jest.spyOn' : 'vi.spyOn',
    sinon: 'sinon.spy',
    node: 'mock.method',
  };
  return `${makers[style]}(${path.replace(/\.(\w+)$/, ", '$1'")});`;
}

export function withoutSemicolonsLike(model: string, lines: string[]): string[] {
  return model.endsWith(';') || model.endsWith('}') ? lines : lines.map((line) => line.replace(/;$/, ''));
}

/** Imports the runner's own object for mocks and timers, where the file lacks it. */
function importMocking(runner: string, file: TestFile, code: MagicString): void {
  const modules: Record<string, [string, string]> = {
    jest: ['jest', '@jest/globals'],
    vitest: ['vi', 'vitest'],
  };
  const [name, module] = modules[runner] ?? ['mock', 'node:test'];
  const isGlobal = runner === 'jest' && !file.syntax.text.includes(module);
  const isAdded = code.toString().includes(`{ ${name} }`);
  if (!isGlobal && !isAdded && !declares(file, name)) addImport(`{ ${name} }`, `'${module}'`, file, code);
}

function addAfterImports(line: string, { syntax }: TestFile, code: MagicString): void {
  const statements: Node[] = syntax.program.body;
  const last = statements.findLast(
    (it) => it.type === 'ImportDeclaration' || /^[^\n]*= require\(/.test(syntax.textOf(it)),
  );
  const lines = last ? withoutSemicolonsLike(syntax.textOf(last), [line]) : [line];
  if (last) code.appendLeft(last.range[1], `\n${lines.join('')}`);
  else code.appendLeft(statements[0]?.range[0] ?? 0, `${line}\n`);
}
