export { analyseScopes } from './analyse-scopes.js';
export { ScopeBuilder } from './builder.js';
export type { ScopeBuilderOptions, ScopeNode } from './builder.js';
export { Binding, Reference, ReferenceFlags, Scope } from './scope.js';
export type { BindingKind, Declaration, DeclarationKind, ScopeKind, SourceType } from './scope.js';
export { ScopeTree } from './scope-tree.js';
export type { AnyProgram } from './syntax.js';
