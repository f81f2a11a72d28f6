import fc from 'fast-check';
import { it } from 'vitest';
import { hash, random } from '../../src/core/math/random.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { contents } from '../support/twins.js';
import { expectKernelMatches, layOut, range } from './arena.js';
import { ntscTwin, SAMPLES } from './ntsc-twin.js';
import { beamTwin, filterTwin, lightTwin, paddedWidth, sweepTwin } from './tube-twins.js';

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
    haloHeight: fc.integer({ min: 1, max: 7 }),
    noise: strength,
    keys,
  };
  fuzz(shape, (s) => {
    const size = s.width * s.height * 4;
    expectKernelMatches(
      layOut({ signal: size, halo: s.width * s.haloHeight * 4 }),
      s.contents,
      ({ signal, halo }) =>
        kernels().crtLight(
          signal,
          s.width,
          s.height,
          halo,
          s.haloHeight,
          s.glow,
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
  const scan = { depth: fc.nat(230), rate: float(0, 1), phase: float(0, 0.5) };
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

it('crtFilter matches its scalar twin', () => {
  const taps = fc.integer({ min: 1, max: 10 });
  const sides = { width: side, height: side, sourceWidth: side, sourceHeight: side };
  fuzz({ ...sides, columnTaps: taps, rowTaps: taps, isLinear: fc.boolean() }, (s) => {
    const tableOf = (count, length, most) => {
      const taps = Math.min(most, length);
      return range(count).map((i) => [
        hash(s.contents.seed, i, most) % (length - taps + 1),
        ...range(taps).map((tap) =>
          Math.floor((32767 / taps) * random(s.contents.seed, i, tap) ** 0.2),
        ),
      ]);
    };
    const columns = tableOf(s.width, s.sourceWidth, s.columnTaps);
    const rows = tableOf(s.height, s.sourceHeight, s.rowTaps);
    const arena = layOut({
      dest: s.width * s.height * 4,
      source: s.sourceWidth * s.sourceHeight * 4,
      across: Int16Array.from(columns.flat()),
      down: Int16Array.from(rows.flat()),
      work: s.sourceWidth * 16 + 64,
    });
    expectKernelMatches(
      arena,
      s.contents,
      ({ dest, source, across, down, work }) =>
        kernels().crtFilter(
          dest,
          s.width,
          s.height,
          source,
          s.sourceWidth,
          across,
          columns[0].length - 1,
          down,
          rows[0].length - 1,
          work,
          s.isLinear,
        ),
      (parts) => filterTwin(parts, { ...s, columns, rows }),
    );
  });
});

it('crtNtsc matches its scalar twin', () => {
  const cycle = fc.array(float(-1, 1), { minLength: 4, maxLength: 4 });
  const line = fc.record({
    carriers: fc.tuple(cycle, cycle, cycle, cycle),
    shift: fc.integer({ min: -56 * 256, max: 56 * 256 }),
    keys,
    dash: fc.tuple(float(-20, SAMPLES), float(0, 0.1)),
  });
  const tap = fc.tuple(fc.integer({ min: -64, max: 64 }), float(-0.2, 0.5));
  const filter = fc.array(tap, { minLength: 1, maxLength: 4 });
  const shape = fc.record({
    lines: fc.array(line, { minLength: 1, maxLength: 2 }),
    filters: fc.tuple(filter, filter, filter),
    levels: fc.tuple(float(0, 1), float(0, 0.02), float(0, 0.04)),
    sharesColor: fc.boolean(),
    keepsAlpha: fc.boolean(),
    contents,
  });
  const bits = (floats) => Array.from(new Int32Array(Float32Array.from(floats).buffer));
  const check = (s) => {
    const size = SAMPLES * s.lines.length * 4;
    const arena = layOut({
      dest: size,
      source: size,
      lines: Int32Array.from(
        s.lines.flatMap((l) => [...bits(l.carriers.flat()), l.shift, ...l.keys, ...bits(l.dash)]),
      ),
      filters: Int32Array.from(
        s.filters.flatMap((taps) => [
          taps.length,
          ...taps.flatMap(([at, weight]) => [4 * at, ...bits([weight])]),
        ]),
      ),
      work: 28_160,
    });
    expectKernelMatches(
      arena,
      s.contents,
      ({ dest, source, lines, filters, work }) =>
        kernels().crtNtsc(
          dest,
          source,
          s.lines.length,
          lines,
          filters,
          work,
          ...s.levels,
          s.sharesColor,
          s.keepsAlpha,
        ),
      (parts) => ntscTwin(parts, s),
    );
  };
  fc.assert(fc.property(shape, check), { numRuns: 20 });
});
