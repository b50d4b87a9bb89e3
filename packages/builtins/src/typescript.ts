import { createRequire } from 'node:module';
import { dirname, extname, isAbsolute, join } from 'node:path';
import type { TsconfigCompilerOptions } from 'oxc-resolver';
import type { JsxOptions, TransformOptions, TransformResult } from 'oxc-transform';
import { lazy, andThen, type Awaitable, type Plugin, type SourceMap } from './plugin.js';
import { displayPath, isInstalled } from './project/paths.js';
import type { Project } from './project/project.js';
import { callApart, describeOxcError, mayOverflow, TOO_DEEP, type Failure } from './syntax/native.js';

const loadTransformer = lazy(() => import('oxc-transform'));

const HELPERS = '@oxc-project/runtime/helpers/';

/** Oxc prints each decorated class or member on a new line. At-rules of CSS in a template start lines too. */
const DECORATOR =
  /^\s*(?:export (?:default )?)?@(?!(?:media|keyframes|supports|container|font|import|layer|apply)\b)[\w$.]+(?:\(.*\))? (?:class\b|[\w$#]+(?:\(| =|;)|(?:static|accessor|async|get|set) )/m;

const DECORATORS_KEPT =
  'Standard decorators stay as written, and need an engine that has them. Set "experimentalDecorators" in tsconfig.json, or add a plugin that compiles them.';

type Compiled = { readonly code: string; readonly map: SourceMap } | { readonly failure: Failure };

export function typescriptPlugin(project: Project): Plugin {
  let leavesJsx = false;
  return {
    name: 'roll:typescript',

    buildStart(options) {
      project.startBuild(options);
      leavesJsx = Boolean(options.jsx);
    },

    // Decorators need helpers, which the user's project should not have to install.
    resolveId: {
      filter: { id: new RegExp(`^${HELPERS}\\w+$`) },
      handler: (source) => ({ id: findHelper(source.slice(HELPERS.length)), moduleSideEffects: false }),
    },

    transform: {
      filter: { id: /^[^\0].*\.(?:[cm]?ts|[jt]sx)$/s },
      handler(code, id) {
        return andThen(project.resolvers(), (resolvers) => {
          const found = isAbsolute(id) ? resolvers.tsconfigOf(id) : null;
          for (const path of found?.tsconfigFilePaths ?? []) if (!isInstalled(path)) this.addWatchFile(path);
          const options = transformOptions(found?.tsconfig.compilerOptions ?? {}, extname(id), leavesJsx);
          // Only development builds of JSX hold the file's name.
          const isNamed = typeof options.jsx === 'object' && options.jsx.development;
          const name = isNamed ? displayPath(id) : `file${/(?:\.d)?\.\w+$/.exec(id)![0]}`;
          const compiled = this.memoize([name, JSON.stringify(options), code], () => compile(name, code, options));
          return andThen(compiled, (result) => {
            if ('failure' in result) {
              const { offset, ...log } = result.failure;
              return this.error(log, offset);
            }
            if (DECORATOR.test(result.code)) this.warn({ code: 'DECORATORS_KEPT', message: DECORATORS_KEPT });
            return result;
          });
        });
      },
    },
  };
}

function findHelper(name: string): string {
  const manifest = createRequire(import.meta.url).resolve('@oxc-project/runtime/package.json');
  return join(dirname(manifest), 'src/helpers/esm', `${name}.js`);
}

function compile(name: string, code: string, options: TransformOptions): Awaitable<Compiled> {
  const output = mayOverflow(code)
    ? callApart<TransformResult>('oxc-transform', 'transformSync', [name, code, options])
    : andThen(loadTransformer(), ({ transformSync }) => transformSync(name, code, options));
  return andThen(output, (result): Compiled => {
    if (result === null) return { failure: TOO_DEEP };
    // Oxc only warns of syntax that it cannot compile, and the output would then be wrong.
    const error = result.errors.find(({ severity, message }) => severity === 'Error' || /not supported/.test(message));
    if (error) return { failure: describeOxcError(error, code) };
    const { mappings, names } = result.map!;
    return { code: result.code, map: { mappings, names } };
  });
}

function transformOptions(config: TsconfigCompilerOptions, extension: string, leavesJsx: boolean): TransformOptions {
  const assignsFields = extension !== '.jsx' && !(config.useDefineForClassFields ?? definesFields(config));
  return {
    sourceType: extension === '.cts' ? 'unambiguous' : 'module',
    sourcemap: true,
    assumptions: { setPublicClassFields: assignsFields },
    typescript: {
      jsxPragma: config.jsxFactory,
      jsxPragmaFrag: config.jsxFragmentFactory,
      onlyRemoveTypeImports: Boolean(config.verbatimModuleSyntax || config.preserveValueImports),
      removeClassFieldsWithoutInitializer: assignsFields,
    },
    decorator: {
      legacy: config.experimentalDecorators,
      emitDecoratorMetadata: config.emitDecoratorMetadata,
      strictNullChecks: config.strictNullChecks ?? config.strict,
    },
    jsx: leavesJsx ? 'preserve' : jsxOptions(config),
  };
}

/** Class fields follow the standard from the target ES2022 on. */
function definesFields({ target = 'esnext' }: TsconfigCompilerOptions): boolean {
  return !/^es(?:[356]|201\d|202[01])$/i.test(target);
}

function jsxOptions({ jsx, jsxFactory, jsxFragmentFactory, jsxImportSource }: TsconfigCompilerOptions): JsxOptions {
  const mode = jsx?.toLowerCase();
  const isClassic = mode === 'react' || (jsxFactory !== undefined && !mode?.startsWith('react-jsx'));
  if (isClassic) {
    return { runtime: 'classic', pragma: jsxFactory, pragmaFrag: jsxFragmentFactory, throwIfNamespace: false };
  }
  const development = mode === 'react-jsxdev';
  return { runtime: 'automatic', importSource: jsxImportSource, development, throwIfNamespace: false };
}
