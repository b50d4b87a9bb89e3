#!/usr/bin/env node
import module from 'node:module';

// Node 22.1 and later keep compiled code between runs. It covers only what is imported afterwards.
module.enableCompileCache?.();

const { main } = await import('../dist/command/main.js');
void main(process.argv.slice(2), 'roll');
