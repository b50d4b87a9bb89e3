import { Bind } from './acorn.js';
import type { ParserClass, ParserScope, RawIdentifier } from './acorn.js';

// acorn's numbers for kinds of scope.
const SCOPE_TOP = 1;
const SCOPE_FUNCTION = 2;
const SCOPE_STATIC_BLOCK = 256;
const SCOPE_HOLDS_VARS = SCOPE_TOP | SCOPE_FUNCTION | SCOPE_STATIC_BLOCK;

/** The ways in which a scope has seen a name. */
const enum Seen {
  Var = 1,
  Lexical = 2,
  Function = 4,
  CatchParameter = 8,
}

interface NameScope extends ParserScope {
  names: Map<string, number> | null;
}

/** Adds a way of having seen `name`, and returns the earlier ones. */
function see(scope: NameScope, name: string, way: Seen): number {
  const names = (scope.names ??= new Map());
  const earlier = names.get(name) ?? 0;
  names.set(name, earlier | way);
  return earlier;
}

/** Finds redeclarations through maps. acorn searches lists, which takes minutes for 100,000 declarations. */
export function linearRedeclarationChecks(Base: ParserClass): ParserClass {
  return class extends Base {
    declare readonly scopeStack: NameScope[];

    override enterScope(flags: number): void {
      this.scopeStack.push({ flags, names: null });
    }

    override declareName(name: string, bindingType: number, offset: number): void {
      if (this.clashes(name, bindingType)) this.raise(offset, `Identifier '${name}' has already been declared`);
    }

    override checkLocalExport(identifier: RawIdentifier): void {
      if (!this.scopeStack[0].names?.has(identifier.name)) this.undefinedExports[identifier.name] = identifier;
    }

    private clashes(name: string, bindingType: number): boolean {
      const scope = this.scopeStack[this.scopeStack.length - 1];
      switch (bindingType) {
        case Bind.Lexical:
          return this.record(scope, name, Seen.Lexical) !== 0;
        case Bind.SimpleCatch:
          return this.record(scope, name, Seen.CatchParameter) !== 0;
        case Bind.Function: {
          const allowed = this.treatFunctionsAsVarInScope(scope) ? Seen.Function | Seen.Var : Seen.Function;
          return (this.record(scope, name, Seen.Function) & ~allowed) !== 0;
        }
        default:
          return this.varClashes(name);
      }
    }

    /** A `var` passes through every scope up to its function. */
    private varClashes(name: string): boolean {
      for (let depth = this.scopeStack.length - 1; ; depth--) {
        const scope = this.scopeStack[depth];
        const earlier = this.record(scope, name, Seen.Var);
        if (earlier & Seen.Lexical) return true;
        if (earlier & Seen.Function && !this.treatFunctionsAsVarInScope(scope)) return true;
        if (scope.flags & SCOPE_HOLDS_VARS) return false;
      }
    }

    private record(scope: NameScope, name: string, way: Seen): number {
      if (scope.flags & SCOPE_TOP && name in this.undefinedExports) delete this.undefinedExports[name];
      return see(scope, name, way);
    }
  };
}
