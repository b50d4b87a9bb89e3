#!/usr/bin/env node
import module from 'node:module';

module.enableCompileCache?.();

const { main } = await import('@roll/cli/main');
void main(process.argv.slice(2), 'rollup');
