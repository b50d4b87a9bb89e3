import { hash } from 'node:crypto';
import type { HashCharacters } from '../../types/index.js';

export function digest(content: string | Uint8Array, characters: HashCharacters = 'base64'): string {
  if (characters === 'base64') return hash('sha256', content, 'base64url');
  const hex = hash('sha256', content, 'hex');
  // The last digits are spread evenly, which the first is not.
  return characters === 'hex' ? hex : BigInt(`0x1${hex}`).toString(36).slice(-32);
}
