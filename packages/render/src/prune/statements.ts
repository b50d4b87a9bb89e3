import {
  hasPartFlag,
  nextPart,
  parentPart,
  partDetail,
  PartFlag,
  PartKind,
  partKind,
  skipClosers,
  skipTrivia,
} from '@roll/analyse/model';
import { PartState } from '@roll/treeshake/model';
import type { Pruner } from './pruner.js';

/** `if` whose test has gone becomes its one branch, and one whose `else` has gone loses the keyword too. */
export function pruneIf(pruner: Pruner, part: number): void {
  const { parts, code } = pruner;
  const consequent = nextPart(parts, part + 1);
  const alternate = nextPart(parts, consequent) < nextPart(parts, part) ? nextPart(parts, consequent) : -1;
  const keepsAlternate = alternate >= 0 && pruner.stays(alternate);
  if (!pruner.stays(part + 1)) {
    if (!keepsAlternate && !pruner.stays(consequent)) return pruner.replace(pruner.start(part), pruner.end(part), ';');
    const branch = keepsAlternate ? alternate : consequent;
    const keyword = keepsAlternate
      ? skipTrivia(code, pruner.end(consequent)) + 'else'.length
      : closingOfTest(pruner, part);
    pruner.removeThrough(pruner.start(part), keyword);
    pruner.remove(pruner.end(branch), pruner.end(part));
    return;
  }
  if (!pruner.stays(consequent)) pruner.replace(pruner.start(consequent), pruner.end(consequent), ';');
  if (alternate < 0 || keepsAlternate) return;
  if (wouldCaptureElse(pruner, part)) pruner.replace(pruner.start(alternate), pruner.end(alternate), ';');
  else pruner.remove(pruner.end(consequent), pruner.end(part));
}

/** Removes unused declarators. One that stays only for its value's effects becomes a statement of its own. */
export function pruneDeclaration(pruner: Pruner, part: number): void {
  const { parts, code, states } = pruner;
  const keyword = code.slice(pruner.start(part), pruner.start(part) + partDetail(parts, part));
  let previous = -1;
  let from = pruner.start(part);
  let hasGap = false;
  let last = -1;
  for (let child = part + 1; child < nextPart(parts, part); last = child, child = nextPart(parts, child)) {
    if (!pruner.stays(child)) {
      hasGap = true;
      continue;
    }
    const isShell = states[child] === PartState.Shell;
    const followsShell = previous >= 0 && states[previous] === PartState.Shell;
    if (isShell || followsShell) {
      pruner.replace(from, pruner.start(child), (previous < 0 ? '' : '; ') + (isShell ? '' : `${keyword} `));
      if (isShell) dropTarget(pruner, child, true);
    } else if (hasGap) {
      if (previous < 0) pruner.remove(pruner.start(part + 1), pruner.start(child));
      else pruner.remove(from, skipTrivia(code, pruner.end(last)));
      if (previous < 0) pruner.separate(pruner.start(part + 1));
    }
    previous = child;
    from = pruner.end(child);
    hasGap = false;
  }
  if (hasGap) pruner.remove(from, pruner.end(last));
}

/** Removes `name =` from a declarator or an assignment. */
export function dropTarget(pruner: Pruner, part: number, startsStatement: boolean): void {
  const { code } = pruner;
  const name = /[^\s=/]+/y;
  name.lastIndex = pruner.start(part);
  name.test(code);
  const value = pruner.removeThrough(pruner.start(part), skipTrivia(code, name.lastIndex) + 1);
  if (startsStatement && pruner.looksLikeStatement(value)) pruner.parenthesise(value, pruner.end(part));
}

/** A label that no remaining jump names. */
export function pruneLabel(pruner: Pruner, part: number): void {
  const { parts, code } = pruner;
  for (
    let inner = part + 1;
    inner < nextPart(parts, part);
    inner = pruner.stays(inner) ? inner + 1 : nextPart(parts, inner)
  ) {
    if (pruner.stays(inner) && partKind(parts, inner) === PartKind.Statement && partDetail(parts, inner) === part)
      return;
  }
  const label = /[^\s:/]+/y;
  label.lastIndex = pruner.start(part);
  label.test(code);
  pruner.removeThrough(pruner.start(part), skipTrivia(code, label.lastIndex) + 1);
}

function closingOfTest(pruner: Pruner, part: number): number {
  const { code } = pruner;
  let offset = pruner.end(part + 1);
  const bodyStart = skipClosers(code, offset);
  while (skipTrivia(code, offset) < bodyStart) offset = skipTrivia(code, offset) + 1;
  return offset;
}

/** Without its own `else`, an `if` would take the one that follows the statement around it. */
function wouldCaptureElse(pruner: Pruner, part: number): boolean {
  const { parts, code } = pruner;
  const isBody = !hasPartFlag(parts, part, PartFlag.InList) && parentPart(parts, part) > 0;
  return isBody && code.startsWith('else', skipTrivia(code, pruner.end(part)));
}
