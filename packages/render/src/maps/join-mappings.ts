import type { Mappings, Piece } from '../model/index.js';
import { Field, findSplicePoints, type SplicePoints } from './splice-points.js';
import { encodeVlq } from './vlq.js';

/** Mappings with the sources that they count, however the caller describes those. */
export interface MapOf<Source> extends Mappings {
  readonly sources: readonly Source[];
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

/** Joins the mappings of a file's modules without decoding them, and remembers what it learnt of each. */
export class MappingsJoiner {
  private readonly splicePoints = new WeakMap<Mappings, SplicePoints>();

  /** `mapOf` gives the mappings of a module, with one line for each line of its code. */
  join<Source>(pieces: readonly Piece[], mapOf: (piece: Exclude<Piece, string>) => MapOf<Source>): MapOf<Source> {
    const sources: Source[] = [];
    const names: string[] = [];
    const previous = [0, 0, 0, 0, 0];
    let mappings = '';
    let column = 0;
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        const lines = piece.split(LINE_BREAK);
        mappings += ';'.repeat(lines.length - 1);
        column = (lines.length > 1 ? 0 : column) + lines.at(-1)!.length;
      } else if (piece.rendered.code !== '') {
        // A line break follows each module, so no line has segments of two.
        const map = mapOf(piece);
        mappings += this.rebase(map, [column, sources.length, 0, 0, names.length], previous);
        for (const source of map.sources) sources.push(source);
        for (const name of map.names) names.push(name);
      }
    }
    return { mappings, names, sources };
  }

  /** Adds `offsets` to the fields, and makes them relative to `previous`, which it brings up to date. */
  private rebase(map: Mappings, offsets: readonly number[], previous: number[]): string {
    let points = this.splicePoints.get(map);
    if (points === undefined) this.splicePoints.set(map, (points = findSplicePoints(map.mappings)));
    const { starts, ends, firstValues, lastValues } = points;
    let text = '';
    let copied = 0;
    for (let field = 0; field < Field.Count && starts[field] !== -1; field++) {
      // Generated columns start again on each line, so only the first line's move.
      if (field === Field.GeneratedColumn && starts[field] > 0) continue;
      text +=
        map.mappings.slice(copied, starts[field]) + encodeVlq(firstValues[field] + offsets[field] - previous[field]);
      copied = ends[field];
      if (field !== Field.GeneratedColumn) previous[field] = lastValues[field] + offsets[field];
    }
    return text + map.mappings.slice(copied);
  }
}
