import type {
  BreakStatement,
  ContinueStatement,
  DoWhileStatement,
  Expression,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  LabeledStatement,
  Statement,
  SwitchStatement,
  WhileStatement,
} from 'acorn';
import { Literal, Op, PartFlag, PartKind } from '../model/index.js';
import { assignPattern, noteWrite } from './assignments.js';
import { bindDeclared, recordDeclarator } from './declarations.js';
import { recordList } from './lists.js';
import { type JumpTarget, type Mention, Use, type Walker } from './walker.js';

export function recordFor(walker: Walker, node: ForStatement): void {
  const { init, test, update } = node;
  walker.enterScope(node);
  const wasInHead = walker.isInForHead;
  walker.isInForHead = true;
  if (init?.type === 'VariableDeclaration') {
    for (const declarator of init.declarations) recordDeclarator(walker, init, declarator);
  } else if (init) recordClause(walker, init);
  walker.isInForHead = wasInHead;
  const end = walker.openBlock(Op.Loop, node.start);
  if (test) recordTest(walker, test);
  recordLoopBody(walker, node.body);
  if (update) recordClause(walker, update);
  walker.closeBlock(end);
  walker.leaveScope(node);
}

export function recordWhile(walker: Walker, node: WhileStatement | DoWhileStatement): void {
  const end = walker.openBlock(Op.Loop, node.start);
  if (node.type === 'WhileStatement') recordTest(walker, node.test);
  recordLoopBody(walker, node.body);
  if (node.type === 'DoWhileStatement') recordTest(walker, node.test);
  walker.closeBlock(end);
}

export function recordForEach(walker: Walker, node: ForInStatement | ForOfStatement): void {
  const { left, right } = node;
  walker.enterScope(node);
  walker.expression(right, Use.Value);
  if (node.type === 'ForInStatement') walker.emit(Op.AnyKey, right.start);
  else if (node.await) {
    walker.noteAwait(node);
    walker.emit(Op.Leak);
    walker.emitLiteral(Literal.Unknown);
    walker.emit(Op.Await, node.start);
  } else walker.emit(Op.Iterate, right.start);

  const end = walker.openBlock(Op.Loop, node.start);
  walker.emitLiteral(Literal.Unknown);
  walker.emit(Op.ExitUnless);
  walker.emit(Op.Dup);
  if (node.type === 'ForOfStatement') walker.emit(Op.AnyElement, right.start);
  let bound: Mention[] = [];
  if (left.type === 'VariableDeclaration') bindDeclared(walker, left, left.declarations[0], bound);
  else {
    bound = assignPattern(walker, left);
    walker.emit(Op.Pop);
  }
  noteWrite(walker, 'loop', bound, node.body, Use.Unused);
  recordLoopBody(walker, node.body);
  walker.closeBlock(end);
  walker.emit(Op.Pop);
  walker.leaveScope(node);
}

export function recordSwitch(walker: Walker, node: SwitchStatement): void {
  const { cases } = node;
  walker.expression(node.discriminant, Use.Value);
  walker.enterScope(node);
  walker.frame.targets.push({ kind: 'switch', label: null, part: walker.part });
  const end = walker.openBlock(Op.Switch, cases.length);
  const tests = cases.map(() => walker.reserve());
  const bodies = cases.map(() => walker.reserve());
  cases.forEach(({ test }, index) => {
    if (test) walker.expression(test, Use.Value);
    walker.closeBlock(tests[index]);
  });
  cases.forEach(({ consequent }, index) => {
    recordList(walker, consequent, PartFlag.InList);
    walker.closeBlock(bodies[index]);
  });
  closeTarget(walker, end);
  walker.leaveScope(node);
}

export function recordLabel(walker: Walker, node: LabeledStatement, flags: number): void {
  const part = walker.openPart(PartKind.Label, flags, node);
  const end = openTarget(walker, { kind: 'label', label: node.label.name, part }, part);
  walker.statement(node.body, 0);
  closeTarget(walker, end);
  walker.closePart();
}

export function recordJump(walker: Walker, { type, label }: BreakStatement | ContinueStatement): void {
  const { targets } = walker.frame;
  const isBreak = type === 'BreakStatement';
  const index = targets.findLastIndex((target) =>
    label ? target.label === label.name : target.kind === 'loop' || (isBreak && target.kind === 'switch'),
  );
  if (label) walker.setDetail(walker.part, targets[index].part);
  const { part } = isBreak ? targets[index] : targets.slice(index).find((target) => target.kind === 'loop')!;
  walker.emitWith(Op.Jump, 0, isBreak ? part : ~part);
}

function recordLoopBody(walker: Walker, body: Statement): void {
  const end = openTarget(walker, { kind: 'loop', label: null, part: walker.part }, ~walker.part);
  walker.statement(body, 0);
  closeTarget(walker, end);
}

function openTarget(walker: Walker, target: JumpTarget, operand: number): number {
  walker.frame.targets.push(target);
  walker.emitWith(Op.Target, 0, operand);
  return walker.reserve();
}

function closeTarget(walker: Walker, end: number): void {
  walker.closeBlock(end);
  walker.frame.targets.pop();
}

function recordTest(walker: Walker, test: Expression): void {
  walker.expression(test, Use.Value);
  walker.emit(Op.ExitUnless);
}

function recordClause(walker: Walker, clause: Expression): void {
  walker.expression(clause, Use.Unused);
  walker.emit(Op.Pop);
}
