import { decode } from '@jridgewell/sourcemap-codec';
import { layersOf } from '../output/maps/combined.js';
import { type Layer, type Source, trace } from '../output/maps/trace.js';
import type { LogHandler, ModuleOrigin, RollupLog } from '../types/index.js';
import { Locator } from './locate.js';

/** A module's code as the stages see it, and how it came about. */
export interface MappedCode {
  readonly code: string;
  readonly origin?: ModuleOrigin;
}

/** A module may have many warnings, and its text and maps are read once for all of them. */
const locators = new WeakMap<MappedCode | Source, Locator>();
const decoded = new WeakMap<ModuleOrigin, Layer | Source>();

/** Like `locate`, but `loc` and the frame show what the author wrote, where source maps lead there. */
export function locateOriginal(
  log: RollupLog,
  offset: number,
  id: string,
  source: MappedCode,
  onLog: LogHandler,
): RollupLog {
  const { code, origin } = source;
  const { loc, frame } = locatorOf(source, code).locate<RollupLog>({ message: '' }, offset, id);
  log.pos = offset;
  const isMapped = origin && (origin.originalSourcemap || origin.sourcemapChain.length > 0);
  if (!isMapped || origin.sourcemapChain.some(({ map }) => !map)) return Object.assign(log, { loc, frame });

  if (!decoded.has(origin)) decoded.set(origin, layersOf(id, origin));
  const { mappings, sources } = trace({
    lines: [[[0, 0, loc!.line - 1, loc!.column]]],
    names: [],
    inputs: [decoded.get(origin)!],
  });
  const [, , line, column] = decode(mappings)[0][0] ?? [];
  if (line !== undefined && column !== undefined) {
    const [{ content, path }] = sources;
    if (content !== null) return locatorOf(sources[0], content).locate(log, { line: line + 1, column }, path);
    return Object.assign(log, { loc: { column, file: path, line: line + 1 } });
  }
  const message = 'No source map leads from here to the original code, so the next message shows the transformed code.';
  onLog('warn', { code: 'SOURCEMAP_ERROR', id, pos: offset, loc, message });
  return Object.assign(log, { loc, frame });
}

function locatorOf(owner: MappedCode | Source, code: string): Locator {
  if (!locators.has(owner)) locators.set(owner, new Locator(code));
  return locators.get(owner)!;
}
