import { effect, expression } from './expressions.js';
import { bodyOf, lambda } from './functions.js';
import { Scope } from './scope.js';
import {
  block,
  declaration,
  functionDeclaration,
  joinStatements,
  observation,
  statement,
  statements,
} from './statements.js';
import { createPool, functionType, PRIMITIVE, pooledType } from './types.js';

/** The grammar is recursive and its files are not, so the inner rules reach the outer ones through the scope. */
const grammar = { expression, effect, lambda, statements, block };

/** One entry and a few modules, most of whose code is unused or has no effect that can be seen. */
export function shakingProgram(random) {
  const pool = createPool(random);
  const modules = random.times(1, 5, (index) => ({ index, name: `m${index}.js`, exports: new Map(), owed: [] }));
  const main = modules.at(-1);
  main.name = 'main.js';
  const hasPureLibrary = modules.length > 1 && random.chance(0.2);
  const files = {};
  for (const module of modules) {
    const settings = {
      random,
      pool,
      grammar,
      rank: Infinity,
      horizon: module.index,
      self: null,
      returns: null,
      jumps: [],
    };
    const scope = new Scope(null, { ...settings, hasSemicolons: random.chance(0.7) });
    if (module.index === 0 && hasPureLibrary) {
      files[module.name] = joinStatements(scope, pureLibrary(scope, module));
      continue;
    }
    const list = [...importsOf(scope, module, modules), ...bodyOfModule(scope, module, module === main)];
    files[module.name] = shadowGlobals(random, joinStatements(scope, list));
  }
  const output = { format: random.chance(0.85) ? 'es' : 'cjs' };
  return { files, entries: ['main.js'], input: {}, output, withoutEffects: hasPureLibrary ? ['m0.js'] : [] };
}

/** Later modules are imported first, so that a cycle is entered at the member that is written to run last. */
function importsOf(scope, module, modules) {
  const { random } = scope;
  const isMain = module === modules.at(-1);
  const earlier = modules
    .slice(0, module.index)
    .filter((other) => isMain || other.debtor === module || random.chance(0.6));
  const list = earlier.toReversed().flatMap((source) => linksTo(scope, module, source));
  const debtor = modules[module.index + 1];
  if (!debtor || random.chance(0.7)) return list;

  module.debtor = debtor;
  for (const type of random.times(1, 2, () =>
    random.chance(0.4) ? functionType(scope.pool, Infinity) : pooledType(scope.pool),
  )) {
    const exported = `late${debtor.owed.length}`;
    debtor.owed.push({ exported, type });
    list.push(
      `import { ${exported} as ${scope.declare(type, { readyAt: debtor.index + 1 }).name} } from './${debtor.name}';`,
    );
  }
  return [...list, `export ${functionDeclaration(scope, 3, { readyAt: debtor.index + 1 })}`].map((code) =>
    noteExports(scope, module, code),
  );
}

function linksTo(scope, module, source) {
  const { random } = scope;
  const from = `from './${source.name}';`;
  const named = random.some(source.exports, 0.6).map(([exported, { type, readyAt }]) => {
    const { name } = scope.declare(type, { readyAt });
    return name === exported ? name : `${exported} as ${name}`;
  });
  const list = [named.length > 0 ? `import { ${named.join(', ')} } ${from}` : `import './${source.name}';`];
  const properties = [...source.exports].map(([key, facts]) => ({ ...facts, key, rank: -Infinity, isReadonly: true }));
  const namespace = { kind: 'object', isNamespace: true, properties };
  if (random.chance(0.3)) list.push(`import * as ${scope.declare(namespace).name} ${from}`);
  if (random.chance(0.1)) {
    module.exports.set(`ns${source.index}`, { type: namespace });
    list.push(`export * as ns${source.index} ${from}`);
  }
  for (const [exported, facts] of random.some(source.exports, 0.1)) {
    const name = `again${module.exports.size}`;
    module.exports.set(name, facts);
    list.push(`export { ${exported} as ${name} } ${from}`);
  }
  if (!module.star && random.chance(0.2)) {
    module.star = source;
    list.push(`export * ${from}`);
  }
  return list;
}

/** A module of which `sideEffects: false` is true: private state, and functions that use it. */
function pureLibrary(scope, module) {
  const state = scope.random.times(1, 3, () => {
    const type = pooledType(scope.pool);
    const value = expression(scope.child({ rank: -Infinity }), 0, type);
    return `let ${scope.declare(type, { isWritable: true }).name} = ${value};`;
  });
  return [
    ...state,
    ...scope.random.times(1, 4, () => noteExports(scope, module, `export ${functionDeclaration(scope, 3)}`)),
  ];
}

function bodyOfModule(scope, module, isMain) {
  const { random } = scope;
  const list = random.times(2, 8, () => {
    if (random.chance(isMain ? 0.6 : 0.3)) return statement(scope, random.int(1, 3));
    const count = scope.variables.length;
    const code = declaration(scope, random.int(1, 3));
    return random.chance(0.5) ? noteExports(scope, module, `export ${code}`, count) : code;
  });
  // Function declarations are hoisted, so they may stand anywhere.
  const hoisted = list.filter(
    (code) => /^function \S+\(/.test(code) && !code.includes('.prototype.') && code.endsWith('}') && random.chance(0.3),
  );
  const body = [
    ...list.filter((code) => !hoisted.includes(code)),
    ...owedExports(scope, module),
    ...exportLists(scope, module),
  ];
  for (const [name, facts] of module.star?.exports ?? [])
    if (name !== 'default' && !module.exports.has(name)) module.exports.set(name, facts);
  if (isMain) {
    const end = scope.child({ horizon: Infinity });
    body.push(...random.times(2, 6, () => observation(end, 2)));
    if (random.chance(0.2))
      body.push(`export function probe${bodyOf(end, 2, { parameters: [], returns: PRIMITIVE, rank: Infinity })}`);
  }
  return [...body, ...hoisted];
}

function noteExports(scope, module, code, count = scope.variables.length - 1) {
  if (!/^export (?!\*|\{)/.test(code)) return code;
  for (const { name, type, readyAt } of scope.variables.slice(count)) module.exports.set(name, { type, readyAt });
  return code;
}

function owedExports(scope, { owed }) {
  return owed.map(({ exported, type }) => {
    if (type.kind === 'function' && scope.random.chance(0.6))
      return `export function ${exported}${bodyOf(scope, 2, type)}`;
    return `export ${scope.random.pick(['const', 'let', 'var'])} ${exported} = ${expression(scope, 2, type)};`;
  });
}

function exportLists(scope, module) {
  const { random } = scope;
  const list = random.some(scope.variables, 0.4).map(({ name, type, readyAt }) => {
    const exported = module.exports.has(name) || random.chance(0.3) ? `e${module.exports.size}` : name;
    module.exports.set(exported, { type, readyAt });
    return `export { ${exported === name ? name : `${name} as ${exported}`} };`;
  });
  if (random.chance(0.7)) return list;
  const type = random.chance(0.4) ? functionType(scope.pool, Infinity) : pooledType(scope.pool);
  module.exports.set('default', { type });
  const isDeclared = type.kind === 'function' && random.chance(0.6);
  return [
    ...list,
    `export default ${isDeclared ? `function ${bodyOf(scope, 2, type)}` : `${expression(scope, 2, type)};`}`,
  ];
}

/** A module may take the name of a global that others, or generated code, rely on. */
function shadowGlobals(random, code) {
  const name = random.pick(['Object', 'Symbol', 'Math', 'Map', 'String', 'require']);
  return code.includes(name) || random.chance(0.8) ? code : `${code}\nlet ${name} = log('${name}'); log(${name}++);`;
}
