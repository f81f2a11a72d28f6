// The bezel, the monochrome phosphors and the power.
import { describe, expect, it } from 'vitest';
import { addCrt, Stage } from '../../src/hosts/stage/index.js';
import { Crt } from '../../src/index.js';
import { expectSameBytes, largestDifference, paint } from '../support/pictures.js';
import { range } from './arena.js';
import { BLACK, columnOf, GREY, hueOf, luminanceOf, rowOf, spread, WHITE } from './measures.js';
import { PRESETS, pixelOf, render, scene, solid } from './support.js';

it('changes nothing with a bezel, a phosphor or no power at intensity 0', () => {
  const source = scene(40, 30);
  const options = { bezel: 1, phosphor: 'amber', power: 0, intensity: 0 };
  expectSameBytes(render(source, options).data, source.data);
});

describe('a bezel', () => {
  it('reflects the nearest part of the picture, less and less, and is grey without one', () => {
    const halves = paint(80, 60, (x) => (x < 40 ? [255, 0, 0, 255] : [0, 0, 255, 255]));
    const frame = render(halves, { bezel: 1 }, 0, 480, 360);
    const [inner, outer, face, right] = [31, 19, 4, 448].map((x) => pixelOf(frame, x, 180));
    expect(inner[0] - inner[2]).toBeGreaterThan(70);
    expect(right[2] - right[0]).toBeGreaterThan(70);
    expect(outer[0] - outer[2]).toBeGreaterThan(10);
    expect(outer[0]).toBeLessThan(0.7 * inner[0]);
    expect(face).toEqual([29, 29, 29, 255]);
    const dark = pixelOf(render(halves, { bezel: 1, power: 0 }, 0, 480, 360), 19, 180);
    expect([spread(dark.slice(0, 3)), dark[0] > 10]).toEqual([0, true]);
  });

  it('is opaque around a clear picture, and maps its points to outside the picture', () => {
    const frame = render(solid(100, 80, [0, 0, 0, 0]), { bezel: 1 });
    expect([pixelOf(frame, 3, 40)[3], pixelOf(frame, 50, 40)[3]]).toEqual([255, 0]);
    expect(new Crt({ bezel: 1 }).toSource({ x: 3, y: 40 }, frame).x).toBeLessThan(0);
  });
});

it.each([
  ['green', 143],
  ['amber', 35],
])('shows any picture in one hue on %s phosphor, whatever the mask', (phosphor, hue) => {
  const frame = render(scene(64, 48), { phosphor, mask: 0.5, offsetX: [3, 0, -3] }, 0, 192, 144);
  const pixels = range(192 * 144).map((i) => [...frame.data.subarray(4 * i, 4 * i + 3)]);
  const hues = pixels.filter((color) => spread(color) > 50).map(hueOf);
  expect(hues.length).toBeGreaterThan(10_000);
  expect(hues.filter((other) => Math.abs(other - hue) > 6)).toEqual([]);
});

it("lights a terminal's glass faintly", () => {
  const [red, green] = pixelOf(render(solid(40, 30, BLACK), { preset: 'terminal' }), 20, 15);
  expect([green > 10, green < 45, red < green / 2]).toEqual([true, true, true]);
});

describe('power', () => {
  const litSize = (frame) =>
    [rowOf(frame, frame.height / 2), columnOf(frame, frame.width / 2)].map(
      (levels) => levels.filter((level) => level > 64).length,
    );

  it('collapses the picture to a line, then to a dot, and leaves black', () => {
    const at = (power) => render(solid(160, 120, GREY), { power, scanlines: 0, curvature: 0 });
    const [full, band, line, dot] = [1, 0.85, 0.55, 0.25].map((power) => litSize(at(power)));
    expect([full, band[0], line[0]]).toEqual([[160, 120], 160, 160]);
    expect(Math.abs(band[1] - 54)).toBeLessThan(4);
    for (const length of [line[1], ...dot]) expect([length > 0, length < 12]).toEqual([true, true]);
    expect(largestDifference(at(0.9999).data, at(1).data)).toBeLessThanOrEqual(1);
  });

  it.each(PRESETS)('goes quite dark in %s, even at half intensity', (preset) => {
    const frame = render(scene(40, 30), { preset, power: 0, intensity: 0.5 });
    expectSameBytes(frame.data, solid(40, 30, BLACK).data);
  });

  it.each([BLACK, GREY, WHITE])('never flashes on %i, %i, %i', (...color) => {
    let darkest = 1;
    for (const step of range(51)) {
      const luminance = luminanceOf(render(solid(80, 60, color), { power: 1 - step / 50 }));
      expect(luminance - darkest).toBeLessThan(0.04);
      darkest = Math.min(darkest, luminance);
    }
  });

  it('does not flash when the line is one of very few rows', () => {
    const frame = render(solid(32, 18, BLACK), { power: 0.55 }, 0, 320, 180);
    expect(luminanceOf(frame)).toBeLessThan(0.04);
  });

  it('is switched by promises that settle on arrival, interruption or disposal', async () => {
    const stage = new Stage({ width: 16, height: 12 });
    const crt = addCrt(stage.camera, { power: 0.5 });
    const off = crt.powerOff();
    stage.advance(0.2);
    expect(crt.power).toBeCloseTo(0.25);
    const on = crt.powerOn();
    stage.advance(1);
    expect([await off, await on, crt.power]).toEqual([false, true, 1]);
    const overridden = crt.powerOff();
    expect([crt.set({ power: 0.7 }).power, await overridden]).toEqual([0.7, false]);
    const abandoned = crt.powerOff();
    crt.dispose();
    expect(await abandoned).toBe(false);
    expect(() => crt.powerOn()).toThrow(/disposed/);
    expect(() => Object.assign(crt, { power: Number.NaN })).toThrow(/power must be a finite/);
    stage.dispose();
  });
});
