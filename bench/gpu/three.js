// Effects on three.js objects, beside drawing the same objects with no effect.
import { addAfterimage, addMorph, dissolve } from 'blitfx/three';
import * as THREE from 'three';
import { createDrone, createRunner } from '../../examples/three/models.js';
import { median } from '../report.js';

const CROWD = 50;
const FRAMES = 15;
const STILL = { duration: 3600, respectReducedMotion: false };

/** Returns main-thread milliseconds and draws: of the first frame, and the median of later ones. */
export function objectEffects() {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(640, 360);
  const gl = renderer.getContext();
  const camera = new THREE.PerspectiveCamera(45, 16 / 9).translateZ(18);
  const time = (action) => {
    const start = performance.now();
    action();
    const elapsed = performance.now() - start;
    // Reading waits for the GPU, so that the next frame does not.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return elapsed;
  };
  const run = (count, begin) => {
    const runners = Array.from({ length: count }, (_, index) =>
      createRunner()
        .translateX(2 * (index % 10) - 9)
        .translateY(2 * Math.floor(index / 10) - 6),
    );
    for (const runner of runners) runner.geometry = runners[0].geometry;
    const scene = new THREE.Scene().add(new THREE.HemisphereLight(), ...runners);
    const draw = () => renderer.render(scene, camera);
    time(draw);
    const first = time(() => {
      for (const runner of runners) begin(runner);
      draw();
    });
    const later = median(Array.from({ length: FRAMES }, () => time(draw)));
    return { first, later, draws: renderer.info.render.calls };
  };
  const cases = {
    '50 skinned runners, with no effect': [CROWD, () => {}],
    '50 dissolves of them': [CROWD, (runner) => dissolve(runner, STILL)],
    'An afterimage of one, with 9 ghosts': [
      1,
      (runner) => addAfterimage(runner, { interval: 0.0001 }),
    ],
    'A morph of one into a drone': [
      1,
      (runner) => addMorph(runner, createDrone(), STILL).seek(0.5),
    ],
  };
  return Object.entries(cases).map(([work, [count, begin]]) => {
    // The rehearsal's effects are never ended, so their shaders stay compiled.
    run(1, begin);
    return { work, ...run(count, begin) };
  });
}
