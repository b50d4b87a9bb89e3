import type { PreRenderedChunk, RenderedChunk } from '../types/index.js';
import { defineLazy } from './lazy.js';

type LazyKey = 'importedBindings' | 'modules';

type ChunkDetails = Omit<RenderedChunk, keyof PreRenderedChunk | LazyKey> & {
  [Key in LazyKey]: () => RenderedChunk[Key];
};

/** The keys are in Rollup's order, which shows where a plugin serialises a chunk. */
export function createRenderedChunk(info: PreRenderedChunk, details: ChunkDetails): RenderedChunk {
  // Spreading `info` would give every chunk a shape of its own.
  const start = {
    exports: info.exports,
    facadeModuleId: info.facadeModuleId,
    isDynamicEntry: info.isDynamicEntry,
    isEntry: info.isEntry,
    isImplicitEntry: info.isImplicitEntry,
    moduleIds: info.moduleIds,
    name: info.name,
    type: info.type,
    dynamicImports: details.dynamicImports,
    fileName: details.fileName,
    implicitlyLoadedBefore: details.implicitlyLoadedBefore,
  };
  const withBindings = defineLazy(start, 'importedBindings', details.importedBindings);
  const withModules = defineLazy(Object.assign(withBindings, { imports: details.imports }), 'modules', details.modules);
  return Object.assign(withModules, { referencedFiles: details.referencedFiles });
}
