import { analyse } from '@roll/analyse';
import { bindingName } from '@roll/analyse/model';
import { createLoader, type Host, type LinkOptions, type ModuleGraph, type ModuleSettings } from '@roll/graph';

interface Options extends LinkOptions {
  entries?: string[];
  settings?: Record<string, ModuleSettings>;
  delay?: () => Promise<unknown>;
}

/** A specifier is an id. One that is not among the files is external. */
export function hostOf(files: Record<string, string>, { settings = {}, delay }: Options = {}): Host {
  const answer = <Value>(value: Value) => (delay ? delay().then(() => value) : value);
  return {
    load: ({ id }) => answer({ code: files[id], summary: analyse(files[id]) }),
    resolve: ({ specifier }) => answer({ id: specifier, external: !(specifier in files) }),
    settingsOf: (id) => settings[id] ?? {},
  };
}

export function load(files: Record<string, string>, options: Options = {}) {
  const loader = createLoader(hostOf(files, options));
  for (const id of options.entries ?? ['main']) loader.addEntry({ target: { id } });
  return loader.finish(options);
}

/** A symbol as `module.binding`, `module.*`, `external:name`, `object[name]` or `missing`. */
export function show(graph: ModuleGraph, id: number): string {
  const symbol = graph.symbols[id];
  if (symbol.kind === 'missing') return 'missing';
  if (symbol.kind === 'property') return `${show(graph, symbol.object)}[${symbol.name}]`;
  if (symbol.kind === 'external') return `${graph.externals[symbol.external].id}:${symbol.name ?? '*'}`;
  const module = graph.modules[symbol.module];
  return `${module.id}.${symbol.kind === 'local' ? bindingName(module.summary, symbol.binding) : '*'}`;
}

export function exportsOf(graph: ModuleGraph, id = 'main') {
  const { names } = graph.exportsOf(graph.modules.findIndex((module) => module.id === id));
  return Object.fromEntries([...names].map(([name, symbol]) => [name, show(graph, symbol)]));
}

export const codesOf = (graph: ModuleGraph) => graph.problems.map(({ severity, code }) => `${severity} ${code}`);
