import type { MinifyOptions as OxcOptions, MinifyResult } from 'oxc-minify';
import type { MinifyOptions } from './options.js';
import { lazy, type Plugin } from './plugin.js';
import { callApart, mayOverflow, TOO_DEEP } from './syntax/native.js';

const loadMinifier = lazy(() => import('oxc-minify'));

/** A name in a list or a pattern, with a default value that may be a function or a class. */
const DEFAULT_VALUE =
  /[([{,:]\s*([\p{ID_Continue}$]+)\s*=\s*(?=\(|\/\*|(?:function|class|async)\b|[\p{ID_Continue}$]+\s*=>)/gu;

export function minify(options: MinifyOptions = {}): Plugin {
  return {
    name: 'roll:minify',
    renderChunk: {
      order: 'post',
      async handler(code, { fileName }, { format, sourcemap }) {
        const settings = { ...minifierOptions(options, format, code), sourcemap: Boolean(sourcemap) };
        const name = format === 'cjs' ? 'chunk.cjs' : 'chunk.js';
        const result = mayOverflow(code)
          ? await callApart<MinifyResult>('oxc-minify', 'minifySync', [name, code, settings])
          : await (await loadMinifier()).minify(name, code, settings);
        const error = result === null ? TOO_DEEP : result.errors.find(({ severity }) => severity === 'Error');
        if (result === null || error) {
          return this.error({ code: 'MINIFY_ERROR', message: `Could not minify ${fileName}: ${error!.message}` });
        }
        return { code: result.code, map: result.map ?? null };
      },
    },
  };
}

function minifierOptions(
  { keepNames = true, compress = false }: MinifyOptions,
  format: string,
  code: string,
): OxcOptions {
  return {
    module: format === 'es',
    compress: compress && { dropDebugger: false, keepNames: { function: keepNames, class: keepNames } },
    mangle: !mayEvalPrivateNames(code) && {
      keepNames,
      // In the other formats, a top-level name is a global.
      toplevel: format === 'es' || format === 'cjs',
      // Node finds the named exports of CommonJS by these words.
      reserved: ['exports', 'module', 'require', ...(keepNames ? namedByDefaults(code) : [])],
    },
    codegen: { legalComments: 'inline' },
  };
}

/** Oxc's `keepNames` overlooks a function that is named after the parameter whose default it is. */
function namedByDefaults(code: string): Set<string> {
  return new Set(Array.from(code.matchAll(DEFAULT_VALUE), ([, name]) => name));
}

/** Oxc shortens private names even where a direct `eval` can spell them. */
function mayEvalPrivateNames(code: string): boolean {
  return /(?<![.\w$])eval\s*\(/.test(code) && /[{;}\s]#[\p{ID_Start}$_]/u.test(code);
}
