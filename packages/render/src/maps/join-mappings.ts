import type { Mappings, Piece } from '../model/index.js';
import { Field, findSplicePoints, type SplicePoints } from './splice-points.js';
import { encodeVlq } from './vlq.js';

/** Mappings with the sources that they count, however the caller describes those. */
export interface MapOf<Source> extends Mappings {
  readonly sources: readonly Source[];
}

/** A module's mappings at their place in a file. The object stays the same for as long as its text does. */
export interface Run {
  readonly text: string;
}

export interface JoinedMap<Source> extends MapOf<Source> {
  /** What `mappings` was joined from. */
  readonly runs: readonly (Run | string)[];
}

interface Placement {
  readonly points: SplicePoints;
  /** What was last added to the first value of each field. */
  readonly shifts: number[];
  run: Run | null;
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/;

/** The lines of what usually stands between two modules. */
const BLANK_LINE = ['', '', ''];

function shiftFields(mappings: string, { points: { starts, ends, firstValues }, shifts }: Placement): string {
  let text = '';
  let copied = 0;
  for (let field = 0; field < Field.Count && starts[field] !== -1; field++) {
    text += mappings.slice(copied, starts[field]) + encodeVlq(firstValues[field] + shifts[field]);
    copied = ends[field];
  }
  return text + mappings.slice(copied);
}

/** Joins the mappings of a file's modules without decoding them, and remembers what it learnt of each. */
export class MappingsJoiner {
  private readonly placements = new WeakMap<Mappings, Placement>();

  /** `mapOf` gives the mappings of a module, with one line for each line of its code. */
  join<Source>(pieces: readonly Piece[], mapOf: (piece: Exclude<Piece, string>) => MapOf<Source>): JoinedMap<Source> {
    const sources: Source[] = [];
    const names: string[] = [];
    const runs: (Run | string)[] = [];
    const previous = [0, 0, 0, 0, 0];
    let mappings = '';
    let column = 0;
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        const lines = piece === '\n\n' ? BLANK_LINE : piece.split(LINE_BREAK);
        const breaks = ';'.repeat(lines.length - 1);
        runs.push(breaks);
        mappings += breaks;
        column = (lines.length > 1 ? 0 : column) + lines.at(-1)!.length;
      } else if (piece.rendered.code !== '') {
        // A line break follows each module, so no line has segments of two.
        const map = mapOf(piece);
        const run = this.place(map, [column, sources.length, 0, 0, names.length], previous);
        runs.push(run);
        mappings += run.text;
        for (const source of map.sources) sources.push(source);
        for (const name of map.names) names.push(name);
      }
    }
    return { mappings, names, sources, runs };
  }

  /** Adds `offsets` to the fields, and makes them relative to `previous`, which it brings up to date. */
  private place(map: Mappings, offsets: readonly number[], previous: number[]): Run {
    let placement = this.placements.get(map);
    if (placement === undefined) {
      placement = { points: findSplicePoints(map.mappings), shifts: [0, 0, 0, 0, 0], run: null };
      this.placements.set(map, placement);
    }
    const { points, shifts } = placement;
    for (let field = 0; field < Field.Count && points.starts[field] !== -1; field++) {
      let shift = offsets[field] - previous[field];
      if (field !== Field.GeneratedColumn) previous[field] = points.lastValues[field] + offsets[field];
      // Generated columns start again on each line, so only the first line's move.
      else if (points.starts[field] > 0) shift = 0;
      if (shift !== shifts[field]) placement.run = null;
      shifts[field] = shift;
    }
    return (placement.run ??= { text: shiftFields(map.mappings, placement) });
  }
}
