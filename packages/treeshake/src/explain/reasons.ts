import { Reason } from '@roll/analyse/model';

const ANNOTATE = 'If that is harmless, move it into a function and mark the call `/* @__PURE__ */`';
const PACKAGE = 'or set `"sideEffects": false` in the package.json.';

/** For each kind of operation: what could not be ruled out, and what the author could do. */
export const REASONS: Readonly<Record<Reason, readonly [description: string, advice?: string]>> = {
  [Reason.Call]: [
    'calls a function that may have side effects',
    `If it has none, mark the call \`/* @__PURE__ */\`, ${PACKAGE}`,
  ],
  [Reason.Construct]: [
    'runs a constructor that may have side effects',
    `If it has none, mark the \`new\` \`/* @__PURE__ */\`, ${PACKAGE}`,
  ],
  [Reason.Get]: [
    'reads a property of a value that may have a getter, or be null',
    `${ANNOTATE}, or set \`treeshake.propertyReadSideEffects\` to false.`,
  ],
  [Reason.Set]: ['writes to an object that other code can see, or that may have a setter', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Delete]: ['deletes from an object that other code can see', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Coerce]: ['converts a value, which may call its methods or throw', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Iterate]: ['runs an iterator that may have side effects', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Inspect]: ['inspects a value that may be a proxy, or no object at all', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Throw]: ['may throw', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.DeadZone]: [
    'uses a variable that may not be initialised yet, or assigns to a constant',
    'Declare the variable first, or break the import cycle.',
  ],
  [Reason.ReadGlobal]: [
    'reads a global that may not exist',
    'Test for it with `typeof` first, or set `treeshake.unknownGlobalSideEffects` to false.',
  ],
  [Reason.AssignGlobal]: ['assigns to a global', 'Declare the variable, if it is meant to be local.'],
  [Reason.Extend]: ['extends a value that may not be a class', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Await]: ['waits for a value, or resolves a promise with one that may have a `then`'],
  [Reason.Import]: ['loads a module with `import()`'],
  [Reason.Eval]: ['runs direct `eval`', 'Use `(0, eval)(…)` if the code needs no local variables.'],
  [Reason.Debugger]: ['stops in the debugger', 'Remove the `debugger` statement.'],
  [Reason.Dispose]: ['disposes of a resource'],
  [Reason.Decorate]: ['applies a decorator', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Jsx]: ['makes a JSX element that a later tool compiles', 'Let Roll compile JSX instead of preserving it.'],
  [Reason.PrivateName]: ['uses a private member, which is not followed', `${ANNOTATE}, ${PACKAGE}`],
  [Reason.Nesting]: ['is nested too deeply to be followed'],
  [Reason.EndlessLoop]: ['never leaves its loop'],
  [Reason.FeatureTest]: [
    'stands in a `try` block, and may be testing for a feature',
    'Set `treeshake.tryCatchDeoptimization` to false.',
  ],
};
