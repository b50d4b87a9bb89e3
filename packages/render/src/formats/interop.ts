import type { ChunkScope } from '../chunk-scope.js';

/** Declares the namespaces and default exports that are worked out from the values of external modules. */
export function renderInterop({ links, helpers, syntax }: ChunkScope): string {
  const statements: string[] = [];
  for (const { value, namespace, defaultHolder, interop } of links) {
    const declare = (name: string, helper: string): number =>
      statements.push(syntax.variable(name, `${syntax.pure}${helper}(${value!.name})`));
    if (namespace !== null) declare(namespace.name, helpers.namespaceInterop(interop)!);
    if (defaultHolder !== null) {
      declare(defaultHolder.name, helpers.use(interop === 'auto' ? 'interopDefault' : 'interopDefaultCompat'));
    }
  }
  return statements.join(syntax.n);
}
