import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { createWorkspace } from '../support/command.js';

const installed = (name: string) => realpathSync(join(import.meta.dirname, 'node_modules', name));

/** Vite is copied, since through a link it would find the `rollup` beside its real folder. */
function buildApp(output: string) {
  const app = createWorkspace({
    'package.json': '{ "type": "module" }',
    'vite.config.js': `export default {
      esbuild: { jsx: 'automatic' },
      build: { assetsInlineLimit: 0, sourcemap: true, manifest: true, rollupOptions: { output: ${output} } },
    };`,
  });
  const vite = installed('vite');
  cpSync(join(import.meta.dirname, 'fixtures/app'), app.root, { recursive: true });
  cpSync(vite, app.path('node_modules/vite'), { recursive: true });
  const { dependencies } = JSON.parse(readFileSync(join(vite, 'package.json'), 'utf8'));
  const links = {
    ...Object.fromEntries(Object.keys(dependencies).map((name) => [name, realpathSync(join(vite, '..', name))])),
    react: installed('react'),
    'react-dom': installed('react-dom'),
    rollup: installed('@roll/rollup'),
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, app.path(`node_modules/${name}`), 'junction');

  const { status, stderr } = app.run(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    env: { NODE_ENV: 'production' },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return app;
}

test.each([
  ['default chunks', '{}'],
  ['a vendor chunk', "{ manualChunks: (id) => (id.includes('node_modules') ? 'vendor' : null) }"],
])('Vite builds a React app with lazy routes, shared CSS and an image, in %s', async (_, output) => {
  const app = buildApp(output);
  const { page, errors, requests } = await openPage(app.path('dist'));
  const style = (selector: string, property: string) =>
    page.locator(selector).evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

  expect(await page.textContent('p')).toBe('Pick a route');
  expect(await style('main', 'margin-left')).toBe('7px');
  expect(requests.join()).not.toMatch(/Gallery|Counter|Card/);

  await page.click('#gallery');
  expect(await page.textContent('h1')).toBe('Gallery, dark');
  expect(await style('.card', 'color')).toBe('rgb(1, 2, 3)');
  expect(await style('img', 'border-top-width')).toBe('3px');
  expect(
    await page.locator('img').evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)),
  ).toBe(24);

  await page.click('#counter');
  await page.click('#add');
  expect(await page.textContent('#add')).toBe('1');
  expect(await style('#add', 'font-size')).toBe('31px');
  expect(errors).toEqual([]);

  const sheets = readdirSync(app.path('dist/assets')).filter((name) => name.endsWith('.css'));
  expect(sheets.filter((name) => app.read(`dist/assets/${name}`).includes('.framed'))).toHaveLength(1);
});
