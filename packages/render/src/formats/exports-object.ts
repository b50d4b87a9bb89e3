import { type ChunkScope, isSettled } from '../chunk-scope.js';
import type { Link } from '../links.js';
import { quote } from '../syntax/quote.js';

/** The code that exports a chunk in the formats that have one exported value. */
export interface ExportsCode {
  /** Before any module runs. */
  readonly early: string;
  readonly late: string;
  /** The chunk fills an `exports` object. */
  readonly isNamed: boolean;
  /** The exported value, if it is the default export. */
  readonly defaultValue: string | null;
}

/** Node finds a named export behind a getter only in exactly this form, which rules out an arrow function. */
function defineGetter(key: string, value: string, { syntax, options, wrapperNames }: ChunkScope): string {
  const { _ } = syntax;
  // With `extend`, loading the script again defines the property again.
  const flags = syntax.restyle(options.extend ? 'configurable: true, enumerable: true' : 'enumerable: true');
  const descriptor = syntax.braces([flags, `get:${_}function${_}()${_}{${_}return ${value};${_}}`]);
  return `${syntax.call('Object.defineProperty', wrapperNames.exports, key, descriptor)};`;
}

function renderMarkers(scope: ChunkScope): string[] {
  const { chunk, options, syntax, wrapperNames } = scope;
  if (chunk.facadeOf === -1) return [];
  const mark = (property: string): string =>
    `${syntax.call('Object.defineProperty', wrapperNames.exports, syntax.restyle(property))};`;
  const hasDefault = chunk.exports.some(({ name }) => name === 'default');
  const isEntry = chunk.isEntry || options.preserveModules;
  const markers = [];
  if (isEntry && (options.esModule === true || (options.esModule === 'if-default-prop' && hasDefault))) {
    markers.push(mark("'__esModule', { value: true }"));
  }
  if (options.generatedCode.symbols) markers.push(mark("Symbol.toStringTag, { value: 'Module' }"));
  return markers;
}

/** The shape is one that Node recognises, so it sees the names behind `export *` too. */
function renderStar({ value }: Link, scope: ChunkScope): string {
  const { syntax, options, wrapperNames, pool } = scope;
  const { _, n, tab } = syntax;
  const { exports } = wrapperNames;
  const key = value!.name === 'k' ? pool.takeSuffixed('k') : 'k';
  const read = `${value!.name}[${key}]`;
  const getter = defineGetter(key, read, scope);
  const assignment = `${syntax.assign(`${exports}[${key}]`, read)};`;
  const guardedAssignment = `${syntax.restyle(`if (${key} === '__proto__') `)}${getter}${_}else ${assignment}`;
  const copy = options.externalLiveBindings
    ? getter
    : options.reexportProtoFromExternal
      ? guardedAssignment
      : assignment;
  const isNew = `${syntax.restyle(`${key} !== 'default' && !`)}${syntax.call('Object.prototype.hasOwnProperty.call', exports, key)}`;
  return `Object.keys(${value!.name}).forEach(function${_}(${key})${_}{${n}${tab}if${_}(${isNew})${_}${copy}${n}});`;
}

export function renderExportsObject(scope: ChunkScope): ExportsCode {
  const { chunk, syntax, variables, wrapperNames } = scope;
  const mode = scope.exportModes[chunk.index];
  const stars = scope.links.filter(({ isStar, interop }) => isStar && interop !== 'defaultOnly');
  // Unlike `require`, an AMD loader gives no object for a file that does not ask for one.
  const isReadAsNamespace = scope.options.format === 'amd' && (chunk.isDynamicEntry || scope.options.preserveModules);
  if (mode === 'default' || (chunk.exports.length + chunk.externalStars.length === 0 && !isReadAsNamespace)) {
    const defaultValue = mode === 'default' ? variables.expressionOf(chunk.exports[0].symbol) : null;
    return { early: '', late: '', isNamed: false, defaultValue };
  }
  const early = renderMarkers(scope);
  const late: string[] = [];
  for (const { name, symbol } of chunk.exports) {
    const value = variables.expressionOf(symbol);
    if (isSettled(scope, symbol) && !scope.isCyclic[chunk.index] && name !== '__proto__') {
      late.push(`${syntax.assign(wrapperNames.exports + syntax.member(name), value)};`);
    } else early.push(defineGetter(quote(name), value, scope));
  }
  for (const link of stars) late.push(renderStar(link, scope));
  return { early: early.join(syntax.n), late: late.join(syntax.n), isNamed: true, defaultValue: null };
}
