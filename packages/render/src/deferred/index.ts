export { RUNTIME_GLOBALS } from './runtime.js';
export type { DeferralScope } from './scope.js';
export { renderDeferralPrelude, renderRequire, renderStarts } from './start-modules.js';
export { renderWatcher, watchWrites } from './watch-writes.js';
export { wrapDeferred } from './wrap-deferred.js';
