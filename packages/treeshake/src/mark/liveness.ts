import {
  BindingField,
  type ModuleSummary,
  partCount,
  targetOf,
  PartField,
  PartKind,
  partKind,
  partStart,
  parentPart,
  ReferenceField,
  ReferenceFlag,
  nextPart,
} from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import { Fact } from '../facts.js';
import { type HoistedVar, type Liveness, type ModuleLiveness, PartState, SymbolFlag } from '../model/index.js';
import { Level, type Marking } from './marking.js';

const NO_KEYS: ReadonlyMap<number, number> = new Map();
const NO_NAMES: ReadonlySet<string> = new Set();

/** Reads the stage's result off the marks. */
export function toLiveness(marking: Marking): Liveness {
  const { graph, marks, facts } = marking;
  const symbols = flagSymbols(marking);
  const states = marking.levels.slice(0, marks.partCount);
  const lastUser = new Int32Array(graph.symbols.length).fill(-1);
  return {
    modules: graph.modules.map((module) => describeModule(marking, module, states, symbols, lastUser)),
    symbols,
    externals: findExternals(marking, symbols),
    causes: marking.causes?.subarray(0, marks.count) ?? new Int32Array(0),
    effects: facts.effects,
    problems: [],
  };
}

function flagSymbols({ graph, marks, levels, facts }: Marking): Uint8Array {
  const flags = new Uint8Array(graph.symbols.length);
  graph.symbols.forEach((symbol, id) => {
    const mark = symbol.kind === 'local' ? marks.firstBinding[symbol.module] + symbol.binding : marks.ofSymbol(id);
    if (levels[mark] === Level.None) return;
    const showsName =
      symbol.kind === 'local' && facts.observedNames.has(mark) && !graph.modules[symbol.module].summary.isOpaque;
    flags[id] = showsName ? SymbolFlag.Live | SymbolFlag.NameObserved : SymbolFlag.Live;
  });
  return flags;
}

function findExternals({ graph, marks, levels, facts }: Marking, symbols: Uint8Array): boolean[] {
  const needed = graph.externals.map(() => false);
  for (const { index, dependencies } of graph.modules) {
    if (levels[marks.firstPart[index]] === Level.None) continue;
    for (const dependency of dependencies)
      if (dependency < 0 && graph.externals[~dependency].sideEffects) needed[~dependency] = true;
  }
  for (const [module, { names }] of facts.namespaces) {
    if (levels[marks.firstPart[module]] === Level.None || names?.size === 0) continue;
    for (const external of graph.exportsOf(module).externalStars) needed[external] = true;
  }
  graph.symbols.forEach((symbol, id) => {
    if (symbol.kind === 'external' && symbols[id]) needed[symbol.external] = true;
  });
  return needed;
}

function describeModule(
  marking: Marking,
  module: Module,
  allStates: Uint8Array,
  symbols: Uint8Array,
  lastUser: Int32Array,
): ModuleLiveness {
  const { marks, facts } = marking;
  const { index, summary } = module;
  const base = marks.firstPart[index];
  const parts = allStates.subarray(base, marks.firstPart[index + 1]);
  const referenceSymbols = marking.referenceSymbols[index];
  const isExecuted = parts[0] !== PartState.Removed;
  const { hasCode, isOrderSensitive } = settleParts(marking, module, parts);
  const hoistedVars = listHoistedVars(marking, module, parts);
  const usedSymbols: SymbolId[] = [];
  for (let reference = 0; isExecuted && reference < referenceSymbols.length; reference++) {
    const row = reference * ReferenceField.Size;
    // The targets that a part can do without are not among its uses.
    if (referenceSymbols[reference] < 0 && parts[summary.references[row + ReferenceField.Part]] === PartState.Kept) {
      referenceSymbols[reference] = module.symbols[summary.references[row + ReferenceField.Binding]];
    }
    const symbol = referenceSymbols[reference];
    if (symbol < 0 || lastUser[symbol] === index) continue;
    lastUser[symbol] = index;
    usedSymbols.push(symbol);
  }
  const use = facts.namespaces.get(index);
  return {
    isIncluded:
      hasCode ||
      hoistedVars.length > 0 ||
      symbols[module.namespace] !== 0 ||
      (isExecuted && module.sideEffects === 'no-treeshake'),
    isExecuted,
    isOrderSensitive,
    firstEffect: findFirstEffect(marking, module, parts),
    parts,
    referenceSymbols,
    boundKeys: marking.boundKeys[index] ?? NO_KEYS,
    usedSymbols,
    hoistedVars,
    namespaceNames: use === undefined ? NO_NAMES : use.names,
  };
}

/** Turns the parts whose target is not needed into shells. */
function settleParts(
  marking: Marking,
  module: Module,
  states: Uint8Array,
): { hasCode: boolean; isOrderSensitive: boolean } {
  const { levels, marks, facts } = marking;
  const { parts } = module.summary;
  const base = marks.firstPart[module.index];
  let hasCode = false;
  let seen = 0;
  for (let part = 1; part < states.length;) {
    if (states[part] === PartState.Removed) {
      part = parts[part * PartField.Size + PartField.Next];
      continue;
    }
    hasCode = true;
    seen |= facts.parts[base + part];
    const target = targetOf(parts, part);
    if (target >= 0 && levels[marks.firstBinding[module.index] + target] === Level.None) states[part] = PartState.Shell;
    const isSealed = marking.whole[base + part] && partKind(parts, part) === PartKind.Function;
    part = isSealed ? nextPart(parts, part) : part + 1;
  }
  return { hasCode, isOrderSensitive: (seen & Fact.OrderSensitive) !== 0 };
}

function listHoistedVars(marking: Marking, { index, summary, symbols }: Module, states: Uint8Array): HoistedVar[] {
  const hoisted: HoistedVar[] = [];
  for (const binding of marking.hoistedVars[index] ?? []) {
    const declarator = summary.bindings[binding * BindingField.Size + BindingField.Part];
    if (declarator >= 0 && states[declarator] === PartState.Kept) continue;
    const reference = binding < summary.topLevelCount ? findDeclaration(summary, binding) : -1;
    if (reference >= 0) marking.referenceSymbols[index][reference] = symbols[binding];
    if (declarator >= 0) hoisted.push({ binding, part: enclosingBody(summary, declarator), reference });
  }
  return hoisted;
}

function findDeclaration({ references }: ModuleSummary, binding: number): number {
  for (let row = 0; row < references.length; row += ReferenceField.Size) {
    const isDeclaration = references[row + ReferenceField.Flags] & ReferenceFlag.Declaration;
    if (isDeclaration && references[row + ReferenceField.Binding] === binding) return row / ReferenceField.Size;
  }
  return -1;
}

function enclosingBody({ parts }: ModuleSummary, part: number): number {
  while (partKind(parts, part) > PartKind.Function) part = parentPart(parts, part);
  return part;
}

function findFirstEffect({ facts, marks }: Marking, { index, summary }: Module, states: Uint8Array): number {
  for (let part = 1; part < partCount(summary.parts); part = nextPart(summary.parts, part)) {
    if (states[part] !== PartState.Removed && facts.effects.has(marks.firstPart[index] + part))
      return partStart(summary.parts, part);
  }
  return -1;
}
