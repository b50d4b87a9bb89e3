import type { Problem } from '@roll/analyse/model';
import type { ModuleRef } from './model/index.js';
import type { SortedProgram } from './sort-modules.js';

/** The place in a module that asks for something. */
export interface Place {
  readonly module: number;
  readonly offset: number;
  readonly isReExport?: boolean;
}

type Severity = Problem['severity'];

/** Words what linking finds wrong. The same problem is listed once. */
export class LinkProblems {
  readonly list: Problem[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly program: SortedProgram,
    private readonly describe: (id: string) => string,
  ) {}

  missingExport(severity: Severity, place: Place, exporter: number, name: string, hint: string): void {
    const message = `"${name}" is not exported by ${this.quote(exporter)}, imported by ${this.quote(place.module)}.${hint}`;
    const reexporter = place.isReExport && { reexporter: this.idOf(place.module) };
    this.add(
      severity,
      'MISSING_EXPORT',
      message,
      { binding: name, exporter: this.idOf(exporter), ...reexporter },
      place,
    );
  }

  circularReexport(place: Place, exporter: number, name: string): void {
    const message = `"${name}" cannot be exported from ${this.quote(exporter)}: its re-exports lead back to it.`;
    this.add('error', 'CIRCULAR_REEXPORT', message, { binding: name, exporter: this.idOf(exporter) }, place);
  }

  conflict(module: number, name: string, providers: readonly number[]): void {
    const message = `${this.quote(module)} gets different exports named "${name}" from ${this.quoteAll(providers)}, and so exports none of them.`;
    this.add('warning', 'NAMESPACE_CONFLICT', message, this.starDetails(module, name, providers));
  }

  ambiguousExternals(module: number, name: string, externals: readonly ModuleRef[]): void {
    const message = `${this.quote(module)} may get "${name}" from any of the external modules ${this.quoteAll(externals)}. The bundle takes it from the first.`;
    this.add('warning', 'AMBIGUOUS_EXTERNAL_NAMESPACES', message, this.starDetails(module, name, externals));
  }

  shimmed(module: number, name: string): void {
    const message = `${this.quote(module)} has no export "${name}", so it was shimmed with undefined.`;
    this.add('warning', 'SHIMMED_EXPORT', message, { binding: name, exporter: this.idOf(module) });
  }

  missingFallback(module: number): void {
    const setting = this.program.modules[module].settings.syntheticNamedExports;
    const message = `${this.quote(module)} has "syntheticNamedExports", and so needs a real export named "${setting === true ? 'default' : setting}".`;
    this.add('error', 'SYNTHETIC_NAMED_EXPORTS_NEED_NAMESPACE_EXPORT', message, { exporter: this.idOf(module) });
  }

  namespaceWrite(place: Place, exporter: number, name: string): void {
    const message = `Illegal reassignment of "${name}" on the namespace of ${this.quote(exporter)}. It throws when it runs.`;
    this.add('warning', 'ILLEGAL_REASSIGNMENT', message, { binding: name }, place);
  }

  unusedExternalImports(external: number, names: readonly string[], importers: readonly number[]): void {
    const subject = `${enumerate(names.map((name) => `"${name}"`))} ${names.length === 1 ? 'is' : 'are'}`;
    const exporter = this.idOf(~external);
    const message = `${subject} imported from external module "${exporter}" but never used in ${this.quoteAll(importers)}.`;
    this.add('warning', 'UNUSED_EXTERNAL_IMPORT', message, {
      exporter,
      names,
      ids: importers.map((ref) => this.idOf(ref)),
    });
  }

  private add(severity: Severity, code: string, message: string, details: Problem['details'], place?: Place): void {
    const key = `${place?.offset} ${message}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const where = place && { module: this.idOf(place.module), offset: place.offset };
    this.list.push({ severity, code, message, details, ...where });
  }

  private starDetails(module: number, binding: string, sources: readonly ModuleRef[]): Problem['details'] {
    return { binding, reexporter: this.idOf(module), ids: sources.map((ref) => this.idOf(ref)) };
  }

  private idOf(ref: ModuleRef): string {
    return ref >= 0 ? this.program.modules[ref].source.id : this.program.externalIds[~ref];
  }

  private quote(ref: ModuleRef): string {
    return `"${this.describe(this.idOf(ref))}"`;
  }

  private quoteAll(refs: readonly ModuleRef[]): string {
    return enumerate(refs.map((ref) => this.quote(ref)));
  }
}

function enumerate(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
