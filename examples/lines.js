import { run } from 'blitfx/canvas';
import { addResidual, Shape, Stage } from 'blitfx/stage';

const stage = new Stage({ width: 960, height: 540, background: 0x05040f, tickRate: 30 });
const line = stage.add(new Shape());
const trail = addResidual(line, { count: 24, fadeTo: 0x5a2cff });

let [x, y] = [480, 270];
stage.onTick(() => {
  line.clear().lineStyle(10, 0xffffff).moveTo(x, y);
  [x, y] = [Math.random() * stage.width, Math.random() * stage.height];
  line.lineTo(x, y);
});

document.querySelector('input').addEventListener('change', ({ target }) => {
  line.antialias = !target.checked;
  trail.clear();
});

run(document.querySelector('canvas'), stage);
