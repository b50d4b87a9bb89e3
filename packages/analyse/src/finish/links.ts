import type { MemberExpression } from 'acorn';
import {
  type AnonymousDefault,
  BindingField,
  BindingFlag,
  BindingKind,
  type BindingWrite,
  type LocalExport,
  type MemberPath,
} from '../model/index.js';
import { staticKey } from '../walk/syntax.js';
import type { Mention, Walker } from '../walk/walker.js';
import type { BindingTable } from './bindings.js';
import { type Initialisers, isAlwaysAfter } from './declarations.js';

export function listLocalExports(walker: Walker, table: BindingTable): LocalExport[] {
  const exports: LocalExport[] = [];
  for (const { name, local, start } of walker.localExports) {
    const binding = local === null ? null : walker.scopes.current.getBinding(local);
    if (local === null || binding !== null) {
      exports.push({ name, binding: binding === null ? table.defaultBinding : table.idOf(binding), start });
    } else {
      const message = `The exported name "${local}" is not declared.`;
      walker.problems.push({ severity: 'error', code: 'PARSE_ERROR', message, offset: start });
    }
  }
  return exports;
}

export function settleDefault(
  walker: Walker,
  table: BindingTable,
  initialisers: Initialisers,
): AnonymousDefault | null {
  if (walker.anonymousDefault === null) return null;
  const { kind, part, start, valueStart, valueEnd, nameOffset, namesValue, alias, writeAt } = walker.anonymousDefault;
  const binding = table.defaultBinding;
  if (kind === 'function') table.set(binding, BindingField.Function, writeAt);
  else walker.operations[writeAt + 1] = binding;
  walker.setDetail(part, binding);
  const aliasOf = alias === null ? -1 : findAlias(walker, table, alias, initialisers);
  return { kind, part, start, valueStart, valueEnd, nameOffset, namesValue, binding, aliasOf };
}

export function listMemberPaths({ mentions }: Walker): MemberPath[] {
  const paths: MemberPath[] = [];
  for (const { path, pathUse, row, reference } of mentions) {
    if (path === null || reference.binding?.kind !== 'import') continue;
    const links: MemberExpression[] = [];
    for (let node: MemberExpression['object'] = path; node.type === 'MemberExpression'; node = node.object) {
      links.push(node);
    }
    links.reverse();
    paths.push({
      reference: row,
      keys: links.map((link) => staticKey(link)!),
      ends: links.map(({ end }) => end ?? -1),
      use: pathUse,
    });
  }
  return paths;
}

export function listWrites(walker: Walker): BindingWrite[] {
  const writes: BindingWrite[] = [];
  for (const { kind, mentions, start, end, valueStart, isValueUsed } of walker.writes) {
    if (!mentions.some(isTopLevel)) continue;
    const references = mentions.filter(isTopLevel).map(({ row }) => row);
    writes.push({ kind, references, start, end, valueStart, isValueUsed });
  }
  return writes;
}

function isTopLevel({ row }: Mention): boolean {
  return row >= 0;
}

function findAlias(walker: Walker, table: BindingTable, alias: Mention, initialisers: Initialisers): number {
  const { binding } = alias.reference;
  if (binding === null) return -1;
  const id = table.idOf(binding);
  const kind: BindingKind = table.get(id, BindingField.Kind);
  const isSet =
    kind === BindingKind.Import || kind === BindingKind.Function || isAlwaysAfter(walker, alias, initialisers[id]);
  return isSet && !table.has(id, BindingFlag.Reassigned) ? id : -1;
}
