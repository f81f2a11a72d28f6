import fc from 'fast-check';
import { it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { contents } from '../support/twins.js';
import { expectKernelMatches, layOut, range } from './arena.js';

const side = fc.integer({ min: 1, max: 23 });
/** Wide enough for several spans. */
const wide = fc.oneof(side, fc.integer({ min: 40, max: 90 }));
const map = fc.tuple(
  fc.integer({ min: -900, max: 900 }),
  fc.oneof(fc.integer({ min: 240, max: 272 }), fc.nat(700)),
);
const maps = fc.tuple(map, map, map);

const positionOf = ([start, step], index, size) =>
  Math.min(Math.max(start + step * index, 0), (size - 1) * 256);

function sampleTwin(read, u, v, gain) {
  const across = (y) =>
    Math.round(
      (read(Math.floor(u / 256), y) * (256 - (u % 256)) + read(Math.ceil(u / 256), y) * (u % 256)) /
        256,
    );
  const lower = Math.round(((v % 256) * gain) / 256);
  return Math.round(
    (across(Math.floor(v / 256)) * (gain - lower) + across(Math.ceil(v / 256)) * lower) / 256,
  );
}

it('crtShift matches its scalar twin', () => {
  const check = (width, height, sourceWidth, sourceHeight, across, down, keepsAlpha, contents) => {
    const u = (x, c) => positionOf(across[c], x, sourceWidth);
    const v = (y, c) => positionOf(down[c], y, sourceHeight);
    const gain = (y, c) => Math.min(256, hash(contents.seed, y, c) % 400);
    const count = Math.ceil(width / 8) * 8;
    const arena = layOut({
      dest: width * height * 4,
      source: sourceWidth * sourceHeight * 4,
      columns: Int32Array.from([
        ...range(count * 2).map((i) => u((i >> 3) * 4 + (i % 4), i & 4 ? 2 : 0)),
        ...range(count).map((x) => u(x, 1)),
      ]),
      rows: Int32Array.from(range(height * 6), (i) =>
        (i % 6 < 3 ? v : gain)(Math.floor(i / 6), i % 3),
      ),
      work: 40 * count + 64,
    });
    expectKernelMatches(
      arena,
      contents,
      ({ dest, source, columns, rows, work }) =>
        kernels().crtShift(
          dest,
          width,
          height,
          source,
          sourceWidth,
          sourceHeight,
          columns,
          rows,
          work,
          keepsAlpha,
        ),
      ({ dest, source }) => {
        const plane = (c) => (x, y) => source[(y * sourceWidth + x) * 4 + c];
        for (const i of range(width * height)) {
          const [x, y] = [i % width, Math.floor(i / width)];
          const colors = range(3).map((c) => sampleTwin(plane(c), u(x, c), v(y, c), gain(y, c)));
          const alphas = range(3).map((c) => sampleTwin(plane(3), u(x, c), v(y, c), 256));
          dest.set([...colors, keepsAlpha ? Math.max(...alphas) : 255], i * 4);
        }
      },
    );
  };
  fc.assert(fc.property(wide, side, wide, side, maps, maps, fc.boolean(), contents, check));
});
