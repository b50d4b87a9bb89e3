import { ParseError } from '@roll/analyse';
import type { Parser } from '@roll/core';
import { commandError } from '../command-error.js';
import { importFromProject } from './import-from-project.js';

interface OxcParser {
  rawTransferSupported?: () => boolean;
  parseSync(
    fileName: string,
    code: string,
    options: object,
  ): ReturnType<Parser> & { errors: { message: string; labels: { start: number }[] }[] };
}

/** `name` is `acorn`, `oxc-parser`, or a module whose default export is a `Parser`. */
export async function loadParser(name: string): Promise<Parser | undefined> {
  if (name === 'acorn') return undefined;
  const specifier = name === 'oxc' ? 'oxc-parser' : name;
  const exported = await importFromProject(specifier);
  if (exported === null)
    throw commandError('INVALID_OPTION', `Cannot find the parser "${specifier}". Is it installed?`);
  if (specifier === 'oxc-parser') return adaptOxc(exported as unknown as OxcParser);
  if (typeof exported.default === 'function') return exported.default as Parser;
  const expected = 'a function (code, { jsx }) => ({ program, comments })';
  throw commandError('INVALID_OPTION', `The default export of the parser "${name}" must be ${expected}.`);
}

function adaptOxc(oxc: OxcParser): Parser {
  const rawTransfer = oxc.rawTransferSupported?.() ?? false;
  return (code, { jsx }) => {
    const result = oxc.parseSync(jsx ? 'module.jsx' : 'module.js', code, {
      sourceType: 'module',
      preserveParens: false,
      showSemanticErrors: true,
      rawTransfer,
    });
    const [error] = result.errors;
    if (error) throw new ParseError('PARSE_ERROR', error.message, error.labels.at(-1)?.start ?? 0);
    return result;
  };
}
