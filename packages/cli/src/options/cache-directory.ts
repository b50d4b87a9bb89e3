import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Under the nearest `node_modules`, or else beside the nearest `package.json`. Outside a project there is no cache. */
export function findCacheDirectory(): string | false {
  const project = nearestFolderWith('node_modules') ?? nearestFolderWith('package.json');
  return project !== undefined && join(project, 'node_modules', '.cache', 'roll');
}

function nearestFolderWith(name: string): string | undefined {
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    if (existsSync(join(folder, name))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}
