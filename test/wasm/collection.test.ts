import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Runs a loop in a process of its own, and gives what the heap grew to, and what it told the collector. */
function megabytesAfter(round) {
  const program = `
    import { setTimeout } from 'node:timers/promises';
    import { BitmapData } from 'blitfx';
    import { memorySize } from './dist/cpu/wasm/memory.js';
    let reported = 0;
    globalThis.ArrayBuffer = new Proxy(ArrayBuffer, {
      construct: (Real, [size]) => ((reported += size), new Real(size)),
    });
    const art = new BitmapData(1280, 720);
    for (let i = 0; i < 400; i++) {
      ${round};
      await setTimeout(1);
    }
    console.log(JSON.stringify({ heap: memorySize() / 2 ** 20, reported: reported / 2 ** 20 }));
  `;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input: program }));
}

it.each([
  'new BitmapData(1280, 720)',
  'new BitmapData(1280, 720); new BitmapData(1920, 1080).dispose()',
])('frees 1.4 GB of dropped bitmaps as it goes, in: %s', (round) => {
  expect(megabytesAfter(round).heap).toBeLessThan(500);
});

it('soon tells the collector nothing of bitmaps that are disposed', () => {
  const round = 'for (const copy of [art.clone(), art.clone(), art.clone()]) copy.dispose()';
  expect(megabytesAfter(round).reported).toBeLessThan(16);
});
