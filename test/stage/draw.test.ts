// `BitmapData.draw` with a display object as its source.
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import { Container, Shape, Sprite } from '../../src/hosts/stage/index.js';
import {
  BitmapData,
  BlendMode,
  ColorTransform,
  GlowFilter,
  Matrix,
  Rectangle,
} from '../../src/index.js';
import { expectSameBitmap, flag, rowsOf, speckle } from '../support/pictures.js';
import { alphaRow, BLUE, drawn, RED, solid } from './support.js';

const MODES = Object.values(BlendMode);
const bar = (x, width, color, alpha = 1) =>
  new Shape().beginFill(color, alpha).drawRect(x, 0, width, 1);
const backdrop = () => BitmapData.fromPixels(speckle(40, 30, 4));

function drawOn(target, ...args) {
  target.draw(...args);
  return target;
}

function scene() {
  const container = new Container();
  container
    .add(new Shape({ x: 14, y: 12 }))
    .lineStyle(3, 0xff8000)
    .beginFill(0x2060ff, 0.6)
    .drawCircle(0, 0, 9);
  container.add(new Sprite(BitmapData.fromPixels(flag(14, 12)), { x: 16, y: 9, alpha: 0.7 }));
  container
    .add(new Shape({ blendMode: 'add' }))
    .beginFill(0x406020)
    .drawRect(3, 3, 20, 9);
  return container;
}

it("ignores the object's own placement and look, but not its children's", () => {
  const object = scene();
  const matrix = new Matrix(1.2, 0.2, -0.1, 0.9, 3.5, 1);
  const expected = drawn(object, 40, 30, matrix);
  const own = { x: 9, y: -4, scaleX: 3, rotation: 1, pivotX: 5, alpha: 0.2, visible: false };
  new Container({ x: 50 }).add(Object.assign(object, own, { blendMode: 'invert' }));
  expectSameBitmap(drawOn(solid(40, 30, 0), object, matrix), expected);
  expect(expected.getColorBoundsRect(0xff000000, 0, false).width).toBeGreaterThan(20);
  expect(object).toMatchObject(own);
});

it.each(MODES.filter((mode) => !['normal', 'alpha', 'erase'].includes(mode)))(
  'flattens the object for the mode %s',
  (mode) => {
    const transform = new ColorTransform(0.5, 1, 1, 0.8, 0, 40);
    expectSameBitmap(
      drawOn(backdrop(), scene(), null, transform, mode),
      drawOn(backdrop(), drawn(scene(), 40, 30), null, transform, mode),
    );
  },
);

it.each(MODES)('changes only the pixels of clipRect in the mode %s', (mode) => {
  for (const filters of [[], [new GlowFilter()]]) {
    const object = Object.assign(scene(), { filters });
    const [matrix, clip] = [new Matrix(1, 0, 0, 1, 2, 1), new Rectangle(9, 6, 17, 15)];
    const expected = backdrop();
    expected.copyPixels(drawOn(backdrop(), object, matrix, null, mode), clip, clip.topLeft);
    expectSameBitmap(drawOn(backdrop(), object, matrix, null, mode, clip), expected);
    expect(expected.compare(backdrop())).not.toBe(0);
  }
});

it('recolours each child after its own alpha, and before it is blended', () => {
  const container = new Container();
  container.add(bar(0, 2, 0xff0000));
  container.add(new Sprite(solid(2, 1, RED), { x: 1, alpha: 0.5 }));
  const transform = new ColorTransform(0, 1, 1, 1, 0, 0, 255, -55);
  const result = drawOn(solid(4, 1, 0), container, null, transform);
  // The shape's 255 becomes 200, and the sprite's 127 becomes 72.
  expect(alphaRow(result)).toEqual([200, 72 + ((200 * (256 - 72)) >> 8), 72, 0]);
  expect([result.getPixel(0, 0), result.getPixel(2, 0)]).toEqual([0x0000ff, 0x0000ff]);
});

it('recolours gradients and bitmap fills', () => {
  const shape = new Shape();
  shape.graphics.beginGradientFill('linear', [0xff0000], [1], [0]).drawRect(0, 0, 1, 1);
  shape.graphics.beginBitmapFill(solid(1, 1, RED)).drawRect(1, 0, 1, 1);
  const toBlue = new ColorTransform(0, 0, 0, 1, 0, 0, 255);
  expect(rowsOf(drawOn(solid(2, 1, 0), shape, null, toBlue))).toEqual([[BLUE, BLUE]]);
});

it.each([false, true])('draws a sprite like its bitmap, with smoothing %s', (smoothing) => {
  const bitmap = BitmapData.fromPixels(flag(9, 7));
  const rest = [new Matrix(3, 0.5, 0, 3, 1, 2), null, null, null, smoothing];
  expectSameBitmap(
    drawOn(backdrop(), new Sprite(bitmap), ...rest),
    drawOn(backdrop(), bitmap, ...rest),
  );
});

describe('the masking modes', () => {
  const mask = new Container();
  mask.add(bar(1, 1, 0xffffff));
  mask.add(bar(2, 1, 0xffffff, 0.2));
  mask.add(bar(3, 1, 0xffffff, 0));
  mask.add(new Sprite(solid(1, 1, 0x33ffffff), { x: 5 }));

  it.each([
    ['erase', [255, 0, 204, 255, 255, 204, 255]],
    ['alpha', [255, 255, 51, 0, 255, 51, 255]],
  ])('%s scales the pixels that the object covers', (mode, alphas) => {
    const result = drawOn(solid(7, 1, RED), mask, null, null, mode);
    expect(alphaRow(result)).toEqual(alphas);
    expect(result.getPixel(2, 0)).toBe(0xff0000);
    const opaque = drawOn(new BitmapData(7, 1, false), mask, null, null, mode);
    expect(alphaRow(opaque)).toEqual(Array(7).fill(255));
  });

  it('alpha leaves no seam at the edge of an opaque shape', () => {
    const disc = new Shape().beginFill(0).drawCircle(20, 15, 11.3);
    expectSameBitmap(drawOn(backdrop(), disc, null, null, 'alpha'), backdrop());
  });
});

it('draws nothing for an empty object or a singular matrix, and frees its buffers', () => {
  const [target, object] = [backdrop(), Object.assign(scene(), { filters: [new GlowFilter()] })];
  target.clone().draw(object);
  const spare = target.clone();
  const inUse = bytesInUse();
  for (const mode of MODES) {
    target.draw(new Shape(), null, null, mode);
    for (const scale of [0, Number.NaN, Infinity])
      target.draw(object, new Matrix(scale, 0, 0, scale), null, mode);
    spare.draw(object, new Matrix(1e4, 0, 0, 1e4, -1e5, -1e5), null, mode);
  }
  expect(bytesInUse()).toBeLessThanOrEqual(inUse);
  expectSameBitmap(target, backdrop());
});

it('refuses other sources and unknown modes by name', () => {
  expect(() => backdrop().draw({})).toThrow(/source must be a BitmapData, or a display object/);
  expect(() => backdrop().draw(new Shape(), null, null, 'shader')).toThrow(/blendMode must be/);
});

it('BitmapData brings neither the stage nor a filter into a bundle', async () => {
  const stdin = { contents: "export { BitmapData } from 'blitfx';", resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  const paths = outputFiles[0].text.match(/^\/\/ dist\/.*/gm);
  expect(paths).toContain('// dist/cpu/bitmap/drawable.js');
  expect(paths.filter((path) => /stage|-filter/.test(path))).toEqual([]);
});
