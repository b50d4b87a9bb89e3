import { parse, ParseError } from '@roll/analyse';
import { locate } from '../logs/locate.js';
import type { OutputChunk } from '../types/index.js';
import type { Output } from './output.js';

/** Only a warning, so that the code can still be looked at. */
export function checkSyntax({ code, fileName }: OutputChunk, { build, options }: Output): void {
  const sourceType = options.format === 'es' ? 'module' : 'script';
  try {
    parse(code, { jsx: build.options.jsx !== false, sourceType, allowReturnOutsideFunction: options.format === 'cjs' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const message = `The chunk "${fileName}" is not valid JavaScript: ${error.message}`;
    build.options.onLog('warn', locate({ code: 'CHUNK_INVALID', message }, error.offset, code, fileName));
  }
}
