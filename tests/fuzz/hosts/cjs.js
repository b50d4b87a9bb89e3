import vm from 'node:vm';
import { locate } from './es.js';

export function createCjsHost(files, context) {
  const modules = new Map();
  const load = (name) => {
    if (!modules.has(name)) {
      const module = { exports: {} };
      modules.set(name, module);
      const run = vm.compileFunction(files[name], ['exports', 'require', 'module'], { parsingContext: context });
      run.call(module.exports, module.exports, (specifier) => load(locate(specifier, name)), module);
    }
    return modules.get(name).exports;
  };
  return async (name) => load(name);
}
