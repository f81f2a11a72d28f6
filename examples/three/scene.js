import { CrtPass, MorphMesh, ResidualPass } from 'blitfx/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';

const canvas = document.querySelector('canvas');
export const renderer = new THREE.WebGLRenderer({ canvas });
renderer.setSize(960, 540, false);
const scene = new THREE.Scene();
scene.background = new THREE.Color(0x0c0a24);
scene.fog = new THREE.Fog(scene.background, 7, 18);
const camera = new THREE.PerspectiveCamera(40, 16 / 9, 0.1, 40);
camera.position.set(0, 2.4, 7.5);
camera.lookAt(0, 1.5, 0);

const sun = new THREE.DirectionalLight(0xffffff, 2.2);
sun.position.set(2, 4, 5);
const pedestal = new THREE.Mesh(
  new THREE.CylinderGeometry(0.8, 1, 0.9, 6),
  new THREE.MeshStandardMaterial({ color: 0x5a48b0, flatShading: true }),
);
pedestal.position.y = 0.45;
scene.add(
  sun,
  new THREE.AmbientLight(0xffffff, 1.2),
  pedestal,
  new THREE.GridHelper(40, 40, 0xff4fa8, 0xa03480).translateZ(-14),
);

const gems = [0xffd84a, 0x6ff7e8, 0xff8ad0].map(
  (color) =>
    new THREE.Mesh(
      new THREE.IcosahedronGeometry(0.16),
      new THREE.MeshStandardMaterial({ color, flatShading: true }),
    ),
);
scene.add(...gems);

const load = (name) =>
  new THREE.TextureLoader().loadAsync(new URL(`../common/${name}.svg`, import.meta.url).href);
export const emblem = new MorphMesh(await load('bolt'), await load('planet'));
emblem.position.y = 2.2;
emblem.scale.setScalar(2.2);
scene.add(emblem);

export const crt = new CrtPass({ scanlines: 0.35 });
const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new ResidualPass(scene, camera, { objects: gems, count: 60, fadeTo: 0x6a35f0 }));
composer.addPass(new OutputPass());
composer.addPass(crt);

let goal = 0;
canvas.addEventListener('pointerdown', () => {
  goal = 1 - goal;
  emblem.play(goal);
  crt.burst();
});
addEventListener('keydown', ({ code }) => {
  if (code === 'KeyC') crt.enabled = !crt.enabled;
});

export function draw(milliseconds) {
  const time = milliseconds / 1000;
  for (const [i, gem] of gems.entries()) {
    const angle = 1.3 * time + 2.1 * i;
    gem.position.set(
      2.8 * Math.cos(angle),
      0.75 + 0.5 * Math.sin(angle + 2 * i),
      2.2 * Math.sin(angle),
    );
    gem.rotation.set(2 * time, 3 * time, 0);
  }
  emblem.rotation.y = 0.5 * Math.sin(0.7 * time);
  composer.render();
}
renderer.setAnimationLoop(draw);
