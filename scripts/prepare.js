// For `npm install git+…`: npm cannot install a pnpm workspace, so this builds the command and puts it in `dist/`,
// with everything that it needs.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';

// pnpm runs this script too, whenever someone installs the workspace to work on it.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The settings of the npm that called us, such as `--global`, are not meant for the commands below.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|force|location)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: 'true' };
  const pnpm = (command) => execSync(`npx --yes ${packageManager} ${command}`, { env, stdio: ['ignore', 2, 2] });

  pnpm('install --frozen-lockfile --ignore-scripts --filter . --filter @roll/cli...');
  pnpm('--filter @roll/cli... run build');
  rmSync('dist', { recursive: true, force: true });
  // npm leaves symbolic links out of a tarball and stalls on hard ones, so the dependencies are plain copies.
  const layout = '--config.node-linker=hoisted --config.package-import-method=copy';
  pnpm(`--filter @roll/cli deploy --prod --legacy --ignore-scripts ${layout} dist`);
}
