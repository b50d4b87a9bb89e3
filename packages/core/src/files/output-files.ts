import { createHash } from 'node:crypto';
import { deprecate } from '../logs/report.js';
import type {
  EmittedAsset,
  EmittedPrebuiltChunk,
  NormalizedInputOptions,
  OutputAsset,
  OutputBundle,
  OutputChunk,
  PreRenderedAsset,
} from '../types/index.js';

/** What the emitter needs from the output that it fills. */
export interface OutputTarget {
  readonly bundle: OutputBundle;
  /** Claims a name that a plugin fixed, or returns false if it is taken. */
  reserve(fileName: string): boolean;
  /** Makes a free name from `output.assetFileNames`. It is claimed only by `reserve`. */
  nameAsset(asset: PreRenderedAsset, name: string | undefined): string;
  /** The name of the chunk that stands for `graph.entries[entry]`, with hash placeholders until it is final. */
  chunkFileName(entry: number): string | undefined;
}

export type Asset = EmittedAsset & { source: string | Uint8Array };

/** Puts emitted files into one output's bundle. */
export class OutputFiles {
  private readonly assetsByContent = new Map<string, OutputAsset>();

  constructor(
    readonly target: OutputTarget,
    private readonly options: NormalizedInputOptions,
  ) {}

  reserve(fileName: string): void {
    if (this.target.reserve(fileName)) return;
    this.options.onLog('warn', {
      code: 'FILE_NAME_CONFLICT',
      message: `The emitted file "${fileName}" overwrites an earlier file of the same name.`,
    });
  }

  /** Gives each asset its `fileName`. Those without a fixed name share a file if their content is the same. */
  addAssets(assets: readonly Asset[]): void {
    const groups = new Map<string, Asset[]>();
    for (const asset of assets) {
      if (asset.fileName) {
        this.addFile(asset.fileName, [asset]);
        continue;
      }
      const content = createHash('sha256').update(asset.source).digest('base64');
      if (groups.has(content)) groups.get(content)!.push(asset);
      else groups.set(content, [asset]);
    }
    // Sorted, so that the order in which plugins emitted does not decide who gets a contested name.
    for (const content of [...groups.keys()].sort()) {
      const group = groups.get(content)!;
      const known = this.assetsByContent.get(content);
      // The file may have been dropped for want of a reference, and then comes back.
      const isKnown = known !== undefined && (this.target.bundle[known.fileName] ??= known) === known;
      const file = isKnown ? merge(known, group) : this.addNamed(group);
      this.assetsByContent.set(content, file);
      for (const asset of group) asset.fileName = file.fileName;
    }
  }

  addPrebuiltChunk({ fileName, code, exports = [], map, sourcemapFileName }: EmittedPrebuiltChunk): void {
    this.target.bundle[fileName] = {
      type: 'chunk',
      name: fileName,
      fileName,
      preliminaryFileName: fileName,
      code,
      map: map ?? null,
      sourcemapFileName: sourcemapFileName ?? null,
      exports,
      facadeModuleId: null,
      isEntry: false,
      isDynamicEntry: false,
      isImplicitEntry: false,
      moduleIds: [],
      modules: {},
      imports: [],
      importedBindings: {},
      dynamicImports: [],
      implicitlyLoadedBefore: [],
      referencedFiles: [],
    } satisfies OutputChunk;
  }

  /** Of the names that the members of a group would get, the shortest wins. */
  private addNamed(group: readonly Asset[]): OutputAsset {
    const candidates = group.map((asset) => ({
      asset,
      fileName: this.target.nameAsset(this.describe(asset, group), asset.name),
    }));
    const { asset, fileName } = candidates.sort((a, b) => shortestFirst(a.fileName, b.fileName))[0];
    this.target.reserve(fileName);
    return this.addFile(fileName, group, asset);
  }

  private addFile(fileName: string, group: readonly Asset[], namesake: Asset = group[0]): OutputAsset {
    const needsCodeReference = group.every((asset) => asset.needsCodeReference);
    return (this.target.bundle[fileName] = Object.assign(this.describe(namesake, group), {
      fileName,
      needsCodeReference,
    }));
  }

  private describe({ source, name, originalFileName = null }: Asset, group: readonly Asset[]): PreRenderedAsset {
    const described: PreRenderedAsset = {
      type: 'asset',
      source,
      name,
      originalFileName,
      names: [],
      originalFileNames: [],
    };
    for (const field of this.options.strictDeprecations ? ['name', 'originalFileName'] : []) {
      const refuse = (): void => deprecate(`An asset's "${field}" is deprecated. Use "${field}s".`, this.options);
      Object.defineProperty(described, field, { get: refuse, set: refuse });
    }
    return addNames(described, group);
  }
}

function merge(file: OutputAsset, group: readonly Asset[]): OutputAsset {
  file.needsCodeReference &&= group.every((asset) => asset.needsCodeReference);
  return addNames(file, group);
}

function addNames<File extends PreRenderedAsset>(file: File, group: readonly Asset[]): File {
  file.names = [...new Set([...file.names, ...group.flatMap(({ name }) => name ?? []).sort(shortestFirst)])];
  const originals = group.flatMap(({ originalFileName }) => originalFileName ?? []).sort();
  file.originalFileNames = [...new Set([...file.originalFileNames, ...originals])];
  return file;
}

function shortestFirst(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : a > b ? 1 : 0);
}
