// Joins the report page's markup, style and script into the one file that `--report` fills with data.
import { roll } from '@roll/core';
import { readFileSync, writeFileSync } from 'node:fs';
import { licencesOf } from './licences.js';

const build = await roll({ input: 'page/main.ts', builtins: { platform: 'browser' } });
const [chunk] = (await build.generate({ format: 'iife' })).output;
await build.close();

const page = readFileSync('page/index.html', 'utf8')
  .replace('<!-- style -->', () => `<style>\n${readFileSync('page/style.css', 'utf8')}</style>`)
  .replace('<!-- script -->', () => `<script>\n/*\n${licencesOf(chunk.moduleIds)}*/\n${chunk.code}</script>`);
writeFileSync('dist/report-page.html', page);
