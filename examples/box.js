import { run } from 'blitfx/canvas';
import { addResidual, Shape, Stage } from 'blitfx/stage';
import { addCity, STREET } from './common/city.js';
import { keys } from './common/keys.js';

const WORLD_WIDTH = 2400;
const clamp = (value, most) => Math.max(0, Math.min(value, most));

export const stage = new Stage({ width: 960, height: 540 });
addCity(stage);

const box = stage.addLayer('players').add(new Shape({ x: 200, y: STREET - 96 }));
box.beginFill(0xcccccc).drawRect(0, 0, 64, 96);
const trail = addResidual(box, { count: 8, alpha: 0.6 });

stage.onTick(() => {
  box.x = clamp(box.x + 10 * keys.x, WORLD_WIDTH - 64);
  box.y = clamp(box.y + 10 * keys.y, STREET - 96);
  trail.emitting = !keys.capsLock;
  stage.camera.scrollX = clamp(box.x + 32 - stage.width / 2, WORLD_WIDTH - stage.width);
});

run(document.querySelector('canvas'), stage);
