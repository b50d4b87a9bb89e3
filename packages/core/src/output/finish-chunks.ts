import { codeOf } from '@roll/render';
import type { OutputChunk, RenderedChunk } from '../types/index.js';
import { checkSyntax } from './check-syntax.js';
import { ChunkCode } from './chunk-code.js';
import { attachMap } from './maps/attach-map.js';
import { createChunkMap } from './maps/chunk-map.js';
import { mapChunk } from './maps/chunk-mappings.js';
import { hashFiles } from './names/content-hashes.js';
import { nameFromPattern, type PendingName } from './names/name-files.js';
import type { Output } from './output.js';
import type { TransformedChunk } from './render-chunks.js';
import { createRenderedChunk } from './rendered-chunk.js';
import type { Part } from './write/contents.js';

/** Replaces the placeholders in a text by their hashes. */
type Fill = (text: string) => string;

function hashChunks(chunks: readonly TransformedChunk[], hashes: Map<string, string>, output: Output): void {
  const { driver } = output;
  const augment = (info: RenderedChunk): string =>
    driver.handlers('augmentChunkHash').reduce((text, handler) => text + (driver.callSync(handler, [info]) || ''), '');
  const files = chunks.flatMap(({ file: { fileName, placeholder }, code, info }) =>
    placeholder === null ? [] : [{ fileName, placeholder, content: code + augment(info) }],
  );
  hashFiles(files, hashes, output);
}

/** Whatever plugins have added to the chunk's description stays on it. */
function toOutputChunk({ file, info }: TransformedChunk, fillName: Fill): OutputChunk {
  const described = createRenderedChunk(info, {
    dynamicImports: info.dynamicImports.map(fillName),
    fileName: fillName(file.fileName),
    implicitlyLoadedBefore: info.implicitlyLoadedBefore.map(fillName),
    importedBindings: () =>
      Object.fromEntries(Object.entries(info.importedBindings).map(([name, names]) => [fillName(name), names])),
    imports: info.imports.map(fillName),
    modules: () => info.modules,
    referencedFiles: info.referencedFiles.map(fillName),
  });
  const chunk = Object.assign(described, {
    code: '',
    map: null,
    preliminaryFileName: file.fileName,
    sourcemapFileName: null,
  });
  for (const key of Reflect.ownKeys(info)) if (!(key in chunk)) Reflect.set(chunk, key, Reflect.get(info, key));
  return chunk;
}

function partsOf({ isChanged, code, pieces }: TransformedChunk, fill: Fill): Part[] {
  if (isChanged) return [fill(code)];
  return pieces.map((piece) => {
    const text = fill(codeOf(piece));
    return typeof piece === 'string' || text !== piece.rendered.code
      ? text
      : { owner: piece.rendered, text: () => text };
  });
}

function nameMap({ file }: TransformedChunk, fileName: string, fill: Fill, output: Output): PendingName {
  if (output.options.sourcemapFileNames === undefined) return { fileName: `${fileName}.map`, placeholder: null };
  return nameFromPattern('sourcemapFileNames', file.info, output, { chunkhash: fill(file.placeholder ?? '') });
}

/** Settles the hashes, and puts the chunks and their maps into the bundle. Returns how to fill placeholders. */
export function finishChunks(chunks: readonly TransformedChunk[], output: Output): Fill {
  const { build, options, files, placeholders } = output;
  const hashes = new Map<string, string>();
  const hashOf = (placeholder: string): string | undefined => hashes.get(placeholder);
  const fill: Fill = (text) => placeholders.replace(text, hashOf);
  hashChunks(chunks, hashes, output);

  const finalNames = new Map(chunks.map(({ file }) => [file.fileName, fill(file.fileName)]));
  const fillName: Fill = (name) => finalNames.get(name) ?? fill(name);
  const warned = new Set<string>();
  // The bundle lists files in the order in which their names were known.
  const isPatterned = ({ file }: TransformedChunk): number => Number(file.chunk.fileName === null);
  for (const transformed of chunks.toSorted((a, b) => isPatterned(a) - isPatterned(b))) {
    const chunk = toOutputChunk(transformed, fillName);
    const code = new ChunkCode(chunk);
    for (const part of partsOf(transformed, fill)) code.append(part);
    if (!options.compact) code.endLine();
    files.contents[chunk.fileName] = chunk;
    if (options.validate) checkSyntax(chunk, output);
    if (options.sourcemap === false) continue;
    const { fileName, placeholder } = nameMap(transformed, chunk.fileName, fill, output);
    const joined = mapChunk(transformed, build, warned);
    const map = createChunkMap(joined, chunk.fileName, fileName, options);
    if (placeholder !== null) hashFiles([{ fileName, placeholder, content: map.toString() }], hashes, output);
    attachMap(chunk, code, { map, joined, fileName: fill(fileName) }, output);
  }
  return fill;
}
