import type { DynamicImport } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import type { ChunkScope } from '../chunk-scope.js';
import { attributesObject } from '../formats/attributes.js';
import type { Edits } from './edits.js';

const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
const STRINGS_AND_TRIVIA = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\/|\s+/g;
/** What is left of `{ with: { type: 'json' } }` without those. */
const PLAIN_OPTIONS = /^\{(?:\w*:\{(?:\w*:,?)*\},?)?\}$/;

/** Code whose effects and errors must not be lost, rather than a plain list of attributes. */
function hasComputedOptions({ code }: Module, { options }: DynamicImport): boolean {
  return (
    options !== null && !PLAIN_OPTIONS.test(code.slice(options.start, options.end).replace(STRINGS_AND_TRIVIA, ''))
  );
}

/** Replaces all that follows the specifier by `closing`. Computed options are still evaluated, and then dropped. */
export function closeCall(module: Module, site: DynamicImport, closing: string, scope: ChunkScope, edits: Edits): void {
  if (!hasComputedOptions(module, site)) return edits.replace(site.argument.end, site.end, closing);
  edits.replace(site.argument.end, site.options!.start, `${closing},${scope.syntax._}`);
  edits.wrap(site.start, site.end, `${scope.helpers.use('firstOf')}(`, '');
}

/** The second argument of an `import()` that stays one. */
export function editOptions(module: Module, index: number, scope: ChunkScope, edits: Edits): void {
  const { options, syntax, graph } = scope;
  const site = module.summary.dynamicImports[index];
  const resolved = module.dynamicImports[index];
  const isLinked = typeof resolved === 'number';
  const isBundled = isLinked && resolved >= 0;
  // The attributes of a bundled file, such as JSON, would be wrong for the JavaScript that it has become.
  const isStillValid = isBundled ? SCRIPT_FILE.test(graph.modules[resolved].id) : options.externalImportAttributes;
  if (isStillValid && (!isLinked || hasComputedOptions(module, site))) return;
  const attributes = isLinked && !isBundled ? attributesObject(graph.externals[~resolved], scope) : '';
  const property = `${options.importAttributesKey}:${syntax._}${attributes}`;
  const argument = attributes && `,${syntax._}${syntax.braces([property])}`;
  if (argument !== '' || site.options !== null) closeCall(module, site, `${argument})`, scope, edits);
}
