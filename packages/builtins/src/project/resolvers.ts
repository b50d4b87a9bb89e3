import { resolve } from 'node:path';
import type { NapiResolveOptions, ResolveResult, ResolverFactory, TsconfigResult } from 'oxc-resolver';
import type { ResolveOptions } from '../options.js';
import { displayPath } from './paths.js';

export type ImportKind = 'import' | 'require';

/** A `.js` file comes first, since that is the one that Node would run. */
export const EXTENSIONS = ['.js', '.mjs', '.ts', '.tsx', '.jsx', '.cjs', '.mts', '.cts', '.json'];
const TYPESCRIPT_FIRST = ['.ts', '.tsx', ...EXTENSIONS.filter((extension) => !/^\.tsx?$/.test(extension))];
const REQUIRE_EXTENSIONS = ['.js', '.json', '.node', '.ts', '.tsx', '.jsx', '.cjs', '.mjs', '.cts', '.mts'];

/** TypeScript has imports name the compiled file. */
export const SOURCE_EXTENSIONS: Readonly<Record<string, string[]>> = {
  '.js': ['.js', '.ts', '.tsx', '.jsx'],
  '.jsx': ['.jsx', '.tsx'],
  '.mjs': ['.mjs', '.mts'],
  '.cjs': ['.cjs', '.cts'],
};

export const TYPESCRIPT_FILE = /\.(?:[cm]?ts|tsx)$/;

export function conditionsFor({ platform = 'node', conditions = [] }: ResolveOptions, kind: ImportKind): string[] {
  const own = { node: ['node', 'module-sync'], browser: ['browser', 'module'], neutral: ['module'] }[platform];
  return [...conditions, ...own, kind, 'default'];
}

function mainFieldsFor({ platform = 'node' }: ResolveOptions, kind: ImportKind): string[] {
  // `require` expects what `main` gives, which is often a function where `module` has a default export.
  const fields = platform === 'node' || kind === 'require' ? ['main', 'module'] : ['module', 'main'];
  return platform === 'browser' ? ['browser', ...fields] : fields;
}

/** The resolver would take a `#` in a path for the start of a fragment. */
function escapePath(path: string): string {
  return path.replaceAll('#', '\0#');
}

/** One native resolver for each kind of importer, all on one cache of the file system. */
export class Resolvers {
  private readonly base: ResolverFactory;
  private readonly common: NapiResolveOptions;
  private readonly variants = new Map<string, ResolverFactory>();
  private readonly options: ResolveOptions;

  constructor(Factory: typeof ResolverFactory, options: ResolveOptions, preserveSymlinks: boolean) {
    const { tsconfig, platform } = options;
    this.options = options;
    this.common = {
      aliasFields: platform === 'browser' ? ['browser'] : [],
      extensionAlias: SOURCE_EXTENSIONS,
      nodePath: false,
      symlinks: !preserveSymlinks,
      tsconfig: tsconfig
        ? { configFile: resolve(tsconfig), references: 'auto' }
        : tsconfig === false
          ? undefined
          : 'auto',
    };
    this.base = new Factory(this.common);
  }

  resolve(source: string, importer: string, kind: ImportKind): ResolveResult {
    const isTypeScript = TYPESCRIPT_FILE.test(importer);
    // The resolver cannot find a tsconfig from such a path by itself.
    const configFile = importer.includes('#') ? this.tsconfigOf(importer)?.tsconfigFilePaths[0] : undefined;
    const key = `${kind} ${isTypeScript} ${configFile}`;
    let resolver = this.variants.get(key);
    if (resolver === undefined) {
      resolver = this.base.cloneWithOptions({
        ...this.common,
        ...(configFile && { tsconfig: { configFile } }),
        conditionNames: conditionsFor(this.options, kind),
        extensions: isTypeScript ? TYPESCRIPT_FIRST : kind === 'require' ? REQUIRE_EXTENSIONS : EXTENSIONS,
        mainFields: mainFieldsFor(this.options, kind),
      });
      this.variants.set(key, resolver);
    }
    return resolver.resolveFileSync(importer, source);
  }

  tsconfigOf(file: string): TsconfigResult | null {
    try {
      return this.base.findTsconfigSync(escapePath(file));
    } catch (cause) {
      const { message } = cause as Error;
      const [, path, reason] = /JSONError \{ path: "(.*?)", message: "(.*)", line/.exec(message) ?? [];
      const text = path === undefined ? message : `Could not read ${displayPath(path)}: ${reason}`;
      throw Object.assign(new Error(text, { cause }), { code: 'INVALID_TSCONFIG', id: path });
    }
  }
}
