// Builds with another tree-shaking stage. It shakes as usual, and then refuses a bundle that keeps any code of a
// `*.dev.js` file, saying what keeps it. A plugin could not tell: it sees what is imported, not why it stays.
import { roll } from '@roll/core';
import { explain, treeshake } from '@roll/treeshake';

function treeshakeWithoutDevCode(graph, options) {
  const liveness = treeshake(graph, options);
  const leaks = graph.modules.filter(({ id, index }) => id.endsWith('.dev.js') && liveness.modules[index].isIncluded);
  const problems = leaks.map(({ id }) => {
    const [{ steps }] = explain(graph, liveness, { module: id });
    const chain = steps.map(({ code }) => `\n  ${code}`).join('');
    return { severity: 'error', code: 'DEV_CODE_KEPT', message: `Development code is kept by:${chain}`, module: id };
  });
  return { ...liveness, problems: [...liveness.problems, ...problems] };
}

try {
  const build = await roll({ input: process.argv[2], stages: { treeshake: treeshakeWithoutDevCode } });
  const { output } = await build.generate({ format: 'es' });
  console.log(output[0].code);
} catch (error) {
  console.error(`${error.code}: ${error.message}`);
  process.exitCode = 1;
}
