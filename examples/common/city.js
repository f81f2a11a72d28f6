// A city at dusk: drawn once with shapes, then tiled across the world with bitmap fills.
import { BitmapData, Matrix } from 'blitfx';
import { Shape } from 'blitfx/stage';

export const STREET = 490;
const HEIGHT = 540;
const TILE = 960;

let seed = 7;
function random(low, high) {
  seed = (seed * 16807) % 2147483647;
  return low + Math.floor((seed / 2147483647) * (high - low));
}

function bake(shape) {
  const bitmap = new BitmapData(TILE, HEIGHT, true, 0);
  shape.drawTo(bitmap);
  return bitmap;
}

/** Starts a fill that blends through 0xAARRGGBB colours from `top` to `bottom`. */
function gradient(shape, colors, top, bottom) {
  const ramp = new BitmapData(1, colors.length);
  for (const [y, color] of colors.entries()) ramp.setPixel32(0, y, color);
  const step = (bottom - top) / (colors.length - 1);
  return shape.beginBitmapFill(ramp, new Matrix(1, 0, 0, step, 0, top - step / 2), false, true);
}

function sky(sunX) {
  const shape = new Shape();
  const dusk = [0xff0d0b2b, 0xff1f1450, 0xff4a1c6e, 0xffa62e78, 0xffff7a5c];
  gradient(shape, dusk, 0, 430).drawRect(0, 0, TILE, HEIGHT);
  for (let star = 0; star < 130; star++) {
    const y = random(0, 260);
    shape.beginFill(0xffffff, 0.9 - y / 300).drawCircle(random(0, TILE), y, random(5, 13) / 10);
  }
  for (let glow = 190; glow > 84; glow -= 3)
    shape.beginFill(0xff7080, 0.012).drawCircle(sunX, 270, glow);
  return bake(gradient(shape, [0xffffeba0, 0xffff5f7e], 190, 350).drawCircle(sunX, 270, 84));
}

function skyline(wall, lowest, tallest, lit) {
  const shape = new Shape();
  for (let x = 0, width = 0; x < TILE - 30; x += width + random(0, 3) * 7) {
    width = Math.min(random(4, 9) * 10 + 6, TILE - x);
    const top = STREET - random(lowest, tallest);
    shape.beginFill(wall).drawRect(x, top, width, HEIGHT);
    shape.beginFill(wall).drawRect(x + 8, top - 8, random(10, width - 12), 8);
    if (random(0, 3) === 0) shape.beginFill(wall).drawRect(x + 12, top - 34, 2, 34);
    for (let y = top + 12; y < STREET - 14; y += 14) {
      for (let left = x + 6; left < x + width - 8; left += 10) {
        if (random(0, 100) >= lit) continue;
        shape
          .beginFill(random(0, 5) ? 0xffc878 : 0x6fe3ff, random(3, 10) / 10)
          .drawRect(left, y, 4, 6);
      }
    }
  }
  return bake(shape);
}

function street() {
  const shape = new Shape();
  gradient(shape, [0xff1b1238, 0xff0a0818], STREET, HEIGHT).drawRect(0, STREET, TILE, 50);
  shape.beginFill(0xff5fa2).drawRect(0, STREET, TILE, 2);
  for (let x = 0; x < TILE; x += 80) shape.beginFill(0x53408f).drawRect(x, STREET + 26, 40, 3);
  for (let x = 100; x < TILE; x += 320) {
    gradient(shape, [0x70ffd890, 0x00ffd890], STREET - 92, STREET).moveTo(x + 20, STREET - 92);
    shape
      .lineTo(x + 66, STREET)
      .lineTo(x - 26, STREET)
      .endFill();
    shape
      .lineStyle(4, 0x08061a)
      .moveTo(x, STREET - 2)
      .lineTo(x, STREET - 80);
    shape.curveTo(x, STREET - 96, x + 20, STREET - 96).lineStyle();
    shape.beginFill(0xfff0c0).drawCircle(x + 20, STREET - 92, 4);
  }
  return bake(shape);
}

/** Adds the layers background, skyline, buildings and objects to a stage that is 540 px high. */
export function addCity(stage, sunX = 660) {
  const layers = [
    ['background', 0, sky(sunX)],
    ['skyline', 0.25, skyline(0x4a2168, 110, 230, 5)],
    ['buildings', 0.55, skyline(0x1c123d, 50, 170, 26)],
    ['objects', 1, street()],
  ];
  for (const [name, parallax, bitmap] of layers) {
    const tiles = new Shape().beginBitmapFill(bitmap).drawRect(-10_000, 0, 20_000, HEIGHT);
    stage.addLayer(name, { parallax }).add(tiles);
  }
}
