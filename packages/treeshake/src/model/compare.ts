import type { Liveness, ModuleLiveness } from './liveness.js';

/** Whether two lists hold the same items in the same order. */
export function isSameList<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** For two results on graphs that share their symbols: whether the same symbols and external modules stay. */
export function keepsSameSymbols(a: Liveness, b: Liveness): boolean {
  return isSameList(a.symbols, b.symbols) && isSameList(a.externals, b.externals);
}

/** Whether a module runs as it did, and needs and offers the same symbols, whatever has changed inside it. */
export function playsSameRole(a: ModuleLiveness, b: ModuleLiveness): boolean {
  const [namesOfA, namesOfB] = [a.namespaceNames, b.namespaceNames];
  return (
    a.isIncluded === b.isIncluded &&
    a.isExecuted === b.isExecuted &&
    a.isOrderSensitive === b.isOrderSensitive &&
    isSameList(a.usedSymbols, b.usedSymbols) &&
    (namesOfA === namesOfB || (namesOfA !== null && namesOfB !== null && isSameList([...namesOfA], [...namesOfB])))
  );
}

/** For two results on the same summary: whether the same code stays, and refers to the same symbols. */
export function keepsSameCode(a: ModuleLiveness, b: ModuleLiveness): boolean {
  const describeRest = ({ boundKeys, hoistedVars }: ModuleLiveness): string =>
    boundKeys.size + hoistedVars.length === 0 ? '' : JSON.stringify([[...boundKeys], hoistedVars]);
  return (
    a === b ||
    (isSameList(a.parts, b.parts) &&
      isSameList(a.referenceSymbols, b.referenceSymbols) &&
      describeRest(a) === describeRest(b))
  );
}
