import {
  BindingField,
  type BindingFlag,
  type BindingKind,
  type BindingWrite,
  type InferredName,
  type MemberPath,
} from './bindings.js';
import type { AnonymousDefault, ImportEntry, LocalExport, ModuleRequest, ReExport } from './links.js';
import { PartField } from './parts.js';
import type { Problem } from './problem.js';
import type { Directive, DynamicImport, MetaProperty, Range, Site } from './sites.js';

/**
 * All that later stages know of a module, beside its text. Every field is an `Int32Array` or plain JSON,
 * so a summary can cross threads and be stored. Offsets count UTF-16 code units.
 */
export interface ModuleSummary {
  readonly requests: readonly ModuleRequest[];
  readonly imports: readonly ImportEntry[];
  readonly localExports: readonly LocalExport[];
  readonly reExports: readonly ReExport[];
  /** The requests of `export * from`. */
  readonly starExports: readonly number[];
  readonly anonymousDefault: AnonymousDefault | null;

  readonly dynamicImports: readonly DynamicImport[];
  readonly metaProperties: readonly MetaProperty[];
  readonly topLevelThis: readonly Site[];
  /** `await`, `for await` and `await using` outside any function. */
  readonly topLevelAwaits: readonly Site[];
  readonly directEvals: readonly Site[];
  readonly directives: readonly Directive[];
  /** Where the `#!` line ends, its line break included, or 0. */
  readonly shebangEnd: number;
  /** Comments that must not reach the output: `sourceMappingURL`, and annotations that apply to nothing. */
  readonly staleComments: readonly Range[];
  /** Strings and templates that span lines, whose inside must not be indented. */
  readonly multilineLiterals: readonly Range[];
  /** A bit for each offset at which a node starts: bit `offset & 31` of word `offset >> 5`. For source maps. */
  readonly nodeStarts: Int32Array;

  /** Names, keys and string constants. */
  readonly strings: readonly string[];
  /** See `BindingField`. The top-level bindings come first. */
  readonly bindings: Int32Array;
  readonly topLevelCount: number;
  /** See `ReferenceField`. */
  readonly references: Int32Array;
  readonly memberPaths: readonly MemberPath[];
  readonly inferredNames: readonly InferredName[];
  readonly writes: readonly BindingWrite[];
  /** The names that the module uses without declaring them. */
  readonly globals: readonly string[];

  /** Ranges that can be kept or removed. See `PartField`. */
  readonly parts: Int32Array;
  /** The bindings that each part needs. See `UseFlag`. */
  readonly uses: Int32Array;
  /** The module's effects and values, as operations that only linking can settle. See `Op`. */
  readonly operations: Int32Array;
  /** Where the functions that lie inside no other stand among the operations. */
  readonly outerFunctions: readonly number[];
  /** The tree came from a plugin and does not mirror the text: only whole statements may be removed. */
  readonly isOpaque: boolean;

  readonly problems: readonly Problem[];
}

export function bindingName(summary: ModuleSummary, binding: number): string {
  return summary.strings[summary.bindings[binding * BindingField.Size + BindingField.Name]];
}

export function bindingKind(summary: ModuleSummary, binding: number): BindingKind {
  return summary.bindings[binding * BindingField.Size + BindingField.Kind];
}

export function hasBindingFlag(summary: ModuleSummary, binding: number, flag: BindingFlag): boolean {
  return (summary.bindings[binding * BindingField.Size + BindingField.Flags] & flag) !== 0;
}

/** Where the `uses` of a part start. For the number of parts, where they all end. */
export function firstUse({ parts, uses }: ModuleSummary, part: number): number {
  const field = part * PartField.Size + PartField.FirstUse;
  return field < parts.length ? parts[field] : uses.length;
}
