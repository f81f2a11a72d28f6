import { expect, it } from 'vitest';
import { BitmapData, BlendMode, ColorTransform, Matrix } from '../../src/index.js';
import { bitmapOf, expectSameBitmap, speckle, storedBytes } from '../support/pictures.js';

const MODES = Object.values(BlendMode);

it.each([
  ['layer', 0xffc84000],
  ['add', 0xfffff080],
  ['subtract', 0xff007080],
  ['lighten', 0xffc8b080],
  ['darken', 0xff644000],
  ['difference', 0xff647080],
  ['invert', 0xff9b4f7f],
  ['overlay', 0xff9c8801],
  ['hardlight', 0xffbc5800],
  ['alpha', 0xff64b080],
  ['erase', 0xff64b080],
])('%s on opaque colours', (mode, expected) => {
  const dest = bitmapOf([[0xff64b080]]);
  dest.draw(bitmapOf([[0xffc84000]]), null, null, mode);
  expect(dest.getPixel32(0, 0).toString(16)).toBe(expected.toString(16));
});

it('difference rounds colour and alpha down', () => {
  const dest = bitmapOf([[0x64ffffff]]);
  dest.draw(bitmapOf([[0x50ff0000]]), null, null, 'difference');
  // 80 + 100 - 2 × 8000 / 255 is 117.3, and the alpha 80 + 100 - 8000 / 255 is 148.6.
  expect([...storedBytes(dest)]).toEqual([117, 100, 100, 148]);
});

it.each(MODES)('%s ignores a clear source, and keeps an opaque bitmap opaque', (mode) => {
  const source = BitmapData.fromPixels(speckle(19, 11));
  const dest = source.clone();
  dest.draw(new BitmapData(9, 9, true, 0), new Matrix(1, 1, -1, 1, 9, 0), null, mode);
  expectSameBitmap(dest, source);
  const opaque = new BitmapData(19, 11, false, 0x4080c0);
  opaque.draw(source, null, new ColorTransform(1, 1, 1, 0.9), mode);
  expect(opaque.histogram()[3][255]).toBe(19 * 11);
});
