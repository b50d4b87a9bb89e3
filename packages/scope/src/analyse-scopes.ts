import type { AssignmentPattern, FunctionDeclaration, Identifier, Program } from 'estree';
import { ScopeBuilder } from './builder.js';
import type { ScopeBuilderOptions, ScopeNode } from './builder.js';
import { ReferenceFlags } from './scope.js';
import { ScopeTree } from './scope-tree.js';
import { sourceTypeOf } from './syntax.js';
import type { AnyProgram } from './syntax.js';
import { Walker } from './walker.js';
import type { Site } from './walker.js';

/** Finds the scopes, bindings and references of a tree, which it leaves unchanged. */
export function analyseScopes(tree: AnyProgram, options: Partial<ScopeBuilderOptions> = {}): ScopeTree {
  const sourceType = options.sourceType ?? sourceTypeOf(tree);
  const builder = new ScopeBuilder({ sourceType, impliedStrict: options.impliedStrict });
  new BuilderDriver(builder).visit(tree as Program);
  return new ScopeTree(builder);
}

class BuilderDriver extends Walker {
  private readonly builder: ScopeBuilder;

  constructor(builder: ScopeBuilder) {
    super();
    this.builder = builder;
  }

  protected enter(node: ScopeNode): void {
    this.builder.enter(node);
  }

  protected leave(node: ScopeNode): void {
    this.builder.leave(node);
  }

  protected enterImpliedBlock(node: FunctionDeclaration): void {
    this.builder.enterImpliedBlock(node);
  }

  protected directEval(): void {
    this.builder.directEval();
  }

  protected read(identifier: Identifier): void {
    this.builder.reference(identifier, ReferenceFlags.Read);
  }

  protected update(identifier: Identifier): void {
    this.builder.reference(identifier, ReferenceFlags.ReadWrite);
  }

  protected target(identifier: Identifier, site: Site, defaults: readonly AssignmentPattern[]): void {
    if (site.kind !== null) this.builder.declare(identifier, site.kind, site.node);
    if (site.value !== null || defaults.length > 0) this.builder.reference(identifier, ReferenceFlags.Write);
  }
}
