import { isTypeOnly } from '../candidates/exclusions.js';
import { variablesOf } from '../candidates/scopes.js';
import { ancestorsOf, type Node, type Syntax } from '../candidates/syntax.js';

const MOCKS_MODULE = /^(jest|vi)\.(mock|doMock|unstable_mockModule)\(/;

/** A test file's module mocks, with the declarations and types that they need, in the file's order. */
export function moduleMocksOf(syntax: Syntax): string[] {
  const statements: Node[] = syntax.program.body;
  const needed = new Set(statements.filter((statement) => MOCKS_MODULE.test(syntax.textOf(statement))));
  const declared = variablesOf(syntax).filter(({ scope }) => scope.type === 'Program');
  // A set's loop also visits what is added on the way.
  for (const statement of needed) {
    for (const { identifier, uses } of declared) {
      const declaration = statementOf(identifier);
      const isUsed = uses.some((use) => statementOf(use) === statement);
      if (isUsed && !loadsModule(declaration, syntax)) needed.add(declaration);
    }
  }
  return statements.filter((statement) => needed.has(statement)).map((statement) => syntax.textOf(statement));
}

function statementOf(node: Node): Node {
  return ancestorsOf(node).at(-2) ?? node;
}

/** The new test has its own imports, with which these could clash. */
function loadsModule(statement: Node, syntax: Syntax): boolean {
  if (statement.type === 'ImportDeclaration') return !isTypeOnly(statement);
  return /\b(require|import)\(/.test(syntax.textOf(statement));
}
