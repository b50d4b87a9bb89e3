import { line, scaleLinear } from 'd3';

const scale = scaleLinear().domain([0, 10]).range([0, 100]);
console.log(line()([1, 2, 3].map((x) => [x, scale(x)])));
