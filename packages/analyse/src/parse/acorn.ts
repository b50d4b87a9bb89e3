// The part of acorn's interface for plugins that Roll uses. acorn's own types leave it out.
import * as acorn from 'acorn';

export interface TokenType {
  readonly keyword: string | undefined;
  readonly beforeExpr: boolean;
  readonly isAssign: boolean;
  readonly prefix: boolean;
  readonly postfix: boolean;
  /** The precedence of a binary operator. */
  readonly binop: number | null;
  readonly updateContext: ((this: AcornParser, previous: TokenType) => void) | null;
}

export interface TokenContext {
  readonly override: unknown;
}

/** A node under construction. */
export interface RawNode {
  type: string;
  start: number;
  end: number;
  [field: string]: unknown;
}

export interface RawIdentifier extends RawNode {
  name: string;
}

/** Offsets, or -1, of what is an error only in an expression, or only in a pattern. */
export interface CoverErrors {
  shorthandAssign: number;
  trailingComma: number;
  parenthesizedAssign: number;
  parenthesizedBind: number;
  doubleProto: number;
}

/** Truthy in the head of a `for`, where `in` is no operator. */
export type ForInit = boolean | 'await' | undefined;

/** acorn's numbers for the ways in which a name is bound. */
export const enum Bind {
  None = 0,
  Var = 1,
  Lexical = 2,
  Function = 3,
  SimpleCatch = 4,
}

export interface ParserScope {
  readonly flags: number;
}

export interface AcornParser {
  readonly options: acorn.Options;
  input: string;
  readonly allowReturn: boolean;
  context: TokenContext[];
  readonly scopeStack: ParserScope[];
  readonly undefinedExports: Record<string, RawIdentifier>;
  pos: number;
  type: TokenType;
  value: unknown;
  start: number;
  end: number;
  lastTokStart: number;
  lastTokEnd: number;
  containsEsc: boolean;
  exprAllowed: boolean;
  inTemplateElement: boolean;
  potentialArrowAt: number;
  potentialArrowInForAwait: boolean;
  statementStart: number;
  yieldPos: number;
  awaitPos: number;
  awaitIdentPos: number;

  parse(): RawNode;
  raise(offset: number, message: string): never;
  raiseRecoverable(offset: number, message: string): never;
  unexpected(offset?: number): never;
  catchStackOverflow<T>(run: () => T): T;

  next(ignoreEscapeInKeyword?: boolean): void;
  initialContext(): TokenContext[];
  skipLineComment(skipped: number): void;
  nextToken(): void;
  readTmplToken(): void;
  getTokenFromCode(code: number): void;
  finishToken(type: TokenType, value?: unknown): void;
  eat(type: TokenType): boolean;
  expect(type: TokenType): void;
  isContextual(name: string): boolean;
  canInsertSemicolon(): boolean;
  semicolon(): void;

  startNode(): RawNode;
  startNodeAt(start: number): RawNode;
  copyNode(node: RawNode): RawNode;
  finishNode(node: RawNode, type: string): RawNode;

  enterScope(flags: number): void;
  exitScope(): void;
  currentScope(): ParserScope;
  treatFunctionsAsVarInScope(scope: ParserScope): boolean;
  declareName(name: string, bindingType: number, offset: number): void;
  checkUnreserved(identifier: RawIdentifier): void;
  checkLValSimple(target: RawNode, bindingType?: number, seenNames?: object | null): void;
  checkLValPattern(target: RawNode, bindingType?: number, seenNames?: object | null): void;
  checkParams(node: RawNode, allowDuplicates: boolean): void;
  toAssignable(node: RawNode, isBinding: boolean): RawNode;
  checkLocalExport(identifier: RawIdentifier): void;

  parseStatement(context: string | null, topLevel?: boolean, exports?: object): RawNode;
  parseLabeledStatement(node: RawNode, name: string, label: RawNode, context: string | null): RawNode;
  parseBlock(opensScope?: boolean, node?: RawNode, leavesStrictMode?: boolean): RawNode;
  parseYield(forInit: ForInit): RawNode;
  parseBindingAtom(): RawNode;
  parseImport(node: RawNode): RawNode;
  parseImportSpecifiers(): RawNode[];
  parseImportDefaultSpecifier(): RawNode;
  parseWithClause(): RawNode[];
  parseExprImport(forNew?: boolean): RawNode;
  parseDynamicImport(node: RawNode): RawNode;
  shouldParseExportStatement(): boolean;
  parseExportDefaultDeclaration(): RawNode;
  parseClass(node: RawNode, isStatement: boolean | 'nullableID'): RawNode;
  parseClassElement(allowsSuper: boolean): RawNode | null;
  parseClassElementName(element: RawNode): void;
  isClassElementNameStart(): boolean;
  parseClassField(field: RawNode): RawNode;
  parseClassMethod(method: RawNode, isGenerator: boolean, isAsync: boolean, allowsSuper: boolean): RawNode;

  parseExprOp(left: RawNode, start: number, location: undefined, minPrecedence: number, forInit: ForInit): RawNode;
  buildBinary(start: number, location: undefined, left: RawNode, right: RawNode, op: string, logical: boolean): RawNode;
  parseMaybeUnary(
    errors: CoverErrors | null | undefined,
    sawUnary: boolean,
    incDec: boolean,
    forInit: ForInit,
  ): RawNode;
  parseExpression(forInit?: ForInit, errors?: CoverErrors): RawNode;
  parseExprAtomDefault(): RawNode;
  parseSubscript(base: RawNode, start: number): RawNode;
  parseSubscripts(base: RawNode, start: number, location: undefined, noCalls: boolean, forInit: ForInit): RawNode;
  parseMaybeAssign(forInit?: ForInit, errors?: CoverErrors | null, afterLeft?: unknown): RawNode;
  parsePrivateIdent(): RawNode;
  parseSpread(): RawNode;
  parseProperty(isPattern: boolean, errors?: CoverErrors | null): RawNode;
  parseLiteral(value: unknown): RawNode;
  parseParenExpression(): RawNode;
  parseIdent(allowKeyword?: boolean): RawIdentifier;
}

export type ParserClass = new (options: acorn.Options, input: string) => AcornParser;
export type ParserPlugin = (Base: ParserClass) => ParserClass;

type TokenName = keyof typeof acorn.tokTypes;

export const tokens = acorn.tokTypes as unknown as Readonly<Record<TokenName, TokenType>>;

export const keywordTokens = (acorn as unknown as { keywordTypes: Record<string, TokenType> }).keywordTypes;

export const contexts = (acorn as unknown as { tokContexts: Record<'f_expr' | 'p_expr', TokenContext> }).tokContexts;

export const TokenType = acorn.TokenType as unknown as new (label: string, traits: object) => TokenType;

export function extendAcorn(...plugins: ParserPlugin[]): ParserClass {
  return acorn.Parser.extend(...(plugins as never[])) as unknown as ParserClass;
}
