import fc from 'fast-check';
import { it } from 'vitest';
import { hash, random } from '../../src/core/math/random.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { expectKernelMatches, float, fuzz, keys, layOut, range, side } from './arena.js';
import { ntscTwin, SAMPLES } from './ntsc-twin.js';
import {
  beamTwin,
  filterTwin,
  grainTwin,
  paddedWidth,
  quarterTwin,
  stretchTwin,
  sweepTwin,
} from './tube-twins.js';

const orZero = (arbitrary) => fc.oneof(fc.constant(0), arbitrary);
const bend = orZero(float(0, 0.2));
const slope = float(1, 8);

it('crtGrain matches its scalar twin', () => {
  const noise = fc.oneof(fc.constantFrom(0, 256), fc.nat(256));
  fuzz({ width: side, height: fc.integer({ min: 1, max: 7 }), noise, keys }, (s) => {
    expectKernelMatches(
      layOut({ signal: s.width * s.height * 4 }),
      s.contents,
      ({ signal }) => kernels().crtGrain(signal, s.width, s.height, s.noise, ...s.keys),
      (parts) => grainTwin(parts, s),
    );
  });
});

it('crtStretch matches its scalar twin', () => {
  fuzz({ width: side, height: side, sourceWidth: side, shift: orZero(float(-40, 40)) }, (s) => {
    const [dest, source] = [s.width, s.sourceWidth].map((width) => width * s.height * 4);
    expectKernelMatches(
      layOut({ dest, source, work: paddedWidth(s.width) * 4 }),
      s.contents,
      ({ dest, source, work }) =>
        kernels().crtStretch(dest, s.width, source, s.sourceWidth, s.height, s.shift, work),
      (parts) => stretchTwin(parts, s),
    );
  });
});

it('crtQuarter matches its scalar twin', () => {
  const sourceSide = fc.integer({ min: 4, max: 41 });
  fuzz({ sourceWidth: sourceSide, sourceHeight: sourceSide }, ({ contents, ...s }) => {
    const [width, height] = [s.sourceWidth, s.sourceHeight].map((length) => Math.ceil(length / 4));
    expectKernelMatches(
      layOut({ dest: width * height * 4, source: s.sourceWidth * s.sourceHeight * 4 }),
      contents,
      ({ dest, source }) =>
        kernels().crtQuarter(dest, width, height, source, s.sourceWidth, s.sourceHeight),
      (parts) => quarterTwin(parts, { ...s, width, height }),
    );
  });
});

it('crtSweep matches its scalar twin', () => {
  const glass = {
    bend,
    slope,
    vignette: orZero(float(0, 1)),
    level: float(0.5, 1),
    rimSlope: float(1, 20),
    cornerX: float(1, 30),
    cornerY: float(1, 30),
    rimFloor: fc.oneof(fc.constant(1), float(0, 1)),
  };
  fuzz({ width: side, signalWidth: side, signalHeight: side, ...glass }, (s) => {
    const arena = layOut({
      lines: paddedWidth(s.width) * (s.signalHeight + 2) * 4,
      signal: s.signalWidth * s.signalHeight * 4,
      work: paddedWidth(s.width) * 8 + 32,
    });
    const rest = Object.keys(glass).map((name) => s[name]);
    expectKernelMatches(
      arena,
      s.contents,
      ({ lines, signal, work }) =>
        kernels().crtSweep(lines, s.width, signal, s.signalWidth, s.signalHeight, work, ...rest),
      (parts) => sweepTwin(parts, s),
    );
  });
});

it('crtBeam matches its scalar twin', () => {
  const beam = {
    maskSize: fc.constantFrom(1, 2, 3),
    knee: fc.integer({ min: 255, max: 362 }),
    depth: float(0, 260),
    count: fc.oneof(fc.nat(40), float(0, 40)),
  };
  const glowing = {
    haloWidth: side,
    haloHeight: side,
    glow: orZero(fc.nat(128)),
    glowsByChannel: fc.boolean(),
  };
  const flags = { isOpaque: fc.boolean(), isPlain: fc.constantFrom(false, false, false, true) };
  const sizes = { width: fc.integer({ min: 1, max: 60 }), height: side, rowCount: side };
  fuzz({ ...sizes, padding: fc.nat(3), bend, slope, ...flags, ...beam, ...glowing }, (s) => {
    const words = Int16Array.from(
      range(288 * s.maskSize),
      (i) => (hash(s.contents.seed, i) % 601) - 200,
    );
    const stride = (s.width + s.padding) * 4;
    const arena = layOut({
      dest: stride * s.height,
      lines: paddedWidth(s.width) * (s.rowCount + 2) * 4,
      work: paddedWidth(s.width) * 36 + 128,
      mask: words,
      halo: s.haloWidth * s.haloHeight * 4,
    });
    const valuesOf = (shape) => Object.keys(shape).map((name) => s[name]);
    expectKernelMatches(
      arena,
      s.contents,
      ({ dest, lines, work, mask, halo }) =>
        kernels().crtBeam(
          ...[dest, stride, s.width, s.height, lines, s.rowCount, s.isOpaque, work],
          ...[s.bend, s.slope, s.isPlain ? 0 : mask, ...valuesOf(beam), halo, ...valuesOf(glowing)],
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
  const within = (limit) => fc.integer({ min: -limit, max: limit });
  const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const line = fc.record({
    carriers: list(list(within(5792), 4), 2),
    shift: orZero(within(152 * 256)),
    keys,
    snow: list(orZero(fc.nat(7000)), 2),
    dropout: fc.tuple(fc.integer({ min: -20, max: SAMPLES }), orZero(fc.nat(76)), fc.nat(4095)),
  });
  const filter = fc.array(fc.tuple(within(32), within(8000), within(8000)), {
    minLength: 1,
    maxLength: 4,
  });
  const shape = {
    lines: fc.array(line, { minLength: 1, maxLength: 5 }),
    filters: list(filter, 3),
    demodulators: list(within(28_000), 96),
    crosstalk: fc.nat(32_767),
    sharesColor: fc.boolean(),
    keepsAlpha: fc.boolean(),
  };
  const packed = (words) => [...new Int32Array(Int16Array.from(words).buffer)];
  const check = (s) => {
    const size = SAMPLES * s.lines.length * 4;
    const arena = layOut({
      dest: size,
      source: size,
      lines: Int32Array.from(
        s.lines.flatMap((l) =>
          [packed(l.carriers.flat()), l.shift, l.keys, packed(l.snow), l.dropout].flat(),
        ),
      ),
      filters: Int32Array.from(
        s.filters.flatMap((taps) => [
          taps.length,
          ...taps.flatMap(([at, ...weights]) => [4 * at, ...packed(weights)]),
        ]),
      ),
      demodulators: Int16Array.from(s.demodulators),
      work: 34_304,
    });
    expectKernelMatches(
      arena,
      s.contents,
      ({ dest, source, lines, filters, demodulators, work }) =>
        kernels().crtNtsc(
          ...[dest, source, s.lines.length, lines, filters, demodulators, work],
          ...[s.crosstalk, s.sharesColor, s.keepsAlpha],
        ),
      (parts) => ntscTwin(parts, s),
    );
  };
  fuzz(shape, check, { numRuns: 20 });
});
