import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeBlocks, ROOT, run, scratchFolder, writeFiles } from './commands.ts';

const [manifest, turboConfig] = codeBlocks(readFileSync(join(ROOT, 'docs/turborepo.md'), 'utf8'), 'json');
const scratch = scratchFolder();

async function checkOut(path: string) {
  const folder = writeFiles(join(scratch, path), {
    '.gitignore': 'node_modules\ndist\n.turbo\n',
    'package.json': { name: 'shop', packageManager: 'npm@10.0.0', workspaces: ['apps/*', 'packages/*'] },
    'tsconfig.json': {},
    'turbo.json': turboConfig,
    'apps/web/package.json': manifest,
    'apps/web/src/main.ts': "import { title } from 'ui';\nconsole.log(title as string);\n",
    'packages/ui/package.json': { name: 'ui', version: '1.0.0', type: 'module', exports: './index.ts' },
    'packages/ui/index.ts': "export const title = 'Shop';\n",
  });
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'npm', 'install', '--offline', '--no-audit');
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(ROOT, 'packages/cli/bin/roll.js'), join(folder, 'node_modules/.bin/roll'));
  return folder;
}

const build = (folder: string, ...flags: string[]) =>
  run(folder, join(ROOT, 'node_modules/.bin/turbo'), 'run', 'build', '--cache-dir', join(scratch, 'cache'), ...flags);
const outputOf = (folder: string) =>
  ['main.js', 'main.js.map'].map((name) => readFileSync(join(folder, 'apps/web/dist', name), 'utf8'));

test('the recipe shares a build between checkouts, and rebuilds after an edit', async () => {
  const [first, second] = [await checkOut('one'), await checkOut('some/other place')];
  expect(await build(first)).toContain('cache miss');
  expect(await build(second)).toContain('cache hit');
  expect(outputOf(second)).toEqual(outputOf(first));

  await build(second, '--force');
  expect(outputOf(second)).toEqual(outputOf(first));

  writeFiles(second, { 'packages/ui/index.ts': "export const title = 'Store';\n" });
  expect(await build(second)).toContain('cache miss');
  expect(await run(second, process.execPath, 'apps/web/dist/main.js')).toBe('Store\n');
});
