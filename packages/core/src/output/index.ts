import type { BuildResult } from '../build/result.js';
import { fail } from '../logs/errors.js';
import { ANONYMOUS_OUTPUT_PLUGIN, flattenPlugins, nameAnonymousPlugins } from '../options/plugin-list.js';
import type { OutputAsset, OutputChunk, OutputOptions, RollupOutput } from '../types/index.js';
import { generateBundle } from './generate-bundle.js';
import { FileTable } from './names/file-table.js';
import { Placeholders } from './names/placeholders.js';
import { normalizeOutputOptions, wantsNamespaceTag } from './options/normalize.js';
import { runOptionsHook } from './options/options-hook.js';
import type { Output } from './output.js';
import { writeFiles } from './write/write-files.js';

/** Entries come first, then the other chunks, then the assets. */
function rank(file: OutputAsset | OutputChunk): number {
  return file.type === 'asset' ? 2 : file.isEntry ? 0 : 1;
}

/** Turns a build into files, and writes them if asked to. */
export async function generateOutput(
  build: BuildResult,
  rawOptions: OutputOptions,
  { write }: { write: boolean },
): Promise<RollupOutput> {
  if (typeof rawOptions !== 'object' || rawOptions === null) {
    fail({ code: 'MISSING_OPTION', message: `"${write ? 'write' : 'generate'}" takes an object of output options.` });
  }
  const plugins = nameAnonymousPlugins(await flattenPlugins(rawOptions.plugins), ANONYMOUS_OUTPUT_PLUGIN);
  const driver = build.driver.forOutput(plugins);
  const timed = (label: string, work: () => Promise<void>): Promise<void> => {
    const end = build.timer.start(label);
    return work().finally(end);
  };
  try {
    const chosen = runOptionsHook(rawOptions, driver);
    const options = normalizeOutputOptions(chosen, plugins, build);
    if (write && options.dir === undefined && options.file === undefined) {
      fail({ code: 'MISSING_OPTION', message: 'Set "output.file" or "output.dir" to say where the bundle goes.' });
    }
    const namespaceTag = wantsNamespaceTag(chosen);
    const output: Output = {
      build,
      options,
      namespaceTag,
      driver,
      memory: build.memory?.ofOutput(options),
      files: new FileTable(),
      placeholders: new Placeholders(),
    };
    const { bundle, contents } = output.files;

    await timed('# GENERATE', () => generateBundle(output, write));
    if (write) {
      await timed('# WRITE', () => writeFiles(Object.values(contents), output));
      await driver.parallel('writeBundle', [options, bundle]);
    }
    return { output: Object.values(contents).sort((a, b) => rank(a) - rank(b)) as RollupOutput['output'] };
  } finally {
    driver.files.endOutput();
  }
}
