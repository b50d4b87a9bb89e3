import { isAbsolute, relative } from 'node:path';

const ABSOLUTE = /^(?:\/|(?:[A-Za-z]:)?[/\\|])/;
const RELATIVE = /^\.\.?(?:[/\\]|$)/;

/** Unlike Node's check, this one gives the same answer on every platform. */
export function isAbsolutePath(path: string): boolean {
  return ABSOLUTE.test(path);
}

export function isRelativePath(path: string): boolean {
  return RELATIVE.test(path);
}

export function withForwardSlashes(path: string): string {
  return path.includes('\\') ? path.replaceAll('\\', '/') : path;
}

/** A module's id as messages show it. */
export function relativeId(id: string): string {
  return isAbsolute(id) ? withForwardSlashes(relative(process.cwd(), id)) : id;
}
