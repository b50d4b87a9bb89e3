import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import vm from 'node:vm';
import { locate } from './es.js';

const loader = new vm.Script(readFileSync(createRequire(import.meta.url).resolve('systemjs/dist/s.js'), 'utf8'));

/** SystemJS itself, reading its files from memory. */
export function createSystemHost(files, context) {
  vm.runInContext('globalThis.self = globalThis', context);
  loader.runInContext(context);
  const { System } = context;
  System.resolve = (specifier, importer = '') => locate(specifier, importer);
  System.instantiate = (name) => {
    vm.runInContext(files[name], context);
    return System.getRegister();
  };
  return (name) => System.import(name);
}
