// Usage: node load.js FOLDER CONSUMER LOADER...
// Loads FOLDER/LOADER/main.js with each loader, calls the function CONSUMER with its exports, and prints what was
// passed to the global `log`, by loader.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { runInThisContext } from 'node:vm';

const [root, consumer, ...loaders] = process.argv.slice(2);
const require = createRequire(import.meta.url);
const externalFile = join(root, 'node_modules/ext/index.js');
const urlOf = (folder) => pathToFileURL(join(folder, 'main.js')).href;

const inNode = (folder) => import(urlOf(folder));
const inCommonJs = (folder) => ({ exports: require(join(folder, 'main.js')) });

function inRequireJs(folder) {
  const load = require('requirejs').config({
    context: folder,
    baseUrl: folder,
    nodeRequire: createRequire(urlOf(folder)),
  });
  return new Promise((resolve, reject) => load(['main'], (exports) => resolve({ exports }), reject));
}

async function inSystemJs(folder) {
  const { System, applyImportMap } = require('systemjs');
  if (existsSync(externalFile)) {
    applyImportMap(System, { imports: { ext: 'app:ext' } });
    System.set('app:ext', { default: require(externalFile), ...require(externalFile) });
  }
  return { exports: await System.import(urlOf(folder)) };
}

function inScript(folder) {
  if (existsSync(externalFile)) globalThis.Ext = require(externalFile);
  globalThis.Bundle = undefined;
  runInThisContext(readFileSync(join(folder, 'main.js'), 'utf8'));
  return { exports: globalThis.Bundle };
}

const LOADERS = {
  source: async (folder) => ({ exports: await inNode(folder) }),
  es: async (folder) => ({ exports: await inNode(folder) }),
  cjs: inCommonJs,
  amd: inRequireJs,
  system: inSystemJs,
  iife: inScript,
  umd: inScript,
  'umd-cjs': inCommonJs,
  'umd-amd': inRequireJs,
};

const results = {};
for (const loader of loaders) {
  const lines = (results[loader] = []);
  globalThis.log = (...values) =>
    void lines.push(values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' '));
  delete require.cache[externalFile];
  try {
    const { exports } = await LOADERS[loader](join(root, loader));
    await runInThisContext(`(${consumer})`)(exports);
  } catch (error) {
    lines.push(`failed: ${error.stack}`);
  }
}
console.log(JSON.stringify(results));
