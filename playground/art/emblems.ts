import {
  blend,
  crisp,
  disc,
  fill,
  glow,
  mix,
  type Pen,
  paint,
  shade,
  stroke,
  TURN,
} from './paint.js';

const LETTERS =
  'M8 7V43M8 32a11.5 11.5 0 1 1 0 0.1M46 7V36q0 7 7 7M66 22V43M66 8v0.1' +
  'M84 11V35q0 8 9 8M78 22H93M110 43V16q0 -9 10 -9M104 22H119M131 22L149 43M149 22L131 43';

/** The name, as pixel art. */
export function drawTitle(): ImageData {
  const drawing = paint(160, 54, (pen) => {
    pen.translate(1, 3);
    stroke(pen, '#c2287f', 8, LETTERS);
    pen.translate(0, -3);
    const colors = ['#ffffff', '#fffbe8', '#ffe29a', '#ffa85e'];
    stroke(pen, blend(pen.createLinearGradient(0, 4, 0, 48), colors), 8, LETTERS);
  });
  return crisp(drawing, 0xffffff, 0.8);
}

/** The right half of a fox's face, in a square from -50 to 50. */
const FACETS = [
  ['#ff5d3a', 'M12 -22L42 -49L40 -6Z'],
  ['#8f1d5c', 'M21 -21L38 -39L36 -13Z'],
  ['#ffb14a', 'M0 -25L12 -22L10 8L0 40Z'],
  ['#ff8a34', 'M12 -22L40 -6L10 8Z'],
  ['#f0483e', 'M40 -6L50 13L10 8Z'],
  ['#fff4e2', 'M50 13L22 30L10 8Z'],
  ['#ffd3c4', 'M22 30L0 49L0 40L10 8Z'],
  ['#3a1044', 'M12 9L18 1L29 -1L23 7Z'],
  ['#3a1044', 'M0 37L7 38L0 47Z'],
];

function drawHalfFace(pen: Pen): void {
  for (const [color, path] of FACETS) {
    fill(pen, color, path);
    stroke(pen, color, 0.6, path);
  }
}

export function drawFoxFace(side: number): ImageData {
  return paint(side, side, (pen) => {
    pen.setTransform(side / 102, 0, 0, side / 102, side / 2, side / 2);
    drawHalfFace(pen);
    pen.scale(-1, 1);
    drawHalfFace(pen);
    pen.globalCompositeOperation = 'source-atop';
    fill(pen, '#b0207030', 'M0 -51H51V51H0Z');
  });
}

const PETALS = [
  ['#2a1a9a', '#3ce6ff'],
  ['#3b1fb8', '#7fb4ff'],
  ['#6a1fc4', '#ff8af0'],
  ['#e0288f', '#ffe2f2'],
];

export function drawLotus(side: number): ImageData {
  return paint(side, side, (pen) => {
    pen.setTransform(side / 102, 0, 0, side / 102, side / 2, side / 2);
    for (const colors of PETALS) {
      for (let petal = 0; petal < 10; petal++) {
        const path = 'M0 0C-15 -20 -13 -38 0 -50C13 -38 15 -20 0 0';
        fill(pen, blend(pen.createLinearGradient(0, -20, 0, -48), colors), path);
        stroke(pen, '#ffffff70', 0.5, path);
        pen.rotate(TURN / 10);
      }
      pen.rotate(TURN / 20);
      pen.scale(0.77, 0.77);
    }
    disc(pen, '#ffd95e', 0, 0, 15);
    glow(pen, '#ffffff', 0, 0, 30);
  });
}

/** A point of light. */
export function drawWisp(color: string, radius: number): ImageData {
  return paint(radius * 2, radius * 2, (pen) => {
    glow(pen, color, radius, radius, radius);
    disc(pen, color, radius, radius, radius * 0.3);
    disc(pen, '#ffffff', radius, radius, radius * 0.17);
  });
}

/** A puff of mist. Fog turns its faintest pixel solid, so it is black at the rim, to be screened. */
export function drawPuff(): ImageData {
  const [width, height] = [200, 72];
  const depthAt = (x: number, y: number): number =>
    Math.max(0, 1 - Math.hypot((2 * x) / width - 1, (2 * y) / height - 1));
  const puff = shade(width, height, (x, y) =>
    mix(0, 0xa8a4ff, Math.min(1, 1.5 * depthAt(x, y) ** 1.3)),
  );
  for (let at = 0; at < width * height; at++) {
    puff.data[at * 4 + 3] = 600 * depthAt(at % width, Math.floor(at / width));
  }
  return puff;
}
