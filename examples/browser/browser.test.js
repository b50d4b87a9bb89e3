import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { openPage } from '../../tests/support/browser.ts';
import manifest from './package.json' with { type: 'json' };

test('the stages bundle in-memory files in Chromium', async () => {
  execSync(manifest.scripts.bundle, { cwd: import.meta.dirname, stdio: 'pipe' });
  const { page, errors } = await openPage(import.meta.dirname);
  const bundle = () => page.locator('output').textContent();
  const answer = async () => (await import(`data:text/javascript,${encodeURIComponent(await bundle())}`)).answer;

  await expect.poll(bundle, { timeout: 30_000 }).toContain('square');
  expect(await bundle()).not.toContain('cube');
  expect(await answer()).toBe(49);

  await page.getByLabel('./main.js').fill("import { cube } from './maths.js'; export const answer = cube(2);");
  await expect.poll(bundle).toContain('cube');
  expect(await answer()).toBe(8);

  await page.getByLabel('./main.js').fill("export { cub } from './maths.js';");
  await expect.poll(bundle).toMatch(/^Error: .*cub/);
  expect(errors).toEqual([]);
});
