import type { ChangeEvent } from '../types/index.js';

/** Keeps one event for each file: the one that leads from how the last build saw it to how it is now. */
export function recordChange(changes: Map<string, ChangeEvent>, id: string, event: ChangeEvent): void {
  const earlier = changes.get(id);
  if (earlier === 'create' && event === 'delete') changes.delete(id);
  else if (earlier === 'delete' && event === 'create') changes.set(id, 'update');
  else if (earlier !== 'create') changes.set(id, event);
}
