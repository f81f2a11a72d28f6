import fc from 'fast-check';
import { it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { expectKernelMatches, float, fuzz, layOut, side } from './arena.js';
import { bezelTwin, phosphorTwin, powerTwin, reflectionTwin } from './set-twins.js';
import { paddedWidth } from './tube-twins.js';

/** Each of up to three interpolations has an 8-bit weight and an 8-bit result. */
const ROUNDING = 3;

const pair = (item) => fc.tuple(item, item);
const size = pair(side);
const bytesOf = ([width, height]) => width * height * 4;
const glass = {
  tube: size,
  margins: pair(fc.nat(9)),
  bend: pair(float(0, 0.2)),
  bevel: float(0, 9),
};

function withFrame(s) {
  const frame = s.tube.map((length, axis) => length + 2 * s.margins[axis]);
  const radius = Math.max(1, Math.min(...s.tube) / 8);
  return { ...s, frame, radius, shape: [...s.tube, ...s.bend, radius, s.bevel] };
}

it('crtPhosphor matches its scalar twin', () => {
  const weights = fc.array(fc.nat(4100), { minLength: 4, maxLength: 4 });
  const matrix = fc.tuple(weights, weights, weights);
  fuzz({ count: side, matrix, keepsAlpha: fc.boolean() }, (s) => {
    expectKernelMatches(
      layOut({ dest: s.count * 4, source: s.count * 4, table: Int16Array.from(s.matrix.flat()) }),
      s.contents,
      ({ dest, source, table }) =>
        kernels().crtPhosphor(dest, source, s.count, table, s.keepsAlpha),
      (parts) => phosphorTwin(parts, s),
    );
  });
});

it('crtPower matches its formula', () => {
  const share = float(0, 1);
  const raster = {
    extent: pair(float(0.03, 1)),
    aspect: float(0.5, 2),
    spotRadius: float(0.03, 0.3),
    gain: float(0, 1.5),
    spotColor: fc.tuple(share, share, share),
  };
  fuzz({ size, keepsAlpha: fc.boolean(), ...raster }, (s) => {
    const rest = Object.keys(raster).flatMap((name) => s[name]);
    expectKernelMatches(
      layOut({ dest: bytesOf(s.size), source: bytesOf(s.size) }),
      s.contents,
      ({ dest, source }) => kernels().crtPower(dest, source, ...s.size, s.keepsAlpha, ...rest),
      (parts) => powerTwin(parts, s),
      ROUNDING,
    );
  });
});

it('crtReflection matches its formula', () => {
  fuzz({ size, nearSize: size, farSize: size, ...glass }, (given) => {
    const s = withFrame(given);
    expectKernelMatches(
      layOut({ dest: bytesOf(s.size), near: bytesOf(s.nearSize), far: bytesOf(s.farSize) }),
      s.contents,
      ({ dest, near, far }) =>
        kernels().crtReflection(
          ...[dest, ...s.size, near, ...s.nearSize, far, ...s.farSize, ...s.frame, ...s.shape],
        ),
      (parts) => reflectionTwin(parts, s),
      ROUNDING,
    );
  });
});

it('crtBezel matches its formula', () => {
  fuzz({ size, light: float(0, 1), ...glass }, (given) => {
    const s = withFrame(given);
    const work = paddedWidth(s.frame[0]) * 4;
    expectKernelMatches(
      layOut({ dest: bytesOf(s.frame), reflection: bytesOf(s.size), work }),
      s.contents,
      ({ dest, reflection, work }) =>
        kernels().crtBezel(dest, ...s.frame, reflection, ...s.size, work, ...s.shape, s.light),
      (parts) => bezelTwin(parts, s),
      ROUNDING,
    );
  });
});
