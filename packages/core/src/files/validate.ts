import { fail, validationError } from '../logs/errors.js';
import { isAbsolutePath, isRelativePath } from '../logs/paths.js';
import type { EmittedFile } from '../types/index.js';

const TYPES: readonly unknown[] = ['asset', 'chunk', 'prebuilt-chunk'];

export function validateEmittedFile(file: EmittedFile): void {
  if (!TYPES.includes(file?.type)) {
    fail(validationError(`An emitted file's type must be "asset", "chunk" or "prebuilt-chunk", not "${file?.type}".`));
  }
  const name: unknown = file.type === 'prebuilt-chunk' ? (file.fileName ?? null) : file.fileName || file.name || '';
  if (typeof name !== 'string' || isAbsolutePath(name) || isRelativePath(name)) {
    fail(
      validationError(
        `An emitted file's "fileName" or "name" must be a string that is neither an absolute nor a relative path, not "${name}".`,
      ),
    );
  }
  if (file.type === 'chunk' && typeof file.id !== 'string') {
    fail(validationError(`An emitted chunk's "id" must be a string, not "${file.id}".`));
  }
  if (file.type === 'prebuilt-chunk' && typeof file.code !== 'string') {
    fail(validationError(`A prebuilt chunk's "code" must be a string, not "${file.code}".`));
  }
  if (file.type === 'asset' && file.source !== undefined) validateAssetSource(file.source, name || 'without a name');
}

export function validateAssetSource(source: unknown, name: string): void {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return;
  fail(validationError(`The source of the asset "${name}" must be a string, a Uint8Array or a Buffer.`));
}
