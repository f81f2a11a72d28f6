import fc from 'fast-check';
import { it } from 'vitest';
import { hash, random } from '../../src/core/math/random.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { contents } from '../support/twins.js';
import { expectKernelMatches, layOut, range } from './arena.js';
import { beamTwin, lightTwin, paddedWidth, sweepTwin } from './tube-twins.js';

const side = fc.integer({ min: 1, max: 29 });
const strength = fc.oneof(fc.constantFrom(0, 256), fc.nat(256));
const keys = fc.tuple(fc.nat(4095), fc.nat(4095));
const float = (low, high) =>
  fc.nat(1000).map((step) => Math.fround(low + ((high - low) * step) / 1000));
const bend = float(0, 0.2);
const slope = float(1, 8);

const fuzz = (shape, check) => fc.assert(fc.property(fc.record({ ...shape, contents }), check));

it('crtLight matches its scalar twin', () => {
  const shape = {
    width: side,
    height: fc.integer({ min: 1, max: 7 }),
    glow: strength,
    near: fc.nat(3),
    far: fc.integer({ min: 3, max: 12 }),
    noise: strength,
    keys,
  };
  fuzz(shape, (s) => {
    const size = s.width * s.height * 4;
    expectKernelMatches(
      layOut({ signal: size, source: size, work: (s.width + 2 * s.far + 8) * 4 }),
      s.contents,
      ({ signal, source, work }) =>
        kernels().crtLight(
          signal,
          source,
          s.width,
          s.height,
          work,
          s.glow,
          s.near,
          s.far,
          s.noise,
          ...s.keys,
        ),
      (parts) => lightTwin(parts, s),
    );
  });
});

it('crtSweep matches its scalar twin', () => {
  const rim = {
    rimSlope: float(1, 20),
    cornerX: float(1, 30),
    cornerY: float(1, 30),
    rimFloor: float(0, 1),
  };
  const shape = {
    width: side,
    signalWidth: side,
    signalHeight: side,
    jitter: fc.oneof(fc.constant(0), float(0, 3)),
    keys,
    bend,
    slope,
    vignette: float(0, 1),
    ...rim,
  };
  fuzz(shape, (s) => {
    const shifts = Float32Array.from(range(s.signalHeight), (y) =>
      y % 3 === 0 ? 80 * (random(s.contents.seed, y) - 0.5) ** 3 : 0,
    );
    const arena = layOut({
      lines: paddedWidth(s.width) * (s.signalHeight + 2) * 4,
      signal: s.signalWidth * s.signalHeight * 4,
      work: paddedWidth(s.width) * 8 + 32,
      tears: shifts,
    });
    const glass = [s.bend, s.slope, s.vignette, s.rimSlope, s.cornerX, s.cornerY, s.rimFloor];
    expectKernelMatches(
      arena,
      s.contents,
      ({ lines, signal, work, tears }) =>
        kernels().crtSweep(
          lines,
          s.width,
          signal,
          s.signalWidth,
          s.signalHeight,
          work,
          tears,
          s.jitter,
          ...s.keys,
          ...glass,
        ),
      (parts) => sweepTwin(parts, { ...s, tears: shifts }),
    );
  });
});

it('crtBeam matches its scalar twin', () => {
  const scan = { depth: fc.nat(128), rate: float(0, 1), phase: float(0, 0.5) };
  const shape = {
    width: side,
    height: side,
    rowCount: side,
    isOpaque: fc.boolean(),
    maskSize: fc.constantFrom(1, 2, 3),
    bend,
    slope,
    ...scan,
  };
  fuzz(shape, (s) => {
    const words = Int16Array.from(range(16 * paddedWidth(s.width)), (i) =>
      i % 4 === 3 ? 0 : (hash(s.contents.seed, i) % 501) - 250,
    );
    const arena = layOut({
      dest: s.width * s.height * 4,
      lines: paddedWidth(s.width) * (s.rowCount + 2) * 4,
      work: paddedWidth(s.width) * 8 + 32,
      mask: words,
    });
    const beam = [s.bend, s.slope, s.depth, s.rate, s.phase];
    expectKernelMatches(
      arena,
      s.contents,
      ({ dest, lines, work, mask }) =>
        kernels().crtBeam(
          dest,
          s.width,
          s.height,
          lines,
          s.rowCount,
          s.isOpaque,
          work,
          mask,
          s.maskSize,
          ...beam,
        ),
      (parts) => beamTwin(parts, { ...s, mask: words }),
    );
  });
});
