import { mkdirSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function withStandIn(files: Record<string, string>) {
  const space = createWorkspace(files);
  mkdirSync(space.path('node_modules'));
  symlinkSync(inRepository('packages/rollup'), space.path('node_modules/rollup'));
  return space;
}

test('a script can require it, subpaths included', () => {
  const space = withStandIn({
    'main.js': 'export default 42;',
    'rollup.config.cjs': `module.exports = require('rollup').defineConfig({ input: 'main.js', output: { file: 'out.cjs' } });`,
    'script.cjs': `const { rollup, watch, VERSION } = require('rollup');
      const { loadConfigFile } = require('rollup/loadConfigFile');
      const { getLogFilter } = require('rollup/getLogFilter');
      const { parseAst, parseAstAsync } = require('rollup/parseAst');
      loadConfigFile('rollup.config.cjs', { format: 'cjs' }).then(async ({ options: [options], warnings }) => {
        const bundle = await rollup(options);
        await Promise.all(options.output.map(bundle.write));
        console.log(require('./out.cjs'), warnings.count, typeof watch, VERSION === require('rollup/package.json').version);
        console.log(getLogFilter(['code:A'])({ code: 'A' }), parseAst('a').type, (await parseAstAsync('ab')).end);
      });`,
  });
  expect(space.node('script.cjs')).toBe('42 0 function true\ntrue Program 2');
});

test('its command has no built-in plugins', () => {
  const space = withStandIn({ 'main.js': `export { default } from 'dep';` });
  const run = (...args: string[]) => space.run(process.execPath, ['node_modules/rollup/bin/rollup.js', ...args]);
  expect(run('-v').stdout).toMatch(/^rollup v4\./);
  expect(run('main.js')).toMatchObject({ status: 0, stdout: `export { default } from 'dep';\n` });
});

test('a plugin can import its types', () => {
  const space = withStandIn({
    'plugin.mts': `import { defineConfig, type OutputChunk, type Plugin, type PluginContext, type SourceMapInput } from 'rollup';
      import { parseAst } from 'rollup/parseAst';
      const map: SourceMapInput = { mappings: '' };
      const plugin: Plugin = {
        name: 'typed',
        load(this: PluginContext, id) { return { code: id, map, ast: parseAst(id) }; },
        generateBundle(_, bundle) { (bundle.main as OutputChunk).code.trim(); },
      };
      export default defineConfig({ plugins: [plugin] });
      // @ts-expect-error
      defineConfig({ output: { format: 'es7' } });`,
  });
  const tsc = inRepository('node_modules/.bin/tsc');
  expect(space.run(tsc, ['--noEmit', '--strict', '--module', 'nodenext', 'plugin.mts'])).toMatchObject({
    stdout: '',
    status: 0,
  });
});
