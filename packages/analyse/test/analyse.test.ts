import { describe, expect, test } from 'vitest';
import { analyse, BindingFlag, bindingName, hasBindingFlag, ReferenceField, ReferenceFlag } from '../dist/index.js';

function referencesOf(code: string) {
  const summary = analyse(code);
  const rows = Array.from({ length: summary.references.length / ReferenceField.Size }, (_, row) =>
    summary.references.subarray(row * ReferenceField.Size),
  );
  return rows.map((row) => ({
    name: bindingName(summary, row[ReferenceField.Binding]),
    start: row[ReferenceField.Start],
    flags: row[ReferenceField.Flags],
  }));
}

describe('analyse', () => {
  test('lists every form of import and export', () => {
    const summary = analyse(`
      import a, { b as c } from 'x' with { type: 'json' };
      import * as ns from 'y';
      export { c as "a name" };
      export * from 'z';
      export * as all from 'z';
      export const { d, e: [f] } = a;
      export default 1;`);
    expect(summary.requests.map(({ specifier }) => specifier)).toEqual(['x', 'y', 'z', 'z']);
    expect(summary.requests[0].attributes).toEqual({ type: 'json' });
    expect(summary.imports.map(({ binding, name }) => [bindingName(summary, binding), name])).toEqual([
      ['a', 'default'],
      ['c', 'b'],
      ['ns', null],
    ]);
    expect(summary.localExports.map(({ name }) => name)).toEqual(['a name', 'd', 'f', 'default']);
    expect(summary.starExports).toEqual([2]);
    expect(summary.reExports).toMatchObject([{ name: 'all', imported: null }]);
  });

  test('lists only the references to top-level bindings, with what they do', () => {
    expect(referencesOf('let a; (a => a)({ a }); a = 1;')).toEqual([
      { name: 'a', start: 4, flags: ReferenceFlag.Declaration },
      { name: 'a', start: 18, flags: ReferenceFlag.Read | ReferenceFlag.Shorthand },
      { name: 'a', start: 24, flags: ReferenceFlag.Write | ReferenceFlag.StartsStatement },
    ]);
  });

  test('knows globals, member paths and what eval can see', () => {
    const summary = analyse(`import * as ns from 'x'; const a = ns.b['c'](); function f() { eval(g); }`);
    expect(summary.globals).toEqual(['eval', 'g']);
    expect(summary.memberPaths).toMatchObject([{ keys: ['b', 'c'], use: 'call' }]);
    expect(hasBindingFlag(summary, 1, BindingFlag.SeenByEval)).toBe(true);
    expect(summary.problems).toMatchObject([{ severity: 'warning', code: 'EVAL' }]);
  });

  test.each([
    ['let = ;', 'PARSE_ERROR', 0],
    [`import a from 'a'; a = 1;`, 'ILLEGAL_REASSIGNMENT', 19],
    [`/* @__PURE__ */ const a = 1;`, 'INVALID_ANNOTATION', 0],
  ])('reports %s as data', (code, problem, offset) => {
    expect(analyse(code).problems).toMatchObject([{ code: problem, offset }]);
  });

  test('gives plain data', () => {
    const summary = analyse('export default class { static x = import(`./a.js`) }');
    expect(structuredClone(summary)).toEqual(summary);
    const json = Object.values(summary).filter((field) => !(field instanceof Int32Array));
    expect(JSON.parse(JSON.stringify(json))).toEqual(json);
  });

  test.each(['+', '||'])('takes 20,000 operands of %s', (operator) => {
    expect(analyse(`export default ${Array(20_000).fill('x').join(operator)};`).problems).toEqual([]);
  });
});
