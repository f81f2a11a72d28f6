// The kernels against a scalar twin, which tries every particle on every pixel.
import fc from 'fast-check';
import { it } from 'vitest';
import { roundHalfEven } from '../../src/core/math/scalar.js';
import { allocate, free } from '../../src/cpu/wasm/heap.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { views } from '../../src/cpu/wasm/memory.js';
import {
  BATCH_BYTES,
  HEADER_BYTES,
  Header,
  loadBatch,
  selectBatch,
  splitIntoBatches,
} from '../../src/effects/morph/cpu/work.js';
import { MorphFrame, setMorphFrame } from '../../src/effects/morph/model/frame.js';
import { particlePasses, wavePoses } from '../../src/effects/morph/model/waves.js';
import { Morph } from '../../src/index.js';
import { blendNormal } from '../kernels/pixel-twins.js';
import { contents, expectTwinsAgree, GUARD, pixelAt } from '../support/twins.js';
import { image, matrix, options, point } from './support.js';

const WORK_BYTES = HEADER_BYTES + BATCH_BYTES;
const float = Math.fround;
const fixed = (value) => roundHalfEven(value * 2 ** 32) / 2 ** 32;
const bytesOf = (word) => [...new Uint8Array(Int32Array.of(word).buffer)];
const endsOf = (word) => [word & 0xffff, word >>> 16];

function place(morph, frame, pose, i) {
  const { xs, ys, arcs } = morph.legs[0].particles;
  const arc = new Int8Array(Int32Array.of(arcs[i]).buffer);
  const step = float(morph.options.scatter / 127);
  const at = [xs, ys].map((ends, axis) => {
    const [from, to] = endsOf(ends[i]);
    const thrown = float(float(arc[axis] * pose.reach + arc[axis + 2] * pose.bow) * step);
    const shift = float(pose.travel * [frame.shiftX, frame.shiftY][axis]);
    return float(float(float(from + (to - from) * pose.travel) + thrown) + shift);
  });
  const radius = float(morph.options.pointerRadius);
  const away = [frame.pointerX, frame.pointerY].map((value, axis) =>
    float(at[axis] - float(value)),
  );
  const distance = float(
    Math.sqrt(float(float(float(away[0] ** 2) + float(away[1] ** 2)) + 1 / 64)),
  );
  const depth = Math.max(0, float(radius - distance));
  const push = float(frame.pointerStrength * pose.push);
  const gain = float(float(float(depth * depth) * push) / float(radius * distance));
  return at.map((value, axis) => float(value + float(away[axis] * gain)));
}

function colorAt({ particles, images }, pose, i, across, down) {
  const [from, to] = [particles.fromColors[i], particles.toColors[i]].map((color, end) => {
    if (!images || color === 0) return bytesOf(color);
    const [x, y] = [particles.xs, particles.ys].map((ends) => endsOf(ends[i])[end]);
    return pixelAt(images[end].data, ((y + down) * images[end].width + x + across) * 4);
  });
  return from.map((value, c) => (value * pose.fromWeight + to[c] * pose.toWeight + 128) >> 8);
}

function paintSquare(morph, frame, pose, at, [width, height], paint) {
  const size = morph.options.particleSize;
  const inset = Math.floor(Math.min(pose.shrink * size, frame.maxShrink) * 32) / 64;
  const [x, y] = [frame.fineShiftX, frame.fineShiftY].map((fine, axis) =>
    fixed(roundHalfEven(at[axis] * 256) / 256 + pose.travel * fine),
  );
  const { a, b, c, d, tx, ty } = frame.inverse;
  const [uPerX, vPerX, uPerY, vPerY] = [a, b, c, d].map(fixed);
  const firstU = fixed(tx + ((a + c) / 2 + 2 ** -17)) - x;
  const firstV = fixed(ty + ((b + d) / 2 + 2 ** -17)) - y;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const u = firstU + column * uPerX + row * uPerY;
      const v = firstV + column * vPerX + row * vPerY;
      if (Math.min(u, v) >= inset && Math.max(u, v) < size - inset) {
        paint(column, row, Math.floor(u), Math.floor(v));
      }
    }
  }
}

function drawTwin(bytes, [width, height], morph, frame, kernel, pass) {
  const [leg] = morph.legs;
  const poses = wavePoses(leg, frame);
  const waves = pass === 'to' ? leg.cloud.arrivals : leg.particles.waves;
  const atRest = { from: { toWeight: 0 }, to: { fromWeight: 0, travel: 1 } }[pass];
  for (let i = 0; i < leg.particles.count; i++) {
    const pose = { ...poses[waves[i]], ...atRest };
    const at = place(morph, frame, pose, i);
    const paint = (x, y, across = 0, down = 0) => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const to = GUARD + (y * width + x) * 4;
      bytes.set(blendNormal(colorAt(leg, pose, i, across, down), pixelAt(bytes, to)), to);
    };
    const [x, y] = at.map((value) => roundHalfEven(float(value - 1 / 512)));
    if (kernel === 'morphPoints') paint(x + frame.forward.tx, y + frame.forward.ty);
    else paintSquare(morph, frame, pose, at, [width, height], paint);
  }
}

function runKernel(dest, size, morph, frame, kernel, pass) {
  const [{ images }] = morph.legs;
  const patches = Uint8Array.from((images ?? []).flatMap(({ data }) => [...data]));
  const block = allocate(WORK_BYTES + patches.length);
  const header = new Header();
  header.setFrame(morph, frame, block.address + WORK_BYTES);
  header.setWaves(morph, frame, pass);
  const { bytes } = views();
  bytes.set(header.bytes, block.address);
  bytes.set(patches, block.address + WORK_BYTES);
  for (const batch of splitIntoBatches(morph.legs[0])) {
    const address = block.address + HEADER_BYTES;
    loadBatch(address, batch);
    kernels()[kernel](
      block.address,
      selectBatch(block.address, address, batch, pass),
      dest,
      ...size,
    );
  }
  free(block);
}

const side = fc.integer({ min: 1, max: 45 });
const scenes = fc.record({
  images: fc.tuple(image, image),
  options,
  pointer: fc.option(point, { freq: 2 }),
  progress: fc.nat(200).map((steps) => steps / 200),
  size: fc.tuple(side, side),
  contents,
});
const translation = point.map(({ x, y }) => ({ a: 1, b: 0, c: 0, d: 1, tx: x, ty: y }));
const slivers = fc.constant({ a: 40, b: 30, c: 41, d: 31.5, tx: -200, ty: -150 });

it.each([
  ['morphPoints', translation, fc.constant(1)],
  ['morphBlocks', translation, fc.oneof(fc.constant(2), fc.integer({ min: 3, max: 11 }))],
  [
    'morphQuads',
    fc.oneof({ arbitrary: matrix, weight: 4 }, { arbitrary: slivers, weight: 1 }),
    fc.constantFrom(1, 2, 7, 30),
  ],
])('%s matches its scalar twin', (kernel, matrices, sizes) => {
  const check = ({ images, options, pointer, progress, size, contents }, view, particleSize) => {
    const morph = Object.assign(new Morph(...images, { ...options, particleSize }), { pointer });
    const frame = new MorphFrame();
    fc.pre(setMorphFrame(frame, morph, progress, view));
    for (const pass of particlePasses(morph.legs[0], frame))
      expectTwinsAgree(
        GUARD + size[0] * size[1] * 4 + GUARD,
        contents,
        (arena) => runKernel(arena + GUARD, size, morph, frame, kernel, pass),
        (bytes) => drawTwin(bytes, size, morph, frame, kernel, pass),
      );
  };
  fc.assert(fc.property(scenes, matrices, sizes, check), { numRuns: 250 });
});
