// From graph to render, a stage may import only the `/model` entry point of an earlier stage.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const STAGES = ['scope', 'analyse', 'graph', 'treeshake', 'chunk', 'render'];
const IMPORT = /^(?:import|export)\b[^;'"]*['"]((?:@roll\/|node:)[^'"]+)['"];$/gm;

function allowedImports(stage) {
  if (stage === 'analyse') return ['@roll/scope'];
  return STAGES.slice(1, STAGES.indexOf(stage)).map((earlier) => `@roll/${earlier}/model`);
}

for (const stage of STAGES) {
  const folder = join('packages', stage, 'src');
  const allowed = allowedImports(stage);
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    for (const [, specifier] of readFileSync(join(folder, file), 'utf8').matchAll(IMPORT)) {
      if (allowed.includes(specifier)) continue;
      console.error(`${join(folder, file)} must not import ${specifier}`);
      process.exitCode = 1;
    }
  }
}
