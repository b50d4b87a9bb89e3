import { expect, test } from 'vitest';
import { expectSameAsSource, generate } from './project.ts';

test('no inner scope captures a renamed binding', () =>
  expectSameAsSource({
    'main.js': `import { value as outer, other } from './a.js';
      import * as ns from './a.js';
      const value = Math.sign(5);
      function read(value, value$1) { { let other$1 = 9; return [outer, value, value$1, other, other$1]; } }
      const hide = (other) => [ns.other, other];
      log(read(2, 3), hide(4), value, { outer, value });`,
    'a.js': `export let value = [10], other = [20];`,
  }));

test('a binding gives way to a global that another module uses', () =>
  expectSameAsSource({
    'main.js': `import './a.js'; log(JSON.stringify([1]), typeof Missing);`,
    'a.js': `const JSON = [1], Missing = [2]; log(JSON, Missing);`,
  }));

test('bindings may have the names that wrappers and helpers use', () =>
  expectSameAsSource(
    {
      'main.js': `import * as ns from './a.js';
        const exports = [1], module = [2], require = [3], Object = [4], Symbol = [5], Promise = [6], undefined = [7];
        export let count = 0;
        export function bump(exports, module) { count++; return [exports, module, this === void 0]; }
        log(exports, module, require, Object, Symbol, Promise, undefined, this, Reflect.ownKeys(ns), ns.absent);
        log(((undefined) => [ns.absent, this, undefined])(1));`,
      'a.js': `export const a = 1;`,
    },
    { consumer: `(lib) => log((0, lib.bump)(1, 2), lib.count)` },
  ));

test('the parameters of a wrapper do not capture globals', () =>
  expectSameAsSource(
    { 'main.js': `log(typeof exports); export const a = 1;` },
    { loaders: ['es', 'system', 'iife', 'umd'] },
  ));

test('renamed functions and classes keep their names', () => {
  const declarations = `
    log(hoisted.name, second.name);
    function hoisted() {}
    async function* second() {}
    class Shape { static self = Shape.name; static make() { return new Shape(); } }
    const arrow = () => {}, Anonymous = class {};
    let later, logical;
    later = function () {};
    logical ??= () => {};
    const { fallback = () => {} } = {};
    log([Shape, arrow, Anonymous, later, logical, fallback].map((value) => value.name), Shape.self, Shape.make());`;
  return expectSameAsSource({ 'main.js': `import './a.js'; ${declarations}`, 'a.js': declarations });
});

test('anonymous default exports are named "default"', () =>
  expectSameAsSource({
    'main.js': `import a from './a.js'; import b from './b.js'; import c from './c.js'; import d from './d.js';
      import e from './e.js'; log([a, b, c, d, e].map((value) => value.name), b.own);`,
    'a.js': `export default function () {}\n[1].forEach((n) => log(n))`,
    'b.js': `export default class { static own = this.name }`,
    'c.js': `export default async () => {}`,
    'd.js': `export default (function* () {})`,
    'e.js': `export/**/default(class extends Object{})`,
  }));

test('a default export that a cycle reaches early is hoisted or in its dead zone', () =>
  expectSameAsSource({
    'main.js': `import './early.js'; import f from './f.js'; import value from './value.js';
      export function peek() { log(f.name); try { log(value); } catch (error) { log(error.name); } }`,
    'early.js': `import { peek } from './main.js'; peek();`,
    'f.js': `export default function () {}`,
    'value.js': `export default [1];`,
  }));

test('a function that is only called is renamed at no cost', async () => {
  const code = (text) => `function helper() { log(${text}); } helper();`;
  const [chunk] = await generate({ 'main.js': `import './a.js'; ${code(1)}`, 'a.js': code(2) });
  expect(chunk.code).toContain('function helper$1()');
  expect(chunk.code).not.toContain('name');
});

test('the binding whose name is observed gets first pick', async () => {
  const [chunk] = await generate({
    'main.js': `import './a.js'; function helper() { log(1); } helper();`,
    'a.js': `function helper() {} log(helper);`,
  });
  expect(chunk.code).toContain('function helper() {} log(helper);');
});

test('direct eval finds bindings and imports under their names', () =>
  expectSameAsSource({
    'main.js': `import { look } from './a.js'; const secret = [0], alias = [0]; log(look('secret'), look('alias'), secret, alias);`,
    'a.js': `import { original as alias } from './b.js'; const secret = [1]; export const look = (code) => eval(code);`,
    'b.js': `export const original = [2];`,
  }));

test('shorthand properties and patterns keep their keys', () => {
  const code = `let { a, b = 2, __proto__ } = { a: Math.abs(1) }; ({ a } = { a: 3 }); log(Object.keys({ a, b, __proto__ }), a, b);`;
  return expectSameAsSource({ 'main.js': `import './a.js'; ${code}`, 'a.js': code });
});

test('a JSX tag keeps its capital letter', async () => {
  const [{ code }] = await generate(
    {
      'main.js': `import { widget as Widget } from './a.js'; import * as ns from './a.js'; log(<Widget />, <ns.other></ns.other>);`,
      'a.js': `export const widget = () => 1, other = () => 2;`,
    },
    {},
    { jsx: 'preserve' },
  );
  expect(code).toContain('<Widget />');
  expect(code).not.toMatch(/<\/?other/);
});

test('a wrapper gives way to the names that direct eval sees', () =>
  expectSameAsSource(
    { 'main.js': `const exports = [1], module = [2]; export const a = 1; log(eval('[exports, module]'));` },
    { loaders: ['es', 'amd', 'system', 'iife', 'umd'] },
  ));
