#!/usr/bin/env node
// CommonJS, because starting Node's loader of ES modules takes as long as a small build does.
require('./start.js').main(process.argv.slice(2), 'roll');
