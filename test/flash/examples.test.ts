// The examples import 'blitfx', which is the built package, so this file does too.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BitmapData, Crt, drawCrt, Matrix, Rectangle } from 'blitfx';
import { readFrames } from 'blitfx/node';
import { Shape } from 'blitfx/stage';
import { expect, it, onTestFinished } from 'vitest';
import { shiftColors } from '../../examples/flash/crt-color-shift.js';
import Fire from '../../examples/flash/fire.js';
import { explode, plot } from '../../examples/flash/particle-transition.js';
import { Trail } from '../../examples/flash/residual-frames.js';
import Water from '../../examples/flash/water.js';
import { expectSameBytes, flag, largestDifference, speckle } from '../support/pictures.js';

it('the trail leaves fading ghosts where the sprite was in the world', () => {
  const trail = new Trail(new Shape().beginFill(0xffffff).drawRect(0, 0, 2, 2), 3, 5);
  const screen = new BitmapData(40, 2, true, 0);
  for (let x = 0; x <= 30; x += 5) trail.moveTo(x, 0);
  trail.drawTo(screen);
  const alphas = [10, 15, 20, 22, 25, 30].map((x) => screen.getPixel32(x, 1) >>> 24);
  expect(alphas).toEqual([0, 63, 127, 0, 191, 255]);
});

it.each([0, 0.13, 0.31, 7.46])(
  'three passes agree with the fused CRT at %d s, away from the edges',
  (seconds) => {
    const source = BitmapData.fromPixels(speckle(320, 180, 1, true));
    const [passes, fused] = [0, 0].map(() => new BitmapData(320, 180, false));
    shiftColors(passes, source, seconds, 0);
    drawCrt(fused, source, new Crt({ preset: 'classic', flicker: 0 }), seconds);
    const inside = (bitmap) => bitmap.getPixels(new Rectangle(1, 1, 314, 176));
    expect(largestDifference(inside(passes), inside(fused))).toBeLessThanOrEqual(1);
    expect(largestDifference(inside(source), inside(fused))).toBeGreaterThan(100);
  },
);

it('the particles start as one image, scatter, and end as the other', () => {
  const [first, second] = [flag(30, 20), speckle(24, 28)].map((pixels) => {
    const image = new BitmapData(30, 28, true, 0);
    image.draw(BitmapData.fromPixels(pixels));
    return image;
  });
  const particles = explode(first, second, 9);
  const at = (progress) => {
    const screen = new BitmapData(30, 28, true, 0);
    plot(screen, particles, progress);
    return screen.toPixels().data;
  };
  // As in Flash, reading a translucent pixel and writing it back can change it by a level.
  const rewritten = (image) => BitmapData.fromPixels(image.toPixels()).toPixels().data;
  expectSameBytes(at(0), rewritten(first));
  expectSameBytes(at(1), rewritten(second));
  expect(largestDifference(at(0.5), at(0))).toBe(255);
});

it('the fire rises from its fuel and burns out', () => {
  const fire = new Fire();
  for (let frame = 0; frame < 40; frame++) fire.onEnterFrame();
  const hotShare = (top) => 1 - fire.heat.histogram(new Rectangle(40, top, 400, 20))[0][0] / 8000;
  expect(hotShare(235)).toBeGreaterThan(0.7);
  expect(hotShare(0)).toBeLessThan(0.2);
});

it('a drop on the water spreads as a ring', () => {
  const water = new Water();
  // Starting at frame 1 keeps the random rain away for eight frames.
  water.frame = 1;
  water.waves.draw(water.drop, new Matrix(1, 0, 0, 1, 120, 67));
  const disturbed = () => water.waves.getColorBoundsRect(0xffff0000, 0x800000, false);
  const before = disturbed();
  for (let frame = 0; frame < 8; frame++) water.onEnterFrame();
  expect(disturbed().width).toBeGreaterThan(before.width + 6);
  expect(disturbed().height).toBe(disturbed().width);
});

it('render.js writes six animations that move', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'blitfx-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const output = execFileSync(process.execPath, ['examples/flash/render.js', folder, '20']);
  const paths = String(output).trim().split('\n');
  expect(paths).toHaveLength(6);
  for (const path of paths) {
    const frames = [];
    for await (const { pixels } of readFrames(path)) frames.push(pixels.data);
    expect(largestDifference(frames[0], frames.at(-1)), path).toBeGreaterThan(100);
  }
});
