import { REMOVED, type ReportModule } from '../src/report/model.js';
import { byId, element } from './elements.js';
import { countUpTo, findLineStarts } from './lines.js';

/** As in the style sheet. */
const LINE_HEIGHT = 18;
const LINES_PER_BLOCK = 100;

/** A module's text. Lines are created as they scroll into view, since a module may have 100,000 of them. */
export class SourceView {
  readonly #module: ReportModule;
  readonly #lineStarts: number[];
  readonly #view = byId('source');
  readonly #observer: IntersectionObserver;
  #markedLine = -1;
  #markedStep = REMOVED;

  constructor(module: ReportModule, onPick: (step: number) => void) {
    this.#module = module;
    this.#lineStarts = findLineStarts(module.source);
    this.#observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => entry.isIntersecting && this.#fill(entry.target as HTMLElement)),
      { root: this.#view, rootMargin: '1000px' },
    );
    this.#view.replaceChildren();
    for (let first = 0; first < this.#lineStarts.length; first += LINES_PER_BLOCK) {
      const block = element('div', 'block');
      block.dataset.first = String(first);
      block.style.height = `${LINE_HEIGHT * Math.min(LINES_PER_BLOCK, this.#lineStarts.length - first)}px`;
      this.#view.append(block);
      this.#observer.observe(block);
    }
    this.#view.scrollTo(0, 0);
    this.#view.onclick = ({ target }) => {
      const { step } = (target as HTMLElement).dataset;
      if (step === undefined || !getSelection()?.isCollapsed) return;
      onPick(Number(step));
      // The chain has just taken some of the room.
      const hidden = (target as HTMLElement).getBoundingClientRect().bottom - this.#view.getBoundingClientRect().bottom;
      this.#view.scrollBy(0, Math.max(0, hidden + 4 * LINE_HEIGHT));
      this.#mark(Number(step), -1);
    };
  }

  /** Scrolls to an offset, and returns the step that keeps the code there. */
  reveal(offset: number): number {
    const { spans } = this.#module;
    const line = countUpTo(this.#lineStarts, offset, (start) => start) - 1;
    const step = spans[countUpTo(spans, offset, ([end]) => end)]?.[1] ?? REMOVED;
    this.#mark(step, line);
    this.#view.scrollTo(0, (line - 5) * LINE_HEIGHT);
    return step;
  }

  close(): void {
    this.#observer.disconnect();
  }

  #mark(step: number, line: number): void {
    this.#markedStep = step;
    this.#markedLine = line;
    for (const block of this.#view.children) if (block.hasChildNodes()) this.#fill(block as HTMLElement);
  }

  #fill(block: HTMLElement): void {
    this.#observer.unobserve(block);
    const first = Number(block.dataset.first);
    const count = Math.min(LINES_PER_BLOCK, this.#lineStarts.length - first);
    block.replaceChildren(...Array.from({ length: count }, (_, index) => this.#createLine(first + index)));
  }

  #createLine(line: number): HTMLElement {
    const { source, spans } = this.#module;
    const row = element('div', line === this.#markedLine ? 'line marked' : 'line');
    row.dataset.number = String(line + 1);
    const lineEnd = this.#lineStarts[line + 1] ?? source.length;
    let start = this.#lineStarts[line];
    for (let index = countUpTo(spans, start, ([end]) => end); start < lineEnd; index++) {
      const [spanEnd, step] = spans[index];
      const end = Math.min(spanEnd, lineEnd);
      const state = step === REMOVED ? 'removed' : step === this.#markedStep && step >= 0 ? 'kept picked' : 'kept';
      const text = element('span', state, source.slice(start, end).replace(/\r?\n$/, ''));
      if (step >= REMOVED) text.dataset.step = String(step);
      row.append(text);
      start = end;
    }
    return row;
  }
}
