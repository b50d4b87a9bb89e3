import type { Binding, Scope, ScopeTree } from '@roll/scope';
import type { Function as FunctionNode, Identifier, Node, Program } from 'estree';
import type { Edit } from '../syntax/edits.js';
import { isConstructed, isWritten, keyRead, pathAt, rangeOf, shorthandKey } from '../syntax/tree.js';
import type { Names } from './names.js';

export interface StrictEdits {
  readonly edits: Edit[];
  /** What the file does that strict code cannot, if anything. */
  readonly obstacle: string | null;
}

export const WRAPPER_NAMES = new Set(['exports', 'require', 'module', '__filename', '__dirname']);
const READ_ONLY_GLOBALS = new Set(['undefined', 'NaN', 'Infinity']);

/** A bundle is strict code. These edits make the sloppy parts of a file mean the same there. */
export function makeStrict(code: string, program: Program, scopes: ScopeTree, names: Names): StrictEdits {
  const edits: Edit[] = [];
  const sloppyFunctions = new Map<Node, Scope>();
  for (const scope of scopes.scopes)
    if (scope.kind === 'function' && !scope.isStrict) sloppyFunctions.set(scope.node, scope);
  let obstacle: string | null = null;
  for (const binding of scopes.bindings) {
    if (binding.scope.isStrict) continue;
    if (binding.kind === 'arguments') obstacle = aliasArguments(binding, program, names, edits) ?? obstacle;
    else if (leavesItsBlock(binding)) obstacle = `uses the function ${binding.name} outside the block that declares it`;
    else if (binding.kind === 'function-name' && binding.writes.length > 0)
      obstacle = 'assigns to the name of a function';
  }
  for (const { identifier, binding, scope, isWrite, isRead } of scopes.references) {
    if (!isWrite || isRead || binding !== null || scope.isStrict || WRAPPER_NAMES.has(identifier.name)) continue;
    if (READ_ONLY_GLOBALS.has(identifier.name)) obstacle = `assigns to ${identifier.name}`;
    const { start, end } = rangeOf(identifier);
    edits.push([start, end, `${shorthandKey(pathAt(program, start), 0)}globalThis.${identifier.name}`]);
  }
  if (edits.length > 0 && scopes.bindings.some(({ name }) => name === 'globalThis')) obstacle = 'hides globalThis';
  coerceThis(code, program, sloppyFunctions, names, edits);
  return { edits, obstacle };
}

/** Octal numbers and escapes, as in `'\033[0m'`, are the commonest syntax that strict code refuses. */
export function respellOctals(code: string, program: Program): Edit[] {
  const edits = new Map<Node, Edit>();
  for (const { index } of code.matchAll(/\\\d|\b0\d/g)) {
    const [node, parent] = pathAt(program, index);
    if (node.type !== 'Literal' || !/^(?:string|number)$/.test(typeof node.value) || edits.has(node)) continue;
    const { start, end } = rangeOf(node);
    const text = JSON.stringify(node.value);
    edits.set(node, [start, end, keyRead(parent, node) !== null && typeof node.value === 'number' ? `${text} ` : text]);
  }
  return [...edits.values()];
}

function leavesItsBlock({ declarations, references }: Binding): boolean {
  const isHoisted = declarations.some(({ kind, node }) => kind === 'var' && node.type === 'FunctionDeclaration');
  return isHoisted && references.length > 0;
}

/** In a sloppy function, a parameter and its entry in `arguments` are one variable. */
function aliasArguments({ scope, references }: Binding, program: Program, names: Names, edits: Edit[]): string | null {
  if (scope.kind !== 'function') return null;
  let readsEntries = false;
  let writesEntries = false;
  for (const { identifier } of references) {
    const path = pathAt(program, rangeOf(identifier).start);
    const key = keyRead(path[1], identifier);
    if (key === 'callee') return 'uses arguments.callee';
    readsEntries ||= key !== 'length';
    writesEntries ||= (path[1].type === 'MemberExpression' && isWritten(path, 1)) || isChangedByCall(path);
  }
  const { params, body } = scope.node as FunctionNode;
  if (!readsEntries || params.some(({ type }) => type !== 'Identifier')) return null;
  (params as Identifier[]).forEach(({ name }, index) => {
    if (!writesEntries && !isReassigned(scope.getBinding(name)!)) return;
    const { start } = rangeOf(body);
    const accessors = `() => ${name}, (${name}$) => { ${name} = ${name}$; }`;
    edits.push([start + 1, start + 1, ` ${names.helper('aliasArgument')}(arguments, ${index}, ${accessors});`]);
  });
  return null;
}

function isReassigned({ references, declarations }: Binding): boolean {
  const isRedeclared = declarations.some(({ kind }) => kind !== 'parameter');
  return isRedeclared || references.some((reference) => reference.isWrite);
}

/** `[].shift.call(arguments)` and the like. */
function isChangedByCall([list, call]: readonly Node[]): boolean {
  if (call.type !== 'CallExpression' || call.arguments[0] !== list || call.callee.type !== 'MemberExpression')
    return false;
  const method = call.callee.object;
  const name = method.type === 'MemberExpression' ? keyRead(method, method.object) : (method as Identifier).name;
  return /^(?:shift|unshift|splice|reverse|sort|fill|copyWithin)$/.test(name ?? '');
}

/** A sloppy function that is called without a receiver gets the global object, and never a primitive. */
function coerceThis(
  code: string,
  program: Program,
  sloppyFunctions: ReadonlyMap<Node, Scope>,
  names: Names,
  edits: Edit[],
): void {
  if (sloppyFunctions.size === 0) return;
  const verdicts = new Map<Node, boolean>();
  for (const { index } of code.matchAll(/\bthis\b/g)) {
    const path = pathAt(program, index);
    if (path[0].type !== 'ThisExpression') continue;
    const depth = path.findIndex(({ type }) => /^(?:Function|PropertyDefinition|StaticBlock)/.test(type));
    const scope = sloppyFunctions.get(path[depth]);
    if (scope === undefined) continue;
    let needsCoercion = verdicts.get(scope.node);
    if (needsCoercion === undefined) {
      verdicts.set(scope.node, (needsCoercion = !hasReceiver(path.slice(depth), scope, program)));
    }
    if (!needsCoercion) continue;
    const call = `${names.helper('sloppyThis')}(this)`;
    edits.push([index, index + 4, isConstructed(path, 0) ? `(${call})` : call]);
  }
}

/** Whether a function is written as a method of an ordinary object, or as a constructor that is never just called. */
function hasReceiver([node, parent]: readonly Node[], scope: Scope, program: Program): boolean {
  if (parent.type === 'Property') return parent.kind !== 'init' || parent.method;
  if (parent.type === 'AssignmentExpression' && parent.left.type === 'MemberExpression') {
    const { object } = parent.left;
    if (object.type !== 'MemberExpression' || keyRead(object, object.object) !== 'prototype') return false;
    return !/^(?:String|Number|Boolean|Symbol|BigInt|Object)$/.test((object.object as Identifier).name ?? '');
  }
  const id = node.type === 'FunctionDeclaration' ? node.id : parent.type === 'VariableDeclarator' ? parent.id : null;
  const binding = id?.type === 'Identifier' ? scope.parent!.findBinding(id.name) : null;
  let isClass = false;
  for (const { identifier } of binding?.references ?? []) {
    const [, user] = pathAt(program, rangeOf(identifier).start);
    if (user.type === 'CallExpression' && user.callee === identifier) return false;
    isClass ||=
      (user.type === 'NewExpression' && user.callee === identifier) || keyRead(user, identifier) === 'prototype';
  }
  return isClass;
}
