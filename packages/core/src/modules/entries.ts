import type { EntryRequest } from '@roll/graph';
import { fail } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import type { EmittedChunk, ResolvedId } from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import { wrapImport } from './resolve-import.js';

type Request = EntryRequest<ResolvedId>;

/** What the specifier is for, in the words and with the code of an error about it. */
export interface EntryRole {
  readonly code: string;
  readonly externalCode?: string;
  readonly description: string;
}

const ENTRY: EntryRole = { code: 'UNRESOLVED_ENTRY', description: 'entry module' };

export async function userEntry(
  environment: ModuleEnvironment,
  specifier: string,
  name: string | null,
): Promise<Request> {
  const target = await resolveEntry(environment, specifier, undefined, ENTRY);
  environment.registry.add(target).isEntry = true;
  return { target, name, isUserDefined: true, signature: environment.options.preserveEntrySignatures };
}

export async function emittedEntry(environment: ModuleEnvironment, chunk: EmittedChunk): Promise<Request> {
  const { registry, options } = environment;
  const { id, importer, name = null, fileName = null, implicitlyLoadedAfterOneOf = [] } = chunk;
  const target = await resolveEntry(environment, id, importer, ENTRY);
  const record = registry.add(target);
  record.isEntry ||= implicitlyLoadedAfterOneOf.length === 0;

  const role = {
    code: 'MISSING_IMPLICIT_DEPENDANT',
    description: `module to be loaded before "${relativeId(target.id)}",`,
  };
  const loadedAfter = await Promise.all(
    implicitlyLoadedAfterOneOf.map((other) => resolveEntry(environment, other, importer, role)),
  );
  for (const dependant of loadedAfter) {
    (record.loadedAfter ??= []).push(dependant.id);
    (registry.add(dependant).loadedBefore ??= []).push(record);
  }
  const signature = chunk.preserveSignature ?? options.preserveEntrySignatures;
  return { target, name, fileName, isUserDefined: false, signature, loadedAfter };
}

/** The `external` option has no say here: a pattern that matches an entry is meant for imports. */
export async function resolveEntry(
  environment: ModuleEnvironment,
  source: string,
  importer: string | undefined,
  role: EntryRole,
): Promise<ResolvedId> {
  const { resolver, driver } = environment;
  // An entry may be emitted from inside a hook, which ends before another starts.
  await undefined;
  const options = { attributes: {}, custom: undefined, importerAttributes: undefined, isEntry: true };
  const answer = await resolver.ask({ source, importer, options });
  const subject = `${role.description} "${relativeId(source)}"`;
  if (answer === null) {
    const explanation = driver.firstSync('explainUnresolved', [source, importer, { isDynamic: false }]);
    fail({ code: role.code, message: `Could not resolve ${subject}.${explanation ? ` ${explanation}` : ''}` });
  }
  if (answer === false || answer.external)
    fail({ code: role.externalCode ?? role.code, message: `The ${subject} cannot be external.` });
  return wrapImport(environment, resolver.withDefaults(answer, false, {}), importer, source);
}
