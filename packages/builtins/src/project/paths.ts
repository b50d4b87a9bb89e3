import { isAbsolute, relative } from 'node:path';

const RELATIVE = /^\.\.?(?:[\\/]|$)/;
const IN_PACKAGE = /[\\/]node_modules[\\/]/;

export function isRelative(specifier: string): boolean {
  return RELATIVE.test(specifier);
}

export function isBare(specifier: string): boolean {
  return !isRelative(specifier) && !isAbsolute(specifier);
}

export function isInstalled(path: string): boolean {
  return IN_PACKAGE.test(path);
}

/** With forward slashes on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll('\\', '/');
}

export function displayPath(path: string): string {
  return isAbsolute(path) ? relativePath(process.cwd(), path) || '.' : path;
}
