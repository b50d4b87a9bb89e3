import { lines, range } from './workload.js';

export const reactServer = {
  name: 'react-ssr',
  job: { platform: 'browser', production: true, samePlugins: true },
  files: () => ({
    'main.js': `import React from 'react';
import { renderToString } from 'react-dom/server';

export const page = renderToString(React.createElement('h1', null, 'Hello'));
`,
  }),
  probe: ({ page }) => page,
  expected: '<h1>Hello</h1>',
};

const PANELS = 50;

const panel = (n) => `import { useMemo, useState } from 'react';

interface Props {
  readonly items: readonly string[];
}

export function Panel${n}({ items }: Props) {
  const [filter, setFilter] = useState<string>('');
  const shown = useMemo(() => items.filter((item) => item.includes(filter)), [items, filter]);
  return (
    <section className="panel-${n}">
      <input value={filter} onChange={(event) => setFilter(event.target.value)} />
      <ul>{shown.map((item) => <li key={item}>{item}</li>)}</ul>
    </section>
  );
}
`;

const main = `import { createRoot } from 'react-dom/client';
${lines(PANELS, (n) => `import { Panel${n} } from './panels/Panel${n}';`)}
export function App({ items }: { items: string[] }) {
  return (
    <main>
${lines(PANELS, (n) => `      <Panel${n} items={items} />`)}    </main>
  );
}

if (typeof document !== 'undefined') createRoot(document.body).render(<App items={['a', 'b']} />);
`;

export const reactApp = {
  name: 'react-app',
  job: { entry: 'main.tsx', platform: 'browser', production: true, typescript: true },
  files: () => ({
    'main.tsx': main,
    'tsconfig.json': '{ "compilerOptions": { "target": "es2022", "jsx": "react-jsx" } }\n',
    ...Object.fromEntries(range(PANELS).map((n) => [`panels/Panel${n}.tsx`, panel(n)])),
  }),
  probe: ({ App }) => App({ items: [] }).props.children.length,
  expected: PANELS,
};
