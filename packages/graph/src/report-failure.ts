import type { Problem } from '@roll/analyse/model';
import type { Place } from './link-problems.js';
import type { Linker } from './linker.js';
import { nearestName } from './nearest-name.js';
import { Failure } from './resolve-export.js';

/** Looking for a near name reads all of a module's exports, so only the first problems get one. */
const MOST_SUGGESTIONS = 100;

/** Reports that `exporter` gave `failure` for `name`. */
export function reportFailure(
  { declarations, resolver, problems }: Linker,
  failure: Failure,
  severity: Problem['severity'],
  place: Place,
  exporter: number,
  name: string,
): void {
  if (failure === Failure.Circular) return problems.circularReexport(place, exporter, name);
  const { exports } = declarations[exporter];
  const providers = exports.has(name) ? [] : resolver.stars.providersOf(exporter, name);
  let hint = '';
  if (failure === Failure.Ambiguous) {
    if (providers.length > 1) problems.conflict(exporter, name, providers);
    hint = ' Several "export *" give different exports of that name.';
  } else if (!exports.has(name) && providers.length === 0 && problems.list.length < MOST_SUGGESTIONS) {
    const nearest = nearestName(name, [...exports.keys(), ...resolver.stars.indexOf(exporter).keys()]);
    if (nearest !== null) hint = ` Did you mean "${nearest}"?`;
  }
  problems.missingExport(severity, place, exporter, name, hint);
}
