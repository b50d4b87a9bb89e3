import type { ChunkScope, WrapperName } from '../chunk-scope.js';
import { defineArguments } from './amd-ids.js';
import { createFactory } from './factory.js';
import { globalPath } from './globals.js';
import type { Wrapper } from './wrapper.js';

const SPECIAL_IDS: readonly WrapperName[] = ['module', 'require', 'exports'];

export function wrapAmd(scope: ChunkScope): Wrapper {
  const { syntax, options, needs, wrapperNames } = scope;
  const factory = createFactory(scope);
  const special = SPECIAL_IDS.filter((id) => (id === 'exports' ? factory.isNamed : needs.wrapperNames.has(id)));
  const before = `${globalPath(options.amd.define, syntax)}(${syntax.list([...defineArguments(special, scope), ''])}`;
  return factory.wrap(
    before,
    special.map((id) => wrapperNames[id]),
    ');',
  );
}
