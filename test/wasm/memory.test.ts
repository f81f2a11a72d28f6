import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hash } from '../../src/core/math/random.js';
import { allocate, bytesInUse, free } from '../../src/cpu/wasm/heap.js';
import { memorySize } from '../../src/cpu/wasm/memory.js';
import { BitmapData, Matrix } from '../../src/index.js';
import { expectSameBitmap, expectSameBytes, speckle } from '../support/pictures.js';

/** Runs a script against the built package in a process of its own, and returns what it prints. */
function runApart(flags, script) {
  const source = `import { BitmapData, Matrix } from 'blitfx';\n${script}`;
  return execFileSync(process.execPath, [...flags, '--input-type=module', '-e', source], {
    encoding: 'utf8',
  }).trim();
}

it('stays flat while 100,000 bitmaps of mixed sizes come and go', () => {
  const live = Array(64).fill(null);
  const churn = (from, to) => {
    for (let i = from; i < to; i++) {
      const reach = i % 50 === 0 ? 400 : 48;
      const slot = hash(0, i) % live.length;
      live[slot]?.dispose();
      live[slot] = new BitmapData(1 + (hash(1, i) % reach), 1 + (hash(2, i) % reach));
    }
    return memorySize();
  };
  const settled = churn(0, 100_000);
  expect(settled).toBeLessThan(8 * 2 ** 20);
  expect(churn(0, 100_000)).toBe(settled);
  for (const bitmap of live) bitmap.dispose();
  expect(bytesInUse()).toBe(0);
});

it('hands out aligned blocks that never overlap', () => {
  const check = (steps) => {
    const blocks = [];
    for (const [size, frees] of steps) {
      if (frees && blocks.length > 0) free(blocks.splice(size % blocks.length, 1)[0]);
      else blocks.push({ ...allocate(size), wanted: size });
    }
    blocks.sort((a, b) => a.address - b.address);
    for (const [i, { address, wanted }] of blocks.entries()) {
      expect(address % 16).toBe(0);
      expect(address + wanted + 16).toBeLessThanOrEqual(blocks[i + 1]?.address ?? memorySize());
    }
    blocks.forEach(free);
  };
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(200_000), fc.boolean()), { maxLength: 80, size: 'max' }),
      check,
    ),
  );
});

describe('growth', () => {
  it('between two calls loses nothing', () => {
    const image = speckle(50, 40, 0, true);
    const bitmap = BitmapData.fromPixels(image);
    const before = memorySize();
    const block = allocate(before);
    expect(memorySize()).toBeGreaterThan(before);
    bitmap.setPixel32(0, 0, 0xff010203);
    image.data.set([1, 2, 3, 255]);
    expectSameBytes(bitmap.toPixels().data, image.data);
    free(block);
  });

  it('inside a call loses nothing', () => {
    const bitmap = new BitmapData(4096, Math.ceil(memorySize() / 4096 / 4), true, 0);
    bitmap.draw(BitmapData.fromPixels(speckle(50, 40)));
    const before = memorySize();
    const matrix = new Matrix(2, 0, 0, 2, 1, 1);
    bitmap.draw(bitmap, matrix);
    expect(memorySize()).toBeGreaterThan(before);
    const [actual, expected] = [0, 1].map(() => new BitmapData(110, 90, true, 0));
    actual.draw(bitmap);
    expected.draw(BitmapData.fromPixels(speckle(50, 40)));
    expected.draw(expected.clone(), matrix);
    expectSameBitmap(actual, expected);
  });
});

it('says so when it is exhausted, and works again after a dispose', () => {
  const printed = runApart(
    ['--wasm-max-mem-pages=200'],
    `const kept = [];
     try { for (;;) kept.push(new BitmapData(512, 512, true, 0xff000000 + kept.length)); }
     catch (error) { console.log(error.name, error.message); }
     kept.shift().dispose();
     console.log(new BitmapData(512, 512).width, kept.every((bitmap, i) => bitmap.getPixel(511, 511) === i + 1));`,
  );
  expect(printed).toMatch(/^RangeError .*out of memory.*dispose\(\).*\n512 true$/);
});

it('is reclaimed from bitmaps that were dropped without a dispose', () => {
  const printed = runApart(
    ['--wasm-max-mem-pages=200', '--expose-gc'],
    `let made = 0;
     for (; made < 40; made++) { new BitmapData(512, 512); gc(); await new Promise((resume) => setTimeout(resume)); }
     console.log(made);`,
  );
  expect(printed).toBe('40');
});

it('works at addresses past 2 GiB', () => {
  const printed = runApart(
    [],
    `const { allocate } = await import('./dist/cpu/wasm/heap.js');
     allocate(2 ** 31);
     const [source, target] = [new BitmapData(600, 600, true, 0xff123456), new BitmapData(600, 600)];
     target.draw(source, new Matrix(1.1, 0.1, 0, 1.1, -5, -90), null, null, null, true);
     target.scroll(1, 1);
     console.log(target.getPixel32(300, 300).toString(16), target.toPixels().data[(300 * 600 + 300) * 4]);`,
  );
  expect(printed).toBe('ff123456 18');
});
