import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { ROOT, scratchFolder } from './commands.ts';
import { expectInstalledCommandToWork } from './installed-command.ts';

const folder = scratchFolder();

// npm clones the repository, so this tests the last commit and not the working tree.
test('npm installs a working command from git', { timeout: 900_000 }, async () => {
  await expectInstalledCommandToWork(folder, [`git+${pathToFileURL(ROOT)}`]);
});
