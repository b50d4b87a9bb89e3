import type { Addons, ChunkDraft, Piece } from './model/index.js';

export const codeOf = (piece: Piece): string => (typeof piece === 'string' ? piece : piece.rendered.code);

/** All the pieces of a file, in order. The file does not end in a line break yet. */
export function assemble(draft: ChunkDraft, { banner, intro, outro, footer }: Addons = {}): Piece[] {
  const pieces: Piece[] = [];
  let gap = '';
  const add = (block: readonly Piece[], gapAfter: string): void => {
    if (block.every((piece) => codeOf(piece) === '')) return;
    pieces.push(gap);
    for (const piece of block) pieces.push(piece);
    gap = gapAfter;
  };
  // The user's code may end in a comment, so it always ends its line.
  const afterUserCode = draft.separator || '\n';
  add([banner?.startsWith('#!') ? '' : draft.shebang], '\n');
  add([banner ?? ''], '\n');
  add([draft.opening], draft.separator);
  add([intro ?? ''], afterUserCode);
  const last = draft.body.findLast((piece) => codeOf(piece) !== '');
  add(draft.body, typeof last === 'string' ? draft.separator : afterUserCode);
  add([outro ?? ''], afterUserCode);
  add([draft.closing], '');
  if (pieces.length > 0) gap = '\n';
  add([footer ?? ''], '');
  return pieces;
}

export function joinCode(pieces: readonly Piece[]): string {
  let code = '';
  for (const piece of pieces) code += codeOf(piece);
  return code;
}
