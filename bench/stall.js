// How long `Morph.create` keeps a page's thread at a stretch. Runs in the page.
import { Morph } from 'blitfx';
import { blob, opaque } from './art.js';

/** The whole time, and the longest between two turns of another task. */
export async function timeBlocks(work) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let last = start;
  let longest = 0;
  const turn = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  port1.onmessage = turn;
  turn();
  await work();
  turn();
  port1.close();
  return { whole: last - start, longest };
}

/** The worst case for pairing, as no visible pixel touches another in its row. */
function checkerboard(side) {
  const pixels = opaque(side, side);
  for (let i = 0; i < side * side; i += 2) pixels.data[4 * i + 3] = 0;
  return pixels;
}

export async function measureStalls(shape, rounds) {
  const images = [shape === 'solid' ? opaque(1000, 1000) : checkerboard(1415), blob(1100, 1100)];
  const results = [];
  while (results.length < rounds) results.push(await timeBlocks(() => Morph.create(...images)));
  return results;
}
