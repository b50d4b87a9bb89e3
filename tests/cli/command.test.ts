import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createWorkspace, ROLL } from '../support/command.js';

const PROGRAM = {
  'main.js': `import { getAge } from './user.js';\nconsole.log(getAge());\n`,
  'user.js': `export const getName = () => 'Ada';\nexport const getAge = () => 36;\n`,
};
const INSTALLED = fileURLToPath(new URL('node_modules', import.meta.url));
const ESCAPE = '\u001B[';

describe('building', () => {
  test('prints the bundle and nothing else', () => {
    const space = createWorkspace(PROGRAM);
    const { stdout, stderr, status } = space.roll('main.js');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).not.toContain('getName');
    expect(space.evaluate(stdout)).toBe('36');
  });

  test('writes a file and its map, and lists their sizes', () => {
    const space = createWorkspace(PROGRAM);
    const { stdout, stderr } = space.roll('-m', 'main.js', '-f', 'cjs', '-o', 'out/app.cjs');
    expect(stdout).toBe('');
    expect(stderr).toMatch(
      new RegExp(`^out/app.cjs +${space.read('out/app.cjs').length} B\nout/app.cjs.map .*\nbuilt in `),
    );
    expect(space.node('out/app.cjs')).toBe('36');
  });

  test('names entries, and leaves out externals and globals', () => {
    const space = createWorkspace({
      ...PROGRAM,
      'sum.js': `import { max } from 'maths'; export const top = max(1, 2);`,
    });
    space.roll('app=main.js', 'user.js', '-d', 'out', '--entryFileNames', '[name].mjs');
    expect(readdirSync(space.path('out'))).toEqual(['app.mjs', 'user.mjs']);
    const { stdout } = space.roll('sum.js', '-f', 'iife', '-n', 'Sum', '-g', 'maths:Math');
    expect(space.evaluate(`${stdout}console.log(Sum.top)`)).toBe('2');
  });

  test('takes an entry whose name has signs of the command line in it', () => {
    const space = createWorkspace({ 'a=b, é #%.js': 'console.log(1);' });
    expect(space.evaluate(space.roll('a=b, é #%.js').stdout)).toBe('1');
  });

  test('builds TypeScript and packages with no config', () => {
    const space = createWorkspace({
      'main.ts': `import { where } from 'dep';\nconst longName: string = process.env.MODE;\nconsole.log(where, longName);`,
      'node_modules/dep/package.json': '{ "exports": { "browser": "./web.js", "default": "./node.js" } }',
      'node_modules/dep/web.js': `exports.where = 'web';`,
      'node_modules/dep/node.js': `exports.where = 'node';`,
    });
    const { stdout } = space.roll('main.ts', '--platform', 'browser', '--minify', '--define', 'process.env.MODE="a=b"');
    expect(stdout).not.toContain('longName');
    expect(space.evaluate(stdout)).toBe('web a=b');
    expect(space.roll('main.ts', '--packages', 'external').stdout).toMatch(/from ['"]dep['"]/);
  });

  test('reads standard input', () => {
    const space = createWorkspace(PROGRAM);
    const piped = (input: string, ...args: string[]) => space.run(process.execPath, [ROLL, ...args], { input }).stdout;
    expect(space.evaluate(piped(`\uFEFF${PROGRAM['main.js']}`))).toBe('36');
    expect(space.evaluate(piped('console.log(1 as number)', '-', '--stdin=ts'))).toBe('1');
  });

  test('loads plugins by name, path and literal', () => {
    const space = createWorkspace({
      'main.js': 'console.log(A, B, C);',
      'my-plugin.cjs': `exports.myPlugin = (to) => ({ name: 'b', transform: (code) => code.replace('B', to) });`,
    });
    symlinkSync(INSTALLED, space.path('node_modules'));
    const plugins = [
      'replace={ A: 1, preventAssignment: true }',
      './my-plugin.cjs=2',
      `{ transform: async (c) => c.replace('C', (await import('node:path')).join('3')) }`,
    ];
    const { stdout } = space.roll('main.js', '--no-cache', ...plugins.flatMap((plugin) => ['-p', plugin]));
    expect(space.evaluate(stdout)).toBe('1 2 3');
  });

  test('gives the same bytes with another parser', () => {
    const space = createWorkspace({ ...PROGRAM, 'bad.js': '\nlet a = ;' });
    symlinkSync(INSTALLED, space.path('node_modules'));
    const withOxc = (entry: string) => space.roll(entry, '--no-cache', '--parser', 'oxc-parser');
    expect(withOxc('main.js').stdout).toBe(space.roll('main.js', '--no-cache').stdout);
    expect(withOxc('bad.js').stderr).toContain('PARSE_ERROR bad.js:2:9');
  });

  test('keeps a cache under the nearest node_modules, unless told not to', () => {
    const space = createWorkspace({ 'node_modules/.keep': '', 'app/main.js': 'console.log(1);' });
    const build = (...args: string[]) => space.run(process.execPath, [ROLL, 'main.js', ...args], { cwd: 'app' }).stdout;
    const cold = build('--no-cache');
    expect(space.has('node_modules/.cache')).toBe(false);
    expect([build(), build()]).toEqual([cold, cold]);
    expect(readdirSync(space.path('node_modules/.cache/roll'))).not.toEqual([]);
  });

  test('the bundled command gives the bytes of the unbundled one, and finds its worker', () => {
    const space = createWorkspace({
      // Only a worker thread has a stack for this.
      'deep.js': `export const deep = ${'['.repeat(3000)}${']'.repeat(3000)};`,
      'legacy.cjs': `exports.separator = require('node:path').sep;`,
      'main.js': `export * from './deep.js'; export * from './legacy.cjs';`,
    });
    const { stdout, status } = space.roll('main.js');
    const main = new URL('../../packages/cli/dist/main.js', import.meta.url);
    expect(status).toBe(0);
    expect(stdout.trim()).toBe(space.node('-e', `import('${main}').then(({ main }) => main(['main.js'], 'roll'))`));
  });

  test('times stages and plugins', () => {
    const { stderr } = createWorkspace(PROGRAM).roll('main.js', '--perf', '-p', `{ name: 'idle', transform() {} }`);
    expect(stderr).toMatch(/shak.* ms/i);
    expect(stderr).toMatch(/idle.* ms/);
  });

  test('prints help and its version', () => {
    const space = createWorkspace();
    expect(space.roll('--help').stdout).toContain('--sourcemap');
    expect(space.roll('-v').stdout).toMatch(/^roll v\d+\.\d+\.\d+\n$/);
  });
});

describe('errors', () => {
  test.each([
    [['syntax.js'], /^error PARSE_ERROR syntax\.js:2:9: .*\n.*\n {2}2: let b = ;\n {13}\^\n$/],
    [['export.js'], /^error MISSING_EXPORT export\.js:1:10: .*getAge/],
    [['import.js'], /UNRESOLVED_IMPORT.* import\.js:1:\d+: .*absent/],
    [['absent.js'], /UNRESOLVED_ENTRY.*absent\.js/],
    [['main.js', '--minfy'], /^error UNKNOWN_OPTION Unknown flag --minfy\. Did you mean --minify\?/],
    [['main.js', '--outfile', 'a.js'], /Did you mean --file\?/],
    [['main.js', '-f', 'es7'], /INVALID_OPTION.*es7/],
    [['main.js', '-m'], /ONLY_INLINE_SOURCEMAPS/],
    [['main.js', '-p', 'absent'], /UNRESOLVED_PLUGIN.*@rollup\/plugin-absent/],
    [['main.js', '-p', './throws.mjs'], /PLUGIN_ERROR \(plugin t, transform\) main\.js: no\n {2}throws\.mjs:1:/],
    [['main.js', '-p', '{ load: () => new Promise(() => {}) }'], /Unfinished hooks/],
    [['main.js', '--define', 'A'], /KEY=VALUE/],
    [['main.js', '--report', 'a.txt'], /\.html or \.json/],
    [['main.js', '-o', 'user.js'], /user\.js/],
    [['-c'], /MISSING_CONFIG/],
    [['-o', 'user.js'], /nothing to bundle/],
  ])('%j', (args, message) => {
    const space = createWorkspace({
      ...PROGRAM,
      'syntax.js': 'let a;\r\nlet b = ;\r\n',
      'export.js': `import { getAges } from './user.js';\ngetAges();`,
      'import.js': `import './absent.js';`,
      'throws.mjs': `export default () => ({ name: 't', transform() { throw new TypeError('no'); } });`,
    });
    const { status, stdout, stderr } = space.roll(...args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout, space.read('user.js')]).toEqual([1, '', PROGRAM['user.js']]);
  });

  test('end the process even if a plugin holds it open, and show their stack on request', () => {
    const plugin = `{ buildStart() { setInterval(() => {}, 1000); throw new Error('no'); } }`;
    const { status, stderr } = createWorkspace(PROGRAM).roll('main.js', '-p', plugin, '--stackTrace');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^\s+at /m);
  });
});

describe('warnings', () => {
  const NOISY = { 'main.js': Array.from({ length: 8 }, (_, index) => `eval('${index}');\n`).join('') + 'export {};' };

  test('are grouped, filtered, silenced or fatal', () => {
    const space = createWorkspace(NOISY);
    const grouped = space.roll('main.js');
    expect(grouped.stderr).toMatch(/^warning EVAL \(8 times\)\n {2}main\.js:1:1: .*and 3 more/s);
    expect(grouped.status).toBe(0);
    expect(space.roll('main.js', '--filterLogs', 'code:EVAL').stderr).toContain('main.js:8:1');
    expect(space.roll('main.js', '--filterLogs', '!code:EVAL', '--failAfterWarnings')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(space.roll('main.js', '--silent', '-o', 'out.js').stderr).toBe('');
    expect(space.roll('main.js', '--silent', '--failAfterWarnings').status).toBe(1);
  });

  test('cannot drive the terminal with what is in a source', () => {
    const { stderr } = createWorkspace({ 'main.js': `eval('${ESCAPE}2J');` }).roll('main.js');
    expect(stderr).toContain('2J');
    expect(stderr).not.toContain(ESCAPE);
  });
});

describe.skipIf(process.platform !== 'linux')('pipes and terminals', () => {
  const LARGE = { 'main.js': `console.log('${'x'.repeat(3_000_000)}');` };
  const command = `"${process.execPath}" "${ROLL}"`;

  test('a slow reader gets all of a large bundle, even under --forceExit', () => {
    const { stdout } = createWorkspace(LARGE).run('sh', ['-c', `${command} main.js --forceExit | (sleep 1; wc -c)`]);
    expect(Number(stdout)).toBe(LARGE['main.js'].length + 1);
  });

  test('a reader that stops early is no error', () => {
    const result = createWorkspace(LARGE).run('bash', ['-c', `set -o pipefail; ${command} main.js | head -c 7`]);
    expect(result).toMatchObject({ status: 0, stdout: 'console', stderr: '' });
  });

  test('a full disk behind standard output is one', () => {
    const { status, stderr } = createWorkspace(LARGE).run('sh', ['-c', `${command} main.js > /dev/full`]);
    expect([status, stderr.includes('ENOSPC')]).toEqual([1, true]);
  });

  test.skipIf(!existsSync('/usr/bin/script'))('a terminal gets progress and colour, unless NO_COLOR is set', () => {
    const slow = `export default () => ({ name: 'slow', load: () => new Promise((done) => setTimeout(done, 400)) });`;
    const space = createWorkspace({ ...PROGRAM, 'slow.mjs': slow });
    const inTerminal = (env: object) =>
      space.run('script', ['-qec', `${command} main.js -o out.js -p ./slow.mjs`, '/dev/null'], {
        env: { TERM: 'xterm', ...env },
      }).stdout;
    const coloured = inTerminal({});
    expect(coloured).toContain('reading 1 module');
    expect(coloured).toContain(`${ESCAPE}32mbuilt in`);
    expect(inTerminal({ NO_COLOR: '1' })).not.toMatch(/\[\d+m/);
  });
});
