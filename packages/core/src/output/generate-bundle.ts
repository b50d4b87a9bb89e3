import { finishChunks } from './finish-chunks.js';
import { nameAsset } from './names/asset-names.js';
import { checkFileNames } from './names/check-file-names.js';
import type { FileTable } from './names/file-table.js';
import { nameFiles } from './names/name-files.js';
import type { Output } from './output.js';
import { planOutput } from './plan.js';
import { renderChunks } from './render-chunks.js';

/** Lets plugins emit files. Returns the list from which they learn the file names of entries, to be filled later. */
function startEmitting(output: Output): string[] {
  const { build, driver, files } = output;
  for (const { fileName } of build.graph.entries) {
    if (fileName === null || files.reserve(fileName)) continue;
    const message = `The emitted chunk "${fileName}" overwrites an earlier file of the same name.`;
    build.options.onLog('warn', { code: 'FILE_NAME_CONFLICT', message });
  }
  const entryFileNames: string[] = [];
  driver.files.startOutput({
    bundle: files.bundle,
    reserve: (fileName) => files.reserve(fileName),
    nameAsset: (asset, name?: string) => nameAsset(asset, name ?? asset.names[0], output),
    chunkFileName: (entry) => entryFileNames[entry],
  });
  return entryFileNames;
}

function dropUnreferencedAssets({ bundle, contents }: FileTable): void {
  const entries = Object.entries(contents);
  const referenced = new Set(entries.flatMap(([, file]) => (file.type === 'chunk' ? file.referencedFiles : [])));
  for (const [fileName, file] of entries) {
    if (file.type === 'asset' && file.needsCodeReference && !referenced.has(fileName)) delete bundle[fileName];
  }
}

/** Fills the output's bundle, with all the hooks from `renderStart` to `generateBundle`. */
export async function generateBundle(output: Output, isWrite: boolean): Promise<void> {
  const { build, options, driver, files } = output;
  const entryFileNames = startEmitting(output);
  try {
    await driver.parallel('renderStart', [options, build.options]);
    const layout = nameFiles(await planOutput(output), output);
    layout.plan.chunkOfEntry.forEach((chunk, entry) => (entryFileNames[entry] = layout.chunkFiles[chunk].fileName));
    const chunks = await renderChunks(layout, output);
    const fillHashes = build.timer.measure('## hash and map chunks', () => finishChunks(chunks, output));
    entryFileNames.forEach((fileName, entry) => (entryFileNames[entry] = fillHashes(fileName)));
  } catch (error) {
    await driver.parallel('renderError', [error as Error]);
    throw error;
  }
  dropUnreferencedAssets(files);
  await driver.sequential('generateBundle', [options, files.bundle, isWrite]);
  driver.files.checkAssets();
  checkFileNames(files.contents);
}
