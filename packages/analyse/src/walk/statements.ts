import type { AnyNode, BlockStatement, IfStatement, Statement, TryStatement } from 'acorn';
import { Literal, Op, PartFlag, PartKind, Reason } from '../model/index.js';
import { recordClassDeclaration, recordDeclaration, recordFunctionDeclaration } from './declarations.js';
import { recordFor, recordForEach, recordJump, recordLabel, recordSwitch, recordWhile } from './loops.js';
import { recordList } from './lists.js';
import { recordBranches } from './operators.js';
import { recordPattern } from './patterns.js';
import { actsByItself } from './syntax.js';
import { Use, type Walker } from './walker.js';

/** Records a statement as a part with the given `PartFlag`s. */
export function recordStatement(walker: Walker, node: AnyNode, flags: number): void {
  walker.markStart(node.start);
  switch (node.type) {
    case 'ExpressionStatement':
      openSimple(walker, node, node.expression.type === 'AssignmentExpression' ? flags | PartFlag.Assigns : flags);
      if (!actsByItself(node.expression) && flags !== (PartFlag.InList | PartFlag.Required)) walker.flagWorthRunning();
      walker.statementStart = node.start;
      walker.expression(node.expression, Use.Unused);
      walker.emit(Op.Pop);
      break;
    case 'VariableDeclaration':
      return recordDeclaration(walker, node, flags);
    case 'BlockStatement':
      return recordBlock(walker, node, flags, 0);
    case 'ReturnStatement':
      openSimple(walker, node, flags);
      if (node.argument) walker.expression(node.argument, Use.Value);
      else walker.emitLiteral(Literal.Undefined);
      walker.emit(Op.Return, node.start);
      break;
    case 'IfStatement':
      return recordIf(walker, node, flags);
    case 'FunctionDeclaration':
      return recordFunctionDeclaration(walker, node, flags);
    case 'ClassDeclaration':
      return recordClassDeclaration(walker, node, flags);
    case 'LabeledStatement':
      return recordLabel(walker, node, flags);
    case 'BreakStatement':
    case 'ContinueStatement':
      openSimple(walker, node, flags);
      recordJump(walker, node);
      break;
    case 'ThrowStatement':
      openSimple(walker, node, flags);
      walker.expression(node.argument, Use.Value);
      walker.emit(Op.Throw, node.start);
      break;
    case 'DebuggerStatement':
      openSimple(walker, node, flags);
      walker.emitEffect(Reason.Debugger, node);
      break;
    default:
      walker.openPart(PartKind.Statement, flags, node);
      recordCompound(walker, node);
  }
  walker.closePart();
}

function recordCompound(walker: Walker, node: AnyNode): void {
  switch (node.type) {
    case 'ForStatement':
      return recordFor(walker, node);
    case 'ForInStatement':
    case 'ForOfStatement':
      return recordForEach(walker, node);
    case 'WhileStatement':
    case 'DoWhileStatement':
      return recordWhile(walker, node);
    case 'SwitchStatement':
      return recordSwitch(walker, node);
    case 'TryStatement':
      return recordTry(walker, node);
  }
}

function openSimple(walker: Walker, node: Statement, flags: number): void {
  walker.openPart(PartKind.Statement, walker.lacksSemicolon(node) ? flags | PartFlag.LacksSemicolon : flags, node);
}

function recordBlock(walker: Walker, node: BlockStatement, flags: number, innerFlags: number): void {
  walker.openPart(PartKind.Block, flags, node);
  walker.enterScope(node);
  if (node.body.length === 0) walker.flagWorthRunning();
  recordList(walker, node.body, PartFlag.InList | innerFlags);
  walker.leaveScope(node);
  walker.closePart();
}

function recordIf(walker: Walker, node: IfStatement, flags: number): void {
  walker.openPart(PartKind.If, flags, node);
  recordBranches(walker, node.test, (outcome) => {
    const branch = outcome ? node.consequent : node.alternate;
    if (branch) walker.statement(branch, 0);
  });
  walker.closePart();
}

function recordTry(walker: Walker, { block, handler, finalizer }: TryStatement): void {
  const handlerAt = walker.openBlock(Op.Try);
  const finaliserAt = walker.reserve();
  const end = walker.reserve();
  recordBlock(walker, block, PartFlag.Required, PartFlag.InTry);
  walker.closeBlock(handlerAt);
  if (handler) {
    walker.enterScope(handler);
    if (handler.param) {
      walker.emitLiteral(Literal.Unknown);
      recordPattern(walker, handler.param, 'catch', []);
    }
    recordBlock(walker, handler.body, PartFlag.Required, 0);
    walker.leaveScope(handler);
  }
  walker.closeBlock(finaliserAt);
  if (finalizer) recordBlock(walker, finalizer, PartFlag.Required, 0);
  walker.closeBlock(end);
}
