import {
  BindingKind,
  bindingKind,
  bindingName,
  type ModuleSummary,
  ReferenceField,
  ReferenceFlag,
} from '@roll/analyse/model';
import type { ModuleLiveness } from '@roll/treeshake/model';
import type MagicString from 'magic-string';

/** What all live references to a binding become. */
export interface Spelling {
  readonly binding: number;
  readonly text: string;
  /** The text is a property, and a call of it must not pass the object as `this`. */
  readonly detachesCalls: boolean;
}

export const STORE_NAME = { storeName: true };

export function respell(
  text: MagicString,
  spellings: readonly Spelling[],
  summary: ModuleSummary,
  live: ModuleLiveness,
): void {
  const { references } = summary;
  const { referenceSymbols, boundKeys } = live;
  const byBinding = new Array<Spelling | undefined>(summary.topLevelCount);
  for (const spelling of spellings) byBinding[spelling.binding] = spelling;

  for (let reference = 0; reference < referenceSymbols.length; reference++) {
    const at = reference * ReferenceField.Size;
    const spelling = byBinding[references[at + ReferenceField.Binding]];
    const start = references[at + ReferenceField.Start];
    if (spelling === undefined || referenceSymbols[reference] === -1 || start === -1 || boundKeys.has(reference))
      continue;
    const flags = references[at + ReferenceField.Flags];
    // A class keeps its name, by which its body refers to it, and is assigned to the variable.
    const isDeclaration = flags & ReferenceFlag.Declaration && !summary.isOpaque;
    if (isDeclaration && bindingKind(summary, spelling.binding) === BindingKind.Class) continue;
    // Pruning ends every statement with a semicolon, so `(` may start one.
    let replacement = flags & ReferenceFlag.Call && spelling.detachesCalls ? `(0, ${spelling.text})` : spelling.text;
    if (flags & ReferenceFlag.Shorthand) {
      const key = bindingName(summary, spelling.binding);
      replacement = `${key === '__proto__' ? "['__proto__']" : key}: ${replacement}`;
    }
    text.update(start, references[at + ReferenceField.End], replacement, STORE_NAME);
  }
}
