import type { SourceMap } from '../../types/index.js';

type Fields = Omit<SourceMap, 'version' | 'toString' | 'toUrl'> & { x_google_ignoreList?: number[] };

export class OutputMap implements SourceMap {
  version = 3;
  declare file?: string;
  declare sources: string[];
  declare sourcesContent?: (string | null)[];
  declare names: string[];
  declare mappings: string;
  declare debugId?: string;

  constructor(fields: Fields) {
    Object.assign(this, fields);
  }

  toString(): string {
    return JSON.stringify(this);
  }

  toUrl(): string {
    return `data:application/json;charset=utf-8;base64,${Buffer.from(this.toString()).toString('base64')}`;
  }
}
