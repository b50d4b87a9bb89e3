import { h, render } from 'preact';
import { useState } from 'preact/hooks';

function Counter() {
  const [count, setCount] = useState(0);
  return h('button', { onClick: () => setCount(count + 1) }, count);
}

if (typeof document !== 'undefined') render(h(Counter), document.body);
console.log(h('p', { id: 'a' }).props);
