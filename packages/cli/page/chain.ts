import { REMOVED, type Report, type ReportStep } from '../src/report/model.js';
import { button, byId, element, type OpenModule, pathLabel } from './elements.js';
import { lineAround } from './lines.js';

/** Shows the steps from an entry's export or a side effect to the given one. */
export function showChain(report: Report, last: number | null, reveal: OpenModule): void {
  const panel = byId('chain');
  if (last === null || last < 0) {
    const note = last === REMOVED ? 'Removed: nothing that runs needs this code.' : 'Click code to see what keeps it.';
    panel.replaceChildren(element('p', 'muted', note));
    return;
  }
  const list = element('ol', '');
  for (let index = last; index >= 0; index = report.steps[index].cause) {
    const step = report.steps[index];
    if (step.kind !== 'contains' || index === last) list.prepend(createStep(report, step, reveal));
  }
  panel.replaceChildren(element('h2', '', 'Why this is kept'), list);
  panel.scrollTop = 0;
}

function createStep(report: Report, step: ReportStep, reveal: OpenModule): HTMLElement {
  const { path, source } = report.modules[step.module];
  const link = button(
    'step',
    () => reveal(step.module, step.start),
    element('span', 'reason', step.reason),
    pathLabel(path, `:${step.line}`),
    element('code', '', lineAround(source, step.start)),
  );
  if (step.advice) link.append(element('span', 'advice', step.advice));
  return element('li', '', link);
}
