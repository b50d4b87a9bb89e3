import type { AnyNode } from 'acorn';
import {
  BindingField,
  BindingFlag,
  FunctionField,
  FunctionFlag,
  type InferredName,
  partStart,
} from '../model/index.js';
import { isFunctionExpression } from '../walk/syntax.js';
import type { Mention, Walker } from '../walk/walker.js';
import type { BindingTable } from './bindings.js';

/** Ties functions and classes to the top-level bindings that name them. Returns those that have no name written. */
export function settleNames(walker: Walker, table: BindingTable): InferredName[] {
  const inferred: InferredName[] = [];
  for (const { mention, operand, value } of walker.namings) {
    if (mention === null) walker.operations[operand] = table.defaultBinding;
    else if (mention.row >= 0) {
      const id = (walker.operations[operand] = table.idOf(mention.reference.binding!));
      const isFunction = mention.functionAt >= 0 || (value !== null && isFunctionExpression(value as AnyNode));
      const usesThis = walker.operations[operand - FunctionField.Named + FunctionField.Flags] & FunctionFlag.UsesThis;
      const isOnlyValue = mention.functionAt >= 0 || partStart(walker.parts, mention.part) === mention.identifier.start;
      if (isFunction && !usesThis && isOnlyValue && !table.has(id, BindingFlag.Reassigned)) {
        table.flag(id, BindingFlag.IgnoresThis);
      }
      if (value !== null) inferred.push({ reference: mention.row, start: value.start, end: value.end });
    }
  }
  return inferred;
}

/** Counts the parameters that each function looks at. Arguments beyond them can go. */
export function countUsedParameters(walker: Walker, table: BindingTable): void {
  const isUsed = (parameter: Mention | null): boolean => {
    const binding = parameter?.reference.binding;
    if (!binding || binding.references.length > 1) return true;
    return (
      (table.get(table.idOf(binding), BindingField.Flags) & (BindingFlag.SeenByEval | BindingFlag.Entangled)) !== 0
    );
  };
  for (const { position, parameters } of walker.signatures) {
    walker.operations[position + FunctionField.UsedParameters] = parameters.findLastIndex(isUsed) + 1;
  }
}

export function settleThisForwards(walker: Walker, table: BindingTable): void {
  for (const { position, takers } of walker.thisForwards) {
    const { binding } = takers[0].reference;
    if (binding === null || takers.some(({ reference }) => reference.binding !== binding)) continue;
    walker.operations[position + FunctionField.PassesThisTo] = table.idOf(binding);
  }
}
