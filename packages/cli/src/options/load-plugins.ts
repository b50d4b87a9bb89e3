import type { Plugin } from '@roll/core';
import { parse } from 'node:path';
import { isRecord, splitPair } from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import { importFromProject } from './import-from-project.js';

/** Each description is an object literal, `NAME`, `NAME={options}` or `NAME,NAME`. A name may be a path. */
export async function loadPlugins(descriptions: readonly string[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const description of descriptions.flatMap((text) => (/[={]/.test(text) ? text : text.split(',')))) {
    plugins.push((description.startsWith('{') ? evaluate(description) : await createPlugin(description)) as Plugin);
  }
  return plugins;
}

async function createPlugin(description: string): Promise<unknown> {
  const [name, argument] = splitPair(description, '=');
  const isPath = /^(?:\.|\/|[a-z]:[/\\])/i.test(name);
  const isShort = !isPath && !/^(?:@|rollup-plugin-)/.test(name);
  const candidates = isShort ? [`@rollup/plugin-${name}`, `rollup-plugin-${name}`, name] : [name];
  if (!isPath) candidates.push(`./${name}`);
  for (const candidate of candidates) {
    const exported = await importFromProject(candidate);
    if (exported === null) continue;
    const plugin = pickExport(exported, name);
    if (typeof plugin === 'function') return plugin(argument === undefined ? undefined : evaluate(argument));
    if (plugin) return plugin;
    const message = `The plugin "${name}" has neither a default export nor one named "${exportName(name)}".`;
    throw commandError('INVALID_PLUGIN', message);
  }
  throw commandError('UNRESOLVED_PLUGIN', `Cannot find the plugin "${name}". Tried ${candidates.join(', ')}.`);
}

function pickExport(exported: Record<string, unknown>, name: string): unknown {
  const { default: main } = exported;
  if (!isRecord(main)) return main ?? exported[exportName(name)];
  // To `import`, all of a CommonJS module's exports are its default one.
  return main.default ?? main[exportName(name)] ?? ('name' in main ? main : undefined);
}

/** `@rollup/plugin-node-resolve` exports `nodeResolve`. */
function exportName(name: string): string {
  const stem = parse(name.replace('@rollup/plugin-', '')).name.replace(/^rollup-plugin-(?=.)/, '');
  return stem.replace(/-(.?)/g, (_, letter: string) => letter.toUpperCase());
}

/** The text is the user's own code, typed on the command line. */
function evaluate(expression: string): unknown {
  try {
    return new Function(`return (${expression}\n);`)();
  } catch (error) {
    throw commandError('INVALID_PLUGIN', `Cannot evaluate ${expression}: ${(error as Error).message}.`);
  }
}
