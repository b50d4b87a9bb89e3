import type { MetaProperty } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import { type ChunkScope, globalAt, useWrapperName } from '../chunk-scope.js';
import type { FileReference } from '../model/index.js';
import { quote } from '../syntax/quote.js';
import type { Edits } from './edits.js';

/** `import.meta` in this format. Those that lack it get a variable, which is set while the script's URL is known. */
function metaObject(scope: ChunkScope, property: string | null): string {
  const { options, needs, pool } = scope;
  if (options.format === 'es') return 'import.meta';
  if (options.format === 'system') return `${useWrapperName(scope, 'module')}.meta`;
  needs.importMeta ??= { name: pool.takeUnhidden('_importMeta'), properties: new Set() };
  needs.importMeta.properties.add(property);
  return needs.importMeta.name;
}

/** In a URL these characters would end the path, or name a scheme. */
function urlLiteral(path: string): string {
  return quote(path.replace(/[%#?:\\]/g, encodeURIComponent));
}

function baseUrl(scope: ChunkScope): string {
  const { options, needs, pool } = scope;
  if (options.format === 'es' || options.format === 'system') return `${metaObject(scope, 'url')}.url`;
  return (needs.baseUrl ??= pool.takeUnhidden('_baseUrl'));
}

function fileUrl(file: FileReference, module: Module, site: MetaProperty, scope: ChunkScope): string {
  const constructor = `new ${globalAt(scope, 'URL', module, site.start)}`;
  const url = scope.syntax.call(constructor, urlLiteral(file.relativePath), baseUrl(scope));
  return file.asObject ? url : `${url}.href`;
}

export function editImportMeta(module: Module, scope: ChunkScope, edits: Edits): void {
  const { parts } = scope.liveness.modules[module.index];
  for (const site of module.summary.metaProperties) {
    if (parts[site.part] !== PartState.Kept) continue;
    const { start, end, property } = site;
    const resolved = scope.host.resolveImportMeta?.(scope.chunk, module, property) ?? null;
    if (resolved !== null) {
      edits.replace(start, end, typeof resolved === 'string' ? resolved : fileUrl(resolved, module, site, scope));
    } else if (scope.options.format !== 'es') {
      edits.replace(start, end, metaObject(scope, property) + (property === null ? '' : scope.syntax.member(property)));
    }
  }
}

/** `nodePath` is code for the path that stands for the script in Node. */
function ownUrl(scope: ChunkScope, nodePath: string): string {
  // The name is split so that a bundler for browsers does not look for the module.
  const inNode = `require('u' + 'rl').pathToFileURL(${nodePath}).href`;
  const { format } = scope.options;
  const restyle = (code: string): string => scope.syntax.restyle(code);
  if (format === 'amd') return `new URL(${useWrapperName(scope, 'module')}${restyle('.uri, document.baseURI).href')}`;
  // An element can pose as `document.currentScript` through its name, hence the test of the tag.
  const script =
    "document.currentScript && document.currentScript.tagName.toUpperCase() === 'SCRIPT' && document.currentScript.src";
  const inPage = `${restyle(`${script} || new URL(`)}${urlLiteral(scope.host.fileName(scope.chunk))}${restyle(', document.baseURI).href')}`;
  const withoutPage = {
    cjs: inNode,
    iife: "typeof location === 'undefined' ? undefined : location.href",
    umd: `typeof location === 'undefined' ? ${inNode} : location.href`,
  }[format as 'cjs' | 'iife' | 'umd'];
  return restyle(`typeof document === 'undefined' ? ${withoutPage} : `) + inPage;
}

/** The declaration of the stand-in for `import.meta`, with the properties that are read. */
export function renderImportMeta(scope: ChunkScope): string {
  const { needs, syntax, options } = scope;
  if (needs.importMeta === null) return '';
  const { name, properties } = needs.importMeta;
  const isRead = (property: string): boolean => properties.has(property) || properties.has(null);
  const members = isRead('url') ? [syntax.property('url', ownUrl(scope, '__filename'))] : [];
  for (const property of options.format === 'cjs' ? ['dirname', 'filename'] : []) {
    if (properties.has(property)) members.push(syntax.property(property, `__${property}`));
  }
  return syntax.variable(name, syntax.braces(members));
}

export function renderBaseUrl(scope: ChunkScope): string {
  const { needs, syntax } = scope;
  return needs.baseUrl === null ? '' : syntax.variable(needs.baseUrl, ownUrl(scope, "__dirname + '/'"));
}
