import type { ExternalModule } from '@roll/graph/model';
import type { ChunkScope } from '../chunk-scope.js';
import { isIdentifierName } from '../syntax/identifiers.js';
import { quote } from '../syntax/quote.js';

/** `{ type: 'json' }`, or nothing if the import is to have no attributes. */
export function attributesObject(external: ExternalModule | null, { options, syntax }: ChunkScope): string {
  const attributes = external !== null && options.externalImportAttributes ? Object.entries(external.attributes) : [];
  if (attributes.length === 0) return '';
  return syntax.braces(
    attributes.map(([key, value]) => `${isIdentifierName(key) ? key : quote(key)}:${syntax._}${quote(value)}`),
  );
}
