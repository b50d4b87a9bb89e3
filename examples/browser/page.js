import { bundle } from './bundle.js';

const editors = [...document.querySelectorAll('textarea')];
const output = document.querySelector('output');

async function update() {
  const files = new Map(editors.map(({ name, value }) => [name, value]));
  output.value = await bundle(files, './main.js').catch((error) => `Error: ${error.message}`);
}

document.addEventListener('input', update);
await update();
