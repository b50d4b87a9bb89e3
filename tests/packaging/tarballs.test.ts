import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { codeBlocks, ROOT, run, scratchFolder, writeFiles } from './commands.ts';
import { expectInstalledCommandToWork } from './installed-command.ts';

const scratch = scratchFolder();
const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
const { packageManager } = JSON.parse(read('package.json'));
const pnpm = (cwd: string, ...args: string[]) => run(cwd, 'npx', '--yes', '--prefer-offline', packageManager, ...args);

const packages = readdirSync(join(ROOT, 'packages')).map((folder) => {
  const { name, version, exports } = JSON.parse(read('packages', folder, 'package.json'));
  const paths = Object.keys(exports).filter((path) => !/\*|\.json$/.test(path));
  return {
    folder,
    name,
    entryPoints: paths.map((path) => name + path.slice(1)),
    tarball: join(scratch, `roll-${folder}-${version}.tgz`),
  };
});
const tarballOf = Object.fromEntries(packages.map(({ name, tarball }) => [name, `file:${tarball}`]));

/** Nothing is hoisted, so a package that imports what it does not declare fails. */
async function install(project: string, dependencies: Record<string, string>) {
  const folder = writeFiles(join(scratch, project), {
    'package.json': { type: 'module', dependencies, pnpm: { overrides: tarballOf } },
  });
  await pnpm(folder, 'install', '--prefer-offline', '--no-frozen-lockfile', '--config.hoist=false');
  return folder;
}

beforeAll(() => pnpm(ROOT, '-r', 'pack', '--pack-destination', scratch));

test('only the published packages are packed', () => {
  const packed = readdirSync(scratch).filter((name) => name.endsWith('.tgz'));
  expect(packed.map((name) => join(scratch, name))).toEqual(packages.map(({ tarball }) => tarball));
});

describe.each(packages)('$name', ({ folder, name, entryPoints, tarball }) => {
  test('passes publint', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      level: 'warning',
    });
    expect(messages).toEqual([]);
  });

  test('passes attw', async () => {
    const attw = join(import.meta.dirname, 'node_modules/.bin/attw');
    expect(await run(scratch, attw, tarball, '--profile', 'esm-only')).toContain('🟢');
  });

  test('has a changeset or a changelog', () => {
    const changesets = readdirSync(join(ROOT, '.changeset')).map((file) => read('.changeset', file));
    const isReleased = readdirSync(join(ROOT, 'packages', folder)).includes('CHANGELOG.md');
    expect(isReleased || changesets.some((text) => text.includes(`'${name}':`))).toBe(true);
  });

  test('loads alone, through import and require', async () => {
    const project = await install(folder, { [name]: tarballOf[name] });
    // Node gives a CommonJS entry point these two exports of its own.
    const isAdded = "['default', 'module.exports'].includes(key)";
    const script = `for (const name of ${JSON.stringify(entryPoints)})
      import(name).then((namespace) => console.log(Object.keys(namespace).every((key) => key in require(name) || ${isAdded})));`;
    expect(await run(project, process.execPath, '-e', script)).toBe('true\n'.repeat(entryPoints.length));
  });

  test("runs its README's example", async () => {
    const [example] = codeBlocks(read('packages', folder, 'README.md'), 'js');
    const dependencies = { [name]: tarballOf[name] };
    for (const [, used] of example.matchAll(/^import .* from '((?:@[\w-]+\/)?[\w-]+)[/']/gm)) {
      dependencies[used] = used === 'rollup' ? tarballOf['@roll/rollup'] : (tarballOf[used] ?? 'latest');
    }
    const project = writeFiles(await install(folder, dependencies), {
      'example.js': example,
      'src/main.js': 'console.log(1);\n',
    });
    const printed = await run(project, process.execPath, 'example.js');
    // A comment after a `console.log` says what it prints.
    for (const [, promised] of example.matchAll(/^\s*console\.log\(.*\); \/\/ (.*)$/gm))
      expect(printed).toContain(promised);
  });
});

test('a project with isolatedModules can use all types and enums', async () => {
  const imports = packages
    .flatMap(({ entryPoints }) => entryPoints)
    .map((name, index) => `export * as n${index} from '${name}';`);
  const { devDependencies } = JSON.parse(read('package.json'));
  const project = writeFiles(await install('types', { ...tarballOf, '@types/node': devDependencies['@types/node'] }), {
    'tsconfig.json': {
      compilerOptions: { module: 'nodenext', strict: true, isolatedModules: true, types: ['node'], outDir: 'out' },
    },
    'all.ts': imports.join('\n'),
    'enums.ts': `import { BindingKind } from '@roll/analyse/model';
      import { PartState } from '@roll/treeshake/model';
      console.log(BindingKind[BindingKind.Import], PartState[PartState.Kept]);`,
  });
  await run(project, join(ROOT, 'node_modules/.bin/tsc'), '-p', '.');
  expect(await run(project, process.execPath, 'out/enums.js')).toBe('Import Kept\n');
});

test('npm installs a working command from the tarballs', { timeout: 600_000 }, async () => {
  await expectInstalledCommandToWork(
    join(scratch, 'npm'),
    packages.map(({ tarball }) => tarball),
  );
});
