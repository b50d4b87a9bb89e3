export type Format = 'amd' | 'cjs' | 'es' | 'iife' | 'system' | 'umd';

/** What a file gives to formats with a single exported value: its default export, an object, or nothing. */
export type ExportMode = 'default' | 'named' | 'none';

/** How the value of an external module is read as a namespace, in formats that have none of their own. */
export type Interop = 'auto' | 'compat' | 'default' | 'defaultOnly' | 'esModule';

/** The language features that generated code may use. */
export interface GeneratedCode {
  readonly arrowFunctions: boolean;
  readonly constBindings: boolean;
  readonly objectShorthand: boolean;
  readonly reservedNamesAsProps: boolean;
  /** Whether `exports` gets the `Module` tag. */
  readonly symbols: boolean;
}

export interface AmdOptions {
  readonly id?: string | undefined;
  readonly autoId: boolean;
  readonly basePath?: string;
  readonly define: string;
  readonly forceJsExtensionForImports: boolean;
}

/** Unless they have a comment, these mean what the output options of the same names mean. */
export interface RenderOptions {
  readonly format: Format;
  readonly amd: AmdOptions;
  readonly compact: boolean;
  readonly dynamicImportInCjs: boolean;
  readonly esModule: boolean | 'if-default-prop';
  readonly exports: ExportMode | 'auto';
  readonly extend: boolean;
  readonly externalImportAttributes: boolean;
  readonly externalLiveBindings: boolean;
  readonly freeze: boolean;
  readonly generatedCode: GeneratedCode;
  readonly importAttributesKey: 'with' | 'assert';
  /** `true` follows the indentation of the sources. */
  readonly indent: true | string;
  readonly name: string | undefined;
  /** Whether namespace objects get the `Module` tag. */
  readonly namespaceTag: boolean;
  readonly noConflict: boolean;
  readonly preserveModules: boolean;
  readonly reexportProtoFromExternal: boolean;
  readonly sourcemap: boolean;
  readonly strict: boolean;
  readonly systemNullSetters: boolean;
}

export const DEFAULT_RENDER_OPTIONS: RenderOptions = {
  format: 'es',
  amd: { autoId: false, define: 'define', forceJsExtensionForImports: false },
  compact: false,
  dynamicImportInCjs: true,
  esModule: 'if-default-prop',
  exports: 'auto',
  extend: false,
  externalImportAttributes: true,
  externalLiveBindings: true,
  freeze: true,
  generatedCode: {
    arrowFunctions: false,
    constBindings: false,
    objectShorthand: false,
    reservedNamesAsProps: true,
    symbols: false,
  },
  importAttributesKey: 'with',
  indent: true,
  name: undefined,
  namespaceTag: true,
  noConflict: false,
  preserveModules: false,
  reexportProtoFromExternal: true,
  sourcemap: false,
  strict: true,
  systemNullSetters: true,
};
