import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { paint } from '../support/pictures.js';

const PLAIN = {
  scanlines: 0,
  mask: 0,
  glow: 0,
  vignette: 0,
  noise: 0,
  brightness: 0,
  bar: 0,
  flicker: 0,
  offsetX: [0, 0, 0],
  swayX: [0, 0, 0],
  swayY: [0, 0, 0],
};

it('toSource gives the point that drawCrt shows', () => {
  const size = { width: 240, height: 160 };
  // Each pixel says where it is.
  const source = BitmapData.fromPixels(paint(size.width, size.height, (x, y) => [x, y, 255, 255]));
  const screen = new BitmapData(size.width, size.height);
  for (const options of [
    {},
    { curvature: 1 },
    { curvature: 1, intensity: 0.5 },
    { curvature: 1, tube: false },
    { bezel: 0.6 },
    { bezel: 1, curvature: 0.5, intensity: 0.5 },
    { bezel: 1, tube: false },
  ]) {
    const crt = new Crt({ ...PLAIN, ...options });
    drawCrt(screen, source, crt, 0);
    fc.assert(
      fc.property(fc.integer({ min: 24, max: 216 }), fc.integer({ min: 20, max: 140 }), (x, y) => {
        const shown = screen.getPixel(x, y);
        const flat = crt.toSource({ x: x + 0.5, y: y + 0.5 }, size);
        expect(Math.abs(flat.x - 0.5 - (shown >> 16))).toBeLessThan(1.5);
        expect(Math.abs(flat.y - 0.5 - ((shown >> 8) & 255))).toBeLessThan(1.5);
      }),
    );
  }
});

it('toSource leaves the middle, puts the rim outside, and names a bad argument', () => {
  const [crt, size] = [new Crt(), { width: 640, height: 360 }];
  expect(crt.toSource({ x: 320, y: 180 }, size)).toEqual({ x: 320, y: 180 });
  expect(crt.toSource({ x: 1, y: 1 }, size).x).toBeLessThan(0);
  expect(() => crt.toSource({ x: 1 }, size)).toThrow('point.y must be a finite number');
  expect(() => crt.toSource({ x: 1, y: 1 })).toThrow('size must be an object');
  expect(() => crt.toSource({ x: 1, y: 1 }, { width: 0, height: 1 })).toThrow(
    'size.width must be above 0',
  );
});
