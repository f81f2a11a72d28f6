// Writes each demo as an animation: node examples/flash/render.js [folder] [number of frames]
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFrames } from 'blitfx/node';
import { DEMOS, FRAME_RATE } from './demos.js';

const [folder = 'out/flash', frameCount = 90] = process.argv.slice(2);

function* play(demo) {
  for (let frame = 0; frame < Number(frameCount); frame++) {
    demo.onEnterFrame();
    yield { pixels: demo.screen.toPixels() };
  }
}

await mkdir(folder, { recursive: true });
for (const [name, Demo] of Object.entries(DEMOS)) {
  const path = join(folder, `${name}.png`);
  await writeFrames(path, play(new Demo()), { fps: FRAME_RATE, overwrite: true });
  console.log(path);
}
