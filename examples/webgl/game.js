import { Afterimage, Crt, Matrix, Morph } from 'blitfx';
import { loadPixels } from 'blitfx/canvas';
import {
  AfterimageRenderer,
  CrtRenderer,
  ImageTexture,
  MorphRenderer,
  ResidualRenderer,
} from 'blitfx/webgl';
import { keys } from '../common/keys.js';
import { shipFrames } from '../common/ship.js';
import { createScene, HEIGHT, WIDTH } from './scene.js';

const SPEED = 130;
const clamp = (value, most) => Math.max(0, Math.min(value, most));
const at = (x, y) => new Matrix(1, 0, 0, 1, x, y);

const canvas = document.querySelector('canvas');
const gl = canvas.getContext('webgl2', { antialias: false });
let scene = createScene(gl);
// The effects look after themselves; the game's own objects are for the game to make again.
canvas.addEventListener('webglcontextrestored', () => {
  scene = createScene(gl);
});

const frames = shipFrames.map((frame) => new ImageTexture(gl, frame.toPixels()));
const light = new ImageTexture(gl, new ImageData(Uint8ClampedArray.of(255, 235, 150, 255), 1));
const [bolt, planet] = await Promise.all(
  ['bolt', 'planet'].map((name) => loadPixels(`../common/${name}.svg`, { height: 72 })),
);

const trail = new Afterimage({
  count: 5,
  interval: 0.09,
  ramp: [0x40e0ff, 0xff40c0],
  silhouette: true,
});
const ghosts = new AfterimageRenderer(gl, trail);
const ribbons = new ResidualRenderer(gl, { count: 70, fadeTo: 0xff2060, blendMode: 'add' });
const logo = new MorphRenderer(gl, new Morph(bolt, planet, { shape: 'swirl' }));
const tube = new CrtRenderer(gl, new Crt());

export const game = { seconds: 0, scroll: 0, x: 130, y: 96, progress: 0, morphs: -1, crt: true };

addEventListener('keydown', (event) => {
  if (event.code === 'Space') event.preventDefault();
  if (event.repeat) return;
  if (event.code === 'Space') game.morphs *= -1;
  if (event.code === 'KeyC') game.crt = !game.crt;
});

/** The wing tips, in the world. The ship bobs as it flies. */
function tips() {
  const [x, y] = [game.scroll + game.x + 6, game.y + 5 * Math.sin(game.seconds * 4)];
  return [y, y + 9].map((y) => ({ x, y }));
}

function update(elapsed) {
  const before = tips();
  game.seconds += elapsed;
  game.scroll += SPEED * elapsed;
  game.x = clamp(game.x + keys.x * SPEED * elapsed, WIDTH - 24);
  game.y = clamp(game.y + keys.y * SPEED * elapsed, HEIGHT - 16);
  game.progress = clamp(game.progress + (game.morphs * elapsed) / 2.5, 1);
  tube.intensity = clamp(tube.intensity + (game.crt ? 4 : -4) * elapsed, 1);

  ribbons.step(elapsed * 60);
  for (const [i, { x, y }] of tips().entries()) {
    // One pixel, stretched from where the tip was to where it is.
    const [dx, dy] = [x - before[i].x, y - before[i].y];
    const length = Math.hypot(dx, dy) || 1;
    ribbons.stamp(light, new Matrix(dx, dy, -dy / length, dx / length, before[i].x, before[i].y));
  }
}

function draw() {
  const [tip] = tips();
  const frame = frames[Math.floor(game.seconds * 12) % 2];
  const camera = at(-game.scroll, 0);
  trail.record(game.seconds, frame, at(tip.x - 6, tip.y));
  logo.morph.pointer = { x: game.x + 12 - 200, y: tip.y + 5 - 24 };

  scene.drawBackdrop(game.scroll);
  logo.draw(game.progress, at(200, 24), scene);
  ribbons.draw(camera, scene);
  ghosts.draw(game.seconds, camera, scene);
  scene.drawSprite(frame, game.x, tip.y);
  tube.draw(scene, game.seconds);
}

let last;
requestAnimationFrame(function loop(now) {
  update(Math.min(now - (last ?? now), 100) / 1000);
  last = now;
  draw();
  requestAnimationFrame(loop);
});
