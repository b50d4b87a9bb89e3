/** Strings become text nodes, never markup: this is the only way in which the report's text enters the page. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

export function button(className: string, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const created = element('button', className, ...children);
  created.addEventListener('click', onClick);
  return created;
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** A bar that is filled as far as code was kept. */
export function keptBar(kept: number, removed: number): HTMLElement {
  const fill = element('span', '');
  fill.style.width = `${(100 * kept) / (kept + removed || 1)}%`;
  return element('span', 'bar', fill);
}

/** The file's name first, since a long folder is cut off at the end. */
export function pathLabel(path: string, suffix = ''): HTMLElement {
  const nameStart = path.lastIndexOf('/') + 1;
  const name = element('strong', '', path.slice(nameStart) + suffix);
  const label = element('span', 'path', name, ' ', element('span', 'muted', path.slice(0, nameStart)));
  label.title = path;
  return label;
}

/** Shows a place in a module, and the chain that ends in a step. */
export type OpenModule = (module: number, offset?: number) => void;
