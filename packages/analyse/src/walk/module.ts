import type {
  AnyNode,
  Class,
  ExportAllDeclaration,
  ExportDefaultDeclaration,
  ExportNamedDeclaration,
  Expression,
  Function as FunctionNode,
  ImportDeclaration,
  Program,
} from 'acorn';
import { Op, PartFlag, PartKind, ReferenceFlag, skipTrivia } from '../model/index.js';
import type { Annotations } from './annotations.js';
import { staticAttributes } from './attributes.js';
import { recordClass } from './classes.js';
import { takeFunctionAnnotation } from './declarations.js';
import { recordExpression } from './expressions.js';
import { recordFunction } from './functions.js';
import { recordStatement } from './statements.js';
import { isAnonymous, spelledName } from './syntax.js';
import { Use, Walker } from './walker.js';

class ModuleWalker extends Walker {
  override expression(node: Expression, use: Use): void {
    recordExpression(this, node, use);
  }

  override statement(node: AnyNode, flags: number): void {
    recordStatement(this, node, flags);
  }
}

/** The one walk over a module's tree. */
export function walkModule(code: string, program: Program, annotations: Annotations): Walker {
  const walker = new ModuleWalker(code, annotations);
  walker.addPart(PartKind.Module, 0, { start: 0, end: code.length }, program.body[0]?.start ?? 0);
  walker.enterScope(program);
  for (const node of program.body) recordItem(walker, node);
  walker.leaveScope(program);
  walker.closePart();
  return walker;
}

function recordItem(walker: Walker, node: AnyNode): void {
  if (node.type === 'ImportDeclaration') recordImport(walker, node);
  else if (node.type === 'ExportAllDeclaration') recordExportAll(walker, node);
  else if (node.type === 'ExportDefaultDeclaration') return recordDefault(walker, node);
  else if (node.type === 'ExportNamedDeclaration') {
    if (node.declaration) return recordExported(walker, node, node.declaration, null);
    recordExportList(walker, node);
  } else if (node.type === 'ExpressionStatement' && typeof node.directive === 'string') {
    walker.directives.push({ text: node.directive, start: node.start, end: node.end });
  } else return walker.statement(node, PartFlag.InList);
  walker.addPart(PartKind.Link, PartFlag.InList, node, -1);
  walker.closePart();
}

function addRequest(walker: Walker, node: ImportDeclaration | ExportAllDeclaration | ExportNamedDeclaration): number {
  const { phase } = node as { phase?: 'source' | 'defer' | null };
  walker.requests.push({
    specifier: String(node.source!.value),
    attributes: staticAttributes(node.attributes),
    phase: phase ?? 'evaluation',
    start: node.start ?? 0,
  });
  return walker.requests.length - 1;
}

function recordImport(walker: Walker, node: ImportDeclaration): void {
  const request = addRequest(walker, node);
  const isSource = walker.requests[request].phase === 'source';
  for (const specifier of node.specifiers) {
    let name: string | null = null;
    if (specifier.type === 'ImportSpecifier') name = spelledName(specifier.imported);
    else if (specifier.type === 'ImportDefaultSpecifier' && !isSource) name = 'default';
    if (name === null) walker.namespaceNames.add(specifier.local.name);
    const binding = walker.declare(specifier.local, 'import');
    walker.imports.push({ binding, request, name, start: specifier.start ?? 0 });
  }
}

function recordExportAll(walker: Walker, node: ExportAllDeclaration): void {
  const request = addRequest(walker, node);
  if (!node.exported) walker.starExports.push(request);
  else walker.reExports.push({ name: spelledName(node.exported), request, imported: null, start: node.start ?? 0 });
}

function recordExportList(walker: Walker, node: ExportNamedDeclaration): void {
  const request = node.source ? addRequest(walker, node) : -1;
  for (const { exported, local, start = 0 } of node.specifiers) {
    const name = spelledName(exported);
    if (request >= 0) walker.reExports.push({ name, request, imported: spelledName(local), start });
    else walker.localExports.push({ name, local: spelledName(local), start });
  }
}

/** A declaration that exports its own names, or its one name under `exportedAs`. */
function recordExported(walker: Walker, node: AnyNode, declaration: AnyNode, exportedAs: string | null): void {
  takeFunctionAnnotation(walker, declaration, node.start);
  // Decorators may stand before `export`, and then the declaration starts first.
  walker.openPart(PartKind.Export, PartFlag.InList, { start: Math.min(node.start, declaration.start), end: node.end });
  const first = walker.mentions.length;
  walker.statement(declaration, PartFlag.Required);
  const topLevel = walker.scopes.current;
  for (let index = first; index < walker.mentions.length; index++) {
    const { flags, reference, identifier } = walker.mentions[index];
    if ((flags & ReferenceFlag.Declaration) === 0 || reference.scope !== topLevel) continue;
    walker.localExports.push({
      name: exportedAs ?? identifier.name,
      local: identifier.name,
      start: identifier.start ?? 0,
    });
  }
  walker.closePart();
}

function recordDefault(walker: Walker, node: ExportDefaultDeclaration): void {
  const { declaration } = node;
  const isFunction = declaration.type === 'FunctionDeclaration';
  const isClass = declaration.type === 'ClassDeclaration';
  if ((isFunction || isClass) && declaration.id) return recordExported(walker, node, declaration, 'default');

  const { code } = walker;
  const kind = isFunction ? 'function' : isClass ? 'class' : 'expression';
  const lacksSemicolon = walker.lacksSemicolon(node);
  takeFunctionAnnotation(walker, declaration, node.start);
  const flags = kind === 'expression' && lacksSemicolon ? PartFlag.LacksSemicolon : 0;
  const part = walker.openPart(PartKind.DefaultExport, flags | PartFlag.InList, node);
  const first = walker.mentions.length;
  const { position } = walker;
  if (isFunction) recordFunction(walker, declaration as FunctionNode, 0, PartFlag.Required);
  else if (isClass) {
    walker.openPart(PartKind.Class, PartFlag.Required, declaration);
    recordClass(walker, declaration as Class);
    walker.closeInnerPart();
  } else walker.expression(declaration, Use.Naming);
  const namesValue = kind !== 'expression' || isAnonymous(declaration);
  if (namesValue) walker.nameLastValue(null, null);

  const afterDefault = skipTrivia(code, node.start + 'export'.length) + 'default'.length;
  walker.localExports.push({ name: 'default', local: null, start: node.start ?? 0 });
  walker.anonymousDefault = {
    kind,
    part,
    start: node.start,
    valueStart: afterDefault + /^\s*/.exec(code.slice(afterDefault, declaration.start))![0].length,
    valueEnd: kind === 'expression' && !lacksSemicolon ? node.end - 1 : node.end,
    nameOffset: kind === 'expression' ? -1 : findNameOffset(code, declaration),
    namesValue,
    alias: declaration.type === 'Identifier' ? walker.mentions[first] : null,
    writeAt: isFunction ? position : walker.position,
  };
  if (!isFunction) walker.emitWith(Op.Initialise, node.start, 0);
  walker.closePart();
}

/** Just after `class`, `function` or `function*`. */
function findNameOffset(code: string, node: AnyNode): number {
  const { decorators } = node as { decorators?: AnyNode[] };
  let offset = node.start;
  if (node.type === 'ClassDeclaration') {
    offset = skipTrivia(code, decorators?.at(-1)?.end ?? offset);
    for (const word of ['export', 'default']) {
      if (code.startsWith(word, offset)) offset = skipTrivia(code, offset + word.length);
    }
    return offset + 'class'.length;
  }
  const { async, generator } = node as FunctionNode;
  if (async) offset = skipTrivia(code, offset + 'async'.length);
  offset += 'function'.length;
  return generator ? skipTrivia(code, offset) + 1 : offset;
}
