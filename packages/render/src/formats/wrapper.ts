/** What a format puts around the code of a chunk's modules. */
export interface Wrapper {
  /** Before the intro. */
  readonly opening: string;
  /** Blocks of code before the helpers and the modules, and after them. They are not yet indented. */
  readonly imports: readonly string[];
  readonly exports: readonly string[];
  /** After the outro. */
  readonly closing: string;
}
