export type Platform = 'node' | 'browser' | 'neutral';

export interface ResolveOptions {
  /** Where the bundle will run. Without it, imports resolve as in Node. */
  readonly platform?: Platform;
  /** `'external'` leaves every package out of the bundle. Default: `'bundle'`. */
  readonly packages?: 'bundle' | 'external';
  /** Conditions to match in `exports` and `imports`, beside the platform's own. */
  readonly conditions?: readonly string[];
  /** One tsconfig for every file, or `false` for none. By default each file follows its nearest. */
  readonly tsconfig?: string | false;
}

/** Maps a global or a member path, such as `process.env.NODE_ENV`, to the source text that replaces it. */
export type Definitions = Readonly<Record<string, string | number | boolean | null>>;

export interface MinifyOptions {
  /** `false` also renames functions and classes, which changes their `.name`. Default: true. */
  readonly keepNames?: boolean;
  /** `true` also rewrites expressions, which can drop a coercion or an error. Default: false. */
  readonly compress?: boolean;
}

export interface BuiltinOptions extends ResolveOptions {
  readonly define?: Definitions;
  readonly minify?: boolean | MinifyOptions;
}
