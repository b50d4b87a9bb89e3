import type { Chunk } from '@roll/chunk/model';
import { PartState } from '@roll/treeshake/model';
import { renderBody } from './body.js';
import type { ChunkScope } from './chunk-scope.js';
import { FORMATS } from './formats/index.js';
import { Helpers } from './helpers.js';
import { type Link, linkDependencies } from './links.js';
import type { ChunkDraft, Piece } from './model/index.js';
import { deconflict } from './names/deconflict.js';
import type { NamePool } from './names/name-pool.js';
import { type AccessTable, Variables } from './names/variables.js';
import type { Rendering } from './rendering.js';
import { Syntax } from './syntax/syntax.js';

/** The first line that is indented, not counting the inside of a comment. */
const INDENTED_LINE = /^(\t| {2,8}(?=[^\s*]))/m;

function chooseTab(chunk: Chunk, { options, graph }: Rendering): string {
  if (options.indent !== true) return options.indent;
  for (const module of chunk.modules) {
    const tab = INDENTED_LINE.exec(graph.modules[module].code)?.[1];
    if (tab !== undefined) return tab;
  }
  return '\t';
}

function checkAwait(chunk: Chunk, { options, graph, liveness, problems }: Rendering): void {
  if (!chunk.hasAwait || FORMATS[options.format].allowsAwait) return;
  const awaits = graph.modules.flatMap(({ id, index, summary }) =>
    summary.topLevelAwaits
      .filter(({ part }) => liveness.modules[index].parts[part] !== PartState.Removed)
      .map(({ start }) => ({ module: id, offset: start })),
  );
  const message = `Top-level await cannot be written in the "${options.format}" format. Use "es" or "system".`;
  problems.push({ severity: 'error', code: 'INVALID_TLA_FORMAT', message, ...awaits[0] });
}

function shebangOf(chunk: Chunk, { options, graph }: Rendering): string {
  if (chunk.facadeOf === -1 || !FORMATS[options.format].keepsShebang) return '';
  const { code, summary } = graph.modules[chunk.facadeOf];
  return chunk.isEntry || options.preserveModules ? code.slice(0, summary.shebangEnd).trim() : '';
}

/** A module ends its line even in compact output, since it may end in a comment. */
function separate(blocks: readonly Piece[], syntax: Syntax, indentation: string): Piece[] {
  const pieces: Piece[] = [];
  let separator = '';
  for (const block of blocks) {
    if (block === '') continue;
    if (typeof block === 'string') {
      pieces.push(separator + syntax.indent(block, indentation));
      separator = syntax.n + syntax.n;
    } else if (block.rendered.code === '') pieces.push(block);
    else {
      pieces.push(separator, block);
      separator = `\n${syntax.n}`;
    }
  }
  return pieces;
}

export function chooseSyntax(chunk: Chunk, rendering: Rendering): Syntax {
  return new Syntax(rendering.options, chooseTab(chunk, rendering));
}

export function createScope(
  chunk: Chunk,
  rendering: Rendering,
  syntax: Syntax,
  variables: Variables,
  links: readonly Link[],
  pool: NamePool,
  wrapperNames: ChunkScope['wrapperNames'],
): ChunkScope {
  const { graph, liveness, plan, options, host, cache, exportModes, reachedEarly, isCyclic, problems } = rendering;
  // Spreading `rendering` would give each chunk's scope a shape of its own, and slow down all that reads one.
  return {
    graph,
    liveness,
    plan,
    options,
    host,
    cache,
    exportModes,
    reachedEarly,
    isCyclic,
    problems,
    chunk,
    syntax,
    variables,
    links,
    pool,
    wrapperNames,
    helpers: new Helpers(pool, options, syntax),
    needs: { wrapperNames: new Set(), functionNames: new Map(), defaultInPlace: -1, baseUrl: null, importMeta: null },
    deferral: { graph, liveness, plan, chunk, expressionOf: (symbol) => variables.innerExpressionOf(symbol) },
  };
}

export function renderChunk(
  chunk: Chunk,
  rendering: Rendering,
  accesses: AccessTable,
): { draft: ChunkDraft; scope: ChunkScope } {
  const format = FORMATS[rendering.options.format];
  checkAwait(chunk, rendering);

  const syntax = chooseSyntax(chunk, rendering);
  const variables = new Variables(rendering, chunk, syntax, accesses);
  const links = linkDependencies(chunk, rendering, variables, syntax);
  const names = deconflict(chunk, rendering, variables);
  const scope = createScope(chunk, rendering, syntax, variables, links, names.pool, names.wrapperNames);

  const indentation = syntax.tab.repeat(format.depth);
  const code = renderBody(scope, names, indentation);
  const { opening, imports, exports, closing } = format.wrap(scope);
  const body = separate([...imports, ...scope.helpers.render(), ...code, ...exports], syntax, indentation);
  const isEmpty = links.length === 0 && body.every((piece) => typeof piece !== 'string' && piece.rendered.code === '');
  const shebang = shebangOf(chunk, rendering);
  return { draft: { shebang, opening, body, closing, separator: syntax.n + syntax.n, isEmpty }, scope };
}
