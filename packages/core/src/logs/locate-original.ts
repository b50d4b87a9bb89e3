import { decode } from '@jridgewell/sourcemap-codec';
import { layersOf } from '../output/maps/combined.js';
import { type Layer, type Source, trace } from '../output/maps/trace.js';
import type { LogHandler, ModuleOrigin, RollupLog } from '../types/index.js';
import { locate } from './locate.js';

/** A module's code as the stages see it, and how it came about. */
export interface MappedCode {
  readonly code: string;
  readonly origin?: ModuleOrigin;
}

/** A module may have many warnings, and its maps are decoded once for all of them. */
const decoded = new WeakMap<ModuleOrigin, Layer | Source>();

/** Like `locate`, but `loc` and the frame show what the author wrote, where source maps lead there. */
export function locateOriginal(
  log: RollupLog,
  offset: number,
  id: string,
  { code, origin }: MappedCode,
  onLog: LogHandler,
): RollupLog {
  const { loc, frame } = locate<RollupLog>({ message: '' }, offset, code, id);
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
    if (content !== null) return locate(log, { line: line + 1, column }, content, path);
    return Object.assign(log, { loc: { column, file: path, line: line + 1 } });
  }
  const message = 'No source map leads from here to the original code, so the next message shows the transformed code.';
  onLog('warn', { code: 'SOURCEMAP_ERROR', id, pos: offset, loc, message });
  return Object.assign(log, { loc, frame });
}
