import { describe, expect, it } from 'vitest';
import { BitmapData, Point, Rectangle } from '../../src/index.js';
import { bitmapOf, rowsOf } from '../support/pictures.js';

const RED = 0xffff0000;

describe('getColorBoundsRect', () => {
  const marks = () =>
    bitmapOf([
      [0, 0, 0, 0],
      [0, 0, RED, 0],
      [0, RED, 0, 0x33ff0000],
      [0, 0, 0, 0],
    ]);

  it('bounds the pixels that match, or those that do not', () => {
    expect(marks().getColorBoundsRect(0xffffffff, RED)).toEqual(new Rectangle(1, 1, 2, 2));
    expect(marks().getColorBoundsRect(0xff000000, 0, false)).toEqual(new Rectangle(1, 1, 3, 2));
  });

  it('premultiplies the colour and does not mask it', () => {
    expect(marks().getColorBoundsRect(0xffff0000, 0x33ff0000)).toEqual(new Rectangle(3, 2, 1, 1));
    expect(marks().getColorBoundsRect(0xff0000ff, RED)).toEqual(new Rectangle());
  });

  it('adds alpha to the mask and the colour of an opaque bitmap', () => {
    const opaque = new BitmapData(3, 2, false, 0x204060);
    expect(opaque.getColorBoundsRect(0xff0000, 0x200000)).toEqual(opaque.rect);
  });

  it('takes a match at (0, 0) alone for none', () => {
    expect(bitmapOf([[RED, 0]]).getColorBoundsRect(-1, RED)).toEqual(new Rectangle());
    expect(bitmapOf([[RED], [RED]]).getColorBoundsRect(-1, RED)).toEqual(new Rectangle(0, 0, 1, 2));
  });
});

describe('hitTest', () => {
  const corner = new Point(10, 20);
  const shape = () =>
    bitmapOf([
      [0, 0x40000000],
      [0x90000000, 0],
    ]);

  it('hits a point whose alpha reaches the threshold, but never a clear one', () => {
    const hit = (threshold, x, y) => shape().hitTest(corner, threshold, new Point(x, y));
    expect([hit(0x40, 11.9, 20), hit(0x41, 11, 20), hit(0, 10, 20), hit(0, 12, 20)]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('hits a rectangle that covers such a pixel', () => {
    const hit = (threshold, ...rect) => shape().hitTest(corner, threshold, new Rectangle(...rect));
    expect([hit(0x90, 0, 0, 11, 22), hit(0x90, 0, 0, 99, 21), hit(0, 10, 20, 0, 2)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('hits a bitmap where both reach their thresholds, which may be 0', () => {
    const hit = (first, x, y, second) =>
      shape().hitTest(corner, first, shape(), new Point(x, y), second);
    expect([hit(0x40, 11, 19, 0x90), hit(0x90, 11, 19, 0x40), hit(1, 11, 19)]).toEqual([
      true,
      false,
      true,
    ]);
    expect([hit(0, 11, 21, 0), hit(0, 11, 21), hit(0, 12, 20, 0)]).toEqual([true, false, false]);
  });
});

describe('compare', () => {
  it('gives codes for the width, then the height, then equality', () => {
    const against = (width, height) =>
      new BitmapData(4, 5).compare(new BitmapData(width, height, false));
    expect([against(6, 6), against(4, 6), against(4, 5)]).toEqual([-3, -4, 0]);
  });

  it('gives colour differences modulo 256, else the alpha difference on white, else 0', () => {
    const first = bitmapOf([[0xff102030, 0x33ff0000, 0x66ff0000, 0x33ff0000, RED]]);
    const second = bitmapOf([[0xff201005, 0xff000000, 0x33ff0000, 0x66ff0000, RED]]);
    expect(rowsOf(first.compare(second))).toEqual([[0xfff0102b, RED, 0x33ffffff, 0xcdffffff, 0]]);
  });
});

it('histogram counts straight levels of red, green, blue and alpha', () => {
  const bitmap = bitmapOf([[0x33ff0000, 0xffff0207, 0]]);
  const counts = (rect) =>
    bitmap
      .histogram(rect)
      .map((levels) => Object.fromEntries([...levels.entries()].filter(([, n]) => n)));
  expect(counts()).toEqual([
    { 0: 1, 255: 2 },
    { 0: 2, 2: 1 },
    { 0: 2, 7: 1 },
    { 0: 1, 51: 1, 255: 1 },
  ]);
  expect(counts(new Rectangle(-5, 0, 6, 9))).toEqual([{ 255: 1 }, { 0: 1 }, { 0: 1 }, { 51: 1 }]);
  expect(counts(new Rectangle(3, 0, 1, 1))).toEqual([{}, {}, {}, {}]);
});
