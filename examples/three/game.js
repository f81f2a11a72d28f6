import { addAfterimage, addMorph, assemble, CrtPass, dissolve, ResidualPass } from 'blitfx/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { keys } from '../common/keys.js';
import { createArena, createBird, createDrone, createRunner } from './models.js';

const RADIUS = 12;
const SPEED = 5;
const DASH_SPEED = 17;
const DASH_SECONDS = 0.28;
const DRONE_SPEED = 1.1;
const REACH = 1.1;
const LIVES = 3;
const CAMERA_OFFSET = new THREE.Vector3(0, 1.5, 5.6);

export const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas') });
renderer.setSize(960, 540, false);
renderer.shadowMap.enabled = true;
const scene = new THREE.Scene().add(createArena(RADIUS));
scene.background = new THREE.Color(0x0c0a24);
scene.fog = new THREE.Fog(scene.background, 12, 34);
const camera = new THREE.PerspectiveCamera(45, 16 / 9, 0.1, 80);
const focus = new THREE.Vector3(0, 1.2, 0);

// The hero has two forms, and the morph decides which one is shown.
const forms = [createRunner(), createBird()];
export const hero = new THREE.Group().add(...forms).rotateY(Math.PI);
scene.add(hero);
export const morph = addMorph(forms[0], forms[1], { duration: 1.4 });
export const trail = addAfterimage(hero, {
  emitting: false,
  interval: 0.045,
  silhouette: true,
  blendMode: 'add',
  ramp: [0x40e0ff, 0xff40c0],
});

const spark = new THREE.Mesh(
  new THREE.IcosahedronGeometry(0.14, 1),
  new THREE.MeshBasicMaterial({ color: 0xffd84a }),
);
scene.add(spark);

const crt = new CrtPass({ scanlines: 0.3, curvature: 0.2 });
const multisampled = new THREE.WebGLRenderTarget(960, 540, {
  type: THREE.HalfFloatType,
  samples: 4,
});
export const composer = new EffectComposer(renderer, multisampled);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(
  new ResidualPass(scene, camera, { objects: [spark], count: 20, fadeTo: 0xff4fa8 }),
);
composer.addPass(new OutputPass());
composer.addPass(crt);

export const state = { lives: LIVES, score: 0, dashLeft: 0, safeFor: 0, isAlive: true, form: 0 };
export const drones = new Set();
const droneModel = createDrone();

async function spawnDrone(x, z) {
  const drone = droneModel.clone();
  drone.position.set(x, 1, z);
  scene.add(drone);
  if (await assemble(drone)) drones.add(drone); // a spawn
}

function destroyDrone(drone) {
  drones.delete(drone);
  dissolve(drone, { shape: 'burst', sweep: 'outward', stagger: 0.25, glow: 0.8 }); // a death
  drone.removeFromParent();
  const angle = 2.4 * ++state.score;
  spawnDrone(9 * Math.sin(angle), 9 * Math.cos(angle));
}

async function hurtHero() {
  crt.burst(); // a hit
  state.safeFor = 1.5;
  if (--state.lives > 0) return;
  state.isAlive = false;
  await dissolve(hero, { preset: 'embers', duration: 1.6 });
  hero.position.set(0, 0, 0);
  await assemble(hero);
  Object.assign(state, { lives: LIVES, isAlive: true, safeFor: 2 });
}

addEventListener('keydown', (event) => {
  if (event.code === 'Space') event.preventDefault();
  if (event.code === 'KeyC') crt.enabled = !crt.enabled;
  if (event.repeat || !state.isAlive) return;
  if (event.code === 'Space') {
    state.dashLeft = DASH_SECONDS;
    trail.emitFor(DASH_SECONDS); // a dash
  }
  if (event.code === 'KeyM') {
    state.form = 1 - state.form;
    morph.play(state.form); // a morph
  }
});

function moveHero(seconds, time) {
  const isDashing = state.dashLeft > 0;
  const isSteered = keys.x !== 0 || keys.y !== 0;
  if (isSteered && !isDashing) hero.rotation.set(0, Math.atan2(keys.x, keys.y), 0);
  hero.translateZ(seconds * (isDashing ? DASH_SPEED : SPEED * isSteered));
  hero.position.clampLength(0, RADIUS);
  for (const form of forms) form.animate(time, isDashing || isSteered ? 1 : 0.05);
}

function moveDrone(drone, seconds) {
  const toHero = hero.position.clone().sub(drone.position).setY(0);
  const isTouching = state.isAlive && toHero.length() < REACH;
  drone.rotation.y += 2 * seconds;
  if (isTouching && state.dashLeft > 0) destroyDrone(drone);
  else if (isTouching && state.safeFor <= 0) hurtHero();
  else if (!isTouching)
    drone.position.add(toHero.setLength((state.isAlive ? 1 : -2) * DRONE_SPEED * seconds));
}

let lastTime;
export function draw(milliseconds) {
  const time = milliseconds / 1000;
  const seconds = Math.min(time - (lastTime ?? time), 0.1);
  lastTime = time;
  if (state.isAlive) moveHero(seconds, time);
  for (const drone of drones) moveDrone(drone, seconds);
  state.dashLeft -= seconds;
  state.safeFor -= seconds;
  spark.position.setFromCylindricalCoords(RADIUS + 2.5, 0.5 * time + 2.6, 2 + Math.sin(3 * time));
  focus.lerp(hero.position.clone().setY(1.2), 1 - Math.exp(-6 * seconds));
  camera.position.addVectors(focus, CAMERA_OFFSET);
  camera.lookAt(focus);
  document.querySelector('output').value = `Lives ${state.lives}, drones ${state.score}`;
  composer.render(seconds);
}

spawnDrone(5, 0);
spawnDrone(-4, -7);
spawnDrone(3, -10);
renderer.setAnimationLoop(draw);
