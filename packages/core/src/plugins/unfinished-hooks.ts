import { toError } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import type { Handler } from './handlers.js';

export interface HookCall {
  readonly handler: Handler;
  readonly parameters: readonly unknown[];
}

const waiting = new Set<() => void>();

function rejectAll(): void {
  for (const reject of waiting) reject();
}

/**
 * Node exits in silence when nothing is left to do but a promise that never settles. This turns that into an error
 * that lists the open calls. All builds share one listener, since Node warns of a leak beyond ten.
 */
export async function rejectIfAbandoned<Result>(
  open: ReadonlySet<HookCall>,
  work: () => Promise<Result>,
): Promise<Result> {
  let onExit!: () => void;
  const abandoned = new Promise<never>((_, reject) => {
    // A later `beforeExit` listener may still start the work that settles the hook.
    onExit = () => void setImmediate(() => reject(toError({ code: 'UNFINISHED_HOOK', message: describe(open) })));
  });
  if (waiting.size === 0) process.on('beforeExit', rejectAll);
  waiting.add(onExit);
  try {
    return await Promise.race([work(), abandoned]);
  } finally {
    waiting.delete(onExit);
    if (waiting.size === 0) process.off('beforeExit', rejectAll);
  }
}

function describe(open: ReadonlySet<HookCall>): string {
  const lines = [...open].map(({ handler, parameters }) => {
    const id = moduleOfCall(handler, parameters);
    return `(${handler.plugin.name}) ${handler.hook}${id === undefined ? '' : ` ${JSON.stringify(relativeId(id))}`}`;
  });
  return ['Unexpected early exit: plugins returned promises that can never settle. Unfinished hooks:', ...lines].join(
    '\n',
  );
}

/** The module or specifier that a call of a hook is about. */
export function moduleOfCall({ hook }: Handler, parameters: readonly unknown[]): string | undefined {
  if (hook === 'resolveId' || hook === 'load') return parameters[0] as string;
  if (hook === 'transform' || hook === 'resolveDynamicImport') return parameters[1] as string;
  if (hook === 'moduleParsed' || hook === 'shouldTransformCachedModule') return (parameters[0] as { id: string }).id;
  return undefined;
}
