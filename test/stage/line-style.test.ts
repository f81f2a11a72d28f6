import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CapsStyle, JointStyle, LineScaleMode, Shape } from '../../src/hosts/stage/index.js';
import { Matrix, Rectangle } from '../../src/index.js';
import { expectSameBitmap, rowsOf } from '../support/pictures.js';
import { alphaRow, alphasOf, BLACK, drawn, solid } from './support.js';

function line(thickness, { hinting = false, scaleMode, caps, joints, limit } = {}) {
  return new Shape().lineStyle(thickness, 0, 1, hinting, scaleMode, caps, joints, limit);
}

const areaOf = (shape) => alphasOf(drawn(shape, 64, 64)).reduce((sum, a) => sum + a / 255, 0);

describe('caps', () => {
  it.each([
    [CapsStyle.NONE, 0],
    [CapsStyle.SQUARE, 100],
    [CapsStyle.ROUND, 25 * Math.PI],
    [null, 25 * Math.PI],
  ])('%s adds its area to a slanted line, and to a dot', (caps, added) => {
    const to = (x, y) => areaOf(line(10, { caps }).moveTo(15, 12).lineTo(x, y));
    expect(Math.abs(to(45, 52) - 500 - added)).toBeLessThan(1.5);
    expect(Math.abs(to(15, 12) - added)).toBeLessThan(1.5);
  });

  it('leaves them off a closed outline', () => {
    const frame = (caps) => line(8, { caps, joints: 'bevel' }).drawRect(10, 10, 40, 40);
    expectSameBitmap(drawn(frame('square'), 64, 64), drawn(frame('none'), 64, 64));
  });

  it('shapes the area that the alpha blend mode touches', () => {
    const target = solid(4, 1, BLACK);
    const clear = new Shape().lineStyle(4, 0, 0.5, false, 'normal', 'none');
    target.draw(clear.moveTo(1, 0).lineTo(3, 0), null, null, 'alpha');
    expect(alphaRow(target).map((alpha) => alpha === 255)).toEqual([true, false, false, true]);
  });
});

describe('joints', () => {
  it.each([
    [JointStyle.MITER, 64],
    [JointStyle.BEVEL, 32],
    [JointStyle.ROUND, 16 * Math.PI],
  ])('%s joins all four corners of a rectangle, drawn either way round', (joints, corners) => {
    for (const [x, width] of [
      [10, 40],
      [50, -40],
    ]) {
      const frame = line(8, { caps: 'none', joints }).drawRect(x, 10, width, 40);
      expect(Math.abs(areaOf(frame) - (48 ** 2 - 32 ** 2 - 64 + corners))).toBeLessThan(1);
    }
  });

  it('cuts a miter off at its limit', () => {
    const check = (spread, limit) => {
      const arrow = line(10, { caps: 'none', joints: 'miter', limit });
      const { right } = arrow.moveTo(-100, -spread).lineTo(0, 0).lineTo(-100, spread).getBounds();
      const uncut = Math.hypot(100, spread) / spread;
      expect(right).toBeCloseTo(5 * Math.min(uncut, Math.max(1, limit), 255), 4);
    };
    fc.assert(fc.property(fc.nat(300), fc.constantFrom(0, 1, 1.5, 3, 8, 999), check));
  });

  it('grows no spikes where curves meet after a rounding error', () => {
    const check = (x, y, side) => {
      const shape = line(4, { caps: 'square', joints: 'miter', limit: 255 });
      shape.graphics.drawRoundRect(x / 10, y / 10, side / 10, side / 10, 999);
      shape.graphics.drawEllipse(x / 10, y / 10, side / 10, side / 10);
      const { width, height } = shape.getBounds();
      expect(Math.max(width, height)).toBeLessThan(side / 10 + 4.1);
    };
    const position = fc.integer({ min: -300, max: 300 });
    fc.assert(fc.property(position, position, fc.integer({ min: 50, max: 600 }), check));
  });
});

it.each([
  [LineScaleMode.NORMAL, 12],
  [LineScaleMode.NONE, 4],
  [LineScaleMode.HORIZONTAL, 8],
  [LineScaleMode.VERTICAL, 12],
])('scales the thickness by the mode %s', (scaleMode, height) => {
  const shape = line(4, { scaleMode, caps: 'none' }).moveTo(1, 10).lineTo(11, 10);
  Object.assign(shape, { scaleX: 2, scaleY: 3 });
  expect(shape.getBounds()).toEqual(new Rectangle(2, 30 - height / 2, 20, height));
  shape.scaleX = 0;
  expect(shape.getBounds().isEmpty()).toBe(true);
});

it.each([
  [0, [0, 0, 255, 0]],
  [1.8, [0, 255, 255, 0]],
  [3, [0, 255, 255, 255]],
])('hints a line of thickness %d onto whole pixels', (thickness, alphas) => {
  const shape = line(thickness, { hinting: true }).moveTo(2.2, -9).lineTo(2.2, 9);
  expect(alphaRow(drawn(shape, 4, 1))).toEqual(alphas);
});

it('keeps a gradient and the caps through a fill, until the next lineStyle', () => {
  const box = new Matrix();
  box.createGradientBox(4, 1);
  const halves = ['linear', [0xff0000, 0x0000ff], [1, 1], [127, 128], box];
  const shape = new Shape();
  const { graphics } = shape;
  graphics.lineGradientStyle(...halves).drawRect(0, 0, 4, 2);
  graphics.lineStyle(1, 0, 0.2, false, 'normal', 'none').lineGradientStyle(...halves);
  graphics.beginFill(0).endFill().moveTo(1, 0.5).lineTo(3, 0.5);
  graphics.lineStyle(1, 0x00ff00).moveTo(-9, 1.5).lineTo(9, 1.5);
  expect(rowsOf(drawn(shape, 4, 2))).toEqual([
    [0, 0xffff0000, 0xff0000ff, 0],
    Array(4).fill(0xff00ff00),
  ]);
});

it('names a bad argument', () => {
  expect(() => line(1, { caps: 'butt' })).toThrow(/caps must be one of round, none, square/);
  expect(() => line(1, { joints: 'mitre' })).toThrow(/joints must be one of round, bevel, miter/);
  expect(() => line(1, { scaleMode: 'both' })).toThrow(/scaleMode must be one of normal/);
  expect(() => line(1, { limit: Number.NaN })).toThrow(/miterLimit must be a finite number/);
});
