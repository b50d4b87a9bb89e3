export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public
  return static super switch this throw true try typeof var void while with yield`.split(/\s+/),
);

const IDENTIFIER_NAME = /^[$_\p{ID_Start}][$\u200c\u200d\p{ID_Continue}]*$/u;
const IDENTIFIER_END = /[$\w\u0080-\uffff]/;

/** Whether the name can follow a dot. Reserved words can. */
export function isIdentifierName(name: string): boolean {
  return IDENTIFIER_NAME.test(name);
}

export function isVariableName(name: string): boolean {
  return isIdentifierName(name) && !RESERVED_WORDS.has(name);
}

/** Whether a word written at `offset` would fuse with the keyword before it, as in `return++x`. */
export function followsWord(code: string, offset: number): boolean {
  return offset > 0 && IDENTIFIER_END.test(code[offset - 1]);
}

/** A variable name that reminds of the text: `date-fns` gives `dateFns`. */
export function toVariableName(text: string): string {
  if (isVariableName(text)) return text;
  const name = text.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()).replace(/[^$\w]/g, '_');
  return isVariableName(name) ? name : `_${name}`;
}

/** A variable name for a module, from its file name alone, since folders differ between checkouts. */
export function nameAfterPath(path: string): string {
  const segments = path.replace(/[?#][^/\\]*$/, '').split(/[/\\]/);
  const file = segments.at(-1)!.replace(/(?<=.)\.[^.]*$/, '');
  return toVariableName(file);
}
