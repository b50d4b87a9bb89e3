import { describe, expect, test } from 'vitest';
import { bundle, observe } from './run.js';

/** In each, whatever says GONE has to go, and the program has to log the same. */
const PROGRAMS = {
  'calls that touch only fresh objects': `function GONE(n) { const o = {}; o.n = n; return [o]; } GONE(1);`,
  recursion: `const GONE = (n) => (n ? GONE(n - 1) : 0); GONE(100);`,
  'a class hierarchy': `class A { constructor() { this.GONE = []; } } class B extends A { x = 1; } const b = new B();`,
  'writes that belong to a class': `class GONE { static { GONE.prototype.is = true; } } GONE.DEFAULT = new GONE();`,
  'an enum of TypeScript': `var GONE; (function (E) { E[(E.A = 0)] = 'A'; })(GONE || (GONE = {}));`,
  'an old-style class': `
    var GONE = (function () { function C() { this.n = 0; } C.prototype.up = function () { this.n++; }; return C; })();
    new GONE().up();`,
  'a counter that nothing reads': `let GONE = 0; function next() { GONE++; } next();`,
  'a branch on a constant': `const debug = false; if (debug) log('GONE'); log(debug ? 'GONE' : 1, debug && 'GONE');`,
  'a branch on a property': `const config = { debug: false }; if (config.debug) log('GONE');`,
  'a branch on a parameter': `function f(loud) { log(loud ? 'GONE' : 1); } Reflect.apply(() => { f(false); f(); }, null, []);`,
  'a branch on what only unused code changes': `let on = false; function enable() { on = true; } if (on) log('GONE');`,
  'a case that never matches': `switch ('a') { case 'b': log('GONE'); break; default: log(1); }`,
  'code after a return': `function f() { return 1; log('GONE'); } log(f());`,
  'declarators, operands and locals': `const a = 1, GONE = 2; function f() { const GONE = a; return ('GONE', a); } log(f());`,
  'the name of a value with an effect': `const GONE = log(1); let GONE2; GONE2 = log(2);`,
  'an inner function': `function f() { function GONE() {} log(1); } Reflect.apply(f, null, []);`,
  'properties that nothing reads': `const o = { a: 1, GONE: 2, b: { GONE: 3, c: 4 } }; o.GONE2 = 5; log(o.a, o.b.c);`,
  'methods that nothing calls': `class A { used() { return 1; } GONE() {} static GONE = 1; } log(new A().used());`,
  'arguments that nothing looks at': `function f(a) { log(a); } f(1, 'GONE');`,
  'standard built-ins': `const GONE = [new Map([[1, 2]]), Math.max(1, 2), Object.freeze({}), 'a b'.split(' '), new Float32Array(4)];`,
  'a global that is tested for first': `const GONE = typeof window === 'undefined' ? null : window;`,
};

describe('unobservable code goes', () => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, source) => {
    const code = await bundle(source);
    expect(code).not.toContain('GONE');
    expect(observe(code)).toEqual(observe(source));
  });

  test('only the import that is used, and what it uses, remain', async () => {
    const code = await bundle({
      'main.js': `import { getAge } from './user.js'; log(getAge());`,
      'user.js': `const age = 30, name = 'N'; export function getAge() { return age; } export function getName() { return name; }`,
    });
    expect(code).not.toMatch(/name/i);
    expect(observe(code)).toEqual(['30']);
  });

  test('comments go with what they are about, and the rest of the text stays as written', async () => {
    const source = [
      'const o = {',
      '  a: 1, // on a',
      '  // on b',
      '  b: 2, // more on b',
      '  c: 3,',
      '};',
      '// on f',
      'function f() {}',
      'log(o.b);',
    ];
    expect(await bundle(source.join('\n'))).toBe('const o = {\n  // on b\n  b: 2, // more on b\n};\nlog(o.b);\n');
  });

  test('a namespace binds directly, through nested ones too', async () => {
    const code = await bundle({
      'main.js': `import * as outer from './outer.js'; log(outer.inner.used());`,
      'outer.js': `export * as inner from './inner.js';`,
      'inner.js': `
        const wrap = (body) => function () { return body.apply(this, arguments); };
        export const used = /* @__PURE__ */ wrap(() => 1), GONE = 2;`,
    });
    expect(code).not.toMatch(/GONE|Module/);
    expect(observe(code)).toEqual(['1']);
  });

  test('what only unused code would leak is not held against it', async () => {
    const source = `const GONE = {}; const unused = /* @__PURE__ */ register(GONE); GONE.extra = 1;`;
    expect((await bundle(source)).trim()).toBe('');
  });
});

describe("the author's word", () => {
  const call = `(() => { window.greet = 'hello'; return 1 })()`;

  test('a call with an effect stays, unless it is annotated', async () => {
    expect(await bundle(`const foo = ${call}`)).toContain('window.greet');
    expect(await bundle(`const foo = /*#__PURE__*/ ${call}`)).not.toContain('window.greet');
    expect(await bundle(`/*#__PURE__*/ ${call}`, { treeshake: { annotations: false } })).toContain('window.greet');
  });

  test('the arguments of an annotated call keep their effects', async () => {
    expect(observe(await bundle(`/* @__PURE__ */ String(log('argument'));`))).toEqual(['argument']);
  });

  test.each([
    [{}, `/* @__NO_SIDE_EFFECTS__ */ function f() { log('GONE'); } f();`],
    [{ manualPureFunctions: ['lib.css'] }, `lib.css.GONE('a')('b');`],
    [{ propertyReadSideEffects: false }, `({ get GONE() { log(1); } }).GONE;`],
    [{ unknownGlobalSideEffects: false }, `const x = GONE;`],
    [{ tryCatchDeoptimization: false }, `try { Object.create(null, { GONE: {} }); } catch {}`],
  ])('%o', async (treeshake, source) => {
    expect(await bundle(source, { treeshake })).not.toContain('GONE');
    expect(await bundle(source, { treeshake: false })).toContain('GONE');
  });
});
