import type { MergedRollupOptions, Plugin } from '@roll/core';
import type { Flags } from '../arguments/flags.js';
import { displayPath, isInteractive, showStatus } from './output.js';
import { countOf } from './quantities.js';

/** A build that is quicker than this shows no progress. */
const QUIET_START = 300;
const REDRAW_INTERVAL = 80;

/** In a terminal, adds a line that says what a long build is doing. */
export function withProgress(options: MergedRollupOptions, flags: Flags): MergedRollupOptions {
  return isInteractive && !flags.silent ? { ...options, plugins: [...options.plugins, progressPlugin()] } : options;
}

/** It goes by the clock, not by a timer, since a build can hold the event loop for a long time. */
function progressPlugin(): Plugin {
  let moduleCount = 0;
  let quietUntil = 0;
  let nextRedraw = 0;
  const showStage = (stage: string): void => {
    if (performance.now() > quietUntil) showStatus(`${stage} ${countOf(moduleCount, 'module')}`);
  };
  return {
    name: 'progress',
    buildStart() {
      moduleCount = 0;
      nextRedraw = quietUntil = performance.now() + QUIET_START;
    },
    moduleParsed({ id }) {
      moduleCount++;
      const now = performance.now();
      if (now < nextRedraw) return;
      nextRedraw = now + REDRAW_INTERVAL;
      showStatus(`reading ${countOf(moduleCount, 'module')}: ${displayPath(id)}`);
    },
    renderStart: () => showStage('rendering'),
    generateBundle: () => showStage('writing'),
  };
}
