import { filter, map, pipe, sum } from 'ramda';

console.log(
  pipe(
    filter((n) => n > 1),
    map((n) => n * 2),
    sum,
  )([1, 2, 3]),
);
