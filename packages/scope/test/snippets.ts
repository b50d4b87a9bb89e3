/** Syntax that the libraries use little or not at all, with the source type that it needs. */
export const snippets = [
  ['module', 'import a, { b as c } from "x" with { type: "json" }; import * as d from "y"; export { a as e, c }; d.f'],
  [
    'module',
    'export { a as b } from "x"; export * as c from "y"; export default function () { import.meta; import(a, b) }',
  ],
  ['module', 'export default class extends A {}; export const { a = b, [c]: [d = a, ...e] = f, ...g } = h;'],
  [
    'module',
    'class A extends B { #p = A; static [k] = function k() { k }; q = () => q; static { var v; v = new.target } }',
  ],
  ['module', 'x = class C extends C { m() { C = #p in this } #p }'],
  [
    'module',
    'async function* f(a, { b = a, c } = d, ...e) { var d; let g = arguments; for await (const h of h) yield h }',
  ],
  ['module', '{ using a = b; await using c = a; } for (using d of e) d;'],
  [
    'module',
    'for (let i = 0, j; i < n; i++) { const k = i } for (var [a = 1] in b); for ({ c = 1, d: e.f, i: this[g] } of h);',
  ],
  [
    'module',
    'switch (a) { case a: let a; default: a ||= 1 } try { e } catch ({ e = f }) { let g } finally { e } try {} catch {}',
  ],
  [
    'module',
    'a: for (;;) { continue a; break a } do b; while (c); t`${u}`; ({ a, [b]: c, get d() { d }, ...e }); a?.[b]?.(c)',
  ],
  ['module', 'const A = 1, b = 2; <A x={b} y:z="1" {...c}><b /><b.c.d />{e}<this.f /><></></A>'],
  [
    'script',
    'var a; var a = 1, a; function a(b, b) { var b; c = 1; [d] = e; for (f in g); h += 1 } c = 2; let i; i = 1',
  ],
  ['script', 'var a; with (o) { a = b; var c; (function () { a }) } function f() { eval("a"); a }'],
  ['script', 'function f() { "use strict"; a = 1; { function g() {} } g } for (var k = 1 in o);'],
  ['script', '"use strict"; (function f(f) { f }); (function g() { var g; g }); try {} catch (e) { var e = 1 }'],
  ['commonjs', '"use strict"; var a = arguments; module.exports = a; return;'],
].map(([sourceType, code]) => ({ name: code, sourceType, code }));
