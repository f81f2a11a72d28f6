// gifenc writes the file. Its own colours would band and flicker, so they are the command line's.
import { GIFEncoder } from 'gifenc';
// biome-ignore-start lint/style/noRestrictedImports: these pure parts of the GIF writer are not public
import { exactPalette, PaletteChooser } from '../../src/node/write/gif-palette.js';
import { lookupFor, toIndices } from '../../src/node/write/gif-pixels.js';
// biome-ignore-end lint/style/noRestrictedImports: as above
import { paint } from '../art/paint.js';
import type { Encoded, Film } from './film.js';

/** Delays are whole hundredths of a second. */
const FPS = 25;
const [KEEP, WIPE] = [1, 2];

/** 0xffBBGGRR, or 0 where less than half of a pixel shows. */
function colorsOf(canvas: HTMLCanvasElement): Int32Array {
  const { data } = paint(canvas.width, canvas.height, (pen) => pen.drawImage(canvas, 0, 0));
  const colors = new Int32Array(data.buffer);
  for (let i = 0; i < colors.length; i++) colors[i] = colors[i] < 0 ? colors[i] | 0xff000000 : 0;
  return colors;
}

export async function encodeGif({ scene, canvas, frames }: Film): Promise<Encoded> {
  const { width, height } = canvas;
  const isClear = scene.backdrop === 'clear';
  const [file, palettes] = [GIFEncoder(), new PaletteChooser()];
  let lookup = lookupFor(new Int32Array());
  let shown: Int32Array | undefined;
  let wasResting = false;
  for await (const seconds of frames(FPS)) {
    const whole = colorsOf(canvas);
    const isResting = scene.isResting?.(seconds) ?? false;
    // Only what changed is drawn, but a rest keeps nothing in the flight's colours.
    const before = isClear || (isResting && !wasResting) ? undefined : shown;
    const colors = before ? whole.map((color, i) => (color === before[i] ? 0 : color)) : whole;
    const palette = exactPalette(whole) ?? palettes.choose(whole, colors);
    if (palette.join() !== lookup.palette.join()) lookup = lookupFor(palette);
    const indices = toIndices(lookup, { colors, palette, depth: 8, x: 0, y: 0, width });
    file.writeFrame(indices, width, height, {
      palette: [...palette, 0].map((color) => [0, 8, 16].map((shift) => (color >> shift) & 255)),
      delay: 1000 / FPS,
      transparent: true,
      transparentIndex: palette.length,
      dispose: isClear ? WIPE : KEEP,
    });
    [shown, wasResting] = [whole, isResting];
  }
  file.finish();
  return { blob: new Blob([file.bytesView()], { type: 'image/gif' }), extension: '.gif' };
}
