import { fail } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import type { ModuleInfo, ResolvedId } from '../types/index.js';
import { createModuleInfo, isResolution } from './module-info.js';
import { ModuleRecord } from './record.js';

/** The modules that a build has met, by id. */
export class ModuleRegistry {
  readonly records = new Map<string, ModuleRecord>();
  private entryIds: readonly string[] | null = null;

  constructor(private readonly allowsJsx: boolean) {}

  get(id: string): ModuleRecord {
    return this.records.get(id)!;
  }

  /** The record that a resolution names, which is made if it is new. */
  add(resolution: ResolvedId, importer?: string): ModuleRecord {
    let record = this.records.get(resolution.id);
    if (!record) {
      this.records.set(resolution.id, (record = new ModuleRecord(resolution)));
    } else if (record.isExternal !== Boolean(resolution.external)) {
      failAsBoth(record, importer);
    } else if (!record.isPreloaded && record.resolvedSideEffects !== 'no-treeshake') {
      // Which resolution comes first is a matter of timing, so the most careful one counts.
      record.resolvedSideEffects = resolution.moduleSideEffects || record.resolvedSideEffects;
    }
    return record;
  }

  readonly getModuleInfo = (id: string): ModuleInfo | null => {
    const record = this.records.get(id);
    return record ? (record.info ??= createModuleInfo(record, this.allowsJsx)) : null;
  };

  /** While loading, the order is that of discovery. Afterwards it is breadth first, and so the same every time. */
  readonly getModuleIds = (): IterableIterator<string> => {
    if (!this.entryIds) return this.records.keys();
    const ids = new Set(this.entryIds);
    for (const id of ids) {
      const { targets, dynamicTargets, loadedAfter } = this.get(id);
      for (const target of [...targets, ...dynamicTargets]) if (isResolution(target)) ids.add(target.id);
      for (const dependant of loadedAfter ?? []) ids.add(dependant);
    }
    const onlyPreloaded = [...this.records.keys()].filter((id) => !ids.has(id));
    return [...ids, ...onlyPreloaded.sort()].values();
  };

  finish(entryIds: readonly string[]): void {
    this.entryIds = entryIds;
  }
}

function failAsBoth({ id, isExternal }: ModuleRecord, importer: string | undefined): never {
  const by = importer === undefined ? '' : `, imported by "${relativeId(importer)}",`;
  const [code, now, before] = isExternal
    ? ['EXTERNAL_MODULES_CANNOT_BE_TRANSFORMED_TO_MODULES', 'bundled', 'external']
    : ['INVALID_EXTERNAL_ID', 'external', 'bundled'];
  return fail({
    code,
    message: `"${relativeId(id)}"${by} is to be ${now}, but is already ${before}. It cannot be both.`,
  });
}
