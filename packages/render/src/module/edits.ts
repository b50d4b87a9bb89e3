import type { ModuleSummary } from '@roll/analyse/model';
import type { ModuleLiveness } from '@roll/treeshake/model';
import type MagicString from 'magic-string';
import { followsWord } from '../syntax/identifiers.js';
import { respell, type Spelling, STORE_NAME } from './respell.js';

const enum Kind {
  Replace,
  /** Replaces an identifier, and records its old name in the source map. */
  Rename,
  Insert,
}

interface Wrap {
  readonly start: number;
  readonly end: number;
  readonly before: string;
  readonly after: string;
}

/** Changes to a module's text. They are listed before they are made, so that a rebuild can see that none is new. */
export class Edits {
  /** The kind, start, end and text of each. */
  private readonly changes: (number | string)[] = [];
  private readonly wraps: Wrap[] = [];
  private readonly spellings: Spelling[] = [];

  respell(binding: number, text: string, detachesCalls: boolean): void {
    this.spellings.push({ binding, text, detachesCalls });
  }

  replace(start: number, end: number, text: string): void {
    if (start < end) this.changes.push(Kind.Replace, start, end, text);
    else if (text !== '') this.changes.push(Kind.Insert, start, end, text);
  }

  rename(start: number, end: number, text: string): void {
    this.changes.push(Kind.Rename, start, end, text);
  }

  /** Of two wraps of the same range, the later is the outer. */
  wrap(start: number, end: number, before: string, after: string): void {
    this.wraps.push({ start, end, before, after });
  }

  equals({ changes, wraps, spellings }: Edits): boolean {
    if (spellings.length !== this.spellings.length) return false;
    for (let index = 0; index < spellings.length; index++) {
      const { binding, text, detachesCalls } = this.spellings[index];
      const other = spellings[index];
      if (other.binding !== binding || other.text !== text || other.detachesCalls !== detachesCalls) return false;
    }
    if (changes.length !== this.changes.length || wraps.length !== this.wraps.length) return false;
    for (let index = 0; index < changes.length; index++) if (changes[index] !== this.changes[index]) return false;
    return wraps.every(({ start, end, before, after }, index) => {
      const own = this.wraps[index];
      return own.start === start && own.end === end && own.before === before && own.after === after;
    });
  }

  applyTo(text: MagicString, summary: ModuleSummary, live: ModuleLiveness): void {
    if (this.spellings.length > 0) respell(text, this.spellings, summary, live);
    const { changes } = this;
    for (let index = 0; index < changes.length; index += 4) {
      const kind = changes[index] as Kind;
      const start = changes[index + 1] as number;
      const end = changes[index + 2] as number;
      const content = changes[index + 3] as string;
      if (kind === Kind.Insert) text.appendLeft(start, content);
      else if (content === '') text.remove(start, end);
      else text.update(start, end, content, kind === Kind.Rename ? STORE_NAME : undefined);
    }
    // Each wrap goes outside those before it, so the narrowest come first.
    for (const { start, end, before, after } of this.wraps.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
      if (before !== '') text.prependRight(start, followsWord(text.original, start) ? ` ${before}` : before);
      text.appendLeft(end, after);
    }
  }
}
