import { debounce, groupBy } from 'lodash-es';

const report = debounce(() => console.log(groupBy([1.2, 1.7, 2.1], Math.floor)), 1);
report();
report();
