import { parentPort } from 'node:worker_threads';
import { analyse } from '@roll/analyse';
import { encode } from '../cache/encoding.js';
import type { Answer, Task } from './protocol.js';

parentPort!.on('message', (tasks: Task[]) => {
  const answer: Answer = tasks.map(({ code, jsx }) => encode(analyse(code, { jsx })));
  parentPort!.postMessage(
    answer,
    answer.map(({ buffer }) => buffer),
  );
});
