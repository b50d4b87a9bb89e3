import type { OutputChunk } from '../types/index.js';
import { type Part, rememberParts, textOf } from './write/contents.js';

/** Builds up the code of a chunk from parts, and never reads the whole, which would make the engine copy it. */
export class ChunkCode {
  private readonly parts: Part[] = [];
  private code = '';

  constructor(private readonly chunk: OutputChunk) {
    rememberParts(chunk, () => (chunk.code === this.code ? this.parts : null));
  }

  append(part: Part): void {
    const text = textOf(part);
    if (text !== '') this.parts.push(part);
    this.chunk.code = this.code += text;
  }

  endLine(): void {
    if (!textOf(this.parts.at(-1) ?? '').endsWith('\n')) this.append('\n');
  }
}
