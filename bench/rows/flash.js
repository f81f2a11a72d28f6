// The filters, display objects as a source, and the methods of BitmapData that generate or query.
import {
  BevelFilter,
  BlurFilter,
  ColorMatrixFilter,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  Matrix,
  Point,
} from 'blitfx';
import { Shape } from 'blitfx/stage';
import { frameCopy, HEIGHT, onBitmap, onSkia, opaque, translucent, WIDTH } from '../art.js';

const ORIGIN = new Point();

/** `deviation` is that of the Gaussian which spreads as far as the filter's boxes. */
function shadowRow(name, filter, deviation) {
  return {
    name,
    targets: { Skia: { faster: 2 } },
    create(studio) {
      const [source, target] = [studio.bitmap(translucent()), studio.bitmap(opaque())];
      const [image, context] = [studio.context(translucent()).canvas, studio.context()];
      const offset = filter.distance * Math.SQRT1_2;
      context.filter = `drop-shadow(${offset}px ${offset}px ${deviation}px black)`;
      return {
        blitfx: onBitmap(target, () => target.applyFilter(source, source.rect, ORIGIN, filter)),
        Skia: onSkia(context, () => {
          context.clearRect(0, 0, WIDTH, HEIGHT);
          context.drawImage(image, 0, 0);
        }),
      };
    },
  };
}

/** `prepare` takes two different translucent bitmaps, and returns the call to time. */
function methodRow(name, prepare) {
  return {
    name,
    targets: {},
    create(studio) {
      const [first, second] = [1, 2].map((phase) =>
        studio.bitmap(translucent(WIDTH, HEIGHT, phase)),
      );
      return { blitfx: { run: prepare(first, second, studio) }, copy: frameCopy() };
    },
  };
}

const filterRow = (name, filterFor) =>
  methodRow(name, (source, target, studio) => {
    const filter = filterFor(studio);
    return () => target.applyFilter(source, source.rect, ORIGIN, filter);
  });

export const FLASH_ROWS = [
  shadowRow('`DropShadowFilter`', new DropShadowFilter(), 1.2),
  shadowRow(
    '`DropShadowFilter`, 16 pixels at quality 3',
    new DropShadowFilter(8, 45, 0, 1, 16, 16, 1, 3),
    8,
  ),
  filterRow('`BlurFilter`', () => new BlurFilter()),
  filterRow('`GlowFilter`', () => new GlowFilter()),
  filterRow('`BevelFilter`', () => new BevelFilter()),
  filterRow('`ColorMatrixFilter`', () => new ColorMatrixFilter()),
  filterRow('`ConvolutionFilter`, 3×3', () => new ConvolutionFilter(3, 3, Array(9).fill(1), 9)),
  filterRow(
    '`DisplacementMapFilter`',
    (studio) => new DisplacementMapFilter(studio.bitmap(opaque()), ORIGIN, 1, 2, 30, 30),
  ),
  {
    name: '1,000 discs of radius 16 with a radial gradient, each by `draw`',
    targets: {},
    create(studio) {
      const [target, context] = [studio.screen(), studio.context()];
      const [disc, pose] = [new Shape(), new Matrix()];
      pose.createGradientBox(32, 32, 0, -16, -16);
      disc.graphics.beginGradientFill('radial', [0xffcc00, 0x0040ff], [1, 1], [0, 255], pose);
      disc.graphics.drawCircle(0, 0, 16);
      const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 16);
      gradient.addColorStop(0, '#fc0');
      gradient.addColorStop(1, '#0040ff');
      context.fillStyle = gradient;
      const places = Array.from(
        { length: 1000 },
        (_, i) =>
          new Matrix(1, 0, 0, 1, ((i * 0.754877) % 1) * WIDTH, ((i * 0.56984) % 1) * HEIGHT),
      );
      return {
        blitfx: onBitmap(target, () => {
          for (const place of places) target.draw(disc, place);
        }),
        Skia: onSkia(context, () => {
          for (const { tx, ty } of places) {
            context.setTransform(1, 0, 0, 1, tx, ty);
            context.beginPath();
            context.arc(0, 0, 16, 0, 2 * Math.PI);
            context.fill();
          }
        }),
      };
    },
  },
  methodRow(
    '`perlinNoise`, 4 octaves of 3 channels',
    (bitmap) => () => bitmap.perlinNoise(100, 100, 4, 7, false, true),
  ),
  methodRow('`noise`', (bitmap) => () => bitmap.noise(7)),
  methodRow('`compare`', (first, second) => () => first.compare(second).dispose()),
  methodRow('`getVector`', (bitmap) => () => bitmap.getVector(bitmap.rect)),
  methodRow('`getPixels`', (bitmap) => () => bitmap.getPixels(bitmap.rect)),
  methodRow('`setVector`', (first, second) => {
    const colors = first.getVector(first.rect);
    return () => second.setVector(second.rect, colors);
  }),
  methodRow('`histogram`', (bitmap) => () => bitmap.histogram()),
  methodRow(
    '`getColorBoundsRect`, no match',
    (bitmap) => () => bitmap.getColorBoundsRect(0xff000000, 0),
  ),
  methodRow(
    '`hitTest`, no hit',
    (first, second) => () => first.hitTest(ORIGIN, 255, second, ORIGIN, 255),
  ),
  methodRow('`getPixel32` and `setPixel32` of every pixel', (first, second) => () => {
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) second.setPixel32(x, y, first.getPixel32(x, y));
    }
  }),
];
