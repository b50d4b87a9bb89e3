import type * as estree from 'estree';

/** Data that plugins define for themselves. Plugins written for Rollup read it without a cast. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Untyped = any;

export type NullValue = null | undefined | void;
export type MaybeArray<T> = T | T[];
export type MaybePromise<T> = T | Promise<T>;
export type Nullable<T> = { [Key in keyof T]?: T[Key] | null | undefined };

type Located<Node> = Omit<Node, 'loc' | 'range' | 'comments' | 'leadingComments' | 'trailingComments'> & {
  start: number;
  end: number;
};

export type AstNode = Located<estree.Node>;
export type ProgramNode = Located<estree.Program>;

export interface ParseAstOptions {
  allowReturnOutsideFunction?: boolean;
  jsx?: boolean;
}

export type ParseAst = (input: string, options?: ParseAstOptions) => ProgramNode;
export type ParseAstAsync = (
  input: string,
  options?: ParseAstOptions & { signal?: AbortSignal },
) => Promise<ProgramNode>;
