import { BlurFilter, makeHaze, Point } from 'blitfx';
import { run } from 'blitfx/canvas';
import { addResidual, Shape, Sprite, Stage } from 'blitfx/stage';
import { addCity } from './common/city.js';

const COLOR = 0xe6c8f5;

const stage = new Stage({ width: 960, height: 540 });
addCity(stage);

// The slow way: lines at 1% alpha, on a surface whose alpha grows instead of fading. They have a
// small stage of their own, whose camera blurs them.
const mist = new Stage({ width: 240, height: 135 });
const [blur, corner] = [new BlurFilter(15, 7, 3), new Point()];
mist.camera.effects.push((picture) => picture.applyFilter(picture, picture.rect, corner, blur));
const line = mist.add(new Shape());
const fog = addResidual(line, { fog: true, count: 255, alpha: 0.6 });
const bank = stage.add(
  new Sprite(mist.render(), { x: -120, scaleX: 5, scaleY: 4.4, smoothing: true }),
  3,
);

stage.onTick(() => {
  const [x, y] = [Math.random() * 280 - 40, 135 + 11 * Math.log(Math.random() + 1e-4)];
  line.clear().lineStyle(2, COLOR, 0.01).moveTo(x, y);
  line.lineTo(x + 20 + Math.random() * 50, y + Math.random() * 8 - 14);
  mist.advance();
  mist.render();
});

// The quick way: a seeded haze that tiles, so it can drift for ever.
const clouds = makeHaze({
  width: 960,
  height: 540,
  seed: 5,
  scale: 320,
  density: 0.2,
  color: COLOR,
});
const haze = stage.add(new Shape({ visible: false }), 3);
haze.beginBitmapFill(clouds).drawRect(0, 0, 1920, 540);
stage.onTick(() => {
  haze.x = -Math.round((stage.time * 30) % 960);
});

document.querySelector('input').addEventListener('change', ({ target }) => {
  haze.visible = target.checked;
  bank.visible = !target.checked;
  fog.clear();
});

run(document.querySelector('canvas'), stage);
