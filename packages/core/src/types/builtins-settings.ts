export interface BuiltinsOptions {
  /** Picks the conditions and fields by which packages resolve. */
  platform?: 'node' | 'browser' | 'neutral';
  /** `'external'` leaves dependencies out of the bundle. */
  packages?: 'bundle' | 'external';
  /** Global names or member paths, and the code that replaces each. */
  define?: Record<string, string>;
  minify?: boolean;
}
