import { BindingField, FunctionField, FunctionFlag } from '@roll/analyse/model';
import { CellFlag, type Closure, type Frame, isBuiltin, isClosure } from './heap.js';
import { Abstract, Truth, Type, type Value } from './values.js';

/** Some function that does not look at `this`. Calling it through a namespace does not need the namespace. */
export const THISLESS = new Abstract(Type.Any, Truth.Maybe);

const THISLESS_BUILTINS = /^(?:(?:Math|JSON|Object|Number|String|Error|Date|Symbol)\.\w+|Array\.isArray|\w+)$/;
const LONGEST_FORWARDING = 8;

export function ignoresThis(callee: Value): boolean {
  for (let step = 0; isClosure(callee) && step < LONGEST_FORWARDING; step++) {
    if (!callee.is(FunctionFlag.UsesThis)) return true;
    callee = takerOfThis(callee);
  }
  return callee === THISLESS || (isBuiltin(callee) && THISLESS_BUILTINS.test(callee.path));
}

/** The one function to which a wrapper hands its `this`, if that is settled for good. */
function takerOfThis({ scope, position }: Closure): Value {
  const { operations, bindings } = scope.unit;
  const row = operations[position + FunctionField.PassesThisTo] * BindingField.Size;
  if (row < 0 || bindings[row + BindingField.Depth] > scope.depth) return undefined;
  let frame: Frame = scope;
  while (frame.depth > bindings[row + BindingField.Depth]) frame = frame.parent!;
  const cell = frame.cells[bindings[row + BindingField.Slot]];
  const isSettled = cell !== undefined && cell.frame.shared === null && (cell.flags & CellFlag.Reassigned) === 0;
  const hasOwnMethods = isClosure(cell?.value) && cell.value.properties !== null;
  return isSettled && !hasOwnMethods ? cell.value : undefined;
}
