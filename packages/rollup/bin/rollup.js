#!/usr/bin/env node
require('@roll/cli/main').main(process.argv.slice(2), 'rollup');
