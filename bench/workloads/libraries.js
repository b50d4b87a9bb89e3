import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lines, range } from './workload.js';

export const tiny = {
  name: 'tiny',
  files: () => ({ 'main.js': "export { answer } from './answer.js';\n", 'answer.js': 'export const answer = 42;\n' }),
  probe: ({ answer }) => answer,
  expected: 42,
};

export const lodash = {
  name: 'lodash',
  copies: { lodash: 'lodash-es' },
  files: () => ({ 'main.js': "export * from './lodash/lodash.js';\n" }),
  probe: ({ chunk, camelCase }) => [chunk([1, 2, 3], 2), camelCase('a b')],
  expected: [[[1, 2], [3]], 'aB'],
};

export const three = {
  name: 'three',
  copies: { copy0: 'three/src' },
  files: () => ({ 'main.js': "export * from './copy0/Three.js';\n" }),
  probe: ({ Vector3, Mesh }) => [new Vector3(3, 4, 0).length(), new Mesh().type],
  expected: [5, 'Mesh'],
};

export const three10 = {
  name: 'three10',
  copies: Object.fromEntries(range(10).map((index) => [`copy${index}`, 'three/src'])),
  marksCopies: true,
  files: () => ({ 'main.js': lines(10, (index) => `export * as copy${index} from './copy${index}/Three.js';`) }),
  probe: (copies) => Object.values(copies).map(({ Vector3 }) => new Vector3(3, 4, 0).length()),
  expected: range(10).map(() => 5),
};

export const rxjs = {
  name: 'rxjs',
  job: { entry: 'main.ts', typescript: true },
  copies: { src: 'rxjs/src' },
  files: () => ({
    'main.ts': "export * from './src/index';\n",
    'tsconfig.json': '{ "compilerOptions": { "target": "es2022", "useDefineForClassFields": false } }\n',
  }),
  probe: ({ of, map, toArray, firstValueFrom }) =>
    firstValueFrom(
      of(1, 2).pipe(
        map((n) => n * 2),
        toArray(),
      ),
    ),
  expected: [2, 4],
};

/**
 * Where an edit adds a statement to `Vector3.js`. Tree shaking runs the constructor, since top-level code calls it, and
 * has to look at the whole program again. Of the method it reads only what that mentions.
 */
export const EDITS = { constructor: 'this.z = z;', method: 'this.z += ( v.z - this.z ) * alpha;' };

/** Saves one file of `three` or `three10` with a statement added, or without `marker` as it was. */
export function editThree(folder, marker, place = 'constructor') {
  const file = join(folder, 'copy0/math/Vector3.js');
  const original = readFileSync(file, 'utf8').replaceAll(/\n\t\tthis\.edit\w* = true;/g, '');
  writeFileSync(file, marker ? original.replace(EDITS[place], `$&\n\t\tthis.${marker} = true;`) : original);
}
