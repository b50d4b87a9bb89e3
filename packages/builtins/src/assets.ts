import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Plugin, PluginContext } from './plugin.js';
import { displayPath } from './project/paths.js';

const ADVICE: readonly (readonly [extensions: string, advice: string])[] = [
  ['css|scss|sass|less|styl', 'a style sheet. Add a plugin such as rollup-plugin-postcss'],
  ['png|jpe?g|gif|svg|webp|avif|ico|bmp', 'an image. Add a plugin such as @rollup/plugin-image or @rollup/plugin-url'],
  ['woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav|pdf', 'an asset. Add a plugin such as @rollup/plugin-url'],
  ['wasm', 'WebAssembly. Add a plugin such as @rollup/plugin-wasm'],
  ['ya?ml', 'YAML. Add a plugin such as @rollup/plugin-yaml'],
  ['vue', 'a Vue component. Add a plugin such as @vitejs/plugin-vue'],
  ['svelte', 'a Svelte component. Add a plugin such as rollup-plugin-svelte'],
  ['html|txt|md', 'text. Add a plugin such as rollup-plugin-string'],
  ['node', 'a native addon, which cannot be bundled. Add a plugin that copies it'],
];

/** Says what to add when a file that is not JavaScript is imported and no plugin has handled it. */
export function assets(): Plugin {
  const filter = { id: new RegExp(`^[^\0].*\\.(?:${ADVICE.map(([extensions]) => extensions).join('|')})$`, 'is') };
  let mayBeTransformed = false;
  return {
    name: 'roll:assets',
    buildStart({ plugins }) {
      mayBeTransformed = plugins.some((plugin) => !plugin.name.startsWith('roll:') && 'transform' in plugin);
    },
    load: {
      order: 'post',
      filter,
      handler(id) {
        return mayBeTransformed ? null : refuse(this, id);
      },
    },
    transform: {
      order: 'post',
      filter,
      handler(code, id) {
        const isUntouched = code !== '' && existsSync(id) && new TextDecoder().decode(readFileSync(id)) === code;
        return isUntouched ? refuse(this, id) : null;
      },
    },
  };
}

function refuse(context: PluginContext, id: string): never {
  const [, advice] = ADVICE.find(([extensions]) => new RegExp(`^\\.(?:${extensions})$`, 'i').test(extname(id)))!;
  const message = `${displayPath(id)} is ${advice}, or leave it out of the bundle with --external.`;
  return context.error({ code: 'MISSING_PLUGIN', message, id });
}
