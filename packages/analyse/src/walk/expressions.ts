import type { Expression, Identifier, ImportExpression, MetaProperty, YieldExpression } from 'acorn';
import {
  FunctionFlag,
  Literal,
  Op,
  PartFlag,
  PartKind,
  type Range,
  Reason,
  ReferenceFlag,
  skipClosers,
  skipTrivia,
} from '../model/index.js';
import { recordAssignment, recordUpdate } from './assignments.js';
import { dynamicAttributes } from './attributes.js';
import { recordClass } from './classes.js';
import { recordFunction, recordMethod } from './functions.js';
import { recordJsx } from './jsx.js';
import { noteMultiline, recordArray, recordLiteral, recordObject } from './literals.js';
import { recordCall, recordChain, recordMember, recordTaggedTemplate } from './members.js';
import {
  recordBinary,
  recordConditional,
  recordLogical,
  recordSequence,
  recordTemplate,
  recordUnary,
} from './operators.js';
import { staticString } from './syntax.js';
import { Use, type Walker } from './walker.js';

/** The cases are in order of frequency, because a `switch` on strings tries them one by one. */
export function recordExpression(walker: Walker, node: Expression, use: Use): void {
  walker.markStart(node.start);
  switch (node.type) {
    case 'Identifier':
      return recordIdentifier(walker, node);
    case 'MemberExpression':
      return recordMember(walker, node, false, null);
    case 'Literal':
      return recordLiteral(walker, node);
    case 'ThisExpression':
      walker.flagOwner(FunctionFlag.UsesThis);
      if (walker.frame.owner.depth === 0) walker.topLevelThis.push(walker.site(node));
      return walker.emit(Op.This, node.start);
    case 'CallExpression':
    case 'NewExpression':
      return recordCall(walker, node, null);
    case 'BinaryExpression':
      return recordBinary(walker, node);
    case 'AssignmentExpression':
      return recordAssignment(walker, node, use);
    case 'UnaryExpression':
      return recordUnary(walker, node);
    case 'LogicalExpression':
      return recordLogical(walker, node, use);
    case 'ObjectExpression':
      return recordObject(walker, node, recordMethod);
    case 'ArrayExpression':
      return recordArray(walker, node);
    case 'ConditionalExpression':
      return recordConditional(walker, node, use);
    case 'UpdateExpression':
      return recordUpdate(walker, node, use);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return recordFunction(walker, node, 0, PartFlag.Required);
    default:
      return recordRareExpression(walker, node, use);
  }
}

function recordRareExpression(walker: Walker, node: Expression, use: Use): void {
  switch (node.type) {
    case 'TemplateLiteral':
      noteMultiline(walker, node);
      return recordTemplate(walker, node);
    case 'ChainExpression':
      return recordChain(walker, node.expression, false);
    case 'SequenceExpression':
      return recordSequence(walker, node, use);
    case 'AwaitExpression':
      walker.noteAwait(node);
      walker.expression(node.argument, Use.Value);
      return walker.emit(Op.Await, node.start);
    case 'YieldExpression':
      return recordYield(walker, node);
    case 'ClassExpression':
      walker.openPart(PartKind.Class, PartFlag.Required, node);
      recordClass(walker, node);
      return walker.closeInnerPart();
    case 'TaggedTemplateExpression':
      return recordTaggedTemplate(walker, node);
    case 'ImportExpression':
      return recordImport(walker, node);
    case 'MetaProperty':
      return recordMeta(walker, node);
    case 'ParenthesizedExpression':
      return walker.expression(node.expression, use);
    default:
      return recordJsx(walker, node);
  }
}

function recordIdentifier(walker: Walker, node: Identifier): void {
  const { name } = node;
  if (name === 'arguments' && walker.frame.owner.depth > 0) {
    walker.flagOwner(FunctionFlag.UsesArguments);
    return walker.emitLiteral(Literal.Unknown);
  }
  const isProven = walker.provenGlobals.length > 0 && walker.provenGlobals.includes(name);
  walker.emitRead(walker.mention(node, ReferenceFlag.Read), isProven ? Op.ProbeGlobal : Op.Read);
}

function recordYield(walker: Walker, node: YieldExpression): void {
  if (node.argument) walker.expression(node.argument, Use.Value);
  else walker.emitLiteral(Literal.Undefined);
  if (node.delegate) walker.emitEffect(Reason.Iterate, node);
  walker.emit(Op.Yield, node.start);
}

function recordMeta(walker: Walker, node: MetaProperty): void {
  if (node.meta.name === 'new') {
    walker.flagOwner(FunctionFlag.UsesNewTarget);
    return walker.emit(Op.NewTarget);
  }
  walker.metaProperties.push({ ...walker.site(node), property: null });
  walker.emitLiteral(Literal.Unknown);
}

/** The range of a node, or the wider one from `start` up to `limit` if it is in parentheses. */
function withParentheses(code: string, node: Expression, start: number, limit: number): Range {
  return start === node.start ? { start, end: node.end } : { start, end: code.lastIndexOf(')', limit - 1) + 1 };
}

function recordImport(walker: Walker, node: ImportExpression & { phase?: 'source' | 'defer' | null }): void {
  const { source, options } = node;
  const index = walker.dynamicImports.length;
  walker.flagWorthRunning();
  const { code } = walker;
  const start = skipTrivia(code, code.indexOf('(', skipTrivia(code, node.start + 'import'.length)) + 1);
  const end = Math.min(skipClosers(code, source.end), node.end - 1);
  const { attributes, isReadable } = dynamicAttributes(options);
  if (!isReadable) {
    const message = 'The attributes of this import() are not all written out as strings, so Roll cannot pass them on.';
    walker.problems.push({ severity: 'warning', code: 'INVALID_IMPORT_ATTRIBUTE', message, offset: options!.start });
  }
  const site = walker.site(node);
  walker.dynamicImports.push({
    start: site.start,
    end: site.end,
    part: site.part,
    specifier: staticString(source),
    argument: withParentheses(code, source, start, end),
    options: options ? withParentheses(code, options, skipTrivia(code, end + 1), node.end - 1) : null,
    attributes,
    phase: node.phase ?? 'evaluation',
    isTopLevel: walker.frame.depth === 0,
  });
  walker.expression(source, Use.Value);
  if (options) {
    walker.expression(options, Use.Value);
    walker.emit(Op.Leak);
  }
  walker.emitWith(Op.Import, node.start, index);
}
