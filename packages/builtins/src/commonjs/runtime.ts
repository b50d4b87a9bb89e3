import type { Platform } from '../options.js';

/** How a CommonJS file came to run, which is the third argument of its function. `require` passes nothing. */
export const enum Start {
  Imported = 1,
  Main = 2,
}

const COMMON = `
export function commonJs(body) {
  var loaded;
  return (start) => {
    if (loaded) return loaded.exports;
    var current = (loaded = { exports: {} });
    try {
      body.call(current.exports, current.exports, current, start);
    } catch (error) {
      loaded = void 0;
      throw error;
    }
    if (current.loaded === false) current.loaded = true;
    return current.exports;
  };
}

export function exportOf(object, name) {
  try {
    if (Object.hasOwn(object, name)) return object[name];
  } catch {}
}

export function defaultOf(object) {
  return object?.__esModule && 'default' in object ? object.default : object;
}

export function flagged(namespace) {
  var copy = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  for (let key of [...Object.keys(namespace), '__esModule'].sort()) {
    Object.defineProperty(copy, key, { enumerable: true, get: () => key === '__esModule' || namespace[key] });
  }
  return Object.preventExtensions(copy);
}

export function notFound(specifier) {
  throw Object.assign(new Error("Cannot find module '" + specifier + "'"), { code: 'MODULE_NOT_FOUND' });
}

export function withBundled(fallback, bundled) {
  return Object.assign((id) => (Object.hasOwn(bundled, id) ? bundled[id]() : fallback(id)), fallback);
}

export function describeModule(current, start, filename, path, load) {
  var parent = start === ${Start.Main} ? null : start ? void 0 : { exports: {} };
  var id = start === ${Start.Main} ? '.' : filename;
  Object.assign(current, { id, path, filename, loaded: false, children: [], paths: [], parent, require: load });
}

export function sloppyThis(value) {
  return value == null ? globalThis : Object(value);
}

export function aliasArgument(list, index, get, set) {
  if (index < list.length) Object.defineProperty(list, index, { get, set });
}
`;

const FOR_NODE = `
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export { createRequire as requireFrom, dirname as folderOf };

export function locateFile(chunkUrl, path) {
  return resolve(dirname(fileURLToPath(chunkUrl)), path);
}

export function isMain(chunkUrl) {
  try {
    return realpathSync(createRequire(chunkUrl).resolve(process.argv[1])) === fileURLToPath(chunkUrl);
  } catch {
    return false;
  }
}
`;

const FOR_OTHERS = `
export function requireFrom() {
  return Object.assign((id) => notFound(id), { resolve: notFound, cache: {} });
}

export function folderOf(path) {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}
`;

/** The helpers that converted files import. Only those that are used reach the bundle. */
export function runtimeFor(platform: Platform): string {
  return (COMMON + (platform === 'node' ? FOR_NODE : FOR_OTHERS)).trimStart();
}
