import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { COMMAND, project } from './project.js';

const REACT_APP = {
  'tsconfig.json': `{
    // As a template leaves it.
    "compilerOptions": { "jsx": "react-jsx", "paths": { "@/*": ["./src/*"] }, },
  }`,
  'package.json': '{ "type": "module", "version": "1.2.3" }',
  'src/main.tsx': `import { lazy, StrictMode, Suspense } from 'react';
    import { createRoot } from 'react-dom/client';
    import { version } from '../package.json';
    import { Counter } from '@/Counter';
    const About = lazy(() => import('./About.js'));
    createRoot(document.getElementById('root')!).render(
      <StrictMode><Counter step={2} /><Suspense><About version={version} /></Suspense></StrictMode>);`,
  'src/Counter.tsx': `import React, { type FC } from 'react';
    export const Counter: FC<{ step: number }> = ({ step }) => {
      const [count, setCount] = React.useState(0);
      return <button onClick={() => setCount(count + step)}>count {count}</button>;
    };`,
  'src/About.tsx': `export default ({ version }: { version: string }) => <p>version {version}</p>;`,
};

test.each([[[]], [['--platform', 'browser', '--minify']]])(
  'a React app works in Chromium, built with %j',
  async (flags) => {
    const app = project(REACT_APP, { installed: true });
    app.node(COMMAND, 'src/main.tsx', '-d', 'dist', '--no-cache', ...flags);
    app.write({ 'dist/index.html': '<div id=root></div><script type=module src=main.js></script>' });
    const { page, errors } = await openPage(join(app.root, 'dist'));
    expect(errors).toEqual([]);
    await page.getByText('count 0').click();
    await page.getByText('count 2').waitFor();
    expect(await page.textContent('p')).toBe('version 1.2.3');
  },
);

test.each(['es', 'cjs'])('an Express server answers, built as %s', async (format) => {
  const app = project(
    {
      'server.ts': `import express, { type Request } from 'express';
        const server = express().use(express.json())
          .post('/hello/:name', ({ params, query, body }: Request, response) => response.json({ params, query, body }))
          .listen(0, '127.0.0.1', () => console.log(server.address().port));`,
    },
    { installed: true },
  );
  const file = join(app.root, '..', format === 'es' ? 'server.mjs' : 'server.cjs');
  app.node(COMMAND, 'server.ts', '-o', file, '-f', format, '--no-cache');
  const child = spawn(process.execPath, [file], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  const [port] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const origin = `http://127.0.0.1:${Number(port)}`;
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${origin}/hello/caf%C3%A9?a=1`, { method: 'POST', headers, body: '{"b":2}' });
  expect(await response.json()).toEqual({ params: { name: 'café' }, query: { a: '1' }, body: { b: 2 } });
  expect((await fetch(`${origin}/absent`)).status).toBe(404);
});

test('rxjs builds from its TypeScript source, and does what its own build does', async () => {
  const use = (from: string) => `import * as rx from '${from}';
    console.log(Object.keys(rx).filter((name) => !/^(default|__esModule|module.exports)$/.test(name)).join());
    const subject = new rx.BehaviorSubject(1);
    rx.combineLatest([subject, rx.of(10)]).pipe(rx.map(([a, b]) => a + b), rx.bufferCount(2)).subscribe(console.log);
    subject.next(2);
    rx.firstValueFrom(rx.EMPTY).catch((error) => console.log(error.name, error instanceof rx.EmptyError));
    rx.lastValueFrom(rx.interval(1).pipe(rx.take(3), rx.toArray())).then(console.log);`;
  const app = project(
    {
      'published.mjs': use('rxjs'),
      'built.mjs': use('./dist/rx.mjs'),
      'tsconfig.json': '{ "compilerOptions": { "target": "es2015" } }',
    },
    { installed: true },
  );
  cpSync(realpathSync(join(app.root, 'node_modules/rxjs/src')), join(app.root, 'src'), { recursive: true });
  app.node(COMMAND, 'src/index.ts', '-o', 'dist/rx.mjs', '--no-cache');
  expect(app.node('built.mjs')).toBe(app.node('published.mjs'));
});

test('a library builds as both ES module and CommonJS, without its dependencies', () => {
  const app = project(
    {
      'package.json': JSON.stringify({
        name: 'lib',
        exports: { import: './dist/index.mjs', require: './dist/index.cjs' },
      }),
      'src/index.ts': `import semver from 'semver'; export { label } from './label.js';
        export const next = (version: string): string => semver.inc(version, 'minor');`,
      'src/label.ts': `import { basename } from 'node:path'; export const label = (path: string) => basename(path);`,
    },
    { installed: true },
  );
  for (const [format, extension, load] of [
    ['es', 'mjs', `import { next, label } from 'lib';`],
    ['cjs', 'cjs', `const { next, label } = require('lib');`],
  ]) {
    app.node(
      COMMAND,
      'src/index.ts',
      '-o',
      `dist/index.${extension}`,
      '-f',
      format,
      '--packages',
      'external',
      '--no-cache',
    );
    writeFileSync(join(app.root, `use.${extension}`), `${load} console.log(next('1.2.3'), label('a/b'));`);
    expect(app.node(`use.${extension}`)).toBe('1.3.0 b\n');
    expect(readFileSync(join(app.root, `dist/index.${extension}`), 'utf8')).not.toContain('SemVer');
  }
});
