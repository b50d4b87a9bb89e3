import type { ModuleGraph } from '@roll/graph/model';
import { Fact, type Facts } from '../facts.js';
import type { Marks } from '../marks.js';
import type { TreeshakeOptions } from '../model/index.js';
import { type Schedule, Start } from '../plan/schedule.js';
import { builtinAt, builtinProperty } from './builtins/index.js';
import { call } from './call-sites.js';
import { Escapes } from './escape.js';
import { type Builtin, type ModuleObject, ObjectFlag, type Property, PropertyFlag, type Unit } from './heap.js';
import { Chance, type Coverage, Machine } from './machine.js';
import { buildPurePaths } from './manual-pure.js';
import { readExport, settleImport } from './namespaces.js';
import { runOperations } from './operations.js';
import { runStaleFrames } from './shared-frames.js';
import type { Key, Value } from './values.js';
import { namespaceOf } from './variables.js';

/** Budgets in words of operations. A library of two megabytes has about 350,000 words. */
const FUEL = 150_000;
const SHARED_FUEL = 100_000;

class Interpreter extends Machine {
  private readonly escapes = new Escapes(this);
  private readonly purePaths = buildPurePaths(this.options.manualPureFunctions);

  override run(start: number, end: number): void {
    runOperations(this, start, end, this.purePaths);
  }

  override call(callee: Value, receiver: Value, args: readonly Value[]): Value {
    return call(this, callee, receiver, args);
  }

  override escape(value: Value): void {
    this.escapes.add(value);
  }

  override builtin(path: string): Builtin {
    return builtinAt(this, path);
  }

  override builtinProperty(builtin: Builtin, key: Key): Property | undefined {
    return builtinProperty(this, builtin, key);
  }

  override readExport(namespace: ModuleObject, key: Key): Value {
    return readExport(this, namespace, key);
  }
}

/** Runs the program on abstract values, and returns what that shows about each part. */
export function interpret(
  graph: ModuleGraph,
  marks: Marks,
  schedule: Schedule,
  options: Required<TreeshakeOptions>,
  coverage: Coverage,
): Facts {
  const machine = new Interpreter(graph, marks, options, coverage);
  if (graph.modules.length === 0) return machine.facts;
  prepare(machine, schedule);
  for (const { module } of graph.entries) runClosure(machine, schedule, module);
  for (const { module, signature } of graph.entries) {
    if (signature !== false) machine.escape(namespaceOf(machine.units[module]));
  }
  runImports(machine, schedule);
  concludeWrites(machine);
  return machine.facts;
}

function prepare(machine: Machine, schedule: Schedule): void {
  machine.frame = machine.base = machine.units[0].frame;
  machine.objectPrototype = machine.builtin('Object.prototype');
  machine.functionPrototype = machine.builtin('Function.prototype');
  machine.arrayPrototype = machine.builtin('Array.prototype');
  machine.fuel = FUEL;
  machine.sharedFuel = SHARED_FUEL;
  for (const unit of machine.units) unit.isDoubtful = schedule.doubtfulCycles.has(unit.module.cycle);
}

function runClosure(machine: Machine, schedule: Schedule, root: number): void {
  let isFirst = true;
  for (const index of schedule.orderFrom(root, (module) => machine.units[module].hasRun)) {
    const unit = machine.units[index];
    unit.hasRun = true;
    if (machine.coverage.modules[index] === Chance.Never) continue;
    const followsOn =
      schedule.starts[index] === Start.First || (schedule.starts[index] === Start.FollowsOn && !isFirst);
    if (!followsOn) machine.runStart = machine.clock;
    isFirst = false;
    if (schedule.onDemand.has(index)) runApart(machine, unit);
    else runModule(machine, unit, machine.coverage.modules[index] === Chance.Surely);
  }
}

/** A module that may run at any later time is a run of its own, which does not end the one around it. */
function runApart(machine: Machine, unit: Unit): void {
  const { runStart } = machine;
  machine.runStart = machine.clock;
  runModule(machine, unit, false);
  if (!unit.module.isAsync) machine.runStart = runStart;
}

function runModule(machine: Machine, unit: Unit, isCertain: boolean): void {
  const { frame } = unit;
  frame.birth = machine.clock++;
  // A module that may be left out cannot be sure to change anything but its own state.
  machine.certainSince = isCertain ? 0 : frame.birth;
  machine.frame = machine.base = frame;
  machine.isReachable = true;
  machine.run(0, unit.operations.length);
  machine.stack.length = 0;
  machine.isReachable = true;
  runStaleFrames(machine);
}

/** Whatever `import()` loads may import more. */
function runImports(machine: Machine, schedule: Schedule): void {
  runStaleFrames(machine);
  for (const state of machine.unsettledImports) {
    machine.unsettledImports.delete(state);
    runClosure(machine, schedule, state.unit.module.index);
    settleImport(machine, state);
    runStaleFrames(machine);
  }
}

/** Only now is it known which properties are ever read, and which objects change after others have read them. */
function concludeWrites({ facts, pendingWrites, foreignReads }: Machine): void {
  for (const { object, property, target } of pendingWrites) {
    const isRead = property === null || property.flags & PropertyFlag.Read || object.has(ObjectFlag.AllRead);
    if (isRead) facts.edges.push(object.site, object.root, target);
  }
  for (const { object, part } of foreignReads) {
    if (object.has(ObjectFlag.ChangesLater)) facts.parts[part] |= Fact.OrderSensitive;
  }
}
