import type { Variable } from '../../candidates/scopes.js';
import type { Node, NodeOf, Syntax } from '../../candidates/syntax.js';
import { chainOf, contains, isGroupCall, unwrapped } from './calls.js';

/** Data that is declared outside the tests, or assigned there, as in `client.options = { … }`. */
export interface Fixture {
  /** The variable or member that holds it. */
  name: string;
  statement: NodeOf<'VariableDeclaration' | 'ExpressionStatement'>;
  value: Node;
  uses: Node[];
}

const MOCKS_MODULE = /^(jest|vi|mock)\.(mock|doMock|unmock|unstable_mockModule|hoisted|module)$/;

export function fixturesOf(syntax: Syntax, variables: Variable[]): Fixture[] {
  const factories = syntax.nodes.filter(
    (node) => node.type === 'CallExpression' && MOCKS_MODULE.test(chainOf(node)),
  );
  // Runners move a module's mock, and a literal that it uses, above all else.
  const isHoisted = ({ value, uses }: Fixture): boolean =>
    !/^(Object|Array)Expression$/.test(unwrapped(value).type) &&
    uses.some((use) => factories.some((factory) => contains(factory, use)));
  return variables
    .flatMap((variable) => [...declarationOf(variable), ...assignmentsTo(variable, syntax)])
    .filter(({ statement }) => statement.parent.type === 'Program' || isDirectlyInGroup(statement))
    .filter((fixture) => isData(fixture.value, syntax) && !isHoisted(fixture))
    .sort((a, b) => a.value.range[0] - b.value.range[0]);
}

function declarationOf({ name, identifier, uses }: Variable): Fixture[] {
  const declarator = identifier.parent;
  if (declarator?.type !== 'VariableDeclarator' || !declarator.init) return [];
  const statement = declarator.parent;
  return statement.declarations.length > 1 ? [] : [{ name, statement, value: declarator.init, uses }];
}

function assignmentsTo({ uses }: Variable, { textOf }: Syntax): Fixture[] {
  return uses.flatMap(({ parent: member }): Fixture[] => {
    const assignment = member?.parent;
    if (member?.type !== 'MemberExpression' || member.computed) return [];
    if (assignment?.type !== 'AssignmentExpression' || assignment.left !== member) return [];
    const { parent: statement, operator, right: value } = assignment;
    if (statement.type !== 'ExpressionStatement' || operator !== '=') return [];
    return [{ name: textOf(member).replace(/\s/g, ''), statement, value, uses }];
  });
}

function isData(node: Node, { textOf }: Syntax): boolean {
  const value = unwrapped(node);
  const isPlain =
    /^((Template)?Literal|(Object|Array|Unary|Binary)Expression)$/.test(value.type) ||
    /^(Date|Buffer\.from|\?\.repeat)$/.test(chainOf(value)) ||
    /^(make|build)[A-Z]/.test(chainOf(value));
  return isPlain && !/\bawait\b/.test(textOf(node));
}

function isDirectlyInGroup({ parent }: Node): boolean {
  const call = parent?.parent?.parent;
  return parent?.type === 'BlockStatement' && call !== undefined && isGroupCall(call);
}
