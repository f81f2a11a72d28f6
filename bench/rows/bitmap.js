import { ColorTransform, Matrix, Point } from 'blitfx';
import {
  blob,
  frameCopy,
  HEIGHT,
  onArray,
  onBitmap,
  onSkia,
  opaque,
  translucent,
  WIDTH,
} from '../art.js';

const ORIGIN = new Point();

/** Draws one source through a matrix, with blitfx and on Skia. */
function drawRow(
  name,
  targets,
  { source = opaque, matrix = new Matrix(), mode = 'normal', smoothing = false },
) {
  return {
    name,
    targets,
    create(studio) {
      const [bitmap, target] = [studio.bitmap(source()), studio.screen()];
      const [image, context] = [studio.context(source()).canvas, studio.context()];
      context.setTransform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty);
      context.globalCompositeOperation = mode === 'normal' ? 'source-over' : mode;
      context.imageSmoothingEnabled = smoothing;
      return {
        blitfx: onBitmap(target, () => target.draw(bitmap, matrix, null, mode, null, smoothing)),
        Skia: onSkia(context, () => context.drawImage(image, 0, 0)),
        ...(targets.copy && { copy: frameCopy() }),
      };
    },
  };
}

function turned(degrees) {
  const matrix = new Matrix(1, 0, 0, 1, -WIDTH / 2, -HEIGHT / 2);
  matrix.rotate((degrees * Math.PI) / 180);
  matrix.translate(WIDTH / 2, HEIGHT / 2);
  return matrix;
}

/** Flash's colour transform on premultiplied words, with every step a table look-up. */
function carefulTransform(
  from,
  to,
  {
    redMultiplier,
    greenMultiplier,
    blueMultiplier,
    alphaMultiplier,
    redOffset,
    greenOffset,
    blueOffset,
    alphaOffset,
  },
) {
  const table = (multiplier, offset) =>
    Uint8ClampedArray.from(
      { length: 256 },
      (_, level) => ((level * Math.trunc(multiplier * 256)) >> 8) + offset,
    );
  const [reds, greens] = [table(redMultiplier, redOffset), table(greenMultiplier, greenOffset)];
  const [blues, alphas] = [table(blueMultiplier, blueOffset), table(alphaMultiplier, alphaOffset)];
  const reciprocals = Int32Array.from({ length: 256 }, (_, alpha) => 65280 / alpha);
  return () => {
    for (let i = 0; i < from.length; i++) {
      const pixel = from[i];
      const reciprocal = reciprocals[pixel >>> 24];
      const alpha = reciprocal === 0 ? 0 : alphas[pixel >>> 24];
      const red = reds[((pixel & 255) * reciprocal + 127) >> 8] * alpha + 128;
      const green = greens[(((pixel >> 8) & 255) * reciprocal + 127) >> 8] * alpha + 128;
      const blue = blues[(((pixel >> 16) & 255) * reciprocal + 127) >> 8] * alpha + 128;
      to[i] =
        ((red + (red >> 8)) >> 8) |
        ((green + (green >> 8)) & 0xff00) |
        (((blue + (blue >> 8)) >> 8) << 16) |
        (alpha << 24);
    }
  };
}

const premultiplied = (data) =>
  data.map((value, at) => (at % 4 === 3 ? value : (value * data[at | 3]) / 255));

/** Each transform undoes itself, so repeating it in place never drifts into a fast path. */
function transformRow(name, transform) {
  return {
    name,
    targets: { 'array loop': { faster: 2.5 } },
    create(studio) {
      const bitmap = studio.bitmap(translucent());
      const words = new Uint32Array(premultiplied(translucent().data).buffer);
      const { rect } = bitmap;
      return {
        blitfx: {
          run: () => bitmap.colorTransform(rect, transform),
          picture: () => premultiplied(bitmap.toPixels().data),
        },
        'array loop': onArray(words, carefulTransform(words, words, transform)),
      };
    },
  };
}

function channelRow(name, targets, art) {
  return {
    name,
    targets,
    create(studio) {
      const [source, target] = [studio.bitmap(art()), studio.bitmap(art())];
      const { rect } = source;
      return {
        blitfx: { run: () => target.copyChannel(source, rect, ORIGIN, 1, 2) },
        copy: frameCopy(),
      };
    },
  };
}

export const BITMAP_ROWS = [
  {
    name: '10,000 alpha sprites of 32×32',
    targets: { Skia: { faster: 5 }, release: { cost: 1 } },
    create(studio) {
      const [sprite, target, pose] = [studio.bitmap(blob(32, 32)), studio.screen(), new Matrix()];
      const [image, context] = [studio.context(blob(32, 32)).canvas, studio.context()];
      const xs = Int32Array.from({ length: 10_000 }, (_, i) => ((i * 0.754877) % 1) * (WIDTH - 32));
      const ys = xs.map((_, i) => ((i * 0.56984) % 1) * (HEIGHT - 32));
      return {
        blitfx: onBitmap(target, () => {
          for (let i = 0; i < xs.length; i++) {
            pose.tx = xs[i];
            pose.ty = ys[i];
            target.draw(sprite, pose);
          }
        }),
        Skia: onSkia(context, () => {
          for (let i = 0; i < xs.length; i++) context.drawImage(image, xs[i], ys[i]);
        }),
      };
    },
  },
  {
    name: '`fillRect`',
    targets: { '`fill`': { cost: 1.15 } },
    create(studio) {
      const [target, words] = [studio.screen(), new Uint32Array(WIDTH * HEIGHT)];
      const { rect } = target;
      return {
        blitfx: onBitmap(target, () => target.fillRect(rect, 0xff102030)),
        '`fill`': onArray(words, () => words.fill(0xff302010)),
      };
    },
  },
  {
    name: '`copyPixels`',
    targets: {},
    create(studio) {
      const [source, target] = [studio.bitmap(opaque()), studio.bitmap(translucent())];
      const { rect } = source;
      return { blitfx: { run: () => target.copyPixels(source, rect, ORIGIN) }, copy: frameCopy() };
    },
  },
  drawRow('Source-over', { copy: {} }, { source: translucent }),
  drawRow('Source-over, opaque', {}, {}),
  drawRow('Screen', { copy: {} }, { source: translucent, mode: 'screen' }),
  channelRow('`copyChannel`', { copy: {} }, opaque),
  channelRow('`copyChannel`, translucent', {}, translucent),
  transformRow('`colorTransform`, alpha only', new ColorTransform(1, 1, 1, -1, 0, 0, 0, 300)),
  transformRow('`colorTransform`, general', new ColorTransform(-1, -1, -1, -1, 255, 255, 255, 300)),
  drawRow(
    'Bilinear draw, 1% larger',
    { Skia: { faster: 1.7 } },
    { matrix: new Matrix(1.01, 0, 0, 1.01), smoothing: true },
  ),
  drawRow(
    'Bilinear draw, turned 30°',
    { Skia: { faster: 1.3 } },
    { matrix: turned(30), smoothing: true },
  ),
  drawRow(
    'Nearest draw, 3× larger',
    {},
    { source: () => opaque(640, 360), matrix: new Matrix(3, 0, 0, 3) },
  ),
];
