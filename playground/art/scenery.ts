// The pictures of a lake at dusk. All but the sky are strips that repeat sideways.
import {
  along,
  chance,
  clamp,
  crisp,
  dither,
  fill,
  glow,
  jagged,
  mix,
  type Pen,
  paint,
  shade,
  stroke,
  toCanvas,
} from './paint.js';

export const STRIP = 640;
const SKY = [0x0b0930, 0x1d1358, 0x43208a, 0x8a2c9c, 0xe0488e, 0xff8672, 0xffc684, 0xffe6a8];
const INK = '#120a2c';
const SUN_RADIUS = 31;

export function drawSky(width: number, height: number): ImageData {
  const sun = { x: width * 0.5 + Math.min((width - 80) * 0.38, 130), y: height - 74 };
  return shade(width, height, (x, y) => {
    const distance = Math.hypot(x - sun.x, y - sun.y);
    const warmth = 0.74 * (y / (height - 40)) ** 1.5 + 0.36 * Math.exp(-distance / 62);
    const row = Math.floor(y / 2);
    const streak = jagged(x / 70 + row * 0.13, 64, row >> 1) * jagged(y / 9 + x / 400, 64, 4);
    const isCloud = streak > 0.5 && y > height * 0.25;
    if (distance < SUN_RADIUS && !isCloud) {
      return mix(0xfffbe0, 0xffc070, dither((y - sun.y + 24) / 56, 6, x, y));
    }
    const color = along(SKY, dither(warmth + (isCloud ? 0.09 : 0), 30, x, y));
    const isStar = chance(x, y) > 0.993 && warmth < 0.4;
    return isStar ? mix(color, 0xe8e4ff, chance(y, x) ** 2 * (1 - warmth * 2)) : color;
  });
}

export interface Ridge {
  height: number;
  peaks: number;
  seed: number;
  lit: number;
  dark: number;
  mist: number;
}

export function drawRidge({ height, peaks, seed, lit, dark, mist }: Ridge): ImageData {
  const octave = (x: number, times: number): number =>
    jagged((x / STRIP) * peaks * times, peaks * times, seed + times);
  const bulk = (x: number): number => 0.16 + 0.6 * octave(x, 1) + 0.17 * octave(x, 3);
  const tops = Array.from(
    { length: STRIP },
    (_, x) => height * (0.93 - bulk(x) + 0.05 * octave(x, 9)),
  );
  return shade(STRIP, height, (x, y) => {
    const depth = y - tops[x];
    if (depth < 0) return undefined;
    // Slopes that face the sun are lit, and the line between light and shade wanders as it falls.
    const spur = x + (jagged(y / 7, 64, seed) - 0.75) * depth * 0.8;
    const light = bulk(spur + 1) < bulk(spur - 1) ? clamp(1 - depth / 46) : 0;
    const rock = mix(dark, lit, depth < 1 ? 0.8 : dither(light, 4, x, y));
    return mix(rock, mist, dither((y / height - 0.4) / 0.6, 8, x, y));
  });
}

function drawPine(pen: Pen, color: string, x: number, base: number, height: number): void {
  for (let rise = 0; rise < height; rise++) {
    const reach = Math.round((height - rise) * 0.21 * (1 - (rise % 4) * 0.2));
    for (const copy of [-STRIP, 0, STRIP]) {
      pen.fillStyle = color;
      pen.fillRect(Math.round(x) + copy - reach, base - rise, reach * 2 + 1, 1);
    }
  }
}

function drawPagoda(pen: Pen, color: string, x: number, base: number): void {
  for (let floor = 0; floor < 5; floor++) {
    const [y, half] = [base - floor * 10, 9 - floor];
    fill(pen, color, `M${x - half} ${y}v-10h${half * 2}v10Z`);
    fill(
      pen,
      color,
      `M${x - half - 9} ${y - 10}q5 4 9 4h${half * 2}q4 0 9 -4q-7 1 -${half + 9} -4q-${half + 2} 5 -${half + 9} 4Z`,
    );
    fill(
      pen,
      '#ffcf70',
      `M${x - 4} ${y - 5}h2v3h-2ZM${x - 1} ${y - 5}h2v3h-2ZM${x + 2} ${y - 5}h2v3h-2Z`,
    );
  }
  fill(pen, color, `M${x - 1} ${base - 50}v-15h1l1 15Z`);
}

/** Pines in clumps, on low hills. */
export function drawForest(
  color: string,
  tallest: number,
  seed: number,
  pagodaX?: number,
): ImageData {
  const drawing = paint(STRIP, 84, (pen) => {
    for (let tree = 0; tree < 210; tree++) {
      const x = chance(tree, seed) * STRIP;
      const clump = jagged(x / 64, STRIP / 64, seed) ** 1.5;
      drawPine(pen, color, x, 84, 5 + tallest * clump * (0.45 + 0.55 * chance(tree, seed + 1)));
    }
    if (pagodaX) drawPagoda(pen, color, pagodaX, 78);
    fill(pen, color, `M0 80H${STRIP}V84H0Z`);
  });
  return crisp(drawing, 0xff7aa8, 0.14);
}

function drawGate(pen: Pen, x: number): void {
  const posts = (width: number): string =>
    [-24, 20].map((dx) => `M${x + dx} 90V32h${width}V90Z`).join('');
  fill(pen, '#8e1840', `${posts(5)}M${x - 32} 42h65v4h-65ZM${x - 2} 32h5v10h-5Z`);
  fill(pen, '#e83c4c', posts(2));
  stroke(pen, '#c22846', 4, `M${x - 33} 30Q${x} 35 ${x + 34} 30`);
  stroke(pen, INK, 4, `M${x - 38} 25Q${x} 32 ${x + 39} 25`);
}

const LANTERNS = [40, 250, 400, 530];

/** A boardwalk whose deck is `DECK` above the strip's foot, with gates and lanterns. */
export const DECK = 8;
export function drawBoardwalk(): ImageData {
  const drawing = paint(STRIP, 98, (pen) => {
    drawGate(pen, 130);
    for (const x of LANTERNS) {
      fill(pen, INK, `M${x} 90V50h11v2h-9V90ZM${x + 7} 52h3v15h-3Z`);
      fill(pen, '#ffab4e', `M${x + 5} 56h7v9h-7Z`);
      fill(pen, '#fff3c4', `M${x + 7} 57h3v7h-3Z`);
    }
    fill(pen, '#2a1240', `M0 90H${STRIP}v3H0Z`);
    for (let x = 6; x < STRIP; x += 20) fill(pen, INK, `M${x} 93h3v5h-3Z`);
  });
  return paint(STRIP, 98, (pen) => {
    pen.drawImage(toCanvas(crisp(drawing, 0xff9a80, 0.5)), 0, 0);
    for (const x of LANTERNS) glow(pen, '#ffa040', x + 8.5, 60, 22);
  });
}

export function drawReeds(): ImageData {
  const drawing = paint(STRIP, 44, (pen) => {
    for (let reed = 0; reed < 70; reed++) {
      const x = [50, 90, 330, 560][reed % 4] + (chance(reed, 1) - 0.5) * 44;
      const [top, lean] = [6 + 30 * chance(reed, 2), (chance(reed, 3) - 0.4) * 22];
      stroke(pen, '#08051a', 1.4, `M${x} 45Q${x} ${top + 10} ${x + lean} ${top}`);
      if (reed % 5 === 0) stroke(pen, '#08051a', 3, `M${x + lean} ${top}l${lean / 4} -4`);
    }
  });
  return crisp(drawing, 0x7a3aa0, 0.3);
}
