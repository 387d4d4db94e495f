// Reads from the changed file which fields it expects in which values.
import { variablesOf } from '../candidates/scopes.js';
import type { Node, Syntax } from '../candidates/syntax.js';
import { readProperty } from './module-facts.js';

const MOST_FIELDS = 3;

/**
 * For each name by which a test may give a value, the fields that `nodes` read of it.
 * `const { data: counts } = load(); counts.all` gives `all` for `counts` and for `data`.
 */
export function fieldsReadIn(nodes: Node[], syntax: Syntax): Record<string, string[]> {
  const fields = new Map<string, string[]>();
  for (const node of nodes) {
    const field = readProperty(node);
    if (field === null || node.type !== 'MemberExpression') continue;
    for (const name of namesOf(node.object, syntax)) {
      const known = fields.get(name) ?? [];
      fields.set(name, [...new Set([...known, field])].slice(0, MOST_FIELDS));
    }
  }
  return Object.fromEntries(fields);
}

function namesOf(owner: Node, syntax: Syntax): string[] {
  if (owner.type !== 'Identifier') return [readProperty(owner) ?? []].flat();
  const declared = variablesOf(syntax).find(({ uses }) => uses.includes(owner))?.identifier;
  const holder = declared?.parent?.type === 'AssignmentPattern' ? declared.parent.parent : declared?.parent;
  const key = holder?.type === 'Property' ? readProperty(holder) : null;
  return key === null ? [owner.name] : [owner.name, key];
}
