import { BoxGeometry, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

const scene = new Scene();
scene.add(new Mesh(new BoxGeometry(), new MeshBasicMaterial({ color: 'red' })));
if (typeof document !== 'undefined') new WebGLRenderer().render(scene, new PerspectiveCamera());
console.log(scene.children[0].geometry.attributes.position.count);
