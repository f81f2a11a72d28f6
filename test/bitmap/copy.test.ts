// Clipping and overlap, against loops that test each pixel on its own.
import fc from 'fast-check';
import { it } from 'vitest';
import { BitmapData, ColorTransform, Point, Rectangle } from '../../src/index.js';
import * as twins from '../kernels/pixel-twins.js';
import { expectSameBytes, speckle, storedBytes } from '../support/pictures.js';
import { pixelAt } from '../support/twins.js';

const side = fc.integer({ min: 1, max: 23 });
const near = fc.integer({ min: -6, max: 12 });
const bitmaps = fc
  .tuple(side, side, fc.nat(), fc.boolean())
  .map(([width, height, seed, transparent]) => () => {
    const bitmap = new BitmapData(width, height, transparent, 0);
    bitmap.draw(BitmapData.fromPixels(speckle(width, height, seed)));
    return bitmap;
  });
const points = fc.tuple(near, near).map(([x, y]) => new Point(x, y));
const extent = fc.integer({ min: -2, max: 30 });
const rects = fc.tuple(near, near, extent, extent).map((terms) => new Rectangle(...terms));

function grid(bitmap) {
  const { width, height } = bitmap;
  const bytes = storedBytes(bitmap);
  const has = (x, y) => x >= 0 && y >= 0 && x < width && y < height;
  return {
    bytes,
    get: (x, y) => (has(x, y) ? pixelAt(bytes, (y * width + x) * 4) : null),
    set: (x, y, pixel) => bytes.set(pixel, (y * width + x) * 4),
  };
}

/** Runs `act`, and expects what `rule(old pixel, dx, dy)` gives at each offset from `corner`. */
function expectRule(dest, expected, corner, { width, height }, rule, act) {
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) {
      const old = expected.get(corner.x + dx, corner.y + dy);
      if (old) expected.set(corner.x + dx, corner.y + dy, rule(old, dx, dy) ?? old);
    }
  }
  act();
  expectSameBytes(storedBytes(dest), expected.bytes, dest.width);
}

it('fillRect replaces', () => {
  const check = (make, rect) => {
    const dest = make();
    const stored = dest.transparent ? [64, 32, 16, 128] : [128, 64, 32, 255];
    expectRule(
      dest,
      grid(dest),
      rect,
      rect,
      () => stored,
      () => dest.fillRect(rect, 0x80804020),
    );
  };
  fc.assert(fc.property(bitmaps, rects, check));
});

it('colorTransform stays in its rectangle, and leaves an opaque bitmap opaque', () => {
  const check = (make, rect) => {
    const dest = make();
    const [alpha, alphaOffset] = dest.transparent ? [128, -9] : [256, 0];
    const rule = (old) =>
      twins.colorTransform(old, old, 384, -64, 256, alpha, 0, 200, -7, alphaOffset);
    const transform = new ColorTransform(1.5, -0.25, 1, 0.5, 0, 200.9, -7.9, -9);
    expectRule(dest, grid(dest), rect, rect, rule, () => dest.colorTransform(rect, transform));
  };
  fc.assert(fc.property(bitmaps, rects, check));
});

it('scroll leaves the uncovered strip as it was', () => {
  const check = (make, by) => {
    const dest = make();
    const before = grid(dest);
    expectRule(
      dest,
      grid(dest),
      by,
      dest,
      (_, x, y) => before.get(x, y),
      () => dest.scroll(by.x, by.y),
    );
  };
  fc.assert(fc.property(bitmaps, points, check));
});

it('copyPixels reads its source and mask first, even when they are the destination', () => {
  const other = fc.oneof(bitmaps, fc.constant('dest'));
  const check = (make, makeSource, makeMask, rect, to, maskAt, mergeAlpha) => {
    const dest = make();
    const [source, mask] = [makeSource, makeMask].map((maker) =>
      maker === 'dest' ? dest : (maker?.() ?? null),
    );
    const sourceGrid = grid(source);
    const maskGrid = mask?.transparent && grid(mask);
    const rule = (old, dx, dy) => {
      const pixel = sourceGrid.get(rect.x + dx, rect.y + dy);
      const cover = maskGrid ? maskGrid.get(maskAt.x + dx, maskAt.y + dy) : [0, 0, 0, 255];
      if (!pixel || !cover) return null;
      const masked = twins.mask(cover, pixel);
      return mergeAlpha || !dest.transparent ? twins.blendNormal(masked, old) : masked;
    };
    expectRule(dest, grid(dest), to, rect, rule, () =>
      dest.copyPixels(source, rect, to, mask, maskAt, mergeAlpha),
    );
  };
  fc.assert(
    fc.property(
      bitmaps,
      other,
      fc.option(other, { freq: 2 }),
      rects,
      points,
      points,
      fc.boolean(),
      check,
    ),
    { numRuns: 600 },
  );
});

it('copyChannel smears when it overlaps itself', () => {
  const check = (make, makeSource, rect, to, sourceByte, destByte) => {
    const dest = make();
    const source = makeSource?.() ?? dest;
    const expected = grid(dest);
    const sourceGrid = source === dest ? expected : grid(source);
    const rule = (old, dx, dy) => {
      const pixel = sourceGrid.get(rect.x + dx, rect.y + dy);
      return pixel && (dest.transparent || destByte < 3)
        ? twins.copyChannel(pixel, old, sourceByte, destByte)
        : null;
    };
    expectRule(dest, expected, to, rect, rule, () =>
      dest.copyChannel(source, rect, to, 1 << sourceByte, 1 << destByte),
    );
  };
  fc.assert(
    fc.property(
      bitmaps,
      fc.option(bitmaps, { freq: 2 }),
      rects,
      points,
      fc.nat(4),
      fc.nat(3),
      check,
    ),
    { numRuns: 600 },
  );
});
