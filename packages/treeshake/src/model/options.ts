export interface TreeshakeOptions {
  /** `false` keeps every statement. */
  readonly enabled?: boolean;
  /** Trust `@__PURE__` and `@__NO_SIDE_EFFECTS__`. Default: true. */
  readonly annotations?: boolean;
  /** Functions, such as `styled` or `lib.css`, whose calls, members and results are free of effects. */
  readonly manualPureFunctions?: readonly string[];
  /** `false`: reading a property never has an effect. `'always'`: it always has one. Default: true. */
  readonly propertyReadSideEffects?: boolean | 'always';
  /** `false`: reading an unknown global never throws. Default: true. */
  readonly unknownGlobalSideEffects?: boolean;
  /** Keep what stands directly in a `try` block, which may be testing for a feature. Default: true. */
  readonly tryCatchDeoptimization?: boolean;
  /** The output may give top-level `this` a value. Default: false, so it is `undefined`. */
  readonly hasContext?: boolean;
  /** Never rely on the value of a `var`. Default: false. */
  readonly correctVarValueBeforeDeclaration?: boolean;
}
