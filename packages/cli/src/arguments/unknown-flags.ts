import { nearestName } from '@roll/core';
import { ALL_FLAGS, type Flags, isRecord, KEYED_FLAGS, SHORT_FLAGS } from './flags.js';

/** What other bundlers call the same thing. */
const SYNONYMS = new Map(
  Object.entries({ out: 'file', outfile: 'file', output: 'file', outdir: 'dir', entry: 'input' }),
);

/** A sentence about each flag that means nothing to the command. Names that start with `config` are the user's own. */
export function describeUnknownFlags(flags: Flags): string[] {
  return Object.entries(flags)
    .filter(([name]) => name !== '_' && !Object.hasOwn(SHORT_FLAGS, name))
    .filter(([name]) => !name.startsWith('config') && !KEYED_FLAGS.has(name))
    .flatMap(([name, value]) => leafNames(name, value))
    .filter((name) => !ALL_FLAGS.has(name) && !name.startsWith('watch.chokidar.'))
    .map((name) => {
      if (name.length === 1) return `Unknown flag -${name}.`;
      const nearest = SYNONYMS.get(name.toLowerCase()) ?? nearestName(name, [...ALL_FLAGS.keys()]);
      return `Unknown flag --${name}.${nearest ? ` Did you mean --${nearest}?` : ''}`;
    });
}

function leafNames(name: string, value: unknown): string[] {
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => leafNames(`${name}.${key}`, inner)) : [name];
}
