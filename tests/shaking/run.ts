import { runInNewContext } from 'node:vm';
import type { RollupOptions } from '@roll/core';
import { buildInMemory } from '../support/in-memory.js';

export async function bundle(source: string | Record<string, string>, options: RollupOptions = {}) {
  const { generate } = await buildInMemory(typeof source === 'string' ? { 'main.js': source } : source, options);
  return (await generate())[0].code;
}

/** What a module without imports or exports logs, in a realm of its own. `yes` and `no` are unknown to the bundler. */
export function observe(code: string) {
  const logs: string[] = [];
  const log = (...values: unknown[]) => logs.push(values.map(String).join(' '));
  try {
    runInNewContext(`(function () { 'use strict';\n${code}\n})()`, { log, yes: true, no: false });
  } catch (error) {
    logs.push(`throws ${(error as Error).name}`);
  }
  return logs;
}
