import { greet } from './greetings';
import { name } from './settings.json';

console.log(greet(name));
