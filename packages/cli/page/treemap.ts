import { hierarchy, type HierarchyRectangularNode, treemap, treemapBinary } from 'd3-hierarchy';
import type { Report } from '../src/report/model.js';
import { formatBytes } from '../src/terminal/quantities.js';
import { button, byId, element, type OpenModule } from './elements.js';
import { buildTree, type TreeNode } from './tree.js';

type Box = HierarchyRectangularNode<TreeNode>;

const HEADING_HEIGHT = 19;
/** A folder that is smaller than this, in square pixels, is drawn as one box. */
const SMALLEST_OPEN_FOLDER = 900;
const HUES = [212, 158, 32, 268, 188, 345, 92, 238, 14, 302];

const widthOf = (box: Box): number => box.x1 - box.x0;
const heightOf = (box: Box): number => box.y1 - box.y0;
const hasHeading = (box: Box): boolean => widthOf(box) > (box.data.isFile ? 24 : 56) && heightOf(box) > 44;

/** The first box that really divides. The folders in it are told apart by colour. */
function findFork(box: Box): Box {
  const [largest] = box.children ?? [];
  return largest?.children && largest.value! > box.value! * 0.9 ? findFork(largest) : box;
}

export class Treemap {
  readonly #report: Report;
  readonly #open: OpenModule;
  readonly #canvas = byId('treemap');
  #focus: TreeNode;
  #showsRemoved = true;
  #matches: ReadonlySet<number> | null = null;
  #selected = -1;

  constructor(report: Report, open: OpenModule) {
    this.#report = report;
    this.#open = open;
    this.#focus = buildTree(report);
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
  }

  showRemoved(showsRemoved: boolean): void {
    this.#showsRemoved = showsRemoved;
    this.#draw();
  }

  highlight(matches: ReadonlySet<number> | null): void {
    this.#matches = matches;
    this.#draw();
  }

  select(module: number): void {
    this.#selected = module;
    this.#draw();
  }

  #zoom(node: TreeNode): void {
    this.#focus = node;
    this.#draw();
  }

  #draw(): void {
    const crumbs: HTMLElement[] = [];
    for (let node: TreeNode | null = this.#focus; node; node = node.parent) {
      crumbs.unshift(button('crumb', this.#zoom.bind(this, node), node.name));
    }
    byId('crumbs').replaceChildren(...crumbs);

    const cells = document.createDocumentFragment();
    const root = this.#layOut();
    const visit = (box: Box, colour: number, fork: Box): void => {
      const isOpen = box === root || widthOf(box) * heightOf(box) >= SMALLEST_OPEN_FOLDER;
      const children = isOpen ? (box.children?.filter((child) => child.value) ?? []) : [];
      if (box !== root) cells.append(this.#createCell(box, HUES[colour % HUES.length], children.length > 0));
      children.forEach((child, index) => {
        const startsColour = child.data.isFile || (box === fork && child.children !== undefined);
        visit(child, startsColour ? colour + index : colour, child.data.isFile ? findFork(child) : fork);
      });
    };
    visit(root, 0, findFork(root));
    this.#canvas.replaceChildren(cells);
  }

  #layOut(): Box {
    const sized = hierarchy(this.#focus, (node) => node.children.values())
      .sum((node) => (node.module < 0 ? 0 : node.kept + (this.#showsRemoved ? node.removed : 0)))
      .sort((a, b) => b.value! - a.value!);
    const margin = (box: Box): number => (box.depth > 0 && hasHeading(box) ? 3 : 0);
    return treemap<TreeNode>()
      .size([this.#canvas.clientWidth, this.#canvas.clientHeight])
      .tile(treemapBinary)
      .round(true)
      .paddingInner((box) => (box.depth === 0 ? 4 : 1))
      .paddingOuter(margin)
      .paddingTop((box) => (margin(box) ? HEADING_HEIGHT : 0))(sized);
  }

  #createCell(box: Box, hue: number, isOpen: boolean): HTMLElement {
    const node = box.data;
    const onClick = (): void => (node.module < 0 ? this.#zoom(node) : this.#open(node.module));
    const cell = element('div', isOpen ? 'cell group' : 'cell leaf');
    cell.addEventListener('click', onClick);
    const keptShare = this.#showsRemoved ? node.kept / (node.kept + node.removed) : 1;
    cell.style.cssText = `left:${box.x0}px;top:${box.y0}px;width:${widthOf(box)}px;height:${heightOf(box)}px;
      --hue:${hue};--kept:${100 * keptShare}%`;
    const name = node.module < 0 ? node.name : this.#report.modules[node.module].path;
    cell.title = `${name}\n${formatBytes(node.kept)} kept, ${formatBytes(node.removed)} removed`;
    cell.classList.toggle('file', node.isFile);
    cell.classList.toggle('unused', node.kept === 0);
    cell.classList.toggle('selected', node.module >= 0 && node.module === this.#selected);
    if (!isOpen && this.#matches && !box.leaves().some((leaf) => this.#matches!.has(leaf.data.module))) {
      cell.classList.add('faded');
    }
    if (isOpen ? hasHeading(box) : widthOf(box) > 44 && heightOf(box) > 17) {
      cell.append(element('span', 'name', node.name));
      if (isOpen || heightOf(box) > 33)
        cell.append(element('span', 'size', this.#describeSize(node, widthOf(box) > (isOpen ? 260 : 120))));
    }
    return cell;
  }

  #describeSize({ kept, removed }: TreeNode, hasRoom: boolean): string {
    if (!this.#showsRemoved || removed === 0 || !hasRoom) return formatBytes(kept || removed);
    return kept === 0 ? `${formatBytes(removed)} removed` : `${formatBytes(kept)} of ${formatBytes(kept + removed)}`;
  }
}
