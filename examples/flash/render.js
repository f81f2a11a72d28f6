// Writes each example as an animation: node examples/flash/render.js [folder]
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFrames } from 'blitfx/node';

const folder = process.argv[2] ?? 'out/flash';

function* timed(screens) {
  for (const screen of screens) yield { pixels: screen.toPixels(), duration: 1 / 30 };
}

await mkdir(folder, { recursive: true });
for (const name of ['residual-frames', 'crt-color-shift', 'particle-transition']) {
  const { frames } = await import(`./${name}.js`);
  const path = join(folder, `${name}.png`);
  await writeFrames(path, timed(frames()));
  console.log(path);
}
