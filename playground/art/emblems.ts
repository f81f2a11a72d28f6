// Small built-in pictures: the title, the two images of the morph, and the residual's sprites.
import {
  addColorStops,
  type Context2D,
  drawGlow,
  fillCircle,
  fillPath,
  generatePixels,
  mixColors,
  rasterize,
  strokePath,
  TAU,
  toPixelArt,
} from './paint.js';

/** The word "blitfx", as an SVG path to be stroked. */
const TITLE_PATH =
  'M8 7V43M8 32a11.5 11.5 0 1 1 0 0.1M46 7V36q0 7 7 7M66 22V43M66 8v0.1' +
  'M84 11V35q0 8 9 8M78 22H93M110 43V16q0 -9 10 -9M104 22H119M131 22L149 43M149 22L131 43';

/** Draws the library's name as pixel art. */
export function drawTitle(): ImageData {
  const drawing = rasterize(160, 54, (context) => {
    context.translate(1, 3);
    strokePath(context, '#c2287f', 8, TITLE_PATH);
    context.translate(0, -3);
    const colors = ['#ffffff', '#fffbe8', '#ffe29a', '#ffa85e'];
    strokePath(
      context,
      addColorStops(context.createLinearGradient(0, 4, 0, 48), colors),
      8,
      TITLE_PATH,
    );
  });
  return toPixelArt(drawing, 0xffffff, 0.8);
}

/** The colours and SVG paths of the right half of a fox's face, in a square from -50 to 50. */
const FACE_POLYGONS = [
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

function drawHalfFace(context: Context2D): void {
  for (const [color, path] of FACE_POLYGONS) {
    fillPath(context, color, path);
    strokePath(context, color, 0.6, path);
  }
}

export function drawFoxFace(side: number): ImageData {
  return rasterize(side, side, (context) => {
    context.setTransform(side / 102, 0, 0, side / 102, side / 2, side / 2);
    drawHalfFace(context);
    context.scale(-1, 1);
    drawHalfFace(context);
    context.globalCompositeOperation = 'source-atop';
    fillPath(context, '#b0207030', 'M0 -51H51V51H0Z');
  });
}

/** The gradient of each ring of petals, from the outermost ring inwards. */
const PETAL_COLORS = [
  ['#2a1a9a', '#3ce6ff'],
  ['#3b1fb8', '#7fb4ff'],
  ['#6a1fc4', '#ff8af0'],
  ['#e0288f', '#ffe2f2'],
];

export function drawLotus(side: number): ImageData {
  return rasterize(side, side, (context) => {
    context.setTransform(side / 102, 0, 0, side / 102, side / 2, side / 2);
    for (const colors of PETAL_COLORS) {
      for (let petal = 0; petal < 10; petal++) {
        const path = 'M0 0C-15 -20 -13 -38 0 -50C13 -38 15 -20 0 0';
        fillPath(
          context,
          addColorStops(context.createLinearGradient(0, -20, 0, -48), colors),
          path,
        );
        strokePath(context, '#ffffff70', 0.5, path);
        context.rotate(TAU / 10);
      }
      context.rotate(TAU / 20);
      context.scale(0.77, 0.77);
    }
    fillCircle(context, '#ffd95e', 0, 0, 15);
    drawGlow(context, '#ffffff', 0, 0, 30);
  });
}

/** Draws a glowing point of light with a white centre. */
export function drawSpark(color: string, radius: number): ImageData {
  return rasterize(radius * 2, radius * 2, (context) => {
    drawGlow(context, color, radius, radius, radius);
    fillCircle(context, color, radius, radius, radius * 0.3);
    fillCircle(context, '#ffffff', radius, radius, radius * 0.17);
  });
}

/**
 * Draws a puff of mist. The residual's fog mode makes even the faintest pixel opaque, so the puff
 * fades to black at its rim: black is invisible in the `screen` and `add` blend modes.
 */
export function drawPuff(): ImageData {
  const [width, height] = [200, 72];
  const densityAt = (x: number, y: number): number =>
    Math.max(0, 1 - Math.hypot((2 * x) / width - 1, (2 * y) / height - 1));
  const puff = generatePixels(width, height, (x, y) =>
    mixColors(0, 0xa8a4ff, Math.min(1, 1.5 * densityAt(x, y) ** 1.3)),
  );
  for (let index = 0; index < width * height; index++) {
    puff.data[index * 4 + 3] = 600 * densityAt(index % width, Math.floor(index / width));
  }
  return puff;
}
