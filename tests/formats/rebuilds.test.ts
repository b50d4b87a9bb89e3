import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from '@roll/core';
import { render } from '@roll/render';
import { expect, test } from 'vitest';
import { createProject, writeFiles } from './project.ts';

const NAMES = Array.from({ length: 80 }, (_, index) => `m${index}`);
const FILES = {
  ...Object.fromEntries(
    NAMES.map((name) => [
      `${name}.js`,
      `export function ${name}() {\n  return ['${name} 😀'];\n}\nexport const spare = [];`,
    ]),
  ),
  'main.js': NAMES.map((name) => `import { ${name} } from './${name}.js'; log(${name});\n`).join(''),
};

test.each(['es', 'iife'])(
  'a %s rebuild renders only what changed, and writes what a cold build gives',
  async (format) => {
    const root = createProject(FILES);
    const options = { dir: join(root, 'out'), format, sourcemap: true };
    const seen = new Set();
    let fresh = [];
    function spy(input, ...rest) {
      const result = render(input, ...rest);
      const modules = result.drafts[0].body.filter((piece) => typeof piece !== 'string' && !seen.has(piece.rendered));
      fresh = modules.map(({ module }) => /\w+(?=\.js$)/.exec(input.graph.modules[module].id)[0]);
      for (const { rendered } of modules) seen.add(rendered);
      return result;
    }
    const input = join(root, 'source/main.js');
    let cache;
    async function rebuild(files) {
      writeFiles(join(root, 'source'), files);
      const build = await rollup({ input, cache, stages: { render: spy } });
      cache = build.cache;
      await build.write(options);
      const [{ code, map }] = (await (await rollup({ input })).generate(options)).output;
      expect(readFileSync(join(root, 'out/main.js'), 'utf8')).toBe(code);
      expect(readFileSync(join(root, 'out/main.js.map'), 'utf8')).toBe(map.toString());
      return fresh;
    }

    expect(await rebuild({})).toHaveLength(NAMES.length + 1);
    expect(await rebuild({ 'm5.js': `\n\n${FILES['m5.js']}` })).toEqual(['m5']);
    // Another part of m7 comes alive.
    expect(await rebuild({ 'm9.js': `import { spare as s } from './m7.js'; log(s); ${FILES['m9.js']}` })).toEqual([
      'm7',
      'm9',
    ]);
    // A global takes the name of a function, which its importer has to follow.
    expect(await rebuild({ 'm2.js': `log(typeof m3); ${FILES['m2.js']}` })).toEqual(['m2', 'm3', 'main']);
  },
);
