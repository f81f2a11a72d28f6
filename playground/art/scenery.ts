// Draws the layers of a lake at dusk. Every layer but the sky is a strip that tiles sideways.
import {
  type Context2D,
  clamp,
  dither,
  drawGlow,
  fillPath,
  generatePixels,
  hashRandom,
  mixColors,
  rasterize,
  sampleGradient,
  strokePath,
  toCanvas,
  toPixelArt,
  valueNoise,
} from './paint.js';

export const STRIP_WIDTH = 640;
const SKY = [0x0b0930, 0x1d1358, 0x43208a, 0x8a2c9c, 0xe0488e, 0xff8672, 0xffc684, 0xffe6a8];
const SILHOUETTE_COLOR = '#120a2c';
const SUN_RADIUS = 31;

export function drawSky(width: number, height: number): ImageData {
  const sun = { x: width * 0.5 + Math.min((width - 80) * 0.38, 130), y: height - 74 };
  return generatePixels(width, height, (x, y) => {
    const distance = Math.hypot(x - sun.x, y - sun.y);
    const warmth = 0.74 * (y / (height - 40)) ** 1.5 + 0.36 * Math.exp(-distance / 62);
    const row = Math.floor(y / 2);
    const streak =
      valueNoise(x / 70 + row * 0.13, 64, row >> 1) * valueNoise(y / 9 + x / 400, 64, 4);
    const isCloud = streak > 0.5 && y > height * 0.25;
    if (distance < SUN_RADIUS && !isCloud) {
      return mixColors(0xfffbe0, 0xffc070, dither((y - sun.y + 24) / 56, 6, x, y));
    }
    const color = sampleGradient(SKY, dither(warmth + (isCloud ? 0.09 : 0), 30, x, y));
    const isStar = hashRandom(x, y) > 0.993 && warmth < 0.4;
    return isStar ? mixColors(color, 0xe8e4ff, hashRandom(y, x) ** 2 * (1 - warmth * 2)) : color;
  });
}

export interface RidgeOptions {
  height: number;
  /** The number of random heights across the strip, in the coarsest octave of noise. */
  peaks: number;
  seed: number;
  lit: number;
  dark: number;
  mist: number;
}

export function drawRidge({ height, peaks, seed, lit, dark, mist }: RidgeOptions): ImageData {
  const octave = (x: number, frequency: number): number =>
    valueNoise((x / STRIP_WIDTH) * peaks * frequency, peaks * frequency, seed + frequency);
  const elevation = (x: number): number => 0.16 + 0.6 * octave(x, 1) + 0.17 * octave(x, 3);
  const tops = Array.from(
    { length: STRIP_WIDTH },
    (_, x) => height * (0.93 - elevation(x) + 0.05 * octave(x, 9)),
  );
  return generatePixels(STRIP_WIDTH, height, (x, y) => {
    const depth = y - tops[x];
    if (depth < 0) return undefined;
    // Slopes that face the sun are lit. Noise shifts the sampled column more at greater depth, so
    // the boundary between light and shade zigzags down the mountain.
    const sampleX = x + (valueNoise(y / 7, 64, seed) - 0.75) * depth * 0.8;
    const light = elevation(sampleX + 1) < elevation(sampleX - 1) ? clamp(1 - depth / 46) : 0;
    const rock = mixColors(dark, lit, depth < 1 ? 0.8 : dither(light, 4, x, y));
    return mixColors(rock, mist, dither((y / height - 0.4) / 0.6, 8, x, y));
  });
}

function drawPine(
  context: Context2D,
  color: string,
  x: number,
  base: number,
  height: number,
): void {
  for (let rise = 0; rise < height; rise++) {
    const halfWidth = Math.round((height - rise) * 0.21 * (1 - (rise % 4) * 0.2));
    for (const copy of [-STRIP_WIDTH, 0, STRIP_WIDTH]) {
      context.fillStyle = color;
      context.fillRect(Math.round(x) + copy - halfWidth, base - rise, halfWidth * 2 + 1, 1);
    }
  }
}

function drawPagoda(context: Context2D, color: string, x: number, base: number): void {
  for (let floor = 0; floor < 5; floor++) {
    const [y, half] = [base - floor * 10, 9 - floor];
    fillPath(context, color, `M${x - half} ${y}v-10h${half * 2}v10Z`);
    fillPath(
      context,
      color,
      `M${x - half - 9} ${y - 10}q5 4 9 4h${half * 2}q4 0 9 -4q-7 1 -${half + 9} -4q-${half + 2} 5 -${half + 9} 4Z`,
    );
    fillPath(
      context,
      '#ffcf70',
      `M${x - 4} ${y - 5}h2v3h-2ZM${x - 1} ${y - 5}h2v3h-2ZM${x + 2} ${y - 5}h2v3h-2Z`,
    );
  }
  fillPath(context, color, `M${x - 1} ${base - 50}v-15h1l1 15Z`);
}

/** Draws clumps of pines, with a pagoda at `pagodaX` if that is given. */
export function drawForest(
  color: string,
  maxHeight: number,
  seed: number,
  pagodaX?: number,
): ImageData {
  const drawing = rasterize(STRIP_WIDTH, 84, (context) => {
    for (let tree = 0; tree < 210; tree++) {
      const x = hashRandom(tree, seed) * STRIP_WIDTH;
      const clump = valueNoise(x / 64, STRIP_WIDTH / 64, seed) ** 1.5;
      drawPine(
        context,
        color,
        x,
        84,
        5 + maxHeight * clump * (0.45 + 0.55 * hashRandom(tree, seed + 1)),
      );
    }
    if (pagodaX) drawPagoda(context, color, pagodaX, 78);
    fillPath(context, color, `M0 80H${STRIP_WIDTH}V84H0Z`);
  });
  return toPixelArt(drawing, 0xff7aa8, 0.14);
}

function drawGate(context: Context2D, x: number): void {
  const posts = (width: number): string =>
    [-24, 20].map((dx) => `M${x + dx} 90V32h${width}V90Z`).join('');
  fillPath(context, '#8e1840', `${posts(5)}M${x - 32} 42h65v4h-65ZM${x - 2} 32h5v10h-5Z`);
  fillPath(context, '#e83c4c', posts(2));
  strokePath(context, '#c22846', 4, `M${x - 33} 30Q${x} 35 ${x + 34} 30`);
  strokePath(context, SILHOUETTE_COLOR, 4, `M${x - 38} 25Q${x} 32 ${x + 39} 25`);
}

const LANTERN_XS = [40, 250, 400, 530];

/** The height of the boardwalk's deck above the bottom of its strip, in pixels. */
export const DECK_HEIGHT = 8;
/** Draws a boardwalk with a gate and lanterns. */
export function drawBoardwalk(): ImageData {
  const drawing = rasterize(STRIP_WIDTH, 98, (context) => {
    drawGate(context, 130);
    for (const x of LANTERN_XS) {
      fillPath(context, SILHOUETTE_COLOR, `M${x} 90V50h11v2h-9V90ZM${x + 7} 52h3v15h-3Z`);
      fillPath(context, '#ffab4e', `M${x + 5} 56h7v9h-7Z`);
      fillPath(context, '#fff3c4', `M${x + 7} 57h3v7h-3Z`);
    }
    fillPath(context, '#2a1240', `M0 90H${STRIP_WIDTH}v3H0Z`);
    for (let x = 6; x < STRIP_WIDTH; x += 20)
      fillPath(context, SILHOUETTE_COLOR, `M${x} 93h3v5h-3Z`);
  });
  return rasterize(STRIP_WIDTH, 98, (context) => {
    context.drawImage(toCanvas(toPixelArt(drawing, 0xff9a80, 0.5)), 0, 0);
    for (const x of LANTERN_XS) drawGlow(context, '#ffa040', x + 8.5, 60, 22);
  });
}

export function drawReeds(): ImageData {
  const drawing = rasterize(STRIP_WIDTH, 44, (context) => {
    for (let reed = 0; reed < 70; reed++) {
      const x = [50, 90, 330, 560][reed % 4] + (hashRandom(reed, 1) - 0.5) * 44;
      const [top, lean] = [6 + 30 * hashRandom(reed, 2), (hashRandom(reed, 3) - 0.4) * 22];
      strokePath(context, '#08051a', 1.4, `M${x} 45Q${x} ${top + 10} ${x + lean} ${top}`);
      if (reed % 5 === 0) strokePath(context, '#08051a', 3, `M${x + lean} ${top}l${lean / 4} -4`);
    }
  });
  return toPixelArt(drawing, 0x7a3aa0, 0.3);
}
