import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { fail } from '../logs/errors.js';
import { locate } from '../logs/locate.js';
import { relativeId } from '../logs/paths.js';
import { andThen } from '../maybe-promise.js';
import type { MaybePromise } from '../types/index.js';
import type { FileAccess } from './file-access.js';

const MEGABYTE = 2 ** 20;
/** A module's syntax tree takes many times its size, and has to fit in Node's default heap. */
const MAX_MODULE_SIZE = 64 * MEGABYTE;

/** Drops a byte order mark. */
const decoder = new TextDecoder();

export interface FileText {
  readonly code: string;
  /** The file is not UTF-8, so `code` has replacement characters in it. */
  readonly isGarbled: boolean;
}

export function readSource(access: FileAccess, id: string): MaybePromise<FileText> {
  const reading = access.read(id, (size) => checkSize(size, id));
  return andThen(reading, (content) =>
    typeof content === 'string'
      ? { code: content, isGarbled: false }
      : { code: decoder.decode(content), isGarbled: !isUtf8(content) },
  );
}

export function checkSize(size: number, id: string): void {
  if (size <= MAX_MODULE_SIZE) return;
  const message = `"${relativeId(id)}" has ${Math.ceil(size / MEGABYTE)} MB, and the limit for a module is ${MAX_MODULE_SIZE / MEGABYTE} MB.`;
  fail({ code: 'MODULE_TOO_LARGE', id, message });
}

/**
 * For a file that is not UTF-8. Plugins for binary files ignore the text that `transform` is given and read the
 * file again, so it is an error only if the garbled text is still there afterwards.
 */
export function rejectIfStillGarbled(original: string, transformed: string, id: string): void {
  if (!/\uFFFD|\\uFFFD/i.test(transformed)) return;
  const advice = adviceFor(id);
  const log = {
    code: 'INVALID_ENCODING',
    id,
    message: `"${relativeId(id)}" is not UTF-8 text.${advice || ' Save it as UTF-8.'}`,
  };
  fail(advice || original.includes('\0') ? log : locate(log, original.indexOf('\uFFFD'), original, id));
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^\.(?:css|s[ac]ss|less|styl)$/, 'To import a style sheet, add a plugin such as rollup-plugin-postcss.'],
  [
    /^\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp)$/,
    'To import an image, add a plugin such as @rollup/plugin-url or @rollup/plugin-image.',
  ],
  [
    /^\.(?:woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|pdf)$/,
    'To import a font or a media file, add a plugin such as @rollup/plugin-url.',
  ],
  [/^\.wasm$/, 'To import WebAssembly, add a plugin such as @rollup/plugin-wasm.'],
];

/** Files of these kinds are text in any case, so this advice is only for one that does not parse. */
const SYNTAX_ADVICE: typeof ADVICE = [
  [/^\.json$/, 'To import JSON, turn on the "builtins" option or add @rollup/plugin-json.'],
  [/^\.(?:[cm]?ts|tsx)$/, 'To import TypeScript, turn on the "builtins" option or add @rollup/plugin-typescript.'],
  [/^\.jsx$/, 'JSX needs the "builtins" option, the "jsx" option or a plugin.'],
  [/^\.(?![cm]?js$)/, 'A file that is not JavaScript needs a plugin.'],
];

/** What to add to import a file of this kind, with a space before it, or nothing. */
export function adviceFor(id: string, { didNotParse = false } = {}): string {
  const extension = extname(id.replace(/\?[^/\\]*$/, '')).toLowerCase();
  const advice = (didNotParse ? [...ADVICE, ...SYNTAX_ADVICE] : ADVICE).find(([pattern]) => pattern.test(extension));
  return advice ? ` ${advice[1]}` : '';
}
