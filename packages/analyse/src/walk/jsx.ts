import type { Expression, Identifier } from 'acorn';
import { walk } from 'estree-walker';
import type { Node } from 'estree';
import { Literal, Op, Reason, ReferenceFlag } from '../model/index.js';
import { noteMultiline } from './literals.js';
import type { Span } from './recorder.js';
import { Use, type Walker } from './walker.js';

interface JsxNode extends Span {
  readonly type: string;
  readonly name: JsxNode;
  readonly object: JsxNode;
  readonly expression?: Expression;
  readonly argument?: Expression;
}

const FACTORY_PRAGMA = /@jsx(?:Frag)? +([$_\p{ID_Start}][$\p{ID_Continue}]*)/gu;
const INTRINSIC_TAG = /^[a-z]|-/;

/** JSX that stays as written: whatever compiles it later gets hold of its tags and values. */
export function recordJsx(walker: Walker, element: Expression): void {
  walker.emitEffect(Reason.Jsx, element);
  recordFactories(walker);
  walk(element as Node, {
    enter(visited) {
      const node = visited as unknown as JsxNode;
      const value = node.expression ?? node.argument;
      if (node.type === 'JSXOpeningElement' || node.type === 'JSXClosingElement') recordTag(walker, node.name);
      else if (node.type === 'Literal') noteMultiline(walker, node);
      if (value === undefined) return;
      this.skip();
      if ((value.type as string) === 'JSXEmptyExpression') return;
      walker.expression(value, Use.Value);
      walker.emit(Op.Leak);
    },
  });
  walker.emitLiteral(Literal.Unknown);
}

/** That compiler writes the names which the `@jsx` and `@jsxFrag` pragmas give, so they are used, and must not change. */
function recordFactories(walker: Walker): void {
  walker.jsxFactories ??= [...walker.code.matchAll(FACTORY_PRAGMA)].map(([, name]) => name);
  for (const name of walker.jsxFactories) {
    const unwritten = { type: 'Identifier', name, start: -1, end: -1 } as const;
    walker.emitRead(walker.mention(unwritten, ReferenceFlag.Read | ReferenceFlag.JsxFactory), Op.Read);
    walker.emit(Op.Leak);
  }
}

function recordTag(walker: Walker, tag: JsxNode): void {
  let root = tag;
  while (root.type === 'JSXMemberExpression') root = root.object;
  if (root.type !== 'JSXIdentifier') return;
  const identifier = root as unknown as Identifier;
  if (root === tag && INTRINSIC_TAG.test(identifier.name)) return;
  if (identifier.name === 'this') walker.expression({ ...identifier, type: 'ThisExpression' }, Use.Value);
  else
    walker.emitRead(
      walker.mention(identifier, ReferenceFlag.Read | (root === tag ? ReferenceFlag.JsxTag : 0)),
      Op.Read,
    );
  walker.emit(Op.Leak);
}
