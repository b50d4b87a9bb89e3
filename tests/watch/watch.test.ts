import { analyse } from '../../packages/analyse/dist/index.js';
import { renameSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { createWorkspace } from '../support/command.js';
import { startWatcher, WAIT } from './watcher.js';

const valueModule = (value: unknown) => `export default ${value};`;
const PROGRAM = { 'main.js': `import value from './src/value'; console.log(value);`, 'src/value.js': valueModule(1) };

/** Runs a bundle in this process. Waiting for another would hold up the watcher. */
function printedBy(code: string) {
  const lines: string[] = [];
  runInNewContext(code, { console: { log: (...values: unknown[]) => lines.push(values.join(' ')) } });
  return lines.join('\n');
}

async function watchProgram(options = {}, files: Record<string, string> = PROGRAM, expected = 'ok') {
  const space = createWorkspace(files);
  const watching = startWatcher({
    input: space.path('main.js'),
    output: { file: space.path('out/main.mjs') },
    ...options,
  });
  expect(await watching.outcome()).toBe(expected);
  const printed = () => printedBy(space.read('out/main.mjs'));
  const eventuallyPrints = (text: string) => vi.waitFor(() => expect(printed()).toBe(text), WAIT);
  return { ...space, ...watching, printed, eventuallyPrints };
}

test("emits Rollup's events, and calls the hooks", async () => {
  const space = createWorkspace(PROGRAM);
  const calls: unknown[] = [];
  const plugin = {
    name: 'spy',
    buildStart() {
      calls.push(['buildStart', this.meta.watchMode]);
    },
    watchChange: (id, { event }) => void calls.push([event, id]),
    closeWatcher: () => void calls.push(['closeWatcher']),
  };
  const input = space.path('main.js');
  const onInvalidate = (id: string) => void calls.push(['invalidate', id]);
  const { watcher, nextRun } = startWatcher({
    input,
    output: { dir: space.path('out') },
    plugins: [plugin],
    watch: { onInvalidate },
  });
  watcher.on('restart', () => void calls.push(['restart'])).on('close', () => void calls.push(['close']));
  const about = { input, output: [space.path('out')] };
  const run = [
    { code: 'START' },
    { code: 'BUNDLE_START', ...about },
    { code: 'BUNDLE_END', ...about },
    { code: 'END' },
  ];
  expect(await nextRun()).toMatchObject(run);
  space.write({ 'main.js': 'console.log(2);' });
  expect(await nextRun()).toMatchObject(run);
  await watcher.close();
  expect(calls).toEqual([
    ['buildStart', true],
    ['invalidate', input],
    ['update', input],
    ['restart'],
    ['buildStart', true],
    ['closeWatcher'],
    ['close'],
  ]);
});

describe.each([false, true])('with builtins: %s', (builtins) => {
  test('analyses only the module that changed', async () => {
    const spy = vi.fn(analyse);
    const { write, outcome, printed } = await watchProgram({ builtins, stages: { analyse: spy } });
    spy.mockClear();
    write({ 'src/value.js': valueModule(2) });
    expect([await outcome(), printed()]).toEqual(['ok', '2']);
    expect(spy.mock.calls.map(([code]) => code)).toEqual([valueModule(2)]);
  });

  test('survives a syntax error, and keeps the last good output meanwhile', async () => {
    const { write, outcome, printed } = await watchProgram({ builtins });
    write({ 'src/value.js': valueModule('') });
    expect([await outcome(), printed()]).toEqual(['PARSE_ERROR', '1']);
    write({ 'src/value.js': valueModule(2) });
    expect([await outcome(), printed()]).toEqual(['ok', '2']);
  });

  test.each(['src/value.js', 'src'])('survives the removal and return of %s', async (removed) => {
    const { write, remove, outcome, changes, eventuallyPrints } = await watchProgram({ builtins });
    remove(removed);
    expect(await outcome()).toBe('UNRESOLVED_IMPORT');
    for (const value of ['2', '3']) {
      write({ 'src/value.js': valueModule(value) });
      await eventuallyPrints(value);
    }
    expect(changes).toEqual(expect.arrayContaining(['delete value.js', 'create value.js']));
  });

  test('finds an import that appears later, in a folder that does too', async () => {
    const files = { 'main.js': `import value from './a/b/value'; console.log(value);` };
    const { write, eventuallyPrints } = await watchProgram({ builtins }, files, 'UNRESOLVED_IMPORT');
    write({ 'a/b/value.js': valueModule(2) });
    await eventuallyPrints('2');
  });

  test('finds an entry that appears later', async () => {
    const { write, eventuallyPrints } = await watchProgram({ builtins }, {}, 'UNRESOLVED_ENTRY');
    write({ 'main.js': 'console.log(2);' });
    await eventuallyPrints('2');
  });
});

test('finds a package that is installed later', async () => {
  const files = { 'package.json': '{}', 'main.js': `import value from '@a/b'; console.log(value);` };
  const { write, eventuallyPrints } = await watchProgram({ builtins: true }, files, 'UNRESOLVED_IMPORT');
  write({
    'node_modules/@a/b/package.json': '{ "exports": "./lib/b.js" }',
    'node_modules/@a/b/lib/b.js': valueModule(2),
  });
  await eventuallyPrints('2');
});

test('notices a new file that takes an import over', async () => {
  const files = { 'main.js': PROGRAM['main.js'], 'src/value/index.js': valueModule(1), 'src/other.js': '' };
  const { write, eventuallyPrints } = await watchProgram({ builtins: true }, files);
  write({ 'src/value.js': valueModule(2) });
  await eventuallyPrints('2');
});

test("takes each kind of editor's save as one update", async () => {
  const { write, path, outcome, printed, changes } = await watchProgram();
  write({ 'src/.value.js.tmp': valueModule(2) });
  renameSync(path('src/.value.js.tmp'), path('src/value.js'));
  expect([await outcome(), printed()]).toEqual(['ok', '2']);
  renameSync(path('src/value.js'), path('src/value.js~'));
  write({ 'src/value.js': valueModule(3) });
  expect([await outcome(), printed()]).toEqual(['ok', '3']);
  expect(changes).toEqual(['update value.js', 'update value.js']);
});

test('notices an edit that keeps the size and sets the time back', async () => {
  const { write, path, eventuallyPrints } = await watchProgram();
  for (const value of ['2', '3']) {
    write({ 'src/value.js': valueModule(value) });
    utimesSync(path('src/value.js'), 1000, 1000 / Number(value));
    await eventuallyPrints(value);
  }
});

test('builds again after an edit during a build, the first one included', async () => {
  const space = createWorkspace(PROGRAM);
  let value = 1;
  const editor = {
    name: 'editor',
    buildEnd: () => void (value < 4 && space.write({ 'src/value.js': valueModule(++value) })),
  };
  startWatcher({ input: space.path('main.js'), output: { file: space.path('out.mjs') }, plugins: [editor] });
  await vi.waitFor(() => expect(printedBy(space.read('out.mjs'))).toBe('4'), WAIT);
});

test('watches the files and folders that plugins add', async () => {
  const space = createWorkspace({ 'main.js': 'console.log(A, B);', 'real.txt': '1', 'data/deep/b.txt': '1' });
  symlinkSync(space.path('real.txt'), space.path('data-a.txt'));
  const plugin = {
    name: 'inline',
    transform(code: string) {
      this.addWatchFile(space.path('data-a.txt'));
      this.addWatchFile(space.path('data'));
      return code.replace('A', space.read('data-a.txt')).replace('B', space.read('data/deep/b.txt'));
    },
  };
  await startWatcher({
    input: space.path('main.js'),
    output: { file: space.path('out.mjs') },
    plugins: [plugin],
  }).nextRun();
  space.write({ 'real.txt': '2' });
  await vi.waitFor(() => expect(printedBy(space.read('out.mjs'))).toBe('2 1'), WAIT);
  space.write({ 'data/deep/b.txt': '3' });
  await vi.waitFor(() => expect(printedBy(space.read('out.mjs'))).toBe('2 3'), WAIT);
});

test('ignores files that are excluded or no longer imported', async () => {
  const files = { ...PROGRAM, 'main.js': `import './skip.js'; import './src/value.js';`, 'skip.js': '' };
  const { write, outcome, changes, printed } = await watchProgram(
    { logLevel: 'silent', watch: { exclude: '**/skip.js' } },
    files,
  );
  write({ 'main.js': `import './skip.js';` });
  await outcome();
  write({
    'skip.js': 'console.log(1);',
    'src/value.js': valueModule(2),
    'main.js': `import './skip.js'; console.log(2);`,
  });
  await outcome();
  expect([changes, printed()]).toEqual([['update main.js', 'update main.js'], '1\n2']);
});

test('builds only the configs that a change concerns', async () => {
  const space = createWorkspace({ 'a.js': 'a();', 'b.js': 'b();', 'c.js': 'c();' });
  const config = (name: string, watch) => ({ input: space.path(name), output: { dir: space.path('out') }, watch });
  const { nextRun } = startWatcher([config('a.js', {}), config('b.js', { skipWrite: true }), config('c.js', false)]);
  const built = async () => (await nextRun()).filter(({ code }) => code === 'BUNDLE_END').map((event) => event.input);
  expect(await built()).toEqual([space.path('a.js'), space.path('b.js')]);
  space.write({ 'b.js': 'b(2);' });
  expect(await built()).toEqual([space.path('b.js')]);
  expect(['a.js', 'b.js', 'c.js'].map((name) => space.has(`out/${name}`))).toEqual([true, false, false]);
});

test('can poll, and gathers changes for as long as buildDelay says', async () => {
  const { write, outcome, changes } = await watchProgram({
    watch: { buildDelay: 1000, chokidar: { usePolling: true, interval: 20 } },
  });
  write({ 'src/value.js': valueModule(22) });
  write({ 'main.js': `${PROGRAM['main.js']}\n` });
  await outcome();
  expect(changes.sort()).toEqual(['update main.js', 'update value.js']);
});

test('reports an error of watchChange, and goes on', async () => {
  const watchChange = vi.fn().mockRejectedValueOnce(new Error('no'));
  const { write, outcome, printed } = await watchProgram({ plugins: [{ name: 'faulty', watchChange }] });
  write({ 'src/value.js': valueModule(2) });
  expect(await outcome()).toBe('PLUGIN_ERROR');
  write({ 'main.js': `${PROGRAM['main.js']}\n` });
  expect([await outcome(), printed()]).toEqual(['ok', '2']);
});

test('refuses an input inside the output folder', async () => {
  const space = createWorkspace(PROGRAM);
  const { watcher } = startWatcher({ input: space.path('main.js'), output: { dir: space.root } });
  const event = await new Promise((resolve) => watcher.on('event', resolve));
  expect(event).toMatchObject({ code: 'ERROR', error: { code: 'INVALID_OPTION' } });
});

test('names the nearest option for a misspelt one', async () => {
  const onwarn = vi.fn();
  await watchProgram({ onwarn, watch: { buildDely: 1 } });
  expect(onwarn.mock.calls[0][0].message).toContain('did you mean "buildDelay"');
});

test('sees a second write that comes within one tick of the clock', async () => {
  for (let attempt = 0; attempt < 25; attempt++) {
    const space = createWorkspace({ 'main.js': 'console.log(1);' });
    const { watcher, nextRun } = startWatcher({ input: space.path('main.js'), output: { file: space.path('out.js') } });
    await nextRun();
    space.write({ 'main.js': 'console.log(2);' });
    // Keeps the event waiting until the write no longer counts as recent.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    await vi.waitFor(() => expect(space.read('out.js')).toContain('log(2)'), WAIT);
    await watcher.close();
  }
});

test('writes only the files that differ from what is on disk', async () => {
  const space = createWorkspace({ 'a.js': 'console.log(1);', 'b.js': 'console.log(2);', 'c.js': 'console.log(3);' });
  const { outcome } = startWatcher({
    input: ['a.js', 'b.js', 'c.js'].map(space.path),
    output: { dir: space.path('out') },
  });
  expect(await outcome()).toBe('ok');
  const { ino } = statSync(space.path('out/b.js'));
  space.write({ 'out/c.js': 'spoilt', 'a.js': 'console.log(4);' });
  expect(await outcome()).toBe('ok');
  expect(['a', 'b', 'c'].map((name) => printedBy(space.read(`out/${name}.js`)))).toEqual(['4', '2', '3']);
  expect(statSync(space.path('out/b.js')).ino).toBe(ino);
});

test('asks plugins about import.meta in every build, in unchanged modules too', async () => {
  let answer = 0;
  const plugins = [{ name: 'count', resolveImportMeta: () => String(answer) }];
  const files = { ...PROGRAM, 'main.js': `import value from './src/value'; console.log(value, import.meta.build);` };
  const { write, eventuallyPrints } = await watchProgram({ plugins }, files);
  answer = 7;
  write({ 'src/value.js': valueModule(2) });
  await eventuallyPrints('2 7');
});

test('renames a binding once an edit hides it from an import of another name', async () => {
  const main = (body: string) => `import { total as sum } from './sum.js'; (() => { ${body} })();`;
  const files = { 'main.js': main('console.log(sum);'), 'sum.js': 'export const total = 1;' };
  const { write, eventuallyPrints } = await watchProgram({}, files);
  write({ 'main.js': main('const total = 2; console.log(sum, total);') });
  await eventuallyPrints('1 2');
});
