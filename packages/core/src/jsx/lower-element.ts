import type MagicString from 'magic-string';
import type { NormalizedJsxOptions } from '../types/index.js';
import type { JsxImports } from './imports.js';
import {
  type JsxAttribute,
  type JsxChild,
  type JsxElement,
  type JsxName,
  type JsxSpreadAttribute,
  nameOf,
} from './syntax.js';

export type LoweringOptions = Exclude<NormalizedJsxOptions, { mode: 'preserve' }>;

/** New text, or a range of the source that stays where it is. */
type Piece = string | { readonly start: number; readonly end: number };
type Attribute = JsxAttribute | JsxSpreadAttribute;

/** Rewrites one element as a call. The expressions and elements in it are left in place, and so stay mapped. */
export function lowerElement(
  text: MagicString,
  element: JsxElement,
  options: LoweringOptions,
  imports: JsxImports,
): void {
  const attributes = element.openingElement?.attributes ?? [];
  const keyIndex = attributes.findLastIndex(
    (attribute) => attribute.type === 'JSXAttribute' && nameOf(attribute.name) === 'key',
  );
  const children = element.children.map(childPieces).filter((pieces) => pieces.length > 0);
  const tag = (fragment: () => string): Piece =>
    element.openingElement ? tagPiece(element.openingElement.name) : fragment();

  // The automatic runtime takes the key apart from the properties, and so cannot let it override a spread one.
  const isKeyAfterSpread = attributes.slice(0, Math.max(0, keyIndex)).some(({ type }) => type === 'JSXSpreadAttribute');
  if (options.mode === 'classic' || isKeyAfterSpread) {
    const factory = imports.refer(options.factory, options.importSource);
    const type = tag(() => imports.refer((options as { fragment: string }).fragment, options.importSource));
    const properties = attributes.length > 0 ? object(attributes.map(attributePieces)) : ['null'];
    return replace(text, element, [`/*#__PURE__*/${factory}(`, ...list([[type], properties, ...children]), ')']);
  }

  const isList = children.length > 1 || element.children.some(({ type }) => type === 'JSXSpreadChild');
  const factory = imports.refer(isList ? 'jsxs' : 'jsx', options.jsxImportSource);
  const type = tag(() => imports.refer('Fragment', options.jsxImportSource));
  const properties = attributes.filter((_, index) => index !== keyIndex).map(attributePieces);
  if (children.length > 0) properties.push(['children: ', ...(isList ? ['[', ...list(children), ']'] : children[0])]);
  const key = keyIndex < 0 ? [] : [valuePieces(attributes[keyIndex] as JsxAttribute)];
  replace(text, element, [`/*#__PURE__*/${factory}(`, ...list([[type], object(properties), ...key]), ')'], key[0]);
}

function tagPiece(name: JsxName): Piece {
  if (name.type === 'JSXMemberExpression') return name;
  return nameOf(name) !== 'this' && /^[a-z]|[-:]/.test(nameOf(name)) ? JSON.stringify(nameOf(name)) : name;
}

function attributePieces(attribute: Attribute): Piece[] {
  if (attribute.type === 'JSXSpreadAttribute') return ['...', ...expressionPieces(attribute.argument)];
  const name = nameOf(attribute.name);
  return [`${/[-:]/.test(name) ? JSON.stringify(name) : name}: `, ...valuePieces(attribute)];
}

function valuePieces({ value }: JsxAttribute): Piece[] {
  if (!value) return ['true'];
  return value.type === 'Literal' ? [JSON.stringify(value.value.replaceAll(/\r?\n\s+/g, ' '))] : childPieces(value);
}

function childPieces(child: JsxChild): Piece[] {
  if ('children' in child) return [child];
  if ('value' in child) {
    const value = collapseLines(child.value);
    return value === '' ? [] : [JSON.stringify(value)];
  }
  if (child.expression.type === 'JSXEmptyExpression') return [];
  return child.type === 'JSXSpreadChild'
    ? ['...', ...expressionPieces(child.expression)]
    : expressionPieces(child.expression);
}

function expressionPieces(expression: { type: string; start: number; end: number }): Piece[] {
  return expression.type === 'SequenceExpression' ? ['(', expression, ')'] : [expression];
}

/** Blanks beside a line break are layout. The lines that are left are joined by one space. */
function collapseLines(value: string): string {
  return value
    .split(/[ \t]*[\r\n][ \t\r\n]*/)
    .filter((line) => line !== '')
    .join(' ');
}

function list(items: readonly Piece[][]): Piece[] {
  return items.flatMap((item, index) => (index === 0 ? item : [', ', ...item]));
}

function object(properties: readonly Piece[][]): Piece[] {
  return properties.length === 0 ? ['{}'] : ['{ ', ...list(properties), ' }'];
}

/**
 * Puts the new text into the gaps between the kept ranges. `key` holds the one range that is out of order,
 * which moves before the closing `>`.
 */
function replace(text: MagicString, element: JsxElement, pieces: readonly Piece[], key: readonly Piece[] = []): void {
  const moved = key.find((piece) => typeof piece !== 'string');
  const last = element.end - 1;
  let position = element.start;
  // After a division sign, the annotation would start a line comment.
  let pending = text.original[position - 1] === '/' ? ' ' : '';
  const fillTo = (end: number): void => {
    if (position === end) text.prependRight(end, pending);
    else if (moved && position < moved.start && moved.end <= end) {
      text.update(position, moved.start, pending);
      text.remove(moved.end, end);
    } else text.update(position, end, withLineBreaks(pending, text.original.slice(position, end), end === element.end));
    pending = '';
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      pending += piece;
      continue;
    }
    fillTo(piece === moved ? last : piece.start);
    position = piece === moved ? last : piece.end;
  }
  fillTo(element.end);
  if (moved) text.move(moved.start, moved.end, last);
}

/** Later code stays on its line, so that errors in it name the right one. */
function withLineBreaks(code: string, gap: string, isLast: boolean): string {
  const breaks = gap.match(/\n[ \t]*/g);
  if (!breaks) return code;
  const layout = '\n'.repeat(breaks.length - 1) + breaks.at(-1);
  return isLast ? `${code.slice(0, -1)}${layout})` : code.trimEnd() + layout;
}
