import { setImmediate as untilIdle } from 'node:timers/promises';
import vm from 'node:vm';
import { createAmdHost } from './hosts/amd.js';
import { createCjsHost } from './hosts/cjs.js';
import { createEsHost } from './hosts/es.js';
import { createSystemHost } from './hosts/system.js';
import { Random } from './random.js';

const HOSTS = { es: createEsHost, cjs: createCjsHost, amd: createAmdHost, system: createSystemHost };
const MAX_ACTIONS = 40;

/** Runs a program's entries, lazy imports and gates in an order that the seed picks, and returns all that is seen. */
export async function observe(files, format, { entries, exportNames, loadsOneByOne }, seed) {
  const lines = [];
  const loads = new Map();
  const gates = new Map();
  const context = vm.createContext({
    yes: true,
    no: false,
    log: (...values) => (lines.push(values.map((value) => describe(value, 0)).join(' ')), values.at(-1)),
    show: (tag, value) => void lines.push(`${tag} ${describe(value, 2)}`),
    lazy: (id, start) => void loads.set(`lazy ${describe(id, 0)}`, start),
    gate: (id) => new ContextPromise((resolve) => gates.set(`gate ${id}`, resolve)),
  });
  const ContextPromise = vm.runInContext('Promise', context);
  const load = await HOSTS[format](files, context);
  for (const entry of entries) loads.set(`entry ${entry}`, () => load(entry));

  const random = new Random(seed);
  const outcomes = new Map();
  const namespaces = new Map();
  for (let count = 0; count < MAX_ACTIONS && loads.size + gates.size > 0; count++) {
    const known = new Set([...loads.keys(), ...gates.keys()]);
    const action = random.pick([...(loadsOneByOne && gates.size > 0 ? gates.keys() : known)].sort());
    const run = gates.get(action) ?? loads.get(action);
    lines.push(`> ${action}`);
    if (!gates.delete(action) && loads.delete(action)) {
      Promise.resolve()
        .then(run)
        .then(
          (value) => outcomes.set(action, { value }),
          (error) => outcomes.set(action, { error, hasFailed: true }),
        );
    } else run();
    await untilIdle();

    for (const [name, { value, error, hasFailed }] of [...outcomes].sort(([a], [b]) => (a < b ? -1 : 1))) {
      lines.push(`< ${name} ${hasFailed ? `throws ${describeError(error)}` : describe(value, 0)}`);
      if (value && typeof value === 'object') namespaces.set(name, value);
      // A chunk fails as a whole, so code that ran in a failed load cannot count on the modules before it.
      if (hasFailed)
        for (const actions of [loads, gates])
          for (const key of actions.keys()) if (!known.has(key)) actions.delete(key);
    }
    outcomes.clear();
  }
  const names = readExports(namespaces, exportNames, lines);
  return { lines, exportNames: names };
}

/** An entry may be given more exports than its source has, so a bundle is asked for those of the source. */
function readExports(namespaces, expectedNames, lines) {
  const exportNames = {};
  for (const [action, namespace] of namespaces) {
    const names = (exportNames[action] = expectedNames?.[action] ?? Object.keys(namespace));
    for (const name of names) {
      try {
        if (name === 'probe' || name.startsWith('bump'))
          lines.push(`${action} ${name}() ${describe(namespace[name].call(), 0)}`);
        lines.push(`${action} ${name} ${describe(namespace[name], 2)}`);
      } catch (error) {
        lines.push(`${action} ${name} throws ${describeError(error)}`);
      }
    }
  }
  return exportNames;
}

/** The engine's own messages quote variables, which a bundler may rename. */
function describeError(error) {
  if (error?.name === 'Error') return error.message;
  return error?.name ?? describe(error, 0);
}

function describe(value, depth) {
  if (typeof value === 'function') return depth > 0 ? `function ${describe(value.name, 0)}` : 'function';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  if (depth === 0) return 'object';
  return `{${Object.keys(value)
    .map((key) => `${key}: ${describe(value[key], depth - 1)}`)
    .join(', ')}}`;
}
