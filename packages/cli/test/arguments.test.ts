import { describe, expect, test } from 'vitest';
import { parseArguments } from '../src/arguments/parse-arguments.js';
import { getLogFilter } from '../src/log-filter.js';
import { flattenRanges } from '../src/report/flatten-ranges.js';

const parse = (line: string) => parseArguments(line.split(' '));

describe('the command line', () => {
  test.each([
    ['-f cjs -o=out.js -ddist', { format: 'cjs', f: 'cjs', file: 'out.js', dir: 'dist' }],
    ['-cw', { config: true, watch: true, w: true }],
    ['-c my.js', { config: 'my.js', _: [] }],
    ['-m main.js', { sourcemap: true, _: ['main.js'] }],
    ['-m inline main.js', { sourcemap: 'inline', _: ['main.js'] }],
    ['--minify --silent main.js', { minify: true, silent: true, _: ['main.js'] }],
    ['--output.format es --entry-file-names a.js', { format: 'es', entryFileNames: 'a.js' }],
    ['--name 1e3 --threads 2 -- --main.js', { name: '1e3', threads: 2, _: ['--main.js'] }],
    ['-e a -e b,c -i -', { external: ['a', 'b,c'], input: '-' }],
    ['--define=A=1 --define B=-1', { define: ['A=1', 'B=-1'] }],
    ['--treeshake smallest --no-treeshake.annotations', { treeshake: { preset: 'smallest', annotations: false } }],
    ['--no-treeshake --treeshake.annotations', { treeshake: false }],
    ['--watch.onEnd x -w', { watch: { onEnd: 'x' }, w: true }],
    ['--paths.lodash.js ./a.js', { paths: { 'lodash.js': './a.js' } }],
    ['--configPort 80 --configDebug', { configPort: 80, configDebug: true }],
    ['--strict=false --stdin=json', { strict: false, stdin: 'json' }],
  ])('%s', (line, expected) => {
    expect(parse(line)).toMatchObject(expected);
  });

  test.each([
    ['main.js -o', '-o needs a value'],
    ['-o --minify', '-o needs a value'],
    ['--threads many', 'takes a number'],
    ['--minify=very', 'takes no value'],
    ['--__proto__.polluted', 'cannot be a flag'],
  ])('refuses %s', (line, message) => {
    expect(() => parse(line)).toThrow(message);
  });
});

test.each([
  [[], true],
  [['code:EVAL'], true],
  [['code:EVA'], false],
  [['code:OTHER', 'code:E*L'], true],
  [['!code:EVAL'], false],
  [['!absent:1'], true],
  [['code:EVAL&loc.line:3'], true],
  [['code:EVAL&loc.line:4'], false],
  [['ids:*/main.js*'], true],
  [['message:a.b: (c)'], true],
  [['message:a_b: (c)'], false],
])('the log filter %j gives %s', (filters, expected) => {
  const log = { code: 'EVAL', message: 'a.b: (c)', ids: ['/src/main.js'], loc: { line: 3, column: 0 } };
  expect(getLogFilter(filters)(log)).toBe(expected);
});

test('nested ranges become stretches in which the innermost decides', () => {
  const ranges = [
    { start: 2, end: 10, isKept: true, mark: 7 },
    { start: 4, end: 6, isKept: false, mark: -1 },
    { start: 12, end: 15, isKept: false, mark: -1 },
  ];
  expect(flattenRanges('x'.repeat(16), ranges, (mark) => mark)).toEqual([
    [2, -2],
    [4, 7],
    [6, -1],
    [10, 7],
    [16, -1],
  ]);
});
