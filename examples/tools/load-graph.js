import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { analyse } from '@roll/analyse';
import { createLoader } from '@roll/graph';

/** Loads and links the files that the entries reach. Ids are paths from the current folder. */
export async function loadGraph(entries, virtualFiles = {}) {
  const loader = createLoader({
    resolve: ({ specifier }, importer) =>
      specifier.startsWith('.')
        ? { id: relative('.', resolve(dirname(importer), specifier)) }
        : { id: specifier, external: true },
    load({ id }) {
      const code = virtualFiles[id] ?? readFileSync(id, 'utf8');
      const summary = analyse(code);
      refuseErrors(summary.problems, id);
      return { code, summary };
    },
  });
  for (const entry of entries) loader.addEntry({ target: { id: relative('.', entry) } });
  const graph = await loader.finish();
  refuseErrors(graph.problems);
  return graph;
}

/** Stages report problems as data, and leave it to their caller to stop. */
function refuseErrors(problems, id) {
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new Error(`${error.module ?? id}: ${error.message}`);
}

export function placeOf({ id, code }, offset) {
  return `${id}:${code.slice(0, offset).split('\n').length}`;
}
