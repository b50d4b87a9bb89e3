import type { BuildResult } from '../../build/result.js';
import { fail, invalidOption } from '../../logs/errors.js';
import type { NormalizedOutputOptions, OutputOptions } from '../../types/index.js';

const EXPORT_MODES: readonly unknown[] = ['auto', 'default', 'named', 'none'];

function refuse(isConflict: unknown, option: string, explanation: string, value?: unknown): void {
  if (isConflict) fail(invalidOption(option, explanation, value));
}

/** Throws for options that cannot be used together, or with this build. */
export function checkConflicts(
  options: OutputOptions,
  { options: { input, preserveEntrySignatures } }: BuildResult,
): void {
  const { file, dir, preserveModules, inlineDynamicImports, manualChunks, amd, exports, sourcemapBaseUrl } = options;
  const inlining = '"output.inlineDynamicImports"';
  const preserving = '"output.preserveModules"';
  refuse(file && dir, 'output.dir', 'set either "output.file" for one file or "output.dir" for several, not both');
  refuse(file && preserveModules, 'output.dir', `${preserving} needs "output.dir" instead of "output.file"`);
  refuse(file && !Array.isArray(input), 'output.dir', 'named inputs need "output.dir" instead of "output.file"');
  refuse(
    inlineDynamicImports && Object.keys(input).length > 1,
    'output.inlineDynamicImports',
    'it takes one input only',
  );
  refuse(
    inlineDynamicImports && preserveModules,
    'output.inlineDynamicImports',
    `it cannot be used with ${preserving}`,
  );
  refuse(manualChunks && inlineDynamicImports, 'output.manualChunks', `it cannot be used with ${inlining}`);
  refuse(manualChunks && preserveModules, 'output.manualChunks', `it cannot be used with ${preserving}`);
  refuse(
    preserveModules && preserveEntrySignatures === false,
    'preserveEntrySignatures',
    `it cannot be false with ${preserving}`,
  );
  refuse(
    amd?.id && (amd.autoId || 'basePath' in amd),
    'output.amd.id',
    'it cannot be used with "autoId" or "basePath"',
  );
  refuse(
    amd && 'basePath' in amd && amd.basePath && !amd.autoId,
    'output.amd.basePath',
    'it needs "output.amd.autoId"',
  );
  refuse(
    sourcemapBaseUrl && !URL.canParse(sourcemapBaseUrl),
    'output.sourcemapBaseUrl',
    'use an absolute URL',
    sourcemapBaseUrl,
  );
  if (exports && !EXPORT_MODES.includes(exports)) {
    const log = invalidOption('output.exports', 'use "auto", "default", "named" or "none"', exports);
    fail({ ...log, code: 'INVALID_EXPORT_OPTION' });
  }
}

/** Throws for options that allow one chunk only. */
export function checkSplitOutput(
  { format, file, sourcemapFile, amd }: NormalizedOutputOptions,
  build: BuildResult,
): void {
  const advice = 'If only "import()" splits the bundle, "output.inlineDynamicImports" keeps it in one file';
  refuse(
    format === 'iife' || format === 'umd',
    'output.format',
    `this format cannot be split into chunks. ${advice}`,
    format,
  );
  refuse(file, 'output.file', `several chunks need "output.dir" instead. ${advice}`);
  refuse(sourcemapFile, 'output.sourcemapFile', 'it is for builds of one chunk only');
  if (!amd.autoId && amd.id) {
    const explanation = 'all chunks would have the same id. Use "output.amd.autoId" instead';
    build.options.onLog('warn', invalidOption('output.amd.id', explanation));
  }
}
