import { createHash } from 'node:crypto';
import type { HashCharacters } from '../../types/index.js';

export function digest(content: string | Uint8Array, characters: HashCharacters = 'base64'): string {
  const hash = createHash('sha256').update(content);
  if (characters === 'base64') return hash.digest('base64url');
  const hex = hash.digest('hex');
  // The last digits are spread evenly, which the first is not.
  return characters === 'hex' ? hex : BigInt(`0x1${hex}`).toString(36).slice(-32);
}
