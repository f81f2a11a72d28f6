// Writes each example as an animation: node examples/flash/render.js [folder]
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFrames } from 'blitfx/node';

const folder = process.argv[2] ?? 'out/flash';

function* copies(screens) {
  for (const screen of screens) yield { pixels: screen.toPixels() };
}

await mkdir(folder, { recursive: true });
for (const name of ['residual-frames', 'crt-color-shift', 'particle-transition']) {
  const { frames } = await import(`./${name}.js`);
  const path = join(folder, `${name}.png`);
  await writeFrames(path, copies(frames()), { fps: 30, overwrite: true });
  console.log(path);
}
