import { lines, range } from './workload.js';

/** One module with very many exports, as icon packs have. */
export function manyExports(count) {
  return {
    name: `exports${count}`,
    files: () => ({
      'main.js': lines(count, (n) => `export const icon${n} = { name: 'icon-${n}', path: 'M${n} 0h24' };`),
    }),
    probe: (icons) => Object.keys(icons).length,
    expected: count,
  };
}

/** Lazy routes, each with a module of its own and three from a shared pool half as large as the number of routes. */
export function lazyRoutes(count, { effects = false } = {}) {
  const poolSize = count / 2;
  const effect = (name) => (effects ? `(globalThis.loaded ??= []).push('${name}');\n` : '');
  let seed = 1;
  const draw = () => (seed = (seed * 48_271) % 2_147_483_647) % poolSize;
  const picks = range(count).map(() => {
    const picked = new Set();
    while (picked.size < 3) picked.add(draw());
    return [...picked];
  });

  function files() {
    const all = {
      'main.js': `export const routes = [\n${lines(count, (n) => `  () => import('./routes/route${n}.js'),`)}];\n`,
    };
    for (const n of range(poolSize)) {
      all[`shared/shared${n}.js`] =
        `${effect(`shared${n}`)}export function shared${n}(value) {\n  return value + ${n};\n}\n`;
    }
    picks.forEach((picked, n) => {
      all[`routes/own${n}.js`] = `${effect(`own${n}`)}export function own${n}() {\n  return ${n};\n}\n`;
      const imports = picked.map((id) => `import { shared${id} } from '../shared/shared${id}.js';\n`).join('');
      const calls = picked.reduce((inner, id) => `shared${id}(${inner})`, `own${n}()`);
      all[`routes/route${n}.js`] =
        `import { own${n} } from './own${n}.js';\n${imports}${effect(`route${n}`)}export const render = () => ${calls};\n`;
    });
    return all;
  }

  return {
    name: `routes${count}${effects ? '-effects' : ''}`,
    job: { splits: true },
    files,
    probe: async ({ routes }) => {
      let total = 0;
      for (const load of routes) total += (await load()).render();
      return [total, globalThis.loaded?.length ?? 0];
    },
    expected: [
      [...range(count), ...picks.flat()].reduce((a, b) => a + b),
      effects ? count * 2 + new Set(picks.flat()).size : 0,
    ],
  };
}
