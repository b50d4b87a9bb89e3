import type { Plugin } from './plugin.js';

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
/** Past this length, engines read a string faster than an object literal, and Roll has no tree to walk. */
const LONGEST_LITERAL = 2000;

export function json(): Plugin {
  return {
    name: 'roll:json',
    transform: {
      filter: { id: /^[^\0].*\.json$/is },
      handler(text) {
        let value: unknown;
        try {
          value = JSON.parse(text);
        } catch (error) {
          // Another plugin has made a module of it.
          if (/(?:^|;)\s*export\b/m.test(text)) return null;
          const { message } = error as Error;
          const offset = Number(/ at position (\d+)/.exec(message)?.[1] ?? findFault(text));
          const reason = message.replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, '');
          return this.error({ code: 'PARSE_ERROR', message: `Invalid JSON: ${reason}` }, offset);
        }
        return { code: toModule(value), map: { mappings: '' }, moduleSideEffects: false };
      },
    },
  };
}

/** For the errors that come without a position: the shortest start of the text that is more than unfinished. */
function findFault(text: string): number {
  let low = 0;
  for (let high = text.length; low < high;) {
    const middle = (low + high) >> 1;
    try {
      JSON.parse(text.slice(0, middle + 1));
      low = middle + 1;
    } catch (error) {
      if ((error as Error).message.startsWith('Unexpected token')) high = middle;
      else low = middle + 1;
    }
  }
  return low;
}

/** Each top-level key is a binding of its own, so the ones that nobody uses are shaken out. */
function toModule(value: unknown): string {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return `export default ${toExpression(value)};\n`;
  }
  const declarations: string[] = [];
  const exported: string[] = [];
  const properties: string[] = [];
  for (const [key, member] of Object.entries(value)) {
    let expression = toExpression(member);
    if (IDENTIFIER.test(key) && key !== 'default') {
      // The prefix keeps reserved words and globals out of the way.
      declarations.push(`var _${key} = ${expression};\n`);
      exported.push(`_${key} as ${key}`);
      expression = `_${key}`;
    }
    properties.push(`  ${toKey(key)}: ${expression}`);
  }
  return `${declarations.join('')}export { ${exported.join(', ')} };\nexport default {\n${properties.join(',\n')}\n};\n`;
}

/** Written plainly, `__proto__` would set the prototype. */
function toKey(key: string): string {
  if (key === '__proto__') return '["__proto__"]';
  return IDENTIFIER.test(key) ? key : JSON.stringify(key);
}

function toExpression(value: unknown): string {
  const text = serialise(value);
  if (typeof value !== 'object' || (text.length <= LONGEST_LITERAL && !text.includes('"__proto__"'))) return text;
  return `/*#__PURE__*/ JSON.parse('${text.replace(/[\\']/g, '\\$&')}')`;
}

/** As `JSON.stringify`, which would lose the sign of -0 and turn 1e999 into null. */
function serialise(value: unknown): string {
  if (typeof value === 'number' && !Number.isFinite(value)) return value > 0 ? '1e999' : '-1e999';
  if (Object.is(value, -0)) return '-0';
  if (Array.isArray(value)) return `[${value.map(serialise).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${serialise(member)}`);
  return `{${members.join(',')}}`;
}
