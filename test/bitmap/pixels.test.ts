import { describe, expect, it } from 'vitest';
import { BitmapData, Pixel32 } from '../../src/index.js';
import { expectSameBitmap, expectSameBytes, paint, rowsOf, speckle } from '../support/pictures.js';

describe('fromPixels and toPixels', () => {
  it('agree with setPixel32 and getPixel32 for every level at every alpha', () => {
    const converted = BitmapData.fromPixels(
      paint(256, 256, (level, alpha) => [level, 255 - level, 7, alpha]),
    );
    const written = new BitmapData(256, 256);
    const read = paint(256, 256, (level, alpha) => {
      written.setPixel32(level, alpha, (alpha << 24) | (level << 16) | ((255 - level) << 8) | 7);
      const { red, green, blue } = new Pixel32(written.getPixel32(level, alpha));
      return [red, green, blue, alpha];
    });
    expectSameBitmap(converted, written);
    expectSameBytes(converted.toPixels().data, read.data, 256);
  });

  it.each([
    [1, 1],
    [333, 71],
    [9001, 3],
  ])('keep an opaque %d×%d image, and share no memory with it', (width, height) => {
    const image = speckle(width, height, 0, true);
    const bitmap = BitmapData.fromPixels(image);
    const out = speckle(width, height, 1);
    expect(bitmap.toPixels(out)).toBe(out);
    const copy = bitmap.toPixels();
    bitmap.fillRect(bitmap.rect, 0);
    expectSameBytes(out.data, image.data);
    expectSameBytes(copy.data, image.data);
    expect(copy.data.buffer.byteLength).toBe(width * height * 4);
  });

  it('refuse what does not fit', () => {
    expect(() =>
      BitmapData.fromPixels({ width: 2, height: 2, data: new Uint8ClampedArray(12) }),
    ).toThrow(/12 bytes.*take 16/);
    expect(() => BitmapData.fromPixels({ width: 1, height: 1, data: [0, 0, 0, 0] })).toThrow(
      TypeError,
    );
    expect(() => BitmapData.fromPixels(null)).toThrow(/pixels must be/);
    expect(() => new BitmapData(3, 2).toPixels(speckle(2, 3))).toThrow(/must be 3×2.*is 2×3/);
  });
});

describe('single pixels', () => {
  it('are 0 outside, and setPixel keeps alpha', () => {
    const bitmap = new BitmapData(2, 1, true, 0x80000000);
    for (const [x, y] of [
      [-1, 0],
      [2, 0],
      [0, 1],
      [1, -1],
    ]) {
      bitmap.setPixel32(x, y, 0xffffffff);
      expect(bitmap.getPixel32(x, y)).toBe(0);
    }
    bitmap.setPixel(1, 0, 0x12ff0000);
    expect(rowsOf(bitmap)).toEqual([[0x80000000, 0x80ff0000]]);
    expect(bitmap.getPixel(1, 0)).toBe(0xff0000);
  });

  it('keep their colour and lose their alpha in an opaque bitmap, and in its clone', () => {
    const clone = new BitmapData(2, 1, false, 0x00123456).clone();
    clone.setPixel32(1, 0, 0x10abcdef);
    expect(rowsOf(clone)).toEqual([[0xff123456, 0xffabcdef]]);
  });
});

it('Pixel32 splits a colour, on an instance and statically', () => {
  const pixel = new Pixel32(0x80ff0a01 | 0);
  expect([pixel.alpha, pixel.red, pixel.green, pixel.blue, pixel.value]).toEqual([
    128, 255, 10, 1, 0x80ff0a01,
  ]);
  expect([`${pixel}`, Pixel32.toString(0xab)]).toEqual(['0x80FF0A01', '0x000000AB']);
  expect([pixel.isWhite(), Pixel32.isWhite(0xffffffff), new Pixel32(0x40ffffff).isWhite()]).toEqual(
    [false, true, true],
  );
  expect([pixel.isTransparent(), Pixel32.isTransparent(0x00ffffff)]).toEqual([false, true]);
});
