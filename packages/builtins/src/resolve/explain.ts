import { isBuiltin } from 'node:module';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { ResolveOptions } from '../options.js';
import { displayPath, isBare } from '../project/paths.js';
import { EXTENSIONS, SOURCE_EXTENSIONS } from '../project/resolvers.js';

/** Says what was tried for an import that did not resolve, and what to do. `error` is the resolver's own message. */
export function explainFailure(source: string, importer: string, error: string, options: ResolveOptions): string {
  if (isBuiltin(source) && options.platform === 'browser') {
    return `It is built into Node, and the platform is "browser". Use --platform node, or install a package that stands in for it.`;
  }
  if (!/^(?:Cannot find module|Cannot resolve)/.test(error)) return `${error.replace(/\.$/, '')}.`;
  if (!isBare(source)) return describeFiles(resolve(dirname(importer), source));
  if (source.startsWith('#')) return 'Tried the "imports" of the nearest package.json.';
  const name = source.split('/', source.startsWith('@') ? 2 : 1).join('/');
  const folder = displayPath(join(dirname(importer), 'node_modules'));
  const paths = options.tsconfig === false ? '' : 'the "paths" of tsconfig.json, ';
  const file = name === source ? 'its entry file' : `the file "${source.slice(name.length + 1)}" in it`;
  return (
    `Tried ${paths}${folder} and each node_modules above it, for the package "${name}" and ${file}. ` +
    `Install it, or leave it out of the bundle with --external ${source}.`
  );
}

function describeFiles(path: string): string {
  const extension = extname(path);
  const others = SOURCE_EXTENSIONS[extension]?.slice(1).map((other) => basename(path, extension) + other);
  if (others) return `Tried ${displayPath(path)}, and ${others.join(', ')} beside it.`;
  return `Tried ${displayPath(path)} as a file, with the extensions ${EXTENSIONS.join(', ')}, and as a folder with a package.json or an index file.`;
}
