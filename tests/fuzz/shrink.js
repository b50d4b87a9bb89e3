import { parse } from 'acorn';
import { walk } from 'estree-walker';
import { compare } from './compare.js';

const LISTS = new Set(['elements', 'arguments', 'properties', 'params', 'specifiers', 'declarations', 'expressions']);

/** Makes a failing program smaller for as long as it fails in the same way. */
export async function shrink(start, seed, kind) {
  let program = start;
  const accept = async (change) => {
    const candidate = { ...program, ...change };
    const stillFails = (await compare(candidate, seed)).kind === kind;
    if (stillFails) program = candidate;
    return stillFails;
  };

  for (let previous; previous !== program;) {
    previous = program;
    for (const entry of program.entries.slice(1))
      await accept({ entries: program.entries.filter((other) => other !== entry) });
    for (const key of Object.keys(program.output))
      if (key !== 'format') await accept({ output: without(program.output, key) });
    if (program.withoutEffects?.length > 0) await accept({ withoutEffects: [] });
    if (program.output.format !== 'es') await accept({ output: { ...program.output, format: 'es' } });
    for (const name of Object.keys(program.files).reverse()) {
      if (!program.entries.includes(name) && (await accept({ files: without(program.files, name) }))) continue;
      let edits = smallerVersions(program.files[name]);
      for (let index = 0; index < edits.length; index++) {
        if (!(await accept({ files: { ...program.files, [name]: edits[index]() } }))) continue;
        edits = smallerVersions(program.files[name]);
        index--;
      }
    }
  }
  return program;
}

function without(record, key) {
  const { [key]: _, ...rest } = record;
  return rest;
}

/** The failure may be that the parser refuses valid code. */
function parseIfPossible(code) {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  } catch {
    return { type: 'Program', body: [] };
  }
}

/** Outer nodes come first, since they take the most with them. */
function smallerVersions(code) {
  const edits = [];
  const replace = (start, end, text) => {
    if (text.length < end - start)
      edits.push({ saved: end - start - text.length, apply: () => code.slice(0, start) + text + code.slice(end) });
  };
  walk(parseIfPossible(code), {
    enter(node, parent, key, index) {
      if (!parent) return;
      if (LISTS.has(key)) replace(node.start, parent[key][index + 1]?.start ?? node.end, '');
      else if (typeof index === 'number') replace(node.start, node.end + Number(code[node.end] === '\n'), '');
      if (node.type.endsWith('Expression')) replace(node.start, node.end, '0');
      if (node.type === 'BlockStatement') replace(node.start, node.end, '{}');
      const isAlike = (a, b) => /Statement|Declaration/.test(a.type) === /Statement|Declaration/.test(b.type);
      if (parent.type !== 'Program' && isAlike(node, parent))
        replace(parent.start, parent.end, code.slice(node.start, node.end));
    },
  });
  return edits.sort((a, b) => b.saved - a.saved).map(({ apply }) => apply);
}
