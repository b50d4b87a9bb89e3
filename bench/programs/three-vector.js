import { Vector3 } from 'three';

console.log(new Vector3(3, 4, 0).length());
