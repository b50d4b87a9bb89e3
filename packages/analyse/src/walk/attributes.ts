import type { Expression, ImportAttribute, Literal, Property } from 'acorn';
import type { ImportAttributes } from '../model/index.js';
import { spelledName, staticString } from './syntax.js';

export function staticAttributes(attributes: readonly ImportAttribute[] | undefined): ImportAttributes {
  return Object.fromEntries((attributes ?? []).map(({ key, value }) => [spelledName(key), String(value.value)]));
}

/** The attributes that the second argument of `import()` spells out. */
export function dynamicAttributes(options: Expression | null | undefined): ImportAttributes {
  const holder = plainProperties(options).find(([key]) => key === 'with' || key === 'assert');
  const entries = plainProperties(holder?.[1]).map(([key, value]) => [key, staticString(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

function plainProperties(node: Expression | null | undefined): [string, Expression][] {
  if (node?.type !== 'ObjectExpression') return [];
  return node.properties
    .filter((property): property is Property => property.type === 'Property' && !property.computed)
    .map(({ key, value }) => [spelledName(key as Literal), value]);
}
