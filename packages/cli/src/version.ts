import { VERSION } from '@roll/core';
import { createRequire } from 'node:module';
import type { CommandName } from './config/find-config.js';

export function versionText(command: CommandName): string {
  const { version } = createRequire(import.meta.url)('@roll/cli/package.json') as { version: string };
  return command === 'rollup' ? `rollup v${VERSION} (roll v${version})\n` : `roll v${version}\n`;
}
