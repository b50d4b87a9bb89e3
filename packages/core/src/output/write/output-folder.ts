import { dirname, resolve } from 'node:path';
import type { NormalizedOutputOptions } from '../../types/index.js';

export function outputFolder({ dir, file }: NormalizedOutputOptions): string {
  return resolve(dir ?? dirname(file ?? '.'));
}
