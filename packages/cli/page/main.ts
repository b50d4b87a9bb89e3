import type { Report } from '../src/report/model.js';
import { countOf, formatBytes } from '../src/terminal/quantities.js';
import { showChain } from './chain.js';
import { byId, element, keptBar, pathLabel } from './elements.js';
import { showMatches } from './search.js';
import { SourceView } from './source.js';
import { Treemap } from './treemap.js';

async function readReport(): Promise<Report> {
  const text = atob(byId('data').textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function showTotals({ files, modules }: Report): void {
  const total = (value: number, label: string): HTMLElement =>
    element('div', 'total', element('strong', '', formatBytes(value)), element('span', 'muted', label));
  const written = files.reduce((sum, file) => sum + file.bytes, 0);
  const kept = modules.reduce((sum, module) => sum + module.keptBytes, 0);
  const removed = modules.reduce((sum, module) => sum + module.removedBytes, 0);
  const used = modules.filter((module) => module.keptBytes > 0).length;
  byId('totals').replaceChildren(
    total(written, `output in ${countOf(files.length, 'file')}`),
    total(kept, `source kept, from ${used} of ${countOf(modules.length, 'module')}`),
    total(removed, `source removed (${Math.round((100 * removed) / (kept + removed || 1))}%)`),
  );
}

function start(report: Report): void {
  const search = byId('search') as HTMLInputElement;
  const treemap = new Treemap(report, open);
  let source: SourceView | undefined;

  function showPanel(panel: 'list' | 'module'): void {
    byId('list').hidden = panel !== 'list';
    byId('module').hidden = panel !== 'module';
  }

  /** Leaves the chain as it is, so that its steps can be visited one by one. */
  function reveal(index: number, offset?: number): number | null {
    const module = report.modules[index];
    const { path, keptBytes, removedBytes } = module;
    const sizes = element('span', 'size', `${formatBytes(keptBytes)} kept, ${formatBytes(removedBytes)} removed`);
    byId('module-title').replaceChildren(pathLabel(path), sizes, keptBar(keptBytes, removedBytes));
    showPanel('module');
    treemap.select(index);
    source?.close();
    source = new SourceView(module, (step) => showChain(report, step, reveal));
    return offset === undefined ? null : source.reveal(offset);
  }

  function open(index: number, offset?: number): void {
    showChain(report, reveal(index, offset), reveal);
  }

  function showList(): void {
    showPanel('list');
    treemap.select(-1);
  }

  function runSearch(): void {
    showPanel('list');
    treemap.highlight(showMatches(report, search.value.trim(), open));
  }

  search.addEventListener('input', runSearch);
  byId('back').addEventListener('click', showList);
  const toggle = byId('show-removed') as HTMLInputElement;
  toggle.addEventListener('change', () => treemap.showRemoved(toggle.checked));
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') showList();
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  showTotals(report);
  runSearch();
}

void readReport().then(start);
