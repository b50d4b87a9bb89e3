import type { OutputChunk } from '../types/index.js';
import { rememberParts } from './write/contents.js';

/** Builds up the code of a chunk from parts, and never reads the whole, which would make the engine copy it. */
export class ChunkCode {
  private readonly parts: string[] = [];
  private code = '';

  constructor(private readonly chunk: OutputChunk) {
    rememberParts(chunk, () => (chunk.code === this.code ? this.parts : null));
  }

  append(text: string): void {
    if (text !== '') this.parts.push(text);
    this.chunk.code = this.code += text;
  }

  endLine(): void {
    if (!this.parts.at(-1)?.endsWith('\n')) this.append('\n');
  }
}
