import { BindingUse, type UseTest } from './binding-uses.js';
import { UNRESOLVED } from './declare-symbols.js';
import type { Linker } from './linker.js';
import { reportFailure } from './report-failure.js';
import { Failure } from './resolve-export.js';

/**
 * Resolves every import and re-export, used or not, as an engine does before it runs anything.
 * Modules come in execution order, so a chain's later links find the earlier ones done.
 */
export function bindImports(linker: Linker, entries: ReadonlySet<number>, useOf: UseTest): void {
  const { modules, declarations, resolver, table } = linker;
  for (let module = 0; module < modules.length; module++) {
    const { source, requests, settings } = modules[module];
    const { summary } = source;
    const { symbols } = declarations[module];

    for (const { binding, request, name, start } of summary.imports) {
      if (symbols[binding] !== UNRESOLVED) continue;
      const symbol = resolver.resolve(requests[request], name!);
      symbols[binding] = symbol >= 0 ? symbol : table.missing(requests[request]);
      if (symbol >= 0) continue;
      const use = useOf(module, binding);
      if (settings.mayNameTypes && symbol === Failure.Missing && use !== BindingUse.InCode) continue;
      const severity = settings.toleratesUnusedMissing && use === BindingUse.None ? 'warning' : 'error';
      reportFailure(linker, symbol, severity, { module, offset: start }, requests[request], name!);
    }
    for (const { name } of summary.localExports) resolver.resolve(module, name);
    for (const { name, request, imported, start } of summary.reExports) {
      const symbol = resolver.resolve(module, name);
      if (symbol >= 0 || (settings.mayNameTypes && symbol === Failure.Missing)) continue;
      // Whoever imports the name gets an error of its own.
      const severity = settings.toleratesUnusedMissing && !entries.has(module) ? 'warning' : 'error';
      reportFailure(
        linker,
        symbol,
        severity,
        { module, offset: start, isReExport: true },
        requests[request],
        imported!,
      );
    }
    resolver.fallbackOf(module);
  }
}
