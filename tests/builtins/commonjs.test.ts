import { describe, expect, test } from 'vitest';
import { expectSameAsNode, project, type Files } from './project.js';

const PROGRAMS: Record<string, Files> = {
  'require is lazy and runs a file once': {
    'main.cjs': `console.log(1); const load = () => require('./a.cjs'); console.log(2); console.log(load() === load());
      if (process.argv[9]) require('./never.cjs');`,
    'a.cjs': `console.log('a');`,
    'never.cjs': `console.log('never');`,
  },
  'a cycle sees unfinished and replaced exports': {
    'main.cjs': `console.log(require('./a'), require('./b'));`,
    'a.js': `exports.early = 1; require('./b'); module.exports = { late: 2 };`,
    'b.js': `const a = require('./a'); exports.seen = { ...a }; exports.same = a;`,
  },
  'a file that throws runs again': {
    'main.cjs': `for (const _ of [1, 2, 3]) try { console.log(require('./a')); } catch (e) { console.log(e.message); }`,
    'a.js': `globalThis.n = (globalThis.n ?? 0) + 1; if (n < 2) throw new Error('first'); module.exports = n;`,
  },
  'this, return and new at the top level': {
    'main.cjs': `console.log(require('./a'), new (require('./b'))().x, new (require('./b').Inner)().y);`,
    'a.js': `#!/usr/bin/env node\nthis.a = this === exports; return; exports.b = 1; // no final newline`,
    'b.js': `var exports = module.exports = function () { this.x = 1; }; exports.Inner = class { y = 2 };`,
  },
  'a local require or module is left alone': {
    'main.cjs': `(function (require, module) { console.log(require('./absent'), module); })(String, 3);
      const require_a = 1, commonJs = 2; console.log(require('./a'), require_a, commonJs, typeof require, typeof module);`,
    'a.js': `module.exports = 'a';`,
  },
  'an import runs the file in its place, and sees what Node sees': {
    'main.mjs': `import './first.mjs'; import * as ns from './a.cjs'; import value, { b, 'a-b' as c } from './a.cjs'; import './last.mjs';
      value.b = 9; console.log(Object.keys(ns), ns.default === value, b, c, value.default); import('./a.cjs').then((lazy) => console.log(Object.keys(lazy)));`,
    'first.mjs': `console.log('first');`,
    'a.cjs': `console.log('a'); Object.defineProperty(exports, '__esModule', { value: true });
      exports.b = 1; exports['a-b'] = 2; exports.default = 3; exports['un' + 'seen'] = 4;`,
    'last.mjs': `console.log('last');`,
  },
  'names pass through re-exports': {
    'main.mjs': `import * as ns from './star.mjs'; console.log({ ...ns });`,
    'star.mjs': `export * from './a.js';`,
    'a.js': `module.exports = require('./b.js');`,
    'b.js': `exports.x = 1; exports.class = 2;`,
  },
  'built-ins and JSON can be required': {
    'main.cjs': `const { join } = require('path'); const data = require('./data'); data.a++;
      console.log(join('a', 'b'), require('node:fs') === require('fs'), require('./data.json'), require('events').name);`,
    'data.json': `{ "a": 1, "default": [], "__proto__": 1 }`,
  },
  'an optional dependency fails as in Node': {
    'main.cjs': `try { require('absent'); } catch (error) { console.log(error.code); }`,
  },
  'an ES module can be required': {
    'main.cjs': `const a = require('./a.mjs'); a.add(); console.log(a.n, a.default, a.__esModule, Object.keys(a), a === require('./a.mjs'));
      console.log(require('./b.mjs').__esModule, require('./c.mjs'));`,
    'a.mjs': `export let n = 1; export const add = () => n++; export default 'd';`,
    'b.mjs': `export const b = 1;`,
    'c.mjs': `const c = 'whole'; export { c as 'module.exports' };`,
  },
  'a script without exports runs when it is required': {
    'main.cjs': `console.log(1); console.log(require('./b.js'));`,
    'b.js': `console.log('b');`,
  },
  'files beside the source can still be read': {
    'main.cjs': `console.log(require('./lib/a'));`,
    'lib/a.js': `const name = './b'; module.exports = [__filename, require('fs').readFileSync(__dirname + '/note.txt', 'utf8'),
      require(name), require.resolve('./b'), module.filename];`,
    'lib/b.js': `module.exports = 'b';`,
    'lib/note.txt': 'note',
  },
  'only the entry is the main module': {
    'main.cjs': `console.log(require.main === module, !module.parent, module.loaded); require('./a');`,
    'a.js': `console.log(require.main === module, !module.parent);`,
  },
  'UMD that passes require to its factory': {
    'main.cjs': `console.log(require('./umd').value === require('./a'));`,
    'umd.js': `(function (factory) { if (typeof module === 'object') factory(require, exports); else define([], factory); })(
      function (require, exports) { exports.value = require('./a'); });`,
    'a.js': `module.exports = {};`,
  },
  'module syntax in a comment or a string': {
    'main.mjs': `import a from './a.js'; console.log(a);`,
    'a.js': "/*\nimport x from 'y';\n*/\nmodule.exports = `\nexport default 1`;",
  },
};

const SLOPPY: Record<string, string> = {
  'implicit globals': `leaked = 1; for (key in { a: 1 }); ({ short } = { short: 2 }); console.log(globalThis.leaked, key, short);`,
  'this without a receiver': `function f() { return this; } String.prototype.kind = function () { return typeof this; };
    console.log(f() === globalThis, (function () { return (() => this)(); })() === globalThis, ''.kind(), typeof f.call(1));`,
  'aliased arguments': `function f(a, b) { a = 5; arguments[1] = 6; return [arguments[0], b, arguments.length]; }
    function g(a) { [].shift.call(arguments); return a; } console.log(f(1, 2), f(), g(1, 2));`,
  'octal syntax': `console.log(0755, 089, '\\033[0m'.length, '\\8', 010.toString());`,
  'repeated functions': `function f() { return 1; } function f() { return 2; } var f; console.log(f(), typeof exports);`,
};

const NEEDS_FUNCTION: Record<string, string> = {
  with: `with (require('path')) console.log(basename(__filename));`,
  'reserved words': `var package = 1, await = 2, let = 3; console.log(package, await, let, delete package);`,
  'functions in blocks': `if (true) { function f() { return 1; } } console.log(f(), this === exports);`,
  'arguments.callee': `console.log((function (n) { return n ? n * arguments.callee(n - 1) : 1; })(4));`,
  'HTML comments': `<!-- old\nconsole.log(1);`,
};

describe.each(['es', 'cjs'])('as %s', (format) => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, files) => {
    await expectSameAsNode(files, {}, { output: { format } });
  });
});

test.each(Object.entries(SLOPPY))('sloppy mode: %s', async (_, code) => {
  expect((await expectSameAsNode({ 'main.js': code })).code).not.toContain('Function(');
});

test.each(Object.entries(NEEDS_FUNCTION))('sloppy mode that strict code cannot imitate: %s', async (_, code) => {
  const { logs } = await expectSameAsNode({ 'main.js': code });
  expect(logs.map((log) => log.pluginCode)).toEqual(['SLOPPY_MODE']);
});

test('a plain script that is both imported and required has to say what it is', async () => {
  const files = {
    'main.mjs': `import './a.cjs'; import './b.js';`,
    'a.cjs': `require('./b');`,
    'b.js': `console.log(1);`,
  };
  await expect(project(files).bundle('main.mjs')).rejects.toThrow(/b\.js is both imported and required/);
  await expectSameAsNode({ ...files, 'package.json': '{ "type": "commonjs" }' });
});

test('a cycle of require calls gets no warning', async () => {
  const { logs } = await expectSameAsNode(PROGRAMS['a cycle sees unfinished and replaced exports']);
  expect(logs).toEqual([]);
});

test('a plain script gets no wrapper', async () => {
  expect((await expectSameAsNode({ 'main.js': `console.log(1);\n` })).code.trim()).toBe('console.log(1);');
});

test('__esModule decides the default import, unless Node itself would run the importer', async () => {
  const importer = `import value, { hidden } from './a.cjs'; console.log(typeof value, hidden);`;
  const app = project({
    'main.ts': importer,
    'main.mjs': importer,
    'a.cjs': `exports.__esModule = true; exports.default = () => {}; exports['hid' + 'den'] = 1;`,
  });
  expect((await app.bundle('main.ts')).run()).toBe('function 1\n');
  expect((await app.bundle('main.mjs')).run()).toBe('object 1\n');
});

test('a require that a definition rules out is not followed', async () => {
  const app = project({
    'main.mjs': `import * as ns from './a.cjs'; console.log(ns.mode);`,
    'a.cjs': `if (process.env.MODE === 'on') module.exports = require('./on'); else module.exports = require('./absent');
      process.env.MODE !== 'on' && require('./absent');`,
    'on.js': `exports.mode = 'on';`,
  });
  expect((await app.bundle('main.mjs', { define: { 'process.env.MODE': '"on"' } })).run()).toBe('on\n');
});

test('a CommonJS entry keeps its exports and its shebang, and is not main when it is imported', async () => {
  const app = project({ 'lib.cjs': `#!/usr/bin/env node\nexports.a = 1; exports.isMain = require.main === module;` });
  const { file, code } = await app.bundle('lib.cjs');
  expect(code).toMatch(/^#!\/usr\/bin\/env node\n/);
  expect(app.node('-e', `import(${JSON.stringify(file)}).then((m) => console.log(m.a, m.default))`)).toBe(
    '1 { a: 1, isMain: false }\n',
  );
});

test('a bundle for browsers imports nothing of Node and holds no path', async () => {
  const app = project({
    'main.cjs': `console.log(__dirname, __filename); try { require('fs'); } catch (e) { console.log(e.code); }`,
  });
  const { code, run } = await app.bundle('main.cjs', { platform: 'browser' });
  expect(code).not.toMatch(/node:|import/);
  expect(run()).toBe('/ /main.cjs\nMODULE_NOT_FOUND\n');
});

test('a missing require is an error that names the place', async () => {
  const app = project({ 'main.cjs': `\n  require('./absent');` });
  await expect(app.bundle('main.cjs')).rejects.toMatchObject({
    pluginCode: 'UNRESOLVED_IMPORT',
    message: expect.stringMatching(/main\.cjs.*require\("\.\/absent"\).*Tried/s),
  });
});

test('a stack trace maps to the CommonJS source', async () => {
  const app = project({
    'main.cjs': `try { require('./a').f(); } catch (error) { console.log(error.stack.split('\\n')[1]); }`,
    'a.js': `const path = require('path');\nexports.f = () => {\n  require('os'); throw new Error(path.sep);\n};`,
  });
  const { run } = await app.bundle('main.cjs', {}, { output: { sourcemap: true } });
  expect(run('--enable-source-maps')).toContain('a.js:3:24');
});
