// `node scope-passes.js ANALYSER PASSES SOURCE_TYPE FOLDER…` prints the seconds of each pass over the folders' trees.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, VisitorKeys } from 'espree';

const WARM_UP_PASSES = 3;
const [specifier, passes, sourceType, ...folders] = process.argv.slice(2);

const trees = folders.flatMap((folder) => {
  const root = join(import.meta.dirname, '../node_modules', folder);
  return readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => parse(readFileSync(join(root, name), 'utf8'), { ecmaVersion: 'latest', sourceType, range: true }));
});

const { analyze, analyseScopes = analyze } = await import(specifier);
// As ESLint calls eslint-scope.
const options = { sourceType, ecmaVersion: 2026, ignoreEval: true, childVisitorKeys: VisitorKeys };
const seconds = Array.from({ length: WARM_UP_PASSES + Number(passes) }, () => {
  const start = performance.now();
  for (const tree of trees) analyseScopes(tree, options);
  return (performance.now() - start) / 1000;
});
console.log(JSON.stringify(seconds.slice(WARM_UP_PASSES)));
