import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { commandError } from '../command-error.js';

/** The name that the command was started by. `rollup` comes from the stand-in package. */
export type CommandName = 'roll' | 'rollup';

const EXTENSIONS = ['mjs', 'cjs', 'js', 'ts', 'mts', 'cts'];
export const TYPESCRIPT_FILE = /\.[cm]?tsx?$/;

/** `given` is the value of `--config`: a path, `node:PACKAGE`, or `true` to look in the working directory. */
export function findConfig(given: string | true, command: CommandName): string {
  if (given === true) {
    const found = findDefaultConfig(command);
    if (found) return realpathSync(found);
    const names = `roll.config.* or rollup.config.* (${EXTENSIONS.join(', ')})`;
    throw commandError('MISSING_CONFIG', `There is no ${names} in ${process.cwd()}.`);
  }
  if (given.startsWith('node:')) return findPackagedConfig(given.slice('node:'.length));
  if (statSync(given, { throwIfNoEntry: false })?.isFile()) return realpathSync(given);
  throw commandError('MISSING_CONFIG', `There is no config file "${given}".`);
}

export function findDefaultConfig(command: CommandName): string | undefined {
  return [command, command === 'roll' ? 'rollup' : 'roll']
    .flatMap((name) => EXTENSIONS.map((extension) => `${name}.config.${extension}`))
    .find((name) => existsSync(name));
}

/** A file named for Roll gets the built-in plugins. Any other means what it means to Rollup. */
export function isRollConfig(path: string): boolean {
  return /(?:^|\.)roll\./.test(basename(path));
}

/** Resolves and loads packages as a file in the working directory would. */
export function projectRequire(): NodeJS.Require {
  return createRequire(join(resolve(), 'index.js'));
}

function findPackagedConfig(name: string): string {
  for (const candidate of [`rollup-config-${name}`, name]) {
    try {
      return projectRequire().resolve(candidate);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw commandError('MISSING_EXTERNAL_CONFIG', `Neither "rollup-config-${name}" nor "${name}" is installed.`);
}
