import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Matrix } from '../../src/core/math/matrix.js';
import { ResidualWindow } from '../../src/effects/residual/gpu/window.js';

describe('the residual window', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });

  it('holds any view with a margin, in whole pixels', () => {
    const views = fc.tuple(between(0.3, 8), between(-4, 4), between(-1e9, 1e9), between(-1e9, 1e9));
    fc.assert(
      fc.property(views, ([zoom, angle, x, y]) => {
        const view = new Matrix(zoom, 0, 0, zoom, x, y);
        view.rotate(angle);
        const window = new ResidualWindow();
        window.follow(
          view,
          { width: 640, height: 360 },
          { maxSide: 8192, maxMemory: 256, mayShrink: true },
        );
        const { left, top, width, height } = window;
        expect([left, top, width / 2, height / 2].every(Number.isInteger)).toBe(true);
        view.invert();
        for (const corner of [0, 1, 2, 3]) {
          const at = view.transformPoint({ x: (corner % 2) * 640, y: (corner >> 1) * 360 });
          const gaps = [at.x - left, at.y - top, left + width - at.x, top + height - at.y];
          expect(Math.min(...gaps)).toBeGreaterThan(126);
        }
      }),
    );
  });

  it('stays within its memory and the largest texture, and shrinks only when empty', () => {
    const window = new ResidualWindow();
    const sizeAt = (zoom, maxSide, mayShrink = false) => {
      window.follow(
        new Matrix(zoom, 0, 0, zoom),
        { width: 640, height: 640 },
        { maxSide, maxMemory: 16, mayShrink },
      );
      return [window.width, window.height];
    };
    expect(sizeAt(1, 512)).toEqual([512, 512]);
    expect(sizeAt(1e-9, 8192)).toEqual([1024, 1024]);
    expect(sizeAt(10, 8192)).toEqual([1024, 1024]);
    expect(sizeAt(10, 8192, true)).toEqual([320, 320]);
  });
});
