// `node scope-passes.js ANALYSER PASSES fresh|kept SOURCE_TYPE FOLDER…` prints the seconds of each pass over the files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, VisitorKeys } from 'espree';

const WARM_UP_PASSES = 2;
const [specifier, passes, trees, sourceType, ...folders] = process.argv.slice(2);

const texts = folders.flatMap((folder) => {
  const root = join(import.meta.dirname, '../node_modules', folder);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.js'));
  return names.map((name) => readFileSync(join(root, name), 'utf8'));
});
const parseText = (text) => parse(text, { ecmaVersion: 'latest', sourceType, range: true });
const kept = trees === 'kept' ? texts.map(parseText) : [];

const { analyze, analyseScopes = analyze } = await import(specifier);
// As ESLint calls eslint-scope.
const options = { sourceType, ecmaVersion: 2026, ignoreEval: true, childVisitorKeys: VisitorKeys };

function timePass() {
  let milliseconds = 0;
  for (const [index, text] of texts.entries()) {
    const tree = kept[index] ?? parseText(text);
    const start = performance.now();
    analyseScopes(tree, options);
    milliseconds += performance.now() - start;
  }
  return milliseconds / 1000;
}

console.log(JSON.stringify(Array.from({ length: WARM_UP_PASSES + Number(passes) }, timePass).slice(WARM_UP_PASSES)));
