import type { Problem } from '@roll/analyse/model';

/** The `mappings` and `names` of a source map. Its source indexes count from 0. */
export interface Mappings {
  readonly mappings: string;
  readonly names: readonly string[];
}

/** The text of one module in the output. A cache hands out the same object while that text is unchanged. */
export interface RenderedModule {
  readonly code: string;
  /** `code` without the indentation that a wrapper adds. */
  readonly plainCode: string;
  /** From `code` to the module's text. `null` unless source maps were asked for. */
  readonly map: Mappings | null;
}

/** Generated code, or a module with its index in the graph. */
export type Piece = string | { readonly module: number; readonly rendered: RenderedModule };

/** A chunk's code, with gaps for the addons, which may depend on it. */
export interface ChunkDraft {
  /** Without its line break. */
  readonly shebang: string;
  /** The start of the wrapper, up to the intro. */
  readonly opening: string;
  /** Between the intro and the outro. */
  readonly body: readonly Piece[];
  /** The end of the wrapper. */
  readonly closing: string;
  /** What goes between blocks of code. */
  readonly separator: string;
  /** It has no code, imports or exports. */
  readonly isEmpty: boolean;
}

export interface Addons {
  readonly banner?: string;
  readonly intro?: string;
  readonly outro?: string;
  readonly footer?: string;
}

export interface RenderResult {
  /** One for each chunk of the plan. */
  readonly drafts: readonly ChunkDraft[];
  readonly problems: readonly Problem[];
}
