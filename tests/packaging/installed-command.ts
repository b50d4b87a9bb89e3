import { join } from 'node:path';
import { expect } from 'vitest';
import { run, writeFiles } from './commands.ts';

/** Installs with npm into a new project, whose build needs every library that the command loads lazily. */
export async function expectInstalledCommandToWork(folder: string, specifiers: string[]): Promise<void> {
  writeFiles(folder, {
    'package.json': { name: 'project', private: true, type: 'module' },
    'src/main.ts': `import { double } from './double.cjs';
      import { base } from './settings.json';
      enum Step { Big = 2 }
      console.log(double(base) + Step.Big, (await import('./lazy')).word);`,
    'src/double.cjs': 'exports.double = (n) => n * 2;',
    'src/settings.json': { base: 20 },
    'src/lazy.ts': "export const word: string = 'lazy';",
    'roll.config.ts': "const input: string = 'src/main.ts'; export default { input, output: { dir: 'configured' } };",
  });
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specifiers);

  const roll = join(folder, 'node_modules/.bin/roll');
  await run(folder, roll, 'src/main.ts', '-d', 'dist', '--minify', '--sourcemap', '--report', 'report.html');
  expect(await run(folder, process.execPath, 'dist/main.js')).toBe('42 lazy\n');
  await run(folder, roll, '-c');
  expect(await run(folder, process.execPath, 'configured/main.js')).toBe('42 lazy\n');
}
