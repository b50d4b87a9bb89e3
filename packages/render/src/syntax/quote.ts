// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\\'\0-\x1f\u2028\u2029\p{Surrogate}]|<(?=\/script|!--)/giu;
const SURELY_SAFE = /^[\w./!~{}$@-]*$/;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\\': '\\\\', "'": "\\'", '\n': '\\n', '\r': '\\r' };

function escapeCharacter(character: string): string {
  return SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A string literal for any text, which is also safe inside a `<script>` element. */
export function quote(text: string): string {
  return `'${SURELY_SAFE.test(text) ? text : text.replace(UNSAFE, escapeCharacter)}'`;
}
