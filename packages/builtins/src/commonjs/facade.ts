import { isBuiltin } from 'node:module';
import type { PluginContext } from '../plugin.js';
import type { Platform } from '../options.js';
import { AS_REQUIRE } from '../resolve/index.js';
import { factsOf, RUNTIME_ID, TARGET, type FileFacts, type Role } from './ids.js';
import { Start } from './runtime.js';

const FROM_TARGET = `from ${JSON.stringify(TARGET)};`;
const FROM_RUNTIME = `from ${JSON.stringify(RUNTIME_ID)};`;

/** The export from which the names that could not be found are read. */
export const FALLBACK_EXPORT = '__moduleExports';

/** The names that Node would find in a CommonJS file and in those that it passes on. */
export async function exportNames(context: PluginContext, id: string, facts: FileFacts): Promise<Set<string>> {
  const names = new Set<string>();
  const files = new Map([[id, facts]]);
  for (const [file, { exports, reexports }] of files) {
    for (const name of exports) names.add(name);
    for (const specifier of reexports) {
      const resolved = await context.resolve(specifier, file, { custom: AS_REQUIRE });
      if (!resolved || resolved.external || files.has(resolved.id) || /\.(?:json|node)$/.test(resolved.id)) continue;
      context.addWatchFile(resolved.id);
      const inner = factsOf(await context.load(resolved));
      if (inner?.format === 'commonjs') files.set(resolved.id, inner);
    }
  }
  names.delete('default');
  return names;
}

/**
 * Runs a CommonJS file where an `import` of it stands, and exports what it gave.
 * - `node`: exactly as Node does. The default export is `module.exports`.
 * - `loose`: the same, and any other name is read from `module.exports`.
 * - `interop`: like `loose`, but a file that sets `__esModule` provides its own default export.
 */
export function importFacade(role: Role, facts: FileFacts, names: ReadonlySet<string>, platform: Platform): string {
  const isEntry = role === 'entry';
  const checksMain = isEntry && facts.checksMain && platform === 'node';
  const start = checksMain
    ? `isMain(import.meta.url) ? ${Start.Main} : ${Start.Imported}`
    : facts.checksMain
      ? Start.Imported
      : '';
  const lines = [
    ...(isEntry && facts.shebang ? [facts.shebang] : []),
    `import load ${FROM_TARGET}`,
    `import { defaultOf, exportOf${checksMain ? ', isMain' : ''} } ${FROM_RUNTIME}`,
    `var moduleExports = load(${start});`,
  ];
  if (isEntry && !facts.hasExports) return lines.join('\n');

  const unwraps = role === 'interop' || (isEntry && names.has('__esModule'));
  lines.push(`export default ${unwraps ? '/*#__PURE__*/ defaultOf(moduleExports)' : 'moduleExports'};`);
  if (role === 'loose' || role === 'interop') lines.push(`export { moduleExports as ${FALLBACK_EXPORT} };`);
  let index = 0;
  for (const name of names) {
    if (/\p{Surrogate}/u.test(name) || name === FALLBACK_EXPORT || (unwraps && name === '__esModule')) continue;
    const local = /^[\w$]+$/.test(name) ? `_${name}` : `$${index++}`;
    const quoted = JSON.stringify(name);
    lines.push(`var ${local} = /*#__PURE__*/ exportOf(moduleExports, ${quoted}); export { ${local} as ${quoted} };`);
  }
  return lines.join('\n');
}

/** The function that stands for `require`. In a module that imports on demand, `import()` runs the target at once. */
function requireFunction(value: string, isLazy: boolean): string {
  return `export default () => ${isLazy ? `{ import(${JSON.stringify(TARGET)}); return ${value}; }` : value};`;
}

/** An ES module as `require` sees it: its namespace, which says `__esModule` if it has a default export. */
export function requiredModule(exports: readonly string[], isLazy: boolean): string {
  const lines = [`import * as namespace ${FROM_TARGET}`, `import { flagged } ${FROM_RUNTIME}`];
  if (exports.includes('module.exports')) lines.push(requireFunction(`namespace['module.exports']`, isLazy));
  else if (!exports.includes('default') || exports.includes('__esModule'))
    lines.push(requireFunction('namespace', isLazy));
  else lines.push('var copy;', requireFunction('copy || (copy = flagged(namespace))', isLazy));
  return lines.join('\n');
}

export const REQUIRED_DEFAULT = `import value ${FROM_TARGET}\nexport default () => value;`;

export function requiredScript(isLazy: boolean): string {
  return `import ${JSON.stringify(TARGET)};\nvar empty = {};\n${requireFunction('empty', isLazy)}`;
}

export function requiredExternal(specifier: string, isLoadedByNode: boolean): string {
  const quoted = JSON.stringify(specifier);
  if (isLoadedByNode) {
    return `import { requireFrom } ${FROM_RUNTIME}\nexport default () => requireFrom(import.meta.url)(${quoted});`;
  }
  if (isBuiltin(specifier)) return REQUIRED_DEFAULT;
  return `import * as namespace ${FROM_TARGET}\nexport default () => ('default' in namespace ? namespace.default : namespace);`;
}

export function requiredMissing(specifier: string): string {
  return `import { notFound } ${FROM_RUNTIME}\nexport default () => notFound(${JSON.stringify(specifier)});`;
}
