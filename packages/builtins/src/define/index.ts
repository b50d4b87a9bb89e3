import type { Definitions } from '../options.js';
import { lazy, andThen, type Plugin } from '../plugin.js';
import { invalidOption } from '../validate.js';

const loadReplacer = lazy(() => import('./replace.js'));
const loadEditor = lazy(() => import('../syntax/edits.js'));

const KEY = /^[\p{ID_Start}$_][\p{ID_Continue}$]*(?:\.[\p{ID_Continue}$]+)*$/u;
const ANY_SCRIPT = /^(?!\0roll:)(?!.*\.json$)/s;

/** Replaces globals and their members. `files` narrows the modules in which it does so. */
export function define(definitions: Definitions, files: RegExp = ANY_SCRIPT): Plugin {
  const values = new Map(Object.entries(definitions).map(([key, value]) => [key, String(value)]));
  const cacheKey = JSON.stringify([...values]);
  for (const key of values.keys()) {
    if (!KEY.test(key)) throw invalidOption('define', `The key "${key}" must be a name, or names joined by dots.`);
  }
  // Only a file that holds the last name of some key is worth parsing.
  const lastNames = [...values.keys()].map((key) => key.slice(key.lastIndexOf('.') + 1).replaceAll('$', '\\$'));
  return {
    name: 'roll:define',

    buildStart() {
      for (const [key, value] of values) {
        if (key.startsWith('process.env.') && /^(?!(?:true|false|null|undefined)$)[a-z]+$/.test(value)) {
          const message = `${key} is replaced by the variable ${value}. For a string, write --define '${key}="${value}"'.`;
          this.warn({ code: 'SUSPICIOUS_DEFINE', message });
        }
      }
      const unusual = [...values].filter(([, value]) => !isJson(value));
      if (unusual.length === 0) return undefined;
      return andThen(loadReplacer(), ({ isExpression }) => {
        for (const [key, value] of unusual) {
          if (!isExpression(value))
            throw invalidOption('define', `The value of "${key}" is not a JavaScript expression: ${value}`);
        }
      });
    },

    transform: {
      filter: { id: files, code: new RegExp(lastNames.join('|') || '(?!)') },
      handler(code) {
        const found = this.memoize([cacheKey, code], () =>
          andThen(loadReplacer(), ({ findReplacements }) => findReplacements(code, values)),
        );
        return andThen(found, (edits) =>
          edits.length === 0 ? null : andThen(loadEditor(), (it) => it.applyEdits(code, edits)),
        );
      },
    },
  };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
