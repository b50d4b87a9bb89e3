import { assets } from './assets.js';
import { commonjsPlugin } from './commonjs/index.js';
import { define } from './define/index.js';
import { json } from './json.js';
import { minify } from './minify.js';
import type { BuiltinOptions, ResolveOptions } from './options.js';
import type { Plugin } from './plugin.js';
import { Project } from './project/project.js';
import { resolvePlugin } from './resolve/index.js';
import { typescriptPlugin } from './typescript.js';
import { validate } from './validate.js';

export type * from './options.js';
export type { Plugin } from './plugin.js';
export { assets, define, json, minify };

const NODE_ENV = 'process.env.NODE_ENV';
const PACKAGE_SCRIPT = /^[^\0].*[\\/]node_modules[\\/].*\.[cm]?[jt]sx?$/s;

/** Every built-in plugin, in the order in which they have to run. */
export function builtins(options: BuiltinOptions = {}): Plugin[] {
  validate(options);
  const project = new Project(options);
  return [
    typescriptPlugin(project),
    resolvePlugin(project),
    json(),
    assets(),
    ...definePlugins(options),
    commonjsPlugin(project),
    ...(options.minify ? [minify(options.minify === true ? {} : options.minify)] : []),
  ];
}

export function resolve(options: ResolveOptions = {}): Plugin {
  return resolvePlugin(new Project(options));
}

export function typescript(options: Pick<ResolveOptions, 'tsconfig'> = {}): Plugin {
  return typescriptPlugin(new Project(options));
}

export function commonjs(options: Pick<ResolveOptions, 'platform'> = {}): Plugin {
  return commonjsPlugin(new Project(options));
}

/** Packages read `process.env.NODE_ENV` unguarded, and a browser has no `process`. */
function definePlugins({ platform, define: given = {} }: BuiltinOptions): Plugin[] {
  const isSettled = [NODE_ENV, 'process.env', 'process'].some((key) => Object.hasOwn(given, key));
  const definitions = platform === 'browser' && !isSettled ? { ...given, [NODE_ENV]: '"production"' } : given;
  const plugins = Object.keys(definitions).length > 0 ? [define(definitions)] : [];
  if (platform !== undefined || isSettled) return plugins;
  const guarded = { [NODE_ENV]: `typeof process === "undefined" ? "production" : ${NODE_ENV}` };
  return [...plugins, { ...define(guarded, PACKAGE_SCRIPT), name: 'roll:node-env', buildStart: undefined }];
}
