// Reads from the changed file which answers of the functions that it calls would send it another way.
import { variablesOf } from '../../candidates/scopes.js';
import type { Node, Syntax } from '../../candidates/syntax.js';
import type { Answer, Primitive } from '../../protocol/by-test.js';
import { listUnder } from '../../values/list-under.js';
import { chainOf, lastNameOf } from './calls.js';

const MOST_CALLEES = 3;
const ASKS =
  /^(is|has|can|should|exists?|check|compare|confirm|verify|validate|matches|includes|getBoolean)([A-Z_]|$)|(Exists|Valid|Enabled|Allowed)$/;
const FINDS = /^(find|get|load|read|fetch|lookup|resolve)/;

/** `expected` has the values that the code checks each name against. */
export function answersIn(
  nodes: Node[],
  expected: Record<string, Primitive[]>,
  triesAbsence: boolean,
): Answer[] {
  const lists = new Map<string, Answer[]>();
  for (const node of nodes) {
    const isAwaited = node.parent?.type === 'AwaitExpression';
    const isDropped = (isAwaited ? node.parent : node)?.parent?.type === 'ExpressionStatement';
    if (node.type !== 'CallExpression' || isDropped) continue;
    const callee = lastNameOf(node);
    const values = [
      ...(ASKS.test(callee) ? [true, false] : []),
      ...listUnder(callee, expected),
      ...(triesAbsence && FINDS.test(callee) ? [null] : []),
    ];
    if (values.length > 0 && !lists.has(callee))
      lists.set(
        callee,
        values.map((value) => ({ callee, value, isAwaited })),
      );
  }
  return [...lists.values()].slice(0, MOST_CALLEES).flat();
}

/** The callees whose answer the file keeps and tests as it is. A promise is nothing that they could give. */
export function plainCalleesOf(syntax: Syntax): string[] {
  const isTested = ({ parent }: Node): boolean =>
    /^(IfStatement|(Unary|Binary)Expression)$/.test(parent?.type ?? '');
  const isWaitedFor = ({ parent }: Node): boolean =>
    parent?.type === 'AwaitExpression' || /\.(then|catch|finally)$/.test(parent ? chainOf(parent) : '');
  const callees = variablesOf(syntax).flatMap(({ identifier: { parent }, uses }) => {
    const call = parent?.type === 'VariableDeclarator' ? parent.init : null;
    const isPlain = call?.type === 'CallExpression' && uses.some(isTested) && !uses.some(isWaitedFor);
    return isPlain ? [lastNameOf(call)] : [];
  });
  const awaited = syntax.nodes.filter((node) => node.type === 'CallExpression' && isWaitedFor(node));
  return callees.filter((callee) => !awaited.some((call) => lastNameOf(call) === callee));
}
