import type { Report } from '../src/report/model.js';
import { countOf, formatBytes } from '../src/terminal/quantities.js';
import { button, byId, element, keptBar, type OpenModule, pathLabel } from './elements.js';
import { lineAround } from './lines.js';

const MOST_ROWS = 200;

interface Match {
  readonly module: number;
  /** Where the text occurs in the source, or -1 when it is the path that matches. */
  readonly offset: number;
}

/** Lists the modules whose path or source has the text, paths first and largest first. Returns all of them. */
export function showMatches(report: Report, query: string, open: OpenModule): ReadonlySet<number> | null {
  const matches = findMatches(report, query);
  const title = query === '' ? 'Largest modules' : `${countOf(matches.length, 'module')} found`;
  const rows = matches.slice(0, MOST_ROWS).map((match) => createRow(report, match, open));
  byId('list').replaceChildren(element('h2', '', title), ...rows);
  byId('list').scrollTop = 0;
  return query === '' ? null : new Set(matches.map((match) => match.module));
}

function findMatches({ modules }: Report, query: string): Match[] {
  const pattern = new RegExp(query.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i');
  const matches: Match[] = [];
  modules.forEach(({ path, source }, module) => {
    const isInPath = pattern.test(path);
    const offset = isInPath ? -1 : source.search(pattern);
    if (isInPath || offset >= 0) matches.push({ module, offset });
  });
  const rank = (match: Match): number => (match.offset < 0 ? 0 : 1);
  return matches.sort((a, b) => rank(a) - rank(b) || modules[b.module].keptBytes - modules[a.module].keptBytes);
}

function createRow(report: Report, { module, offset }: Match, open: OpenModule): HTMLElement {
  const { path, source, keptBytes, removedBytes } = report.modules[module];
  const size = element('span', 'size', keptBytes === 0 ? 'removed' : formatBytes(keptBytes));
  const onClick = (): void => open(module, offset < 0 ? undefined : offset);
  const row = button('row', onClick, pathLabel(path), size, keptBar(keptBytes, removedBytes));
  if (offset >= 0) row.append(element('code', '', lineAround(source, offset)));
  return row;
}
