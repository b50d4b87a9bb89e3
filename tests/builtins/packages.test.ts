import { expect, test } from 'vitest';
import { project } from './project.js';

/** Each program prints what it computes with one popular package. */
const PROGRAMS: Record<string, string> = {
  ajv: `import Ajv from 'ajv'; const check = new Ajv().compile({ type: 'object', required: ['a'] }); log(check({ a: 1 }), check({}), check.errors);`,
  axios: `import axios from 'axios'; import { createServer } from 'node:http';
    const server = createServer((q, s) => s.end(JSON.stringify({ url: q.url }))).listen(0, '127.0.0.1', async () => {
      log((await axios.get('http://127.0.0.1:' + server.address().port, { params: { a: [1] }, proxy: false })).data); server.close(); server.closeAllConnections(); });`,
  chalk: `import { Chalk } from 'chalk'; log(JSON.stringify(new Chalk({ level: 3 }).bold.hex('#123456')('a')));`,
  commander: `import { Command } from 'commander'; const c = new Command('x').option('-n, --name <n>', 'a name'); log(c.parse(['-n', 'a'], { from: 'user' }).opts(), c.helpInformation());`,
  'date-fns': `import { format, addDays } from 'date-fns'; log(format(addDays(new Date(2020, 1, 28), 2), 'PPPP'));`,
  dayjs: `import dayjs from 'dayjs'; import utc from 'dayjs/plugin/utc.js'; import 'dayjs/locale/de.js'; dayjs.extend(utc); log(dayjs.utc(0).locale('de').format('dddd MMMM'));`,
  debug: `import debug from 'debug'; debug.enable('a:*'); log(debug('a:b').enabled, debug('c').enabled, debug.humanize(6e4));`,
  dotenv: `import { parse } from 'dotenv'; log(parse('A=1\\nB="x y" # c'));`,
  handlebars: `import Handlebars from 'handlebars'; log(Handlebars.compile('{{#each a}}<{{this}}>{{/each}}')({ a: ['&', 2] }));`,
  'iconv-lite': `import iconv from 'iconv-lite'; log(iconv.encode('日本語', 'shift_jis'), iconv.decode(Buffer.of(0xe4), 'win1251'));`,
  immer: `import { produce } from 'immer'; const a = { b: [1], c: {} }; const d = produce(a, (x) => { x.b.push(2); }); log(d, d.c === a.c, Object.isFrozen(d));`,
  'js-yaml': `import { load, dump } from 'js-yaml'; log(dump(load('a: &x [1, ~]\\nb: *x')));`,
  'jsonc-parser': `import { parse } from 'jsonc-parser'; log(parse('{ /* c */ "a": [1,], }'));`,
  lodash: `import _ from 'lodash'; import get from 'lodash/get.js'; log(_.chain([1, 2, 3]).groupBy((n) => n % 2).value(), _.template('<%= a %>')({ a: 1 }), get({ a: [5] }, 'a[0]'), _.curry((a, b) => a + b)(1)(2));`,
  marked: `import { marked } from 'marked'; log(marked('# a\\n\\n* **b** [c](d)'));`,
  'mime-types': `import { lookup, contentType } from 'mime-types'; log(lookup('a.svg'), contentType('json'));`,
  minimatch: `import { minimatch } from 'minimatch'; log(minimatch('a/b.js', '**/*.{js,ts}'), minimatch.braceExpand('{1..3}'));`,
  moment: `import moment from 'moment'; import 'moment/locale/fr.js'; log(moment.utc(0).add(1, 'month').format('LLLL'), moment.duration(9e6).humanize());`,
  qs: `import qs from 'qs'; log(qs.parse('a[b][]=1&a[b][]=2'), qs.stringify({ a: { b: [1] } }));`,
  react: `import { createElement, useState } from 'react'; import { renderToString } from 'react-dom/server'; log(renderToString(createElement(() => createElement('p', null, useState(1)[0]))));`,
  semver: `import semver, { satisfies } from 'semver'; log(satisfies('1.2.3', '^1.1'), semver.inc('1.0.0', 'preminor', 'rc'), new semver.Range('1.x').range);`,
  underscore: `import _ from 'underscore'; log(_.zip([1, 2], [3, 4]), _([1, 1, 2]).uniq());`,
  uuid: `import { v4, v5, validate } from 'uuid'; log(validate(v4()), v5('a', v5.URL));`,
  ws: `import { WebSocket, WebSocketServer } from 'ws'; const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }, () => {
      const client = new WebSocket('ws://127.0.0.1:' + server.address().port); client.on('message', (m) => { log(String(m)); client.close(); server.close(); }); });
    server.on('connection', (socket) => socket.send('hello'));`,
  yaml: `import { parseDocument } from 'yaml'; const d = parseDocument('a: 1 # note'); d.set('b', [2]); log(String(d));`,
  zod: `import { z } from 'zod'; const s = z.object({ a: z.string().min(2) }); log(s.parse({ a: 'ab' }), s.safeParse({ a: 1 }).error.issues);`,
};

test.each(Object.entries(PROGRAMS))('%s behaves the same in a bundle', async (_, program) => {
  const app = project({ 'main.mjs': `const { log } = console;\n${program}` }, { installed: true });
  const expected = app.node('main.mjs');
  expect(expected).not.toBe('');
  expect((await app.bundle('main.mjs')).run()).toBe(expected);
});
