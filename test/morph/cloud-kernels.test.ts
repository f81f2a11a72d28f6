import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allocate, free } from '../../src/cpu/wasm/heap.js';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { views } from '../../src/cpu/wasm/memory.js';
import { CpuGrains } from '../../src/effects/morph/cpu/grains.js';
import { CloudFrame } from '../../src/effects/morph/model/cloud/frame.js';
import { GRAIN_WORDS } from '../../src/effects/morph/model/cloud/grains.js';
import { JITTERS } from '../../src/effects/morph/model/cloud/jitter.js';
import { MorphFrame, setMorphFrame } from '../../src/effects/morph/model/frame.js';
import { POSE_STEPS } from '../../src/effects/morph/model/grain-poses.js';
import * as layout from '../../src/generated/kernels/cloud-layout.js';
import { Morph } from '../../src/index.js';
import { blendNormal } from '../kernels/pixel-twins.js';
import { contents, expectTwinsAgree, GUARD, pixelAt } from '../support/twins.js';
import { bloomAt, drawGrains, inkOf, lightOf, over } from './cloud-twins.js';
import { image, matrix, options, point, solid } from './support.js';

const side = fc.integer({ min: 1, max: 7 });
const share = fc.nat(256).map((steps) => steps / 256);
const lerpPixel = (from, to, weight) =>
  from.map((level, c) => (level * (256 - weight) + to[c] * weight + 128) >> 8);

function forEachPixel(width, height, visit) {
  for (let i = 0; i < width * height; i++) visit(i % width, Math.floor(i / width), 4 * i);
}

it('gives the kernels the sizes of the tables that the model fills', () => {
  expect([layout.POSE_STEPS, layout.JITTERS, layout.GROUP_BYTES]).toEqual([
    POSE_STEPS,
    JITTERS,
    16 * GRAIN_WORDS,
  ]);
});

it('cloudGrains and cloudSparks match their scalar twins', () => {
  const renderer = new CpuGrains();
  const second = fc.oneof(image, image, fc.constant(solid(0, 0)));
  const check = (images, given, view, pointer, progress, contents) => {
    const morph = Object.assign(new Morph(...images, given), { pointer });
    const [{ cloud, cloudPlan }] = morph.legs;
    const [frame, cloudFrame] = [new MorphFrame(), new CloudFrame()];
    fc.pre(!!cloud && setMorphFrame(frame, morph, progress, view));
    fc.pre(cloudFrame.set(cloud, cloudPlan, morph.options, frame, { width: 45, height: 38 }));
    cloudFrame.layers = Math.min(cloudFrame.layers, 2);
    expectTwinsAgree(
      2 * GUARD + 4 * cloudFrame.width * cloudFrame.height,
      contents,
      (arena) => renderer.draw(arena + GUARD, cloud, cloudPlan, cloudFrame),
      (bytes) => drawGrains(bytes.subarray(GUARD), cloud, cloudPlan, cloudFrame),
    );
  };
  const pointer = fc.option(point, { freq: 2 });
  fc.assert(
    fc.property(fc.tuple(image, second), options, matrix, pointer, share, contents, check),
    {
      numRuns: 60,
    },
  );
});

it('cloudLight matches its scalar twin', () => {
  const check = (columns, height, cell, contents) => {
    const width = 4 * columns;
    const dest = 2 * GUARD + 4 * width * height * cell * cell;
    expectTwinsAgree(
      dest + 4 * width * height + GUARD,
      contents,
      (arena) => kernels().cloudLight(arena + dest, arena + GUARD, width, height, cell),
      (bytes) =>
        forEachPixel(width, height, (x, y, at) => {
          const pixels = [];
          forEachPixel(cell, cell, (dx, dy) =>
            pixels.push(pixelAt(bytes, GUARD + 4 * (((y * cell + dy) * width + x) * cell + dx))),
          );
          bytes.set(lightOf(pixels), dest + at);
        }),
    );
  };
  fc.assert(fc.property(side, side, fc.constantFrom(1, 2, 3, 16), contents, check), {
    numRuns: 40,
  });
});

it('cloudHalve matches its scalar twin', () => {
  const taps = [1, 5, 10, 10, 5, 1];
  const check = (width, height, contents) => {
    const dest = 2 * GUARD + 16 * width * height;
    expectTwinsAgree(
      dest + 4 * width * height + GUARD,
      contents,
      (arena) => kernels().cloudHalve(arena + dest, arena + GUARD, width, height),
      (bytes) =>
        forEachPixel(width, height, (x, y, at) => {
          const sums = [512, 512, 512, 512];
          forEachPixel(6, 6, (dx, dy) => {
            const [u, v] = [2 * x + dx - 2, 2 * y + dy - 2];
            if (u < 0 || v < 0 || u >= 2 * width || v >= 2 * height) return;
            const pixel = pixelAt(bytes, GUARD + 4 * (2 * v * width + u));
            for (let c = 0; c < 4; c++) sums[c] += taps[dx] * taps[dy] * pixel[c];
          });
          bytes.set(
            sums.map((sum) => sum >> 10),
            dest + at,
          );
        }),
    );
  };
  fc.assert(fc.property(side, side, contents, check));
});

it('cloudBloom matches its scalar twin', () => {
  const check = (columns, rows, weights, edge, contents) => {
    const [width, height] = [4 * columns, 4 * rows];
    const params = [...weights, edge, -0.75, 0.5, width + 3, height - 0.25];
    const starts = [0, 4, 5].map((size) => GUARD + size * width * height);
    const block = allocate(32);
    expectTwinsAgree(
      2 * GUARD + 6 * width * height,
      contents,
      (arena) => {
        views().floats.set(params, block.address >>> 2);
        kernels().cloudBloom(arena + GUARD, width, height, block.address);
      },
      (bytes) => {
        const sample = (level, x, y) => {
          const [across, down] = [width >> level, height >> level];
          const pixel = Math.min(y, down - 1) * across + Math.min(x, across - 1);
          return pixelAt(bytes, starts[level] + 4 * pixel);
        };
        forEachPixel(width, height, (x, y, at) =>
          bytes.set(bloomAt(x, y, sample, params), GUARD + at),
        );
      },
    );
    free(block);
  };
  fc.assert(fc.property(side, side, fc.tuple(share, share, share), side, contents, check), {
    numRuns: 40,
  });
});

it('cloudResolve matches its scalar twin', () => {
  const check = (width, weight, burn, isInPlace, contents) => {
    const [density, above, below, apart] = [0, 1, 2, 3].map((row) => GUARD + row * 200);
    const dest = isInPlace ? density : apart;
    expectTwinsAgree(
      apart + 200,
      contents,
      (at) =>
        kernels().cloudResolve(
          at + dest,
          at + density,
          at + above,
          at + below,
          weight,
          width,
          burn,
        ),
      (bytes) =>
        forEachPixel(width, 1, (_x, _y, at) => {
          const bloom = lerpPixel(pixelAt(bytes, above + at), pixelAt(bytes, below + at), weight);
          const color = over(inkOf(pixelAt(bytes, density + at), burn), bloom);
          bytes.set(isInPlace ? color : over(color, pixelAt(bytes, dest + at)), dest + at);
        }),
    );
  };
  const width = fc.integer({ min: 1, max: 37 });
  fc.assert(fc.property(width, fc.nat(256), share, fc.boolean(), contents, check), {
    numRuns: 300,
  });
});

it('cloudDouble matches its scalar twin', () => {
  const check = (vectors, start, length, clearPixels, contents) => {
    const width = 4 * vectors;
    const first = Math.floor(start * (2 * width - 1));
    const count = Math.max(1, Math.floor(length * (2 * width - first)));
    const [near, far, dest] = [0, 1, 2].map((row) => GUARD + row * 160);
    const clearRows = (bytes, at) => {
      for (const row of [near, far]) bytes.fill(0, at + row, at + row + 4 * clearPixels);
    };
    expectTwinsAgree(
      dest + 8 * width + GUARD,
      contents,
      (at) => {
        clearRows(views().bytes, at);
        kernels().cloudDouble(at + dest, at + near, at + far, width, first, count);
      },
      (bytes) => {
        clearRows(bytes, 0);
        const columnAt = (x) => {
          const at = 4 * Math.min(Math.max(x, 0), width - 1);
          return lerpPixel(pixelAt(bytes, near + at), pixelAt(bytes, far + at), 64);
        };
        forEachPixel(count, 1, (i, _y, at) => {
          const x = (first + i + 0.5) / 2 - 0.5;
          const left = Math.floor(x);
          const color = lerpPixel(columnAt(left), columnAt(left + 1), 256 * (x - left));
          bytes.set(blendNormal(color, pixelAt(bytes, dest + at)), dest + at);
        });
      },
    );
  };
  fc.assert(fc.property(side, share, share, fc.nat(20), contents, check), { numRuns: 300 });
});

it('morphCrossFade matches its scalar twin', () => {
  const check = (vectors, weight, contents) => {
    const [dest, from, to] = [0, 1, 2].map((row) => GUARD + row * 160);
    expectTwinsAgree(
      to + 160,
      contents,
      (at) => kernels().morphCrossFade(at + dest, at + from, at + to, 16 * vectors, weight),
      (bytes) =>
        forEachPixel(4 * vectors, 1, (_x, _y, at) => {
          const mixed = lerpPixel(pixelAt(bytes, from + at), pixelAt(bytes, to + at), weight);
          bytes.set(blendNormal(mixed, pixelAt(bytes, dest + at)), dest + at);
        }),
    );
  };
  fc.assert(fc.property(side, fc.nat(256), contents, check));
});
