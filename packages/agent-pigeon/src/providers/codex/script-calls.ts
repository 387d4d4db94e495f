import {
  parse,
  type AnyNode,
  type CallExpression,
  type ForStatement,
  type Function as FunctionNode,
  type Pattern,
} from 'acorn';
import {
  computed,
  either,
  isConstant,
  isContainer,
  joined,
  memberOf,
  ResultOf,
  SPREAD,
} from './script-values.js';

/** A call of a tool that a script's source holds. */
export interface ScriptCall {
  tool: string;
  /** Its argument, where that is written out or built from constants. */
  argument: unknown;
  /** False inside a branch, a loop or a function, where it may not have run. */
  certain: boolean;
}

/** A `text(…)` of a script. */
export interface ScriptPrint {
  value: unknown;
  certain: boolean;
}

export interface ScriptOutline {
  calls: ScriptCall[];
  prints: ScriptPrint[];
}

const MAX_STEPS = 20_000;
const BRANCHING = /^(?:If|Switch|While|DoWhile|ForIn)Statement$|Function|^CatchClause$/;

/** Finds the tool calls of a code-mode script by folding constants in its syntax tree. Nothing is ever run. */
export function outlineScript(source: string): ScriptOutline | null {
  try {
    const program = parse(source, {
      ecmaVersion: 'latest',
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    });
    const folder = new Folder();
    folder.fold(program, new Map(), true);
    return { calls: folder.calls, prints: folder.prints };
  } catch {
    return null;
  }
}

type Names = Map<string, unknown>;

class Folder {
  readonly calls: ScriptCall[] = [];
  readonly prints: ScriptPrint[] = [];
  private steps = 0;
  /** An early exit was passed, so nothing after it is certain. */
  private mayHaveLeft = false;

  /** The node's value if it is a constant, else undefined. */
  fold(node: AnyNode | null | undefined, names: Names, certain: boolean): unknown {
    if (!node) return undefined;
    if (++this.steps > MAX_STEPS) throw new RangeError('The script is too large to follow.');
    const fold = (child: AnyNode | null | undefined): unknown => this.fold(child, names, certain);
    switch (node.type) {
      case 'Literal':
        return node.value;
      case 'Identifier':
        return names.get(node.name);
      case 'AwaitExpression':
        return fold(node.argument);
      case 'ArrayExpression': {
        const items = node.elements.map(fold);
        return node.elements.some((item) => item?.type === 'SpreadElement') ? undefined : items;
      }
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.map((item) =>
            item.type === 'Property'
              ? [keyOf(item.key, item.computed), fold(item.value)]
              : [SPREAD, fold(item.argument)],
          ),
        );
      case 'TemplateLiteral':
        return joined(
          node.quasis.flatMap((part, index) => [
            part.value.cooked,
            part.tail ? '' : fold(node.expressions[index]),
          ]),
        );
      case 'TaggedTemplateExpression': {
        const { quasis, expressions } = node.quasi;
        const text = joined(
          quasis.flatMap((part, index) => [part.value.raw, part.tail ? '' : fold(expressions[index])]),
        );
        return nameOf(node.tag) === 'String.raw' ? text : undefined;
      }
      case 'BinaryExpression':
        return computed(node.operator, fold(node.left), fold(node.right));
      case 'ConditionalExpression':
        fold(node.test);
        return either(this.fold(node.consequent, names, false), this.fold(node.alternate, names, false));
      case 'ChainExpression':
        return fold(node.expression);
      case 'LogicalExpression': {
        const left = fold(node.left);
        const right = this.fold(node.right, names, false);
        // A stand-in for a field that is missing, as in `result.output ?? ''`, must not pass for an exit code.
        const isStandIn = node.operator !== '&&' && typeof right === 'string' && !/^-?\d+$/.test(right);
        return left instanceof ResultOf && isStandIn ? left : undefined;
      }
      case 'MemberExpression': {
        if (nameOf(node.object) === 'tools')
          this.calls.push({ tool: keyOf(node.property, node.computed), argument: undefined, certain: false });
        const object = fold(node.object);
        const key = node.computed ? fold(node.property) : keyOf(node.property, false);
        return isConstant(key) ? memberOf(object, String(key)) : undefined;
      }
      case 'UpdateExpression': {
        const value = computed(node.operator === '++' ? '+' : '-', fold(node.argument), 1);
        return node.argument.type === 'Identifier'
          ? bind(node.argument, certain ? value : undefined, names)
          : undefined;
      }
      case 'ForStatement':
        return this.countingLoop(node, names, certain);
      case 'VariableDeclarator':
        return bind(node.id, fold(node.init), names);
      case 'AssignmentExpression': {
        const value = fold(node.right);
        const target = node.left.type === 'MemberExpression' ? node.left.object : node.left;
        const known = certain && node.operator === '=' && target === node.left;
        return target.type === 'Identifier' ? bind(target, known ? value : undefined, names) : undefined;
      }
      case 'CallExpression':
        return this.call(node, names, certain);
      case 'ForOfStatement': {
        const items = fold(node.right);
        const pattern = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
        for (const item of Array.isArray(items) ? items : [undefined]) {
          bind(pattern, item, names);
          this.fold(node.body, names, certain && Array.isArray(items));
        }
        return undefined;
      }
      case 'BlockStatement': {
        // A name that the block declares must not be taken for the outer one afterwards.
        const before = new Map(names);
        node.body.forEach(fold);
        const declared = node.body.flatMap((item) =>
          item.type === 'VariableDeclaration' ? item.declarations : [],
        );
        for (const { id } of declared) if (id.type === 'Identifier') names.set(id.name, before.get(id.name));
        return undefined;
      }
      default:
        return this.descend(node, names, certain);
    }
  }

  /** Unrolls a loop for as long as its test is a constant. */
  private countingLoop(node: ForStatement, names: Names, certain: boolean): undefined {
    this.fold(node.init, names, certain);
    let goesOn = this.fold(node.test, names, certain);
    while (goesOn === true) {
      this.fold(node.body, names, certain);
      this.fold(node.update, names, certain);
      goesOn = this.fold(node.test, names, certain);
    }
    if (goesOn === false) return;
    this.fold(node.update, names, false);
    this.fold(node.body, names, false);
  }

  /** What the body of a callback gives back. */
  private returnedBy(body: AnyNode, scope: Names, certain: boolean): unknown {
    const last = body.type === 'BlockStatement' ? body.body.at(-1) : undefined;
    if (body.type !== 'BlockStatement' || last?.type !== 'ReturnStatement')
      return this.fold(body, scope, certain);
    for (const statement of body.body.slice(0, -1)) this.fold(statement, scope, certain);
    const value = this.fold(last.argument, scope, certain);
    return this.mayHaveLeft ? undefined : value;
  }

  private descend(node: AnyNode, names: Names, certain: boolean): undefined {
    const isFunction = node.type.includes('Function');
    const scope = isFunction ? new Map(names) : names;
    if (isFunction) for (const parameter of (node as FunctionNode).params) bind(parameter, undefined, scope);
    const hadLeft = this.mayHaveLeft;
    for (const [key, value] of Object.entries(node)) {
      const always = !BRANCHING.test(node.type) || key === 'test';
      for (const child of [value].flat() as (AnyNode | null)[]) {
        if (typeof child?.type === 'string') this.fold(child, scope, certain && always);
      }
    }
    this.mayHaveLeft = isFunction
      ? hadLeft
      : this.mayHaveLeft || /^(?:Return|Break|Continue)Statement$/.test(node.type);
    return undefined;
  }

  private call(node: CallExpression, names: Names, reached: boolean): unknown {
    const { callee } = node;
    const name = nameOf(callee);
    const method = callee.type === 'MemberExpression' ? keyOf(callee.property, callee.computed) : '';
    const isTool = name.startsWith('tools.');
    const receiver = isTool
      ? undefined
      : this.fold(callee.type === 'MemberExpression' ? callee.object : callee, names, reached);
    const [callback] = node.arguments;
    if (
      Array.isArray(receiver) &&
      /^(?:map|forEach)$/.test(method) &&
      callback?.type === 'ArrowFunctionExpression'
    ) {
      return receiver.map((item: unknown, position) => {
        const scope = new Map(names);
        for (const [index, parameter] of callback.params.entries())
          bind(parameter, [item, position][index], scope);
        return this.returnedBy(callback.body, scope, reached);
      });
    }
    const [first] = node.arguments.map((argument) => this.fold(argument, names, reached));
    const certain = reached && !this.mayHaveLeft;
    if (isTool) return new ResultOf(this.calls.push({ tool: method, argument: first, certain }) - 1);
    if (name === 'exit') this.mayHaveLeft = true;
    if (name === 'text') this.prints.push({ value: first, certain });
    if (Array.isArray(receiver) && method === 'entries') return [...receiver.entries()];
    if (Array.isArray(receiver) && method === 'join')
      return joined(receiver.flatMap((item: unknown, index) => (index > 0 ? [first ?? ',', item] : [item])));
    // Any other method may change the list.
    if (Array.isArray(receiver) && callee.type === 'MemberExpression' && callee.object.type === 'Identifier')
      names.delete(callee.object.name);
    if (name === 'Promise.allSettled' && Array.isArray(first))
      return first.map((value: unknown) => ({ value }));
    const keepsShape = first instanceof ResultOf ? first.field === null : isContainer(first);
    return name === 'Promise.all' || (name === 'JSON.stringify' && keepsShape) ? first : undefined;
  }
}

function nameOf(node: AnyNode): string {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'MemberExpression' && node.object.type === 'Identifier'
    ? `${node.object.name}.${keyOf(node.property, node.computed)}`
    : '';
}

function keyOf(key: AnyNode, isComputed: boolean): string {
  return key.type === 'Literal'
    ? String(key.value)
    : key.type === 'Identifier' && !isComputed
      ? key.name
      : '';
}

function bind(pattern: Pattern | null | undefined, value: unknown, names: Names): undefined {
  if (pattern?.type === 'Identifier') names.set(pattern.name, value);
  if (pattern?.type === 'ArrayPattern')
    pattern.elements.forEach((item, index) => bind(item, memberOf(value, String(index)), names));
  if (pattern?.type !== 'ObjectPattern') return;
  for (const item of pattern.properties) {
    if (item.type === 'Property') bind(item.value, memberOf(value, keyOf(item.key, item.computed)), names);
    // The rest of a result is read like the whole, from whichever fields it prints.
    else bind(item.argument, value instanceof ResultOf ? value : undefined, names);
  }
}
