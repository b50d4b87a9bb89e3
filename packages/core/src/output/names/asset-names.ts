import { extname } from 'node:path';
import type { PreRenderedAsset } from '../../types/index.js';
import type { Output } from '../output.js';
import { digest } from './digest.js';
import { fillPattern } from './patterns.js';

export function nameAsset(asset: PreRenderedAsset, name: string | undefined, { options, files }: Output): string {
  const { assetFileNames, hashCharacters } = options;
  const safeName = options.sanitizeFileName(name || 'asset');
  const extension = extname(safeName);
  const fileName = fillPattern(
    typeof assetFileNames === 'function' ? assetFileNames(asset) : assetFileNames,
    'assetFileNames',
    {
      name: safeName.slice(0, safeName.length - extension.length),
      ext: extension.slice(1),
      extname: extension,
      hash: (length) => digest(asset.source, hashCharacters).slice(0, length),
    },
  );
  return files.freeNameLike(fileName);
}
