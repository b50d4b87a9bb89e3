import { describe, expect, test } from 'vitest';
import { bundle, observe } from './run.js';

const PROGRAMS = {
  'a getter that is inherited': `class A { get x() { log('get'); } } class B extends A {} new B().x;`,
  'a setter that a later statement installs': `const o = {}; Object.defineProperty(o, 'x', { set(v) { log(v); } }); o.x = 1;`,
  'a setter on a parent that unknown code changed': `
    class A {} class B extends A {}
    Reflect.defineProperty(A.prototype, 'x', { set(v) { log(v); } });
    B.prototype.x = 1;`,
  'a write to a frozen object': `const o = Object.freeze({ a: 1 }); log('before'); o.a = 2;`,
  "a write to a function's name": `function f() {} log('before'); f.name = 'g';`,
  'a change through an alias': `const a = { on: false }; const b = a; b.on = true; log(a.on ? 'on' : 'off');`,
  'a change through a parameter': `const set = (o) => { o.on = true; }; const a = {}; set(a); if (a.on) log('on');`,
  'a change in one branch': `const a = { on: false }; if (yes) a.on = true; log(a.on ? 'on' : 'off');`,
  'a change on a later turn of a loop': `let seen = false; for (const _ of [1, 2]) { if (seen) log('again'); seen = true; }`,
  'a change by a callback that unknown code calls': `let on = false; Reflect.apply(() => { on = true; }, null, []); if (on) log('on');`,
  'a change before an exception': `let n = 0; try { n = 1; null.x; n = 2; } catch {} log(n === 1 ? 'one' : 'other');`,
  'a change after an early return': `const o = { n: 0 }; (() => { if (yes) return; o.n = 1; })(); log(o.n ? 'set' : 'unset');`,
  'a method that is replaced': `const o = { run() {} }; o.run = () => log('new'); o.run();`,
  'a closure that counts': `const make = () => { let n = 0; return () => ++n; }; const next = make(); next(); log(next());`,
  'a property that is deleted': `const p = { x: 'outer' }; const o = { __proto__: p, x: 'own' }; delete o.x; log(o.x);`,
  'an element that only shows in the length': `const a = []; a[4] = 1; log(a.length);`,
  'a toString that gives a number': `if (1 + { toString: () => 1 } === 2) log('number');`,
  "a var that hides its function's name": `(function n() { var n; log(n === undefined); })();`,
  'private methods that one object gets twice': `
    const o = {}; class A { constructor() { return o; } } class B extends A { #m() {} }
    new B(); log('once'); new B();`,
  'a pattern that a generator method yields': `log(...{ *[Symbol.iterator]() { yield /a/; yield /=/; } });`,
  'keys that are listed': `const o = { a: 1, b: 2 }; o.c = 3; for (const key in o) log(key);`,
  'an unknown key': `const o = { a: 1, b: 2 }; log(o[yes ? 'a' : 'b']);`,
  'a coercion': `const o = { toString() { log('text'); return ''; } }; const key = {}[o]; const sum = o + 1;`,
  'a symbol in a template': `const s = Symbol(); log('before'); const text = \`\${s}\`;`,
  'mixed bigints': `log('before'); const sum = 1n + 1;`,
  'an array iterator that is replaced': `Array.prototype[Symbol.iterator] = function* () { log('iterated'); }; const [a] = [1];`,
  'data on Object.prototype': `Object.prototype.flag = true; if ({}.flag) log('inherited');`,
  'a getter on the global object': `Object.defineProperty(globalThis, 'probe', { get() { log('read'); } }); typeof probe;`,
  'a dead zone': `const read = () => late; log('before'); read(); const late = 1;`,
  'a dead zone in a switch': `switch (2) { case 1: let x; case 2: log('before'); x = 1; }`,
  'a var that is read early': `function f() { log(x ? 'set' : 'unset'); var x = 1; } Reflect.apply(f, null, []);`,
  'a var in code that never runs': `var x = 'outer'; (function () { log(x); if (false) { var x = 1; } })();`,
  'a var behind a catch parameter': `try { throw 1; } catch (e) { var e = 2; log(e); } log(e);`,
  'a var that shares a name with a parameter': `function f(a, b = () => a) { var a; log(a, b()); } f(1);`,
  'a super call whose parent does nothing': `class A {} class B extends A { constructor() { super(); log('built'); } } new B();`,
  'a constructor without a super call': `class A {} class B extends A { constructor() {} } log('before'); new B();`,
  'a class that is called': `class A {} log('before'); A();`,
  'a parent that is no class': `log('before'); class A extends (() => {}) {}`,
  'a static block': `class A { static { log(this.name); } }`,
  'a private getter': `class A { get #x() { log('get'); } static read(a) { a.#x; } } A.read(new A());`,
  'new.target': `class A { constructor() { log(new.target.tag); } } class B extends A { static tag = 'b'; } new B();`,
  'instanceof with a test of its own': `const T = { [Symbol.hasInstance]() { log('asked'); } }; 1 instanceof T;`,
  'a default that runs': `function f(a = log('default')) {} f(); f(1);`,
  'arguments beyond the parameters': `function f() { log(arguments[1]); } f(1, 2); ((a) => log(a))(1, 2, log('third'));`,
  'a fall through a switch': `switch (1) { case 0: log(0); case 1: log(1); default: log('default'); case 2: log(2); break; case 3: log(3); }`,
  'a finally that overrides': `function f() { try { return false; } finally { return true; } } if (f()) log('overridden');`,
  'the lastIndex of a pattern': `const r = /a/g; r.test('a'); log(r.test('a'));`,
  'a callee that a fold would give a this': `const o = { f() { log(this === o); } }; (true && o.f)(); (0, o.f)();`,
  'a function that a fold would name': `const f = true && function () {}; log(JSON.stringify(f.name));`,
  'an object that a fold would put first': `true && { get x() { log('get'); } }.x;`,
  'an else that a removal would hand on': `if (no) if (yes) log('inner'); else 0; else log('outer');`,
  'an in that a fold would put in a for head': `for (var a = true ? 'x' in { x: 1 } : 0; a; a = false) log(a);`,
  'a statement that follows a removed one': `const a = log\nconst unused = 1\n;[1].forEach((n) => a(n))`,
  'a return before a comment': `function f() { return false || // why\n 'value'; } log(f());`,
};

describe('a bundle does what its source does', () => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, source) => {
    const expected = observe(source);
    expect(expected).not.toEqual([]);
    expect(observe(await bundle(source))).toEqual(expected);
  });

  test('a chain of 2,000 else-ifs', async () => {
    const branches = Array.from({ length: 2000 }, (_, index) => `if (n === ${index}) hit = ${index};`);
    const source = `let hit = -1; const n = yes ? 1999 : 0; ${branches.join(' else ')} log(hit === 1999 ? 'last' : 'other');`;
    expect(observe(await bundle(source))).toEqual(['last']);
  });

  test('a loop that never ends stays', async () => {
    expect(await bundle('while (true) {}')).toContain('while');
  });
});
