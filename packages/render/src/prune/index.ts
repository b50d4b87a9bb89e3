import {
  bindingName,
  hasPartFlag,
  type ModuleSummary,
  nextPart,
  partDetail,
  PartField,
  PartFlag,
  PartKind,
  partKind,
  ReferenceField,
  skipTrivia,
} from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { type ModuleLiveness, PartState } from '@roll/treeshake/model';
import type MagicString from 'magic-string';
import { pruneArguments, pruneChoice, pruneSequence, replaceByZero } from './expressions.js';
import { afterBrace, removeFromList, removeProperty } from './lists.js';
import { Pruner } from './pruner.js';
import { dropTarget, pruneDeclaration, pruneIf, pruneLabel } from './statements.js';

/** Removes all that does not stay from a module's text. It comes after every other edit. */
export function pruneModule(text: MagicString, { code, summary }: Module, live: ModuleLiveness): void {
  const pruner = new Pruner(text, code, summary.parts, live.parts);
  declareHoistedVars(pruner, summary, live);
  pruner.remove(0, summary.shebangEnd);
  for (const { start, end } of summary.staleComments) removeComment(pruner, start, end);
  const { parts } = summary;
  const states = live.parts;
  /** The next part that is not simply kept. */
  let gap = 0;
  for (let part = 0; part < states.length;) {
    const row = part * PartField.Size;
    if (gap < part) gap = part;
    while (gap < states.length && states[gap] === PartState.Kept) gap++;
    const kind: PartKind = parts[row + PartField.Kind];
    const isIntact = gap >= parts[row + PartField.Next] && kind !== PartKind.Export && kind !== PartKind.Label;
    if (isIntact && (parts[row + PartField.Flags] & PartFlag.LacksSemicolon) === 0 && !summary.isOpaque) part++;
    else if (part > 0 && !pruner.stays(part)) part = parts[part * PartField.Size + PartField.Next];
    else if (summary.isOpaque && part > 0) {
      if (partKind(parts, part) === PartKind.Export) removeExportKeywords(pruner, part);
      part = nextPart(parts, part);
    } else prunePart(pruner, summary, part++);
  }
  pruner.finish();
}

function prunePart(pruner: Pruner, summary: ModuleSummary, part: number): void {
  const { parts } = pruner;
  if (hasPartFlag(parts, part, PartFlag.LacksSemicolon)) pruner.after(pruner.end(part), ';');
  switch (partKind(parts, part)) {
    case PartKind.If:
      return pruneIf(pruner, part);
    case PartKind.Declaration:
      return pruneDeclaration(pruner, part);
    case PartKind.Logical:
    case PartKind.Conditional:
      return pruneChoice(pruner, part);
    case PartKind.Sequence:
      return pruneSequence(pruner, part);
    case PartKind.Export:
      return removeExportKeywords(pruner, part);
    case PartKind.Label:
      pruneLabel(pruner, part);
      break;
    case PartKind.Assignment:
      if (pruner.states[part] === PartState.Shell) dropTarget(pruner, part, true);
      break;
    case PartKind.DefaultExport:
      if (pruner.states[part] === PartState.Shell) dropDefault(pruner, summary);
      break;
  }
  removeChildren(pruner, summary, part);
}

function removeChildren(pruner: Pruner, summary: ModuleSummary, part: number): void {
  const { parts } = pruner;
  const limit = nextPart(parts, part);
  for (let child = part + 1, previous = -1; child < limit; previous = child, child = nextPart(parts, child)) {
    const kind = partKind(parts, child);
    if (kind === PartKind.Argument && partDetail(parts, child) === 0) pruneArguments(pruner, child, limit);
    if (pruner.stays(child) || kind === PartKind.Argument || pruner.start(child) < 0) continue;
    if (hasPartFlag(parts, child, PartFlag.InList)) {
      const hasNeighbour = previous >= 0 && hasPartFlag(parts, previous, PartFlag.InList);
      const after = hasNeighbour ? pruner.end(previous) : listStart(pruner, summary, part, child);
      removeFromList(pruner, pruner.start(child), pruner.end(child), after);
    } else if (kind === PartKind.Property) removeProperty(pruner, child, previous);
    else if (kind >= PartKind.Assignment && kind !== PartKind.If)
      replaceByZero(pruner, pruner.start(child), pruner.end(child));
    else pruner.replace(pruner.start(child), pruner.end(child), ';');
  }
}

/** Where the comments above the first statement of a list may start, or -1 to leave them. */
function listStart(pruner: Pruner, summary: ModuleSummary, list: number, first: number): number {
  const { code } = pruner;
  // The comments that open a module are often about all of it, such as a licence. They stay if a blank line follows.
  if (list === 0) {
    const header = /^[^]*(?:\n[^\S\n]*\n|\/\*![^]*?\*\/|@license[^]*?\*\/)/.exec(
      code.slice(summary.shebangEnd, pruner.start(first)),
    );
    const offset = summary.shebangEnd + (header?.[0].length ?? 0);
    return isBetweenComments(code, summary.shebangEnd, offset) ? offset : -1;
  }
  if (partKind(pruner.parts, list) === PartKind.Block) return pruner.start(list) + 1;
  return afterBrace(code, pruner.start(first));
}

function isBetweenComments(code: string, start: number, offset: number): boolean {
  return skipTrivia(code.slice(start, offset), 0) === offset - start;
}

function removeExportKeywords(pruner: Pruner, part: number): void {
  const { code } = pruner;
  const start = pruner.start(part);
  if (start < 0) return;
  // After decorators, the keywords are the last such words before `class`.
  const keyword = code[start] === '@' ? start + code.slice(start).search(/\bexport\s+(?:default\s+)?class\b/) : start;
  if (!code.startsWith('export', keyword)) return;
  const next = skipTrivia(code, keyword + 'export'.length);
  pruner.removeThrough(
    keyword,
    /^default\b/.test(code.slice(next, next + 8)) ? next + 'default'.length : keyword + 'export'.length,
  );
}

function dropDefault(pruner: Pruner, { anonymousDefault }: ModuleSummary): void {
  const { start, valueStart, valueEnd } = anonymousDefault!;
  pruner.remove(start, valueStart);
  if (pruner.looksLikeStatement(valueStart)) pruner.parenthesise(valueStart, valueEnd);
}

/** A comment may be all that keeps two tokens, or two lines, apart. */
function removeComment(pruner: Pruner, start: number, end: number): void {
  const { code, text } = pruner;
  if (/[\r\n]/.test(code.slice(start, end))) text.update(start, end, '\n');
  else if (/\S\S/.test((code[start - 1] ?? ' ') + (code[end] ?? ' '))) text.update(start, end, ' ');
  else pruner.remove(start, end);
}

function declareHoistedVars(pruner: Pruner, summary: ModuleSummary, { hoistedVars }: ModuleLiveness): void {
  const { references } = summary;
  const namesByBody = new Map<number, string[]>();
  for (const { binding, part, reference } of hoistedVars) {
    const row = reference * ReferenceField.Size;
    // The reference has been renamed by now. In a shorthand pattern it is `key: name`.
    const renamed =
      reference < 0
        ? null
        : pruner.text.slice(references[row + ReferenceField.Start], references[row + ReferenceField.End]);
    const name = renamed?.split(':').at(-1)!.trim() ?? bindingName(summary, binding);
    if (namesByBody.get(part)?.push(name) === undefined) namesByBody.set(part, [name]);
  }
  for (const [part, names] of namesByBody) pruner.before(partDetail(summary.parts, part), `var ${names.join(', ')};\n`);
}
