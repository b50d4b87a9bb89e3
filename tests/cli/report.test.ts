import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { createWorkspace } from '../support/command.js';

const MARKUP = '<img src=x onerror=injected()>';
const PROGRAM = {
  'main.js': `import { area } from './lib/shapes.js';\nimport './lib/unused.js';\nexport const room = area(2);\nexport const load = () => import('./${MARKUP}.js');\n`,
  'lib/shapes.js': `const square = (x) => x * x;\r\nexport const area = (r) => Math.PI * square(r);\r\nexport const volume = () => 'é';\r\n`,
  'lib/unused.js': `export const spare = 1;\n`,
  [`${MARKUP}.js`]: `export default '</script><script>injected(2)</script><!-- $& ${MARKUP}';\n`,
};

test('the data says what is kept of each module, and why', () => {
  const space = createWorkspace(PROGRAM);
  expect(space.roll('main.js', '-d', 'out', '--report', 'reports/a.json').status).toBe(0);
  const { files, modules, steps } = JSON.parse(space.read('reports/a.json'));
  const named = (path: string) => modules.find((module) => module.path === path);
  expect(files[0]).toMatchObject({ name: 'out/main.js', bytes: Buffer.byteLength(space.read('out/main.js')) });
  expect(files[0].modules).toContain(modules.indexOf(named('lib/shapes.js')));
  expect(named('lib/unused.js')).toMatchObject({ keptBytes: 0, removedBytes: PROGRAM['lib/unused.js'].length });

  const { source, spans, keptBytes, removedBytes } = named('lib/shapes.js');
  expect(keptBytes + removedBytes).toBe(Buffer.byteLength(source));
  const stepAt = (text: string) => spans.find(([end]) => end > source.indexOf(text))[1];
  expect(stepAt('volume')).toBe(-1);
  let first = steps[stepAt('x * x')];
  while (first.cause >= 0) first = steps[first.cause];
  expect([modules[first.module].path, first.line]).toEqual(['main.js', 3]);
});

test('a report never replaces an input', () => {
  const space = createWorkspace({ 'main.js': `export { default } from './data.json';`, 'data.json': '1' });
  expect(space.roll('main.js', '-d', 'out', '--report', 'data.json').status).toBe(1);
  expect(space.read('data.json')).toBe('1');
});

test('the page leads from the treemap to a chain, and keeps text as text', async () => {
  const space = createWorkspace(PROGRAM);
  space.roll('main.js', '-d', 'out', '--report', 'report.html');
  const { page, errors, requests } = await openPage(space.root, 'report.html');

  await page.locator('.leaf', { hasText: 'shapes.js' }).click();
  await page.locator('.kept', { hasText: 'x * x' }).click();
  expect((await page.locator('.removed').allTextContents()).join('')).toContain(`volume = () => 'é'`);
  const places = await page.locator('#chain .path strong').allTextContents();
  expect([places[0], places.at(-1)]).toEqual(['main.js:3', 'shapes.js:1']);
  await page.locator('.step').first().click();
  expect(await page.locator('.marked').textContent()).toBe('export const room = area(2);');

  await page.fill('#search', 'INJECTED(2)');
  expect(await page.locator('.row .path strong').allTextContents()).toEqual([`${MARKUP}.js`]);
  await page.click('.row');
  expect(`${await page.locator('.marked').textContent()}\n`).toBe(PROGRAM[`${MARKUP}.js`]);

  await page.locator('.file', { hasText: 'out/main.js' }).click({ position: { x: 20, y: 8 } });
  expect(await page.locator('.crumb').allTextContents()).toEqual(['All files', 'out/main.js']);
  expect([await page.locator('img').count(), errors, requests]).toEqual([0, [], ['/report.html']]);
});
