import type { Report } from '../src/report/model.js';

/** An output file, a folder or a module. */
export interface TreeNode {
  name: string;
  parent: TreeNode | null;
  children: Map<string, TreeNode>;
  /** The index of the module, or -1. */
  module: number;
  kept: number;
  removed: number;
  isFile: boolean;
}

export function buildTree(report: Report): TreeNode {
  const root = createNode('All files', null);
  const unplaced = new Set(report.modules.keys());
  for (const file of report.files) {
    if (file.type === 'asset') continue;
    addFile(root, file.name, file.modules, report);
    for (const module of file.modules) unplaced.delete(module);
  }
  if (unplaced.size > 0) addFile(root, 'Left out entirely', unplaced, report);
  return root;
}

function createNode(name: string, parent: TreeNode | null): TreeNode {
  return { name, parent, children: new Map(), module: -1, kept: 0, removed: 0, isFile: false };
}

function childNamed(parent: TreeNode, name: string, key: string): TreeNode {
  if (!parent.children.has(key)) parent.children.set(key, createNode(name, parent));
  return parent.children.get(key)!;
}

function addFile(root: TreeNode, name: string, modules: Iterable<number>, report: Report): void {
  const file = childNamed(root, name, String(root.children.size));
  file.isFile = true;
  for (const index of modules) {
    const { path, keptBytes, removedBytes } = report.modules[index];
    const folders = path.split('/');
    const baseName = folders.pop()!;
    const folder = folders.reduce((parent, folderName) => childNamed(parent, folderName, `${folderName}/`), file);
    const leaf = childNamed(folder, baseName, String(index));
    leaf.module = index;
    for (let node: TreeNode | null = leaf; node; node = node.parent) {
      node.kept += keptBytes;
      node.removed += removedBytes;
    }
  }
  for (const child of file.children.values()) joinLoneFolders(child);
}

/** `node_modules/three/src` is one box, not three. */
function joinLoneFolders(node: TreeNode): void {
  while (node.children.size === 1) {
    const [only] = node.children.values();
    if (only.module >= 0) break;
    node.name += `/${only.name}`;
    node.children = only.children;
  }
  for (const child of node.children.values()) {
    child.parent = node;
    joinLoneFolders(child);
  }
}
