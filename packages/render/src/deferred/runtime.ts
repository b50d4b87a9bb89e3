import { RUN_KEY } from '@roll/chunk/model';

/** What the full runtime has to know of a module's wrapper. */
export const enum WrapperFlag {
  Awaits = 1,
  /** A generator, whose first step hands out the bindings and whose second runs the module. */
  Generator = 2,
}

/** The globals that the runtimes use, which no variable of a chunk may hide. */
export const RUNTIME_GLOBALS: readonly string[] = ['Object', 'Promise'];

/** Runs a body once, and remembers its error. ES5, since it also lands in bundles for old engines. */
export function smallRuntime(name: string, hasWatchers: boolean): string {
  return `function ${name}(body) {
  var hasRun, errors;
  var record = { ${RUN_KEY}: function () {
    if (errors) throw errors[0];
    if (hasRun) return;
    hasRun = true;
    try {
      Object.setPrototypeOf(record, body() || null);
    } catch (error) {
      errors = [error];
      throw error;
    }
  } };${watchers(hasWatchers, '  ')}
  return record;
}`;
}

/**
 * The specification's evaluation of cyclic modules. `visit` is InnerModuleEvaluation, `resume` is
 * AsyncModuleExecutionFulfilled and `fail` is AsyncModuleExecutionRejected, microtask for microtask.
 */
export function fullRuntime(name: string, isAsync: boolean, hasWatchers: boolean): string {
  const ifAsync = (code: string): string => (isAsync ? code : '');
  return `var ${name} = /*#__PURE__*/(() => {${ifAsync(WAITING)}
  const visit = (module, stack) => {
    if (module.errors) throw module.errors[0];
    if (module.depth) return;
    module.lowest = module.depth = stack.push(module);
    for (let { ${RUN_KEY}: other } of module.imports()) {
      visit(other, stack);
      if (other.root) visit(other = other.root, stack);
      else if (other.lowest < module.lowest) module.lowest = other.lowest;${ifAsync(`
      if (other.since) {
        module.pending++;
        other.parents.push(module);
      }`)}
    }${ifAsync(`
    if (module.pending || module.awaits) module.since = ++clock;`)}
    ${isAsync ? 'if (!module.pending) execute(module);' : 'module.execute();'}
    if (module.lowest === module.depth) for (const member of stack.splice(module.depth - 1)) member.root = module;
  };
  return (body, imports = () => [], flags = 0) => {
    const module = () => {
      const stack = [];
      try {
        visit(module.root || module, stack);
      } catch (error) {
        for (const member of stack) member.errors = [error];
        throw error;
      }
    };
    const record = { ${RUN_KEY}: module };
    const expose = (bindings) => { Object.setPrototypeOf(record, bindings || null); };
    module.imports = imports;${isAsync ? ASYNC_SETUP : SYNC_SETUP}${watchers(hasWatchers, '    ')}
    return record;
  };
})();`;
}

const WAITING = `
  let clock = 0, preparing;
  const execute = (module) => module.awaits ? module.execute().then((result) => {
    module.expose(result);
    resume(module);
  }, (error) => fail(module, error)) : module.execute();
  const finish = (module) => {
    module.since = 0;
    for (const [resolve, reject] of module.waiters) module.errors ? reject(module.errors[0]) : resolve();
  };
  const fail = (module, error) => {
    if (module.errors) return;
    module.errors = [error];
    finish(module);
    for (const parent of module.parents) fail(parent, error);
  };
  const resume = (module) => {
    if (module.errors) return;
    finish(module);
    const ready = [], finished = [module];
    for (const { parents } of finished) for (const parent of parents) {
      if (parent.errors || parent.root.errors || --parent.pending) continue;
      ready.push(parent);
      if (!parent.awaits) finished.push(parent);
    }
    for (const next of ready.sort((a, b) => a.since - b.since)) {
      try {
        if (!next.errors && !execute(next)) finish(next);
      } catch (error) {
        fail(next, error);
      }
    }
  };`;

const SYNC_SETUP = `
    const steps = flags && body();
    if (steps) expose(steps.next().value);
    module.execute = () => steps ? steps.next() : expose(body());`;

/** An asynchronous generator takes a microtask to reach its first `yield`, and cannot be resumed at once before that. */
const ASYNC_SETUP = `
    const awaits = flags & ${WrapperFlag.Awaits}, steps = flags & ${WrapperFlag.Generator} && body();
    if (steps && awaits) {
      const step = preparing = steps.next().then(({ value }) => {
        expose(value);
        if (preparing === step) preparing = null;
      });
    } else if (steps) expose(steps.next().value);
    Object.assign(module, { awaits, pending: 0, parents: [], waiters: [], expose: steps ? () => {} : expose });
    module.execute = () => {
      const result = steps ? steps.next() : body();
      return awaits ? result : module.expose(result);
    };
    module.wait = () => preparing ? preparing.then(module.wait) : new Promise((resolve, reject) => {
      module();
      module.root.since ? module.root.waiters.push([resolve, reject]) : resolve();
    });`;

function watchers(hasWatchers: boolean, indent: string): string {
  const lines = [
    `record.${RUN_KEY}.watchers = [];`,
    `record.${RUN_KEY}.notify = function (value) {`,
    '  this.watchers.forEach(function (watcher) { watcher(); });',
    '  return value;',
    '};',
  ];
  return hasWatchers ? lines.map((line) => `\n${indent}${line}`).join('') : '';
}
