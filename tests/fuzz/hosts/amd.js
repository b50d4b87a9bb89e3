import vm from 'node:vm';
import { locate } from './es.js';

/** Runs dependencies in the order in which they are listed, as a loader does once it has all the files. */
export function createAmdHost(files, context) {
  const modules = new Map();
  const load = (name) => {
    if (modules.has(name)) return modules.get(name).exports;
    const module = { exports: {} };
    modules.set(name, module);
    const require = (specifiers, resolve, reject) =>
      Promise.resolve()
        .then(() => resolve(...specifiers.map(provide)))
        .catch(reject);
    const provide = (specifier) =>
      ({ require, module, exports: module.exports })[specifier] ?? load(`${locate(specifier, name)}.js`);
    const define = (...parameters) => {
      const factory = parameters.pop();
      module.exports = factory(...(parameters[0] ?? []).map(provide)) ?? module.exports;
    };
    vm.compileFunction(files[name], ['define'], { parsingContext: context })(define);
    return module.exports;
  };
  return async (name) => load(name);
}
