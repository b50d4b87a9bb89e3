import { parseArgs } from 'node:util';
import { commandError } from '../command-error.js';
import { ALL_FLAGS, type FlagKind, type Flags, isRecord, KEYED_FLAGS, SHORT_FLAGS, splitPair } from './flags.js';

const LOOKS_LIKE_FLAG = /^--?[a-z][\w.-]*(?:=|$)/i;

/** Turns the command line into nested values: `--no-treeshake.annotations` is `{ treeshake: { annotations: false } }`. */
export function parseArguments(args: readonly string[]): Flags {
  const positionals: string[] = [];
  const flags: Flags = { _: positionals };
  const tokens = tokenise(args);
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.kind === 'positional') positionals.push(token.value);
    if (token.kind !== 'option') continue;

    const isNegated = token.name.startsWith('no-');
    const name = canonicalName(isNegated ? token.name.slice(3) : token.name);
    const kind = kindOf(name);
    const next = tokens[index + 1];
    // In `-o=out.js` the sign is not part of the value.
    let text = token.inlineValue && token.rawName.length === 2 ? token.value.replace(/^=/, '') : token.value;
    if (text === undefined && !isNegated && next?.kind === 'positional' && accepts(kind, next.value)) {
      text = next.value;
      index++;
    }
    if (!token.inlineValue && text !== undefined && LOOKS_LIKE_FLAG.test(text)) text = undefined;
    const value = isNegated ? false : convert(token.rawName, kind, text);
    assign(flags, name, value, kind === 'list' || kind === undefined);
    if (name === 'watch') flags.w = value;
  }
  for (const [short, long] of Object.entries(SHORT_FLAGS)) {
    if (long in flags && long !== 'watch') flags[short] = flags[long];
  }
  return flags;
}

function tokenise(args: readonly string[]): NonNullable<ReturnType<typeof parseArgs>['tokens']> {
  const options: Record<string, { type: 'string' | 'boolean'; short?: string }> = {};
  for (const [name, kind] of ALL_FLAGS) options[name] = { type: needsValue(kind) ? 'string' : 'boolean' };
  for (const [short, long] of Object.entries(SHORT_FLAGS)) options[long].short = short;
  // Only a long flag can have an optional value after an equals sign.
  const spelled = args.map((arg) => arg.replace(/^-([cm])=/, (_, short: string) => `--${SHORT_FLAGS[short]}=`));
  return parseArgs({ args: spelled, options, strict: false, tokens: true }).tokens;
}

/** `--output.format` is `--format`, and `--entry-file-names` is `--entryFileNames`. */
function canonicalName(written: string): string {
  const name = written.replace(/^output\./, '');
  const camelCased = name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return ALL_FLAGS.has(camelCased) ? camelCased : name;
}

function kindOf(name: string): FlagKind | undefined {
  return ALL_FLAGS.get(name) ?? KEYED_FLAGS.get(splitPair(name, '.')[0]);
}

function needsValue(kind: FlagKind | undefined): boolean {
  return kind === 'text' || kind === 'number' || kind === 'list';
}

function accepts(kind: FlagKind | undefined, next: string): boolean {
  if (kind === undefined || needsValue(kind) || next === 'true' || next === 'false') return true;
  return kind instanceof RegExp && kind.test(next);
}

function convert(written: string, kind: FlagKind | undefined, text: string | undefined): unknown {
  if (text === undefined) {
    if (needsValue(kind)) throw commandError('INVALID_OPTION', `The flag ${written} needs a value.`);
    return true;
  }
  if (kind === 'text' || kind === 'list') return text;
  const isNumber = text.trim() !== '' && Number.isFinite(Number(text));
  if (kind === 'number') {
    if (isNumber) return Number(text);
    throw commandError('INVALID_OPTION', `The flag ${written} takes a number, not "${text}".`);
  }
  if (text === 'true' || text === 'false') return text === 'true';
  if (kind === 'switch') throw commandError('INVALID_OPTION', `The flag ${written} takes no value, but got "${text}".`);
  return kind === undefined && isNumber && String(Number(text)) === text ? Number(text) : text;
}

function assign(flags: Flags, name: string, value: unknown, collects: boolean): void {
  const [head, rest] = splitPair(name, '.');
  if (head === '__proto__' || head === '_') throw commandError('INVALID_OPTION', `"${name}" cannot be a flag.`);
  const current = Object.hasOwn(flags, head) ? flags[head] : undefined;
  if (rest !== undefined) {
    // Turning a whole group off wins over its details, in either order.
    if (current === false) return;
    const group = isRecord(current) ? current : typeof current === 'string' ? { preset: current } : {};
    flags[head] = group;
    if (KEYED_FLAGS.has(head)) group[rest] = collects ? [group[rest] ?? [], value].flat() : value;
    else assign(group, rest, value, collects);
  } else if (isRecord(current) && value !== false) {
    if (value !== true) current.preset = value;
  } else {
    flags[head] = collects && current !== undefined ? [current, value].flat() : value;
  }
}
