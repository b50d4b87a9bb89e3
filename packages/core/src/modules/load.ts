import { fail } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import { andThen, orElse } from '../maybe-promise.js';
import type { LoadResult, MaybePromise, RollupError, SourceDescription } from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import { treeOf } from './module-info.js';
import { readSource, rejectIfStillGarbled } from './read-source.js';
import type { Analysed, ModuleRecord, ReusableModule, Transformed } from './record.js';
import { rejectInvalidModule, summarise } from './summarise.js';
import { checkAttributesUnset, transform } from './transform.js';

const TYPESCRIPT = /\.(?:[cm]?ts|tsx)$/;

interface Loaded extends SourceDescription {
  readonly isGarbled?: boolean;
}

/** Takes a module from its id to its summary, skipping what an earlier build has done. */
export function loadModule(environment: ModuleEnvironment, record: ModuleRecord): MaybePromise<Analysed> {
  const previous = environment.previous.get(record.id);
  record.mayNameTypes = environment.options.builtins !== false && TYPESCRIPT.test(record.id);
  const loading = orElse(
    () => environment.limiter.run(() => fetchText(environment, record)),
    (error) => failToLoad(error as RollupError, record),
  );
  // Waiting a turn lets the other files be read first. A system call between two small modules evicts the parser from
  // the processor's caches, which costs more than a promise does.
  const transforming = andThen(previous ? loading : Promise.resolve(loading), (loaded) =>
    andThen(isReusable(environment, record, loaded, previous), (canReuse) =>
      canReuse ? reuse(environment, record, previous!) : transformAnew(environment, record, loaded),
    ),
  );
  return andThen(transforming, (transformed) =>
    andThen(summarise(environment, record.id, transformed, previous), (analysed) => {
      rejectInvalidModule(record.id, transformed, analysed, environment.options.onLog);
      record.transformed = transformed;
      return (record.analysed = analysed);
    }),
  );
}

function fetchText(environment: ModuleEnvironment, record: ModuleRecord): MaybePromise<Loaded> {
  const { driver, memory, access, timer } = environment;
  const { id, attributes } = record;
  return andThen(driver.first('load', [id, { attributes }]), (result) => {
    if (result !== null) return fromHook(result, record, environment);
    environment.addWatchFile(id);
    const code = memory?.textOf(id);
    const text =
      code === undefined ? timer.measure('- read', () => readSource(access, id)) : { code, isGarbled: false };
    return andThen(text, (read) => {
      record.isFromFile = !read.isGarbled;
      return read;
    });
  });
}

function fromHook(result: LoadResult, record: ModuleRecord, { options }: ModuleEnvironment): Loaded {
  const description = typeof result === 'string' ? { code: result } : result;
  if (typeof description?.code !== 'string') {
    fail({ code: 'BAD_LOADER', message: 'A "load" hook must return a string, an object with "code", or nothing.' });
  }
  checkAttributesUnset(description, 'load', options);
  record.update(description);
  const { code, map, ast } = description;
  // A tree's offsets count the byte order mark.
  return { code: code.charCodeAt(0) === 0xfeff && !ast ? code.slice(1) : code, map, ast };
}

function failToLoad(error: RollupError, { id, importers, dynamicImporters }: ModuleRecord): never {
  const importer = importers[0] ?? dynamicImporters?.[0];
  const by = importer === undefined ? '' : ` (imported by ${relativeId(importer)})`;
  Reflect.set(error, 'message', `Could not load ${relativeId(id)}${by}: ${error.message}`);
  throw error;
}

function isReusable(
  { driver, options }: ModuleEnvironment,
  record: ModuleRecord,
  loaded: Loaded,
  previous: ReusableModule | undefined,
): MaybePromise<boolean> {
  if (!previous || loaded.isGarbled) return false;
  const { transformed, overrides } = previous;
  if (transformed.customTransformCache || transformed.originalCode !== loaded.code) return false;
  // A compiler in a `load` hook gives the same code and another map when, say, only a type has changed.
  if (!isSameJson(transformed.originalSourcemap ?? null, loaded.map ?? null)) return false;
  if (previous.importedWith && !isSameJson(previous.importedWith, record.resolution.attributes)) return false;
  if (!driver.has('shouldTransformCachedModule')) return true;

  const cached = {
    id: record.id,
    code: transformed.code,
    attributes: overrides.attributes ?? record.attributes,
    meta: overrides.meta ?? {},
    moduleSideEffects: overrides.moduleSideEffects ?? record.moduleSideEffects,
    syntheticNamedExports: overrides.syntheticNamedExports ?? record.syntheticNamedExports,
    resolvedSources: Object.fromEntries(previous.resolvedIds),
    get ast() {
      return treeOf(transformed, options.jsx !== false);
    },
  };
  return andThen(driver.first('shouldTransformCachedModule', [cached]), (shouldTransform) => !shouldTransform);
}

function isSameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function reuse(
  { driver, memory, addWatchFile }: ModuleEnvironment,
  record: ModuleRecord,
  previous: ReusableModule,
): Transformed {
  const { transformed } = previous;
  record.update(previous.overrides);
  if (memory?.areResolutionsCurrent !== false) record.resolvedIds = previous.resolvedIds;
  for (const file of transformed.transformDependencies) addWatchFile(file);
  for (const file of transformed.transformFiles) driver.files.emitFile(file, file.referenceId);
  return transformed;
}

function transformAnew(
  environment: ModuleEnvironment,
  record: ModuleRecord,
  loaded: Loaded,
): MaybePromise<Transformed> {
  const transforming = orElse(
    () => transform(environment, record, loaded),
    (error) => {
      record.hasFailed = true;
      throw error;
    },
  );
  return andThen(transforming, (transformed) => {
    if (loaded.isGarbled) rejectIfStillGarbled(loaded.code, transformed.code, record.id);
    return transformed;
  });
}
