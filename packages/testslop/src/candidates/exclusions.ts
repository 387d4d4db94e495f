import { ancestorsOf, isFunction, type Node, type Syntax } from './syntax.js';

const LOGGER =
  /^(console\.\w+|debug([lL]og)?|(.*\.)?[_#]?(log|\w*[lL]ogger)\??\.(log|info|warn|error|debug|trace|fatal|verbose)|process\.(emitWarning|std(out|err)\.write))$/;
/** What a program prints is its result. */
const PRINTS = /^(console\.(log|info|table)|process\.stdout\.write)$/;
const IGNORE_COMMENT = /^[\s*]*testslop-ignore-next-line\b/i;
const TYPE_ONLY =
  /^TS(TypeAnnotation|LiteralType|TypeAliasDeclaration|InterfaceDeclaration|DeclareFunction)$/;

/** Whether a node is part of a type, of logging or of an error's wording. No test should have to pin those. */
export function isExcluded(node: Node, syntax: Syntax): boolean {
  const path = [node, ...ancestorsOf(node)];
  if (path.some((it) => isTypeOnly(it) || declaresPropTypes(it, syntax))) return true;
  const boundary = path.findIndex(isFunction);
  return path
    .slice(0, boundary === -1 ? undefined : boundary)
    .some((step, at) => onlyLogs(step, syntax) || isErrorMessage(path[at - 1], step, syntax));
}

export function isTypeOnly(node: Node): boolean {
  if (node.type === 'ImportDeclaration') return node.importKind === 'type';
  if (node.type === 'ExportNamedDeclaration') {
    return node.exportKind === 'type' || (node.declaration !== null && isTypeOnly(node.declaration));
  }
  return TYPE_ONLY.test(node.type) || ('declare' in node && node.declare);
}

/** The lines that follow an ignore comment. */
export function ignoredLines(syntax: Syntax): Set<number> {
  const comments = syntax.program.comments ?? [];
  return new Set(
    comments.filter(({ value }) => IGNORE_COMMENT.test(value)).map(({ loc }) => loc.end.line + 1),
  );
}

/** React reads them only to warn during development. */
function declaresPropTypes(node: Node, syntax: Syntax): boolean {
  const name =
    node.type === 'PropertyDefinition' ? node.key : node.type === 'AssignmentExpression' ? node.left : null;
  return name !== null && /(^|\.)propTypes$/.test(syntax.textOf(name));
}

function onlyLogs(node: Node, syntax: Syntax): boolean {
  if (node.type === 'IfStatement')
    return [node.consequent, node.alternate ?? node.consequent].every((it) => onlyLogs(it, syntax));
  if (node.type === 'BlockStatement')
    return node.body.length > 0 && node.body.every((it) => onlyLogs(it, syntax));
  if (node.type === 'ExpressionStatement' || node.type === 'ChainExpression')
    return onlyLogs(node.expression, syntax);
  if (node.type !== 'CallExpression') return false;
  const callee = syntax.textOf(node.callee);
  return LOGGER.test(callee) && !(PRINTS.test(callee) && isProgram(syntax));
}

function isProgram({ text }: Syntax): boolean {
  return text.startsWith('#!') || text.includes('process.argv');
}

/** An argument of `new SomeError(…)`, but for a number or a named status, which callers act on. */
function isErrorMessage(child: Node | undefined, node: Node, syntax: Syntax): boolean {
  if (!child || (node.type !== 'NewExpression' && node.type !== 'CallExpression')) return false;
  const isCode = /^(\d+|\w*(status|code)\w*\.\w+)$/i.test(syntax.textOf(child));
  return !isCode && /(^|\.)([A-Z]\w*)?(Error|Exception)$/.test(syntax.textOf(node.callee));
}
