import { analyse } from '@roll/analyse';
import { planChunks } from '@roll/chunk';
import { createLoader } from '@roll/graph';
import { assemble, joinCode, render } from '@roll/render';
import { treeshake } from '@roll/treeshake';

/** Bundles `files`, which maps names such as `./main.js` to texts, into one ES module. */
export async function bundle(files, entry) {
  const loader = createLoader({
    resolve: ({ specifier }) => ({ id: specifier, external: !files.has(specifier) }),
    load: ({ id }) => ({ code: files.get(id), summary: accept(analyse(files.get(id))) }),
  });
  loader.addEntry({ target: { id: entry } });
  const graph = accept(await loader.finish());
  const liveness = accept(treeshake(graph, {}));
  const plan = accept(planChunks(graph, liveness, { inlineDynamicImports: true }));
  // With a single chunk, the only imports left are those of external modules, whose references are negative.
  const host = { fileName: () => 'bundle.js', importPath: (_, target) => graph.externals[~target].id };
  const { drafts } = accept(render({ graph, liveness, plan }, host));
  return joinCode(assemble(drafts[0]));
}

function accept(result) {
  const error = result.problems.find(({ severity }) => severity === 'error');
  if (error) throw new Error(error.message);
  return result;
}
