import { Reason } from '@roll/analyse/model';
import { ANY_ARGUMENTS, Builtin, type HeapObject, ObjectKind, type Property, PropertyFlag } from '../heap.js';
import type { Machine } from '../machine.js';
import { thenOfImport } from '../namespaces.js';
import { addProperty } from '../objects.js';
import { isIndex, type Key, UNKNOWN, UNSET, type Value } from '../values.js';
import { ARRAY_FUNCTIONS } from './arrays.js';
import type { Behaviour, Behaviours } from './behaviour.js';
import { CLASS_FUNCTIONS, CONSTRUCTORS, ERRORS } from './classes.js';
import { OBJECT_FUNCTIONS, PROTOTYPE_GETTER } from './objects.js';
import { CONSTANTS, PRIMITIVE_FUNCTIONS, SYMBOLS } from './primitives.js';

const PROTOTYPE_GETTER_PATH = 'Object.prototype.get __proto__';

const CALLS = byPath(PRIMITIVE_FUNCTIONS, OBJECT_FUNCTIONS, ARRAY_FUNCTIONS, CLASS_FUNCTIONS, {
  'Promise.prototype.then': thenOfImport,
}).set(PROTOTYPE_GETTER_PATH, PROTOTYPE_GETTER);
const CONSTRUCTIONS = byPath(CONSTRUCTORS);
const NAMESPACES = new Set(['Math', 'JSON', 'Reflect', 'Intl', 'Atomics', 'console']);
const PLAIN_GLOBALS = new Map<string, Value>([
  ['undefined', undefined],
  ['NaN', NaN],
  ['Infinity', Infinity],
  // Every engine that runs modules has these. What they do is not known.
  ...'globalThis eval setTimeout clearTimeout setInterval clearInterval queueMicrotask structuredClone atob btoa fetch performance'
    .split(' ')
    .map((name): [string, Value] => [name, UNKNOWN]),
]);
/** Prototypes of which the tables list every member. */
const COMPLETE = new Set(['Object.prototype', 'Function.prototype', ...ERRORS.map((name) => `${name}.prototype`)]);
/** Prototypes that have no accessors beyond those of `Object.prototype`. Any other member of the rest may be one. */
const DATA_ONLY = new Set(
  ['Array', 'String', 'Number', 'Boolean', 'Date', 'Promise'].map((name) => `${name}.prototype`),
);
/** What hosts supply. Asking for the type of any other global could run a getter that some program put there. */
const HOST_GLOBALS =
  /^(?:window|self|global|document|navigator|location|process|require|module|exports|define|Deno|Bun|Buffer|crypto|[A-Z][A-Za-z\d]*[a-z]\w*|[a-z]+(?:Frame|Callback|Immediate))$/;
const INHERITED = new Set(['hasOwnProperty', 'isPrototypeOf', 'propertyIsEnumerable', '__proto__']);
const SYMBOL_NAMES = new Map([...SYMBOLS].map(([name, symbol]) => [symbol, `@@${name}`]));

export function readGlobal(machine: Machine, name: string, mayThrow: boolean): Value {
  const isAssigned = machine.assignedGlobals.size > 0 && machine.assignedGlobals.has(name);
  const isBuiltin = CALLS.has(name) || CONSTRUCTIONS.has(name) || NAMESPACES.has(name);
  if (isBuiltin && !isAssigned) return machine.builtin(name);
  if (PLAIN_GLOBALS.has(name)) return PLAIN_GLOBALS.get(name);
  const isSafe = isBuiltin || (!mayThrow && HOST_GLOBALS.test(name));
  if (!isSafe && machine.options.unknownGlobalSideEffects) machine.effect(Reason.ReadGlobal);
  machine.noteOrderMatters();
  return UNKNOWN;
}

export function builtinAt(machine: Machine, path: string): Builtin {
  let builtin = machine.builtins.get(path);
  if (builtin === undefined) {
    builtin = new Builtin(ObjectKind.Builtin, prototypeOfPath(machine, path), machine.frame, 0, -1, -1);
    builtin.path = path;
    builtin.behaviour = CALLS.get(path) ?? null;
    machine.builtins.set(path, builtin);
  }
  return builtin;
}

/** Looks a member up in the tables. One that they lack may exist in a newer engine, so its value is unknown. */
export function builtinProperty(machine: Machine, builtin: Builtin, key: Key): Property | undefined {
  if (builtin.absentKeys.has(key)) return undefined;
  const member = describeMember(machine, builtin.path, typeof key === 'string' ? key : SYMBOL_NAMES.get(key));
  if (member === null) builtin.absentKeys.add(key);
  if (member === null) return undefined;
  const property = addProperty(builtin, key, member.value, member.flags);
  if (member.flags & PropertyFlag.Accessor) property.setter = UNKNOWN;
  return property;
}

export function callBuiltin(machine: Machine, callee: Builtin, receiver: Value, args: readonly Value[]): Value {
  const behaviour = callee.behaviour as Behaviour | null;
  return behaviour === null ? UNSET : apply(machine, behaviour, receiver, args);
}

export function constructBuiltin(machine: Machine, callee: HeapObject, args: readonly Value[]): Value {
  const behaviour = CONSTRUCTIONS.get((callee as Builtin).path);
  return behaviour === undefined ? UNSET : apply(machine, behaviour, undefined, args);
}

function apply(machine: Machine, behaviour: Behaviour, receiver: Value, args: readonly Value[]): Value {
  if (args === ANY_ARGUMENTS) return UNSET;
  if (machine.isProbing) machine.effect(Reason.FeatureTest);
  return behaviour(machine, receiver, args);
}

function describeMember(
  machine: Machine,
  owner: string,
  name: string | undefined,
): { value: Value; flags: number } | null {
  // No built-in has a symbol of the program's own, or an index.
  if (name === undefined || (isIndex(name) && owner !== 'Number')) return null;
  const path = `${owner}.${name}`;
  const isPrototype = owner.endsWith('.prototype');
  const isFunction = CALLS.has(owner) || CONSTRUCTIONS.has(owner);
  if (CALLS.has(path))
    return { value: machine.builtin(path), flags: name === '@@hasInstance' ? 0 : PropertyFlag.Hidden };
  if (path in CONSTANTS)
    return { value: CONSTANTS[path], flags: owner === 'Error.prototype' ? PropertyFlag.Hidden : 0 };
  if (owner === 'Symbol' && SYMBOLS.has(name)) return { value: SYMBOLS.get(name), flags: 0 };
  if (name === 'prototype' && (CONSTRUCTIONS.has(owner) || owner === 'Symbol') && owner !== 'Proxy') {
    return { value: machine.builtin(path), flags: 0 };
  }
  if (name === 'constructor' && isPrototype) {
    return { value: machine.builtin(owner.slice(0, -'.prototype'.length)), flags: PropertyFlag.Hidden };
  }
  if (path === 'Object.prototype.__proto__')
    return { value: machine.builtin(PROTOTYPE_GETTER_PATH), flags: PropertyFlag.Accessor };
  const isPoisoned = owner === 'Function.prototype' && (name === 'caller' || name === 'arguments');
  if (
    path === 'Boolean.prototype.toLocaleString' ||
    INHERITED.has(name) ||
    (COMPLETE.has(owner) && !isPoisoned) ||
    path === 'Array.prototype.@@isConcatSpreadable'
  )
    return null;
  if (isFunction && /^(call|apply|bind|name|length|caller|arguments|@@hasInstance)$/.test(name)) return null;
  const mayBeAccessor = isPrototype ? !DATA_ONLY.has(owner) : owner === 'RegExp' || name === '@@species';
  if (mayBeAccessor) return { value: UNKNOWN, flags: PropertyFlag.Accessor | PropertyFlag.MayBeAbsent };
  return { value: UNKNOWN, flags: name.startsWith('@@') ? 0 : PropertyFlag.Hidden };
}

function prototypeOfPath(machine: Machine, path: string): Value {
  if (path === 'Object.prototype') return null;
  const name = path.endsWith('.prototype') ? path.slice(0, -'.prototype'.length) : path;
  const isDerivedError = name !== 'Error' && ERRORS.includes(name);
  if (name !== path) return machine.builtin(isDerivedError ? 'Error.prototype' : 'Object.prototype');
  return machine.builtin(NAMESPACES.has(path) ? 'Object.prototype' : isDerivedError ? 'Error' : 'Function.prototype');
}

/** Spells out keys such as `'Math.sin cos'`: a bare name shares the owner of the path before it. */
function byPath(...tables: Behaviours[]): Map<string, Behaviour> {
  const behaviours = new Map<string, Behaviour>();
  for (const [names, behaviour] of tables.flatMap((table) => Object.entries(table))) {
    let owner = '';
    for (const name of names.split(' ')) {
      if (name.includes('.')) owner = name.slice(0, name.lastIndexOf('.') + 1);
      behaviours.set(name.includes('.') ? name : owner + name, behaviour);
    }
  }
  return behaviours;
}
