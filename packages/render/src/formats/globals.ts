import type { ChunkScope } from '../chunk-scope.js';
import type { Link } from '../links.js';
import { isVariableName } from '../syntax/identifiers.js';
import type { Syntax } from '../syntax/syntax.js';

/** `root.a.b` for the dotted name `a.b`. */
export function memberPath(root: string, name: string, syntax: Syntax): string {
  return name.split('.').reduce((object, key) => object + syntax.member(key), root);
}

/** A dotted name, as a script reads it. */
export function globalPath(name: string, syntax: Syntax): string {
  const [first, ...keys] = name.split('.');
  if (!isVariableName(first) && first !== 'this') return memberPath('this', name, syntax);
  return keys.length === 0 ? first : memberPath(first, keys.join('.'), syntax);
}

/** `target = target || {}`. */
export function ensureObject(target: string, syntax: Syntax): string {
  return syntax.assign(target, `${target}${syntax._}||${syntax._}{}`);
}

/** The expressions that create the objects above a dotted name. */
export function ensureParents(root: string, name: string, syntax: Syntax): string[] {
  let parent = root;
  return name
    .split('.')
    .slice(0, -1)
    .map((key) => ensureObject((parent += syntax.member(key)), syntax));
}

/** The dotted name of the global that holds a dependency, or `null` if nothing reads it. */
export function globalNameOf({ external, value }: Link, { host, problems }: ChunkScope): string | null {
  if (external === null || value === null) return null;
  const name = host.globalName?.(external);
  if (name) return name;
  problems.push({
    severity: 'warning',
    code: 'MISSING_GLOBAL_NAME',
    message: `"output.globals" has no name for the external module "${external.id}", so "${value.wanted}" is assumed.`,
    details: { id: external.id, names: [value.wanted] },
  });
  return value.wanted;
}
