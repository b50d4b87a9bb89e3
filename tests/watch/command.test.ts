import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const IDLE = 'waiting for changes';
const config = (outro: string) =>
  `export default { input: 'main.js', output: { file: 'out.mjs', outro: '${outro}' } };`;

test('prints each build and each error, and runs the commands of its events', async () => {
  const space = createWorkspace({ 'main.js': 'console.log(1);' });
  const hooks = ['--watch.onBundleEnd', 'node out.mjs', '--watch.onError', 'exit 3'];
  const { until } = space.start('main.js', '-o', 'out.mjs', '-w', ...hooks, '--report', 'report.json');
  expect(await until(IDLE)).toMatch(/^out\.mjs +16 B\nbuilt in .*\nreport: .*\n.*\n1\n/);
  space.write({ 'main.js': 'console.log(;' });
  expect(await until(IDLE)).toMatch(/PARSE_ERROR main\.js:1:13.*watch\.onError ended with 3/s);
  space.write({ 'main.js': 'console.log(2);' });
  expect(await until(IDLE)).toContain('\n2\n');
  expect(JSON.parse(space.read('report.json')).modules[0].source).toBe('console.log(2);');
});

test.each([
  ['roll.config.mjs', config],
  ['roll.config.cjs', (outro: string) => config(outro).replace('export default', 'module.exports =')],
  ['roll.config.ts', config],
])('follows %s through a broken state', async (name, text) => {
  const space = createWorkspace({ 'main.js': 'console.log(process.argv.length);', [name]: 'broken(' });
  const { until } = space.start('-cw');
  await until('error ');
  space.write({ [name]: text('console.log(1)') });
  await until(IDLE);
  expect(space.node('out.mjs')).toBe('2\n1');
  space.write({ [name]: 'broken(' });
  await until('error ');
  space.write({ [name]: text('console.log(22)') });
  await until(IDLE);
  expect(space.node('out.mjs')).toBe('2\n22');
});

test('closes plugins when it is told to stop', async () => {
  const space = createWorkspace({ 'main.js': 'console.log(1);' });
  const plugin = `{ closeWatcher: () => console.error('closed', process.env.ROLLUP_WATCH) }`;
  const { until, child, exited } = space.start('main.js', '-o', 'out.mjs', '-w', '-p', plugin);
  await until(IDLE);
  child.kill('SIGINT');
  await until('closed true');
  expect(await exited).toBe(130);
});

test('needs somewhere to write', () => {
  const { status, stderr } = createWorkspace({ 'main.js': '' }).roll('main.js', '-w');
  expect([status, stderr]).toEqual([1, expect.stringContaining('-o FILE or -d FOLDER')]);
});

test('can wait for its input', async () => {
  const space = createWorkspace();
  const { until, exited } = space.start('main.js', '-o', 'out.mjs', '--waitForBundleInput');
  await until('waiting for input main.js');
  space.write({ 'main.js': 'console.log(1);' });
  expect([await exited, space.node('out.mjs')]).toEqual([0, '1']);
});
