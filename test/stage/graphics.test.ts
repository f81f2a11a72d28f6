import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Shape } from '../../src/hosts/stage/index.js';
import { Matrix, Point, Rectangle } from '../../src/index.js';
import { expectSameBitmap, rowsOf } from '../support/pictures.js';
import { alphasOf, drawn } from './support.js';

function shapeOf(draw) {
  const shape = new Shape();
  draw(shape.graphics);
  return shape;
}

const filled = (draw) =>
  drawn(
    shapeOf((graphics) => draw(graphics.beginFill(0))),
    64,
    48,
  );
const areaOf = (bitmap) => alphasOf(bitmap).reduce((sum, alpha) => sum + alpha / 255, 0);

function boxOf(...args) {
  const box = new Matrix();
  box.createGradientBox(...args);
  return box;
}

it("shares one drawing with the shape's own methods", () => {
  const mixed = new Shape().beginFill(0x336699);
  mixed.graphics.drawCircle(20, 20, 9);
  expectSameBitmap(
    drawn(mixed, 40, 40),
    drawn(new Shape().beginFill(0x336699).drawCircle(20, 20, 9), 40, 40),
  );
});

it('converts colours, alphas and thicknesses as Flash does', () => {
  const loose = shapeOf((g) =>
    g
      .lineStyle(Number.NaN)
      .beginFill(0xff123456 + 0.7, 100)
      .drawRect(0, 0, 1, 1),
  );
  expect(rowsOf(drawn(loose, 2, 1))).toEqual([[0xff123456, 0]]);
  expect(() => loose.graphics.beginFill('red')).toThrow(/color must be a finite number/);
});

it('draws an ellipse in its rectangle', () => {
  const ellipse = filled((g) => g.drawEllipse(4, 6, 50, 30));
  expect(ellipse.getColorBoundsRect(0xff000000, 0, false)).toEqual(new Rectangle(4, 6, 50, 30));
  expect(areaOf(ellipse) / (Math.PI * 25 * 15)).toBeCloseTo(1, 2);
});

it('rounds the corners of a rectangle by an ellipse that fits it', () => {
  const cutOff = (...corner) =>
    1500 - areaOf(filled((g) => g.drawRoundRect(4, 6, 50, 30, ...corner)));
  expect(cutOff(20, 10) / (200 * (1 - Math.PI / 4))).toBeCloseTo(1, 1);
  expect(cutOff(20)).toBe(cutOff(20, 20));
  expect(cutOff(0)).toBe(0);
  expectSameBitmap(
    filled((g) => g.drawRoundRect(54, 36, -50, -30, 999)),
    filled((g) => g.drawEllipse(4, 6, 50, 30)),
  );
});

describe('beginGradientFill', () => {
  const ramp = (colors, alphas, ratios, ...rest) =>
    rowsOf(
      drawn(
        shapeOf((g) =>
          g
            .beginGradientFill('linear', colors, alphas, ratios, boxOf(255, 1, 0, 0.5), ...rest)
            .drawRect(0, 0, 256, 1),
        ),
        256,
        1,
      ),
    )[0];

  it('mixes straight colours between its stops, and keeps the ends beyond them', () => {
    const row = ramp([0xff0000, 0x0000ff, 0x00ff00, 0x00ff00], [1, 1, 1, 0], [50, 150, 150, 250]);
    expect([0, 50, 70, 150, 210, 255].map((x) => row[x])).toEqual([
      0xffff0000, 0xffff0000, 0xffcc0033, 0xff00ff00, 0x6600ff00, 0,
    ]);
  });

  it('mixes in linear light on request', () => {
    expect(ramp([0, 0xffffff], [1, 1], [0, 200], 'pad', 'linearRGB')[100]).toBe(0xffbcbcbc);
  });

  it('matches a scalar twin, which finds a radial ratio by bisection', () => {
    const SPREADS = {
      pad: (t) => Math.max(0, Math.min(1, t)),
      repeat: (t) => t - Math.floor(t),
      reflect: (t) => Math.acos(Math.cos(Math.PI * t)) / Math.PI,
    };
    const radialRatio = (x, y, focus) => {
      let [low, high] = [0, 1000];
      while (high - low > 1e-7) {
        const t = (low + high) / 2;
        if (Math.hypot(focus + (x - focus) / t, y / t) > 1) low = t;
        else high = t;
      }
      return low;
    };
    const check = (type, spread, width, height, turn, tenths) => {
      const [box, focus] = [boxOf(width, height, turn / 3, 2.3, 1.1), tenths / 10];
      const shape = shapeOf((g) =>
        g
          .beginGradientFill(type, [0, 0xff], [1, 1], [0, 255], box, spread, 'rgb', focus)
          .drawRect(0, 0, 19, 7),
      );
      const bitmap = drawn(shape, 19, 7);
      box.invert();
      for (let i = 0; i < 19 * 7; i++) {
        const [x, y] = [i % 19, Math.floor(i / 19)];
        const at = box.transformPoint(new Point(x + 0.5, y + 0.5));
        const ratio =
          type === 'linear'
            ? (at.x / 819.2 + 1) / 2
            : radialRatio(at.x / 819.2, at.y / 819.2, focus);
        const error = Math.abs(bitmap.getPixel(x, y) - 255 * SPREADS[spread](ratio));
        // At a seam of a repeating gradient, either end of the ramp is right.
        expect(spread === 'repeat' ? Math.min(error, 255 - error) : error).toBeLessThan(0.6);
      }
    };
    const side = fc.integer({ min: 6, max: 40 });
    const kinds = [fc.constantFrom('linear', 'radial'), fc.constantFrom(...Object.keys(SPREADS))];
    fc.assert(
      fc.property(...kinds, side, side, fc.nat(18), fc.integer({ min: -8, max: 8 }), check),
      { numRuns: 40 },
    );
  });

  it('refuses bad arguments by name, and is forgotten by clear', () => {
    const shape = new Shape();
    const begin =
      (...args) =>
      () =>
        shape.graphics.beginGradientFill(...args);
    expect(begin('conic', [0], [1], [0])).toThrow(/type must be one of linear, radial/);
    expect(begin('linear', [0, 1], [1], [0, 9])).toThrow(/alphas must be as long as colors/);
    expect(begin('linear', [0], [1], ['0'])).toThrow(/Each of ratios must be a finite number/);
    expect(begin('linear', [0], [1], [0], null, 'mirror')).toThrow(/spreadMethod must be/);
    begin('linear', [0], [1], [0])();
    shape.graphics.clear().beginFill(0x00ff00).drawRect(0, 0, 1, 1);
    expect(rowsOf(drawn(shape, 1, 1))).toEqual([[0xff00ff00]]);
  });
});
