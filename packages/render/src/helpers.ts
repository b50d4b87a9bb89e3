import type { Interop, RenderOptions } from './model/index.js';
import type { NamePool } from './names/name-pool.js';
import type { Syntax } from './syntax/syntax.js';

type Helper =
  | 'finishNamespace'
  | 'firstOf'
  | 'interopDefault'
  | 'interopDefaultCompat'
  | 'interopNamespace'
  | 'interopNamespaceCompat'
  | 'interopNamespaceDefault'
  | 'interopNamespaceDefaultOnly'
  | 'keepName'
  | 'mergeNamespaces';

const IS_TRANSPILED = 'e && e.__esModule';
const HAS_DEFAULT = "e && typeof e === 'object' && 'default' in e";

/** No inner scope can hide the names of these. */
const TOP_LEVEL_ONLY: ReadonlySet<string> = new Set(['_finishNamespace', '_keepName', '_mergeNamespaces']);

const NAMESPACE_HELPERS = {
  auto: 'interopNamespace',
  compat: 'interopNamespaceCompat',
  default: 'interopNamespaceDefault',
  defaultOnly: 'interopNamespaceDefaultOnly',
} as const;

/** The functions and variables that a chunk's generated code turns out to need. */
export class Helpers {
  private readonly names = new Map<string, string>();
  private readonly declarations: string[] = [];
  private readonly pool: NamePool;
  private readonly options: RenderOptions;
  private readonly syntax: Syntax;

  constructor(pool: NamePool, options: RenderOptions, syntax: Syntax) {
    this.pool = pool;
    this.options = options;
    this.syntax = syntax;
  }

  /** The name of the function. */
  use(helper: Helper): string {
    return this.declareOnce(`_${helper}`, (name) => `function ${name}${this.syntax.restyle(this.define(helper))}`);
  }

  /** The function that makes a namespace of a required value, or `null` if the value is one already. */
  namespaceInterop(interop: Interop): string | null {
    return interop === 'esModule' ? null : this.use(NAMESPACE_HELPERS[interop]);
  }

  /** Another name for a global, for the places where an inner binding hides it. */
  aliasOf(global: string): string {
    return this.declareOnce(global, (name) => this.syntax.variable(name, global));
  }

  /** Gives an object the tag and the rigidity of a namespace. */
  finishNamespace(object: string, pure: string = ''): string {
    const { syntax, options } = this;
    const tag = syntax.restyle("Symbol.toStringTag, { value: 'Module' }");
    const tagged = options.namespaceTag ? pure + syntax.call('Object.defineProperty', object, tag) : object;
    return options.freeze ? `${pure}Object.freeze(${tagged})` : tagged;
  }

  render(): string[] {
    return this.declarations;
  }

  private declareOnce(base: string, declare: (name: string) => string): string {
    let name = this.names.get(base);
    if (name === undefined) {
      name = TOP_LEVEL_ONLY.has(base) ? this.pool.takeLike(base) : this.pool.takeUnhidden(base);
      this.names.set(base, name);
      this.declarations.push(declare(name));
    }
    return name;
  }

  private define(helper: Helper): string {
    const returning = (parameters: string, value: string): string => `(${parameters}) {\n\treturn ${value};\n}`;
    const defaultKey = this.syntax.key('default');
    switch (helper) {
      case 'finishNamespace':
        return returning('n', this.finishNamespace('n'));
      case 'firstOf':
        return returning('value', 'value');
      case 'keepName':
        return "(f, name) {\n\tObject.defineProperty(f, 'name', { value: name });\n}";
      case 'interopDefault':
      case 'interopDefaultCompat': {
        const choice = this.options.externalLiveBindings ? `e : { ${defaultKey}: e }` : "e['default'] : e";
        return returning('e', `${helper === 'interopDefault' ? IS_TRANSPILED : HAS_DEFAULT} ? ${choice}`);
      }
      case 'interopNamespaceDefaultOnly':
        return returning('e', this.finishNamespace(`{ __proto__: null, ${defaultKey}: e }`));
      case 'interopNamespaceDefault':
        return this.defineNamespaceInterop();
      case 'interopNamespace':
        return returning('e', `${IS_TRANSPILED} ? e : ${this.use('interopNamespaceDefault')}(e)`);
      case 'interopNamespaceCompat':
        return returning('e', `${HAS_DEFAULT} ? e : ${this.use('interopNamespaceDefault')}(e)`);
      case 'mergeNamespaces':
        return this.defineMerge();
    }
  }

  /** As in Node, a CommonJS module's namespace has the value's own keys, and the value as its default. */
  private defineNamespaceInterop(): string {
    const copy = this.options.externalLiveBindings
      ? 'Object.defineProperty(n, k, { enumerable: true, get: function () { return e[k]; } });'
      : 'n[k] = e[k];';
    return `(e) {
	var n = Object.create(null);
	Object.keys(Object(e) === e ? e : {}).concat('default').sort().forEach(function (k) {
		if (k === 'default') n[k] = e;
		else ${copy}
	});
	return ${this.finishNamespace('n')};
}`;
  }

  /** The first source, the module's own exports, wins over the others, which cannot give it a default. */
  private defineMerge(): string {
    return `(sources) {
	var n = Object.create(null), owners = Object.create(null);
	sources.forEach(function (e, i) {
		if (Object(e) === e && !Array.isArray(e)) Object.keys(e).forEach(function (k) {
			if (!owners[k] && !(i && k === 'default')) owners[k] = e;
		});
	});
	Object.keys(owners).sort().forEach(function (k) {
		Object.defineProperty(n, k, { enumerable: true, get: function () { return owners[k][k]; } });
	});
	return ${this.finishNamespace('n')};
}`;
  }
}
