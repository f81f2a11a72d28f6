import { Container, FillGradient, Graphics } from 'pixi.js';

export const WIDTH = 960;
export const HEIGHT = 540;
export const WORLD_WIDTH = 1280;
const HORIZON = 410;

function gradient(...colors) {
  const colorStops = colors.map((color, i) => ({ color, offset: i / (colors.length - 1) }));
  return new FillGradient({ colorStops });
}

const SKIES = [
  [0x07061c, 0x120d3a, 0x2c1458, 0x8c2a72],
  [0x02141c, 0x06303c, 0x0c5c5c, 0xe0a040],
];

/** A level's sky over a neon grid, as wide as the world. */
export function drawScenery(level) {
  const sky = new Graphics().rect(0, 0, WORLD_WIDTH, HORIZON);
  sky.fill(gradient(...SKIES[level % SKIES.length]));
  for (let star = 1; star < 170; star++) {
    const y = (star * star * 37) % 330;
    const size = star % 4 ? 2 : 3;
    sky.rect((star * 791) % WORLD_WIDTH, y, size, size);
    sky.fill({ color: 0xffffff, alpha: 0.9 - y / 400 });
  }
  const ridge = [0, HORIZON];
  for (let x = 0; x <= WORLD_WIDTH; x += 40) {
    ridge.push(x, HORIZON - Math.abs(x - WORLD_WIDTH / 2) * (0.07 + ((x * x) % 1700) / 14_000));
  }
  sky.poly([...ridge, WORLD_WIDTH, HORIZON]).fill(gradient(0x2a1560, 0x0e0a2a));

  const floor = new Graphics().rect(0, HORIZON, WORLD_WIDTH, HEIGHT - HORIZON);
  floor.fill(gradient(0x2a0f48, 0x0a0720));
  for (let line = -16; line <= 16; line++) {
    floor.moveTo(WORLD_WIDTH / 2 + 40 * line, HORIZON).lineTo(WORLD_WIDTH / 2 + 170 * line, HEIGHT);
  }
  for (let row = 0; row < 7; row++) {
    floor.moveTo(0, HORIZON + 3.4 * row * row).lineTo(WORLD_WIDTH, HORIZON + 3.4 * row * row);
  }
  return new Container({
    children: [sky, floor.stroke({ color: 0xff4fa8, alpha: 0.7, width: 2 })],
  });
}

/** A ship that faces right: a hull, and behind it a flame. */
export function drawShip() {
  const flame = new Graphics({ label: 'flame', x: -26 }).poly([0, -6, -26, 0, 0, 6]).fill(0xffc24a);
  const hull = new Graphics({ x: -36, y: -20 })
    .poly([0, 0, 14, 2, 34, 20, 14, 38, 0, 40, 10, 20])
    .fill(0xff4f8b)
    .poly([6, 12, 44, 12, 72, 22, 44, 29, 6, 29, 12, 20])
    .fill(gradient(0xffffff, 0x9aa3d0))
    .poly([34, 12, 40, 7, 50, 10, 56, 17, 38, 17])
    .fill(0x4fe0ff);
  return new Container({ children: [flame, hull] });
}

/** A white mine, to be tinted. */
export function drawMine() {
  return new Graphics()
    .star(0, 0, 8, 34, 21)
    .fill(0xc8c8c8)
    .circle(0, 0, 19)
    .fill(0xffffff)
    .circle(0, 0, 8)
    .fill(0x303030);
}

export function drawComet(color) {
  return new Graphics().circle(0, 0, 9).fill(color).circle(0, 0, 4).fill(0xffffff);
}
