import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { bytesInUse } from '../../src/cpu/wasm/heap.js';
import { memorySize } from '../../src/cpu/wasm/memory.js';
import * as stageEntry from '../../src/hosts/stage/index.js';
import * as core from '../../src/index.js';
import { busyStage, scenesOf } from './scenes.js';
import { BLUE, RED, solid } from './support.js';

const fx = { ...core, ...stageEntry };
// No test here waits, so no finalizer can run in one and hide a leak.
const kernelMemory = () => [bytesInUse(), memorySize()];

function drawFrames(draw, from, to) {
  for (let frame = from; frame < to; frame++) draw(frame);
}

it.each(Object.entries(scenesOf(fx)))('%s draws in steady memory', (_, make) => {
  const draw = make();
  // Long enough for the CRT to give back working memory that an earlier scene needed.
  drawFrames(draw, 0, 180);
  const before = kernelMemory();
  drawFrames(draw, 180, 300);
  expect(kernelMemory()).toEqual(before);
});

it('keeps nothing on the JavaScript heap from frame to frame', () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const retained = () => {
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const draw = scenesOf(fx).stage();
  drawFrames(draw, 0, 600);
  // The least of several rounds, since the compiler also keeps things in its own time.
  let least = Infinity;
  for (let round = 0; round < 16 && least >= 600 * 16; round++) {
    const before = retained();
    drawFrames(draw, 0, 600);
    least = Math.min(least, retained() - before);
  }
  expect(least).toBeLessThan(600 * 16);
});

it('frees all that it made, and nothing that it borrowed', () => {
  const frames = [solid(14, 12, RED), solid(12, 14, BLUE)];
  const live = () => {
    using stage = busyStage(fx, frames);
    for (const width of [200, 80, 120]) {
      stage.resize(width, 64);
      stage.cameras[1].viewport.width = width / 2;
      stage.advance(0.1);
      stage.drawTo(stage.render());
    }
  };
  live();
  const before = bytesInUse();
  for (let round = 0; round < 20; round++) live();
  expect(bytesInUse()).toBe(before);
  expect(frames[0].getPixel32(0, 0)).toBe(RED);
});

it('bundles only the effects that are imported', async () => {
  const effectsFor = async (names) => {
    const { metafile } = await build({
      stdin: { contents: `export { ${names} } from 'blitfx/stage';`, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      metafile: true,
      write: false,
    });
    const inputs = Object.keys(Object.values(metafile.outputs)[0].inputs);
    return [...new Set(inputs.flatMap((path) => path.match(/^dist\/effects\/(\w+)/)?.[1] ?? []))];
  };
  expect(await effectsFor('Stage, Sprite, Shape, Container')).toEqual([]);
  expect(await effectsFor('Stage, addAfterimage')).toEqual(['afterimage']);
});
