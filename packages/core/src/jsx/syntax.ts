interface Range {
  readonly start: number;
  readonly end: number;
}

export interface JsxName extends Range {
  readonly type: 'JSXIdentifier' | 'JSXMemberExpression' | 'JSXNamespacedName';
  readonly name?: string | JsxName;
  readonly namespace?: JsxName;
}

export interface JsxExpression extends Range {
  readonly type: 'JSXExpressionContainer' | 'JSXSpreadChild';
  readonly expression: Range & { readonly type: string };
}

export interface JsxText extends Range {
  readonly type: 'JSXText' | 'Literal';
  /** With its entities decoded. */
  readonly value: string;
}

export interface JsxAttribute extends Range {
  readonly type: 'JSXAttribute';
  readonly name: JsxName;
  readonly value: JsxChild | null;
}

export interface JsxSpreadAttribute extends Range {
  readonly type: 'JSXSpreadAttribute';
  readonly argument: Range & { readonly type: string };
}

export interface JsxElement extends Range {
  readonly type: 'JSXElement' | 'JSXFragment';
  /** A fragment has none. */
  readonly openingElement?: {
    readonly name: JsxName;
    readonly attributes: readonly (JsxAttribute | JsxSpreadAttribute)[];
  };
  readonly children: readonly JsxChild[];
}

export type JsxChild = JsxElement | JsxExpression | JsxText;

/** `a`, or `a:b`. */
export function nameOf({ name, namespace }: JsxName): string {
  return namespace ? `${nameOf(namespace)}:${nameOf(name as JsxName)}` : (name as string);
}

/** Every element and fragment in a tree, each after those that hold it. */
export function findElements(tree: object): JsxElement[] {
  const elements: JsxElement[] = [];
  const stack: object[] = [tree];
  for (let node = stack.pop(); node; node = stack.pop()) {
    const { type } = node as { type?: string };
    if (type === 'JSXElement' || type === 'JSXFragment') elements.push(node as JsxElement);
    for (const value of Object.values(node)) {
      if (Array.isArray(value) || typeof value?.type === 'string') stack.push(value);
    }
  }
  return elements.sort((a, b) => a.start - b.start);
}
