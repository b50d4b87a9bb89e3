import type { ChunkScope } from '../chunk-scope.js';
import type { RenderOptions } from '../model/index.js';
import { quote } from '../syntax/quote.js';

const withoutExtension = (path: string): string => path.replace(/\.js$/, '');

/** AMD loaders resolve a relative id from the importer only if it has no extension. */
export function amdPath(path: string, { amd }: RenderOptions): string {
  if (!path.startsWith('.')) return path;
  return amd.forceJsExtensionForImports ? `${withoutExtension(path)}.js` : withoutExtension(path);
}

/** The arguments of `define` that come before the factory. `special` are ids such as `exports`. */
export function defineArguments(
  special: readonly string[],
  { options, host, chunk, links, syntax }: ChunkScope,
): string[] {
  const { amd } = options;
  const basePath = amd.basePath ? `${amd.basePath}/` : '';
  const id = amd.autoId ? basePath + withoutExtension(host.fileName(chunk)) : amd.id;
  const dependencies = [...special, ...links.map(({ path }) => amdPath(path, options))];
  return [
    ...(id ? [quote(id)] : []),
    ...(dependencies.length > 0 ? [`[${syntax.list(dependencies.map(quote))}]`] : []),
  ];
}
