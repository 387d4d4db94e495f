// Finds the HTTP requests of a test file, which may get one more parameter or header.
import type { Node } from '../../candidates/syntax.js';
import { chainOf } from './calls.js';

const SENDS = /(^|\.)(fetch|get|post|put|patch|del|delete|head|options|inject|request)$/;
/** A path, or a template that puts one after a host. */
const ADDRESS = /^(['"`]\/(?!\/)|`(https?:\/\/|\$\{[^}]+\}(\/|\$\{)))/;

/** The address that a request is sent to. */
export function isRoute(node: Node, text: string): boolean {
  const { parent } = node;
  if ((node.type !== 'Literal' && node.type !== 'TemplateLiteral') || !ADDRESS.test(text)) return false;
  if (parent?.type === 'Property') return chainOf(parent.key) === 'url' && parent.value === node;
  return parent?.type === 'CallExpression' && parent.arguments[0] === node && SENDS.test(chainOf(parent));
}

/** The `request(app).get('/')` of supertest, after which a header can be set. */
export function isChainedRequest(node: Node): boolean {
  const names = /^(\w*[rR]equest|supertest|agent|api)\.(get|post|put|patch|del|delete|head|options)$/;
  return node.type === 'CallExpression' && names.test(chainOf(node));
}
