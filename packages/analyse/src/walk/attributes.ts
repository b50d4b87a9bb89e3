import type { Expression, ImportAttribute, Literal, Property } from 'acorn';
import type { ImportAttributes } from '../model/index.js';
import { spelledName, staticString } from './syntax.js';

export function staticAttributes(attributes: readonly ImportAttribute[] | undefined): ImportAttributes {
  if (!attributes?.length) return {};
  return Object.fromEntries(attributes.map(({ key, value }) => [spelledName(key), String(value.value)]));
}

/** The attributes that the second argument of `import()` spells out. */
export function dynamicAttributes(options: Expression | null | undefined): {
  attributes: ImportAttributes;
  isReadable: boolean;
} {
  const holder = plainProperties(options).find(([key]) => key === 'with' || key === 'assert');
  const entries = plainProperties(holder?.[1]).map(([key, value]) => [key, staticString(value)]);
  const known = entries.filter(([, value]) => value !== null);
  const written = holder === undefined ? options : holder[1];
  const isReadable =
    !written ||
    (written.type === 'ObjectExpression' && (holder === undefined || written.properties.length === known.length));
  return { attributes: Object.fromEntries(known), isReadable };
}

function plainProperties(node: Expression | null | undefined): [string, Expression][] {
  if (node?.type !== 'ObjectExpression') return [];
  return node.properties
    .filter((property): property is Property => property.type === 'Property' && !property.computed)
    .map(({ key, value }) => [spelledName(key as Literal), value]);
}
