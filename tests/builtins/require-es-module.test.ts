import { expect, test } from 'vitest';
import { expectSameAsNode, type Files } from './project.js';

const PROGRAMS: Record<string, Files> = {
  'it runs where it is required, once': {
    'main.cjs': `console.log(1); const { x } = require('./a.mjs'); console.log(2, x, require('./a.mjs') === require('./a.mjs'));`,
    'a.mjs': `import './b.mjs'; import { list } from './pure.mjs'; console.log('a'); export const x = list;`,
    'b.mjs': `console.log('b');`,
    'pure.mjs': `export const list = [1];`,
  },
  'it does not run if the require is never reached': {
    'main.cjs': `if (process.argv[9]) require('./a.mjs'); function unused() { require('./b.mjs'); } console.log('main');`,
    'a.mjs': `console.log('a');`,
    'b.mjs': `console.log('b');`,
  },
  'a module that is also imported runs at whichever comes first': {
    'main.mjs': `import later from './one.cjs'; import './between.mjs'; import './a.mjs'; import './b.mjs'; later();`,
    'one.cjs': `console.log('one'); require('./a.mjs'); module.exports = () => console.log(require('./b.mjs').default);`,
    'between.mjs': `console.log('between');`,
    'a.mjs': `console.log('a');`,
    'b.mjs': `console.log('b'); export default 'value';`,
  },
  'it sees the state at the time of the require': {
    'main.mjs': `import { state, bump } from './state.mjs'; import load from './one.cjs'; state.x = 1; bump(); console.log(load().x, load().n);`,
    'state.mjs': `export const state = { x: 0 }; export let n = 0; export function bump() { n++; }`,
    'one.cjs': `module.exports = () => require('./a.mjs');`,
    'a.mjs': `import { state, n as count } from './state.mjs'; export const x = state.x, n = count;`,
  },
  'its changes are seen from the require on': {
    'main.mjs': `import { state, n, set } from './state.mjs'; import load from './one.cjs';
      console.log(state.x, n); state.x = 1; set(1); load(); console.log(state.x === 2 ? 'two' : 'other', n === 2 ? 'two' : 'other');`,
    'state.mjs': `export const state = { x: 0 }; export let n = 0; export function set(value) { n = value; }`,
    'one.cjs': `module.exports = () => { require('./a.mjs'); };`,
    'a.mjs': `import { state, set } from './state.mjs'; state.x = 2; set(2);`,
  },
  'its error can be caught': {
    'main.cjs': `try { require('./a.mjs'); } catch (error) { console.log(error.message); } console.log('goes on');`,
    'a.mjs': `throw new Error('from a');`,
  },
  'a cycle is entered at the required member': {
    'main.cjs': `console.log('main'); if (process.argv[9]) require('./a.mjs'); console.log(require('./b.mjs').b);`,
    'a.mjs': `import { b, hoisted } from './b.mjs'; try { b; } catch (error) { console.log(error.name, hoisted()); }`,
    'b.mjs': `import './a.mjs'; export const b = 'b'; export function hoisted() { return 'hoisted'; }`,
  },
  'it may require in turn': {
    'main.cjs': `console.log('main'); require('./a.mjs').go();`,
    'a.mjs': `import go from './two.cjs'; console.log('a'); export { go };`,
    'two.cjs': `console.log('two'); module.exports = () => console.log(require('./b.mjs').b);`,
    'b.mjs': `console.log('b'); export const b = [];`,
  },
  'it is shared with a lazy chunk': {
    'main.mjs': `import load from './one.cjs'; console.log('main'); import('./page.mjs').then(() => console.log(load().a));`,
    'one.cjs': `module.exports = () => require('./a.mjs');`,
    'page.mjs': `import './b.mjs'; console.log('page');`,
    'a.mjs': `import './b.mjs'; import { list } from './pure.mjs'; console.log('a'); export const a = list;`,
    'b.mjs': `console.log('b');`,
    'pure.mjs': `export const list = [1];`,
  },
};

test.each(Object.entries(PROGRAMS))('require of an ES module: %s', async (_, files) => {
  await expectSameAsNode(files);
});

test('a required ES module without effects needs no runtime', async () => {
  const { code } = await expectSameAsNode({
    'main.cjs': `console.log(require('./a.mjs').list);`,
    'a.mjs': `export const list = [1];`,
  });
  expect(code).not.toContain('deferModule');
});
