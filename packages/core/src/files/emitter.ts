import { createHash } from 'node:crypto';
import type { EntryHandle } from '@roll/graph';
import { fail, validationError } from '../logs/errors.js';
import type {
  EmittedAsset,
  EmittedChunk,
  EmittedFile,
  EmittedPrebuiltChunk,
  NormalizedInputOptions,
} from '../types/index.js';
import { type Asset, OutputFiles, type OutputTarget } from './output-files.js';
import { validateAssetSource, validateEmittedFile } from './validate.js';

type File = EmittedAsset | EmittedPrebuiltChunk | (EmittedChunk & { entry: EntryHandle });

export interface EmitterEnvironment {
  readonly options: NormalizedInputOptions;
  addChunk(chunk: EmittedChunk): EntryHandle;
  addWatchFile(id: string): void;
}

/** The files that plugins emit. Each output gets a copy of the build's emitter, and names the files its own way. */
export class FileEmitter {
  private readonly files = new Map<string, File>();
  private readonly repeats = new Map<string, number>();
  /** A plugin may keep a context of the build, and emit through it while an output is being generated. */
  private readonly openOutputs = new Set<FileEmitter>();
  private output: OutputFiles | null = null;

  constructor(
    private readonly environment: EmitterEnvironment,
    private readonly parent: FileEmitter | null = null,
  ) {}

  forOutput(): FileEmitter {
    const emitter = new FileEmitter(this.environment, this);
    for (const [referenceId, file] of this.files) emitter.files.set(referenceId, { ...file });
    this.openOutputs.add(emitter);
    return emitter;
  }

  /** Puts the files so far, and from now on each new one, into the target's bundle. Call it before `renderStart`. */
  startOutput(target: OutputTarget): void {
    this.output = new OutputFiles(target, this.environment.options);
    this.place([...this.files.values()]);
  }

  /** Throws if an asset still has no source. Call it after `generateBundle`. */
  checkAssets(): void {
    for (const [referenceId, file] of this.files) {
      if (file.type !== 'asset' || file.source !== undefined) continue;
      fail({
        code: 'ASSET_SOURCE_MISSING',
        message: `The asset "${nameOf(file, referenceId)}" was never given a source.`,
      });
    }
  }

  /** Lets the build forget an output that is done, or has failed. */
  endOutput(): void {
    this.parent?.openOutputs.delete(this);
  }

  /** `knownId` is the id that an earlier build gave the file, which cached code may hold. */
  emitFile(emitted: EmittedFile, knownId?: string): string {
    if (knownId !== undefined && this.files.has(knownId)) return knownId;
    validateEmittedFile(emitted);
    const file: File =
      emitted.type === 'chunk' ? { ...emitted, entry: this.environment.addChunk(emitted) } : { ...emitted };
    if (file.type === 'asset' && file.originalFileName) this.environment.addWatchFile(file.originalFileName);
    const referenceId = knownId ?? this.createReferenceId(emitted);
    for (const emitter of [this, ...this.openOutputs]) {
      const copy = { ...file };
      emitter.files.set(referenceId, copy);
      emitter.place([copy]);
    }
    return referenceId;
  }

  setAssetSource(referenceId: string, source: string | Uint8Array): void {
    const file = this.files.get(referenceId);
    if (!file) fail({ code: 'ASSET_NOT_FOUND', message: `No asset has the reference id "${referenceId}".` });
    const name = nameOf(file, referenceId);
    if (file.type !== 'asset') fail(validationError(`Only an asset can be given a source, and "${name}" is a chunk.`));
    if (file.source !== undefined) {
      fail({ code: 'ASSET_SOURCE_ALREADY_SET', message: `The asset "${name}" already has a source.` });
    }
    validateAssetSource(source, name);
    for (const emitter of [this, ...this.openOutputs]) {
      const asset = emitter.files.get(referenceId) as EmittedAsset;
      if (asset.source !== undefined) continue;
      asset.source = source;
      emitter.output?.addAssets([asset as Asset]);
    }
  }

  getFileName(referenceId: string): string {
    const file = this.files.get(referenceId);
    if (!file) fail({ code: 'FILE_NOT_FOUND', message: `No emitted file has the reference id "${referenceId}".` });
    if (file.fileName) return file.fileName;
    if (file.type !== 'chunk') {
      fail({
        code: 'ASSET_NOT_FINALISED',
        message: `The asset "${nameOf(file, referenceId)}" has no file name until its source is set and an output is being generated.`,
      });
    }
    return (
      this.output?.target.chunkFileName(file.entry.index) ??
      fail({
        code: 'CHUNK_NOT_GENERATED',
        message: `The chunk "${file.name ?? file.id}" has no file name until after the "renderStart" hook.`,
      })
    );
  }

  private place(files: readonly File[]): void {
    const { output } = this;
    if (!output) return;
    for (const file of files) {
      if (file.type !== 'chunk' && file.fileName) output.reserve(file.fileName);
      if (file.type === 'prebuilt-chunk') output.addPrebuiltChunk(file);
    }
    output.addAssets(files.filter((file): file is Asset => file.type === 'asset' && file.source !== undefined));
  }

  /**
   * Plugins write the id into code that is cached, so it depends on the file and not on when it was emitted.
   * It is a valid part of an identifier.
   */
  private createReferenceId(file: EmittedFile): string {
    const hash = createHash('sha256').update(`${file.type}\0${file.fileName}\0`);
    if (file.type !== 'prebuilt-chunk') hash.update(`${file.name}\0`);
    if (file.type === 'asset')
      hash
        .update(`${this.portable(file.originalFileName ?? '')}\0${file.needsCodeReference}\0`)
        .update(file.source ?? '');
    if (file.type === 'chunk') hash.update(this.portable(file.id) + this.portable(file.importer ?? ''));
    const base = hash.digest('base64');
    for (let repeat = this.repeats.get(base) ?? 0; ; repeat++) {
      const digest = createHash('sha256').update(`${base}${repeat}`).digest('base64url');
      const referenceId = digest.slice(0, 8).replaceAll('-', '$');
      if ([this, ...this.openOutputs].some((emitter) => emitter.files.has(referenceId))) continue;
      this.repeats.set(base, repeat + 1);
      return referenceId;
    }
  }

  private portable(id: string): string {
    return id.replace(process.cwd(), '');
  }
}

function nameOf(file: File, referenceId: string): string {
  return file.fileName || (file.type !== 'prebuilt-chunk' && file.name) || referenceId;
}
