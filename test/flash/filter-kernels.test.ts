// Each of these filters is several kernels that share buffers, so the twins specify whole filters.
import fc from 'fast-check';
import { describe, it } from 'vitest';
import {
  BevelFilter,
  BitmapData,
  ConvolutionFilter,
  DisplacementMapFilter,
  DropShadowFilter,
  GlowFilter,
  Point,
  Rectangle,
} from '../../src/index.js';
import { blendNormal } from '../kernels/pixel-twins.js';
import { expectSameBytes, speckle, storedBytes } from '../support/pictures.js';
import { bevelTwin, convolutionTwin, displacementTwin, glowTwin } from './filter-twins.js';

const between = (min, max) => fc.integer({ min, max });
const inSteps = (min, max, step) => between(min / step, max / step).map((count) => count * step);
const color = fc.nat(0xffffff);
const alpha = fc.oneof(fc.constant(1), inSteps(0, 1, 1 / 64));
const flag = fc.boolean();
/** The arguments blurX, blurY, strength and quality. */
const blur = [
  inSteps(0, 9, 0.25),
  inSteps(0, 9, 0.25),
  fc.oneof(inSteps(0, 4, 1 / 16), fc.constant(255)),
  fc.nat(3),
];
const light = [fc.oneof(inSteps(-6, 6, 0.25), fc.constant(70)), inSteps(-360, 360, 15)];
const component = fc.constantFrom(0, 1, 2, 3, 4, 8);
const scale = fc.oneof(inSteps(-12, 12, 0.125), between(-65_535, 65_535));
const point = fc.tuple(between(-6, 6), between(-6, 6)).map(([x, y]) => new Point(x, y));
const picture = fc
  .tuple(between(1, 23), between(1, 13), fc.nat())
  .map((args) => BitmapData.fromPixels(speckle(...args)));

const FILTERS = [
  [GlowFilter, glowTwin, [color, alpha, ...blur, flag, flag]],
  [DropShadowFilter, glowTwin, [...light, color, alpha, ...blur, flag, flag, flag]],
  [
    BevelFilter,
    bevelTwin,
    [
      ...light,
      color,
      alpha,
      color,
      alpha,
      ...blur,
      fc.constantFrom('inner', 'outer', 'full'),
      flag,
    ],
  ],
  [
    DisplacementMapFilter,
    displacementTwin,
    [
      picture,
      point,
      component,
      component,
      scale,
      scale,
      fc.constantFrom('wrap', 'clamp', 'ignore', 'color'),
      color,
      alpha,
    ],
  ],
  [
    ConvolutionFilter,
    convolutionTwin,
    [
      fc.nat(5),
      fc.nat(5),
      fc.array(inSteps(-2, 3, 0.5), { minLength: 7, maxLength: 25 }),
      between(-3, 16),
      between(-50, 128),
      flag,
      flag,
      color,
      alpha,
    ],
  ],
].map(([Filter, twin, args]) => ({
  name: Filter.name,
  twin,
  filters: fc.tuple(...args).map((values) => new Filter(...values)),
}));

/** Checks every pixel of `dest`, including those that the filter must leave alone. */
function expectTwin(twin, filter, dest, source, rect, destPoint) {
  const expected = storedBytes(dest);
  const pixelAt = twin(source, filter);
  const area = source.generateFilterRect(rect.intersection(source.rect), filter);
  for (let y = area.top; y < area.bottom; y++) {
    for (let x = area.left; x < area.right; x++) {
      const to = new Point(x, y).subtract(rect.topLeft).add(destPoint);
      if (!dest.rect.containsPoint(to)) continue;
      const at = (to.y * dest.width + to.x) * 4;
      const pixel = pixelAt(x, y);
      expected.set(
        dest.transparent ? pixel : blendNormal(pixel, [...expected.slice(at, at + 4)]),
        at,
      );
    }
  }
  dest.applyFilter(source, rect, destPoint, filter);
  expectSameBytes(storedBytes(dest), expected, dest.width);
}

describe.each(FILTERS)('$name matches its scalar twin', ({ twin, filters }) => {
  it('on any rectangle, into any destination', () => {
    const rects = fc.tuple(between(-3, 4), between(-3, 4), between(1, 25), between(1, 15));
    const kinds = fc.constantFrom('transparent', 'opaque', 'itself');
    const check = (filter, original, rect, destPoint, kind) => {
      const source = original.clone();
      const dest =
        kind === 'itself' ? source : new BitmapData(27, 17, kind !== 'opaque', 0x80336699);
      expectTwin(twin, filter, dest, source, new Rectangle(...rect), destPoint);
    };
    fc.assert(fc.property(filters, picture, rects, point, kinds, check), { numRuns: 200 });
  });

  it('in place, on a bitmap that takes several strips', () => {
    const [filter] = fc.sample(filters, { numRuns: 5, seed: 3 }).slice(-1);
    for (const destPoint of [new Point(2, 3), new Point(-1, 0)]) {
      const bitmap = BitmapData.fromPixels(speckle(1501, 14));
      expectTwin(twin, filter, bitmap, bitmap, bitmap.rect, destPoint);
    }
  });
});
