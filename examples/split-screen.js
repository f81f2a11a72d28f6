import { run } from 'blitfx/canvas';
import { addAfterimage, addCrt, Sprite, Stage } from 'blitfx/stage';
import { addCity } from './common/city.js';
import { keys } from './common/keys.js';
import { shipFrames } from './common/ship.js';

const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export const stage = new Stage({ width: 960, height: 540, background: 0x0c0a1a });
addCity(stage, 360);

const ship = new Sprite(shipFrames, { y: 170, pivotX: 14, pivotY: 5, scaleX: 4, scaleY: 4 });
stage.addLayer('players').add(ship);
addAfterimage(ship, {
  count: 10,
  alpha: 0.55,
  silhouette: true,
  ramp: [0x4fe0ff, 0x7a5cff, 0xff4f8b],
});

const chase = stage.camera;
chase.viewport = { x: 0, y: 0, width: 476, height: 540 };
const monitor = stage.addCamera({ viewport: { x: 484, y: 0, width: 476, height: 540 } });
monitor.lookAt(0, 270);
addCrt(monitor);

let isPiloted = false;
stage.onTick(() => {
  isPiloted ||= keys.x !== 0 || keys.y !== 0;
  const x = isPiloted ? ship.x + 7 * keys.x : 170 * Math.sin(stage.time * 2);
  const y = isPiloted ? ship.y + 7 * keys.y : 170 + 100 * Math.sin(stage.time * 4);
  if (x !== ship.x) ship.scaleX = 4 * Math.sign(x - ship.x);
  ship.x = clamp(x, -190, 190);
  ship.y = clamp(y, 30, 460);
  chase.lookAt(ship.x * 0.6, 270);
});

run(document.querySelector('canvas'), stage);
