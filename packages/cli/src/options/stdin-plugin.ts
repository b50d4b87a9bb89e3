import type { Plugin } from '@roll/core';

export const STDIN = '-';

/** Standard input can be read only once, however many builds want it. */
let text: Promise<string> | undefined;

/** Serves standard input as the module `-`, or `-.EXTENSION` so that plugins can tell its type. */
export function stdinPlugin(extension: string): Plugin {
  const id = extension ? `${STDIN}.${extension}` : STDIN;
  return {
    name: 'stdin',
    resolveId: { filter: { id: /^-$/ }, handler: () => id },
    load: { filter: { id: /^-(?:\.|$)/ }, handler: (loaded) => (loaded === id ? readStdin() : null) },
  };
}

export function readStdin(): Promise<string> {
  return (text ??= decodeStdin());
}

async function decodeStdin(): Promise<string> {
  const { buffer } = await import('node:stream/consumers');
  const bytes = await buffer(process.stdin);
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}
