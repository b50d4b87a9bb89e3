import type { Plugin } from '@roll/core';
import { setTimeout } from 'node:timers/promises';
import { colours, displayPath, printMessage } from '../terminal/output.js';

const POLL_INTERVAL = 200;

/** Holds a build back until all of its entries exist, for when another program is writing them. */
export function waitForInputPlugin(): Plugin {
  return {
    name: 'wait-for-input',
    async buildStart({ input }) {
      for (const entry of Object.values(input)) {
        const exists = (): Promise<unknown> => this.resolve(entry, undefined, { isEntry: true }).catch(() => null);
        if (await exists()) continue;
        printMessage(`waiting for input ${colours.bold(displayPath(entry))}`);
        do await setTimeout(POLL_INTERVAL);
        while (!(await exists()));
      }
    },
  };
}
