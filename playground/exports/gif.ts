// Encodes a GIF. gifenc writes the file, but its palettes would cause banding and flicker, so the
// colours are chosen by the same code as on the command line.
import { GIFEncoder } from 'gifenc';
// biome-ignore-start lint/style/noRestrictedImports: these pure functions are not public
import { exactPalette, PaletteChooser } from '../../src/node/write/gif-palette.js';
import { createPaletteLookup, toIndices } from '../../src/node/write/gif-pixels.js';
// biome-ignore-end lint/style/noRestrictedImports: as above
import { rasterize } from '../art/paint.js';
import type { EncodedFile, ExportJob } from './export-job.js';

/** A GIF's frame delays are whole hundredths of a second, so this rate must divide 100. */
const FPS = 25;
/** GIF disposal methods: leave the frame in place, or clear it before the next frame. */
const [DISPOSE_KEEP, DISPOSE_CLEAR] = [1, 2];

/** Reads each pixel as 0xffBBGGRR, or as 0 if the pixel is less than half opaque. */
function readColors(canvas: HTMLCanvasElement): Int32Array {
  const { data } = rasterize(canvas.width, canvas.height, (context) =>
    context.drawImage(canvas, 0, 0),
  );
  const colors = new Int32Array(data.buffer);
  // The sign bit is the top bit of alpha, so a negative value has an alpha of 128 or more.
  for (let i = 0; i < colors.length; i++) colors[i] = colors[i] < 0 ? colors[i] | 0xff000000 : 0;
  return colors;
}

export async function encodeGif({ scene, canvas, frames }: ExportJob): Promise<EncodedFile> {
  const { width, height } = canvas;
  const isTransparent = scene.backdrop === 'clear';
  const [file, palettes] = [GIFEncoder(), new PaletteChooser()];
  let lookup = createPaletteLookup(new Int32Array());
  let previous: Int32Array | undefined;
  let wasResting = false;
  for await (const seconds of frames(FPS)) {
    const fullFrame = readColors(canvas);
    const isResting = scene.isResting?.(seconds) ?? false;
    // Unchanged pixels are written as transparent, so that the previous frame shows through. The
    // first frame of a rest is written whole, or it would keep pixels from the moving frames'
    // palettes. Every frame of a transparent GIF is written whole too.
    const base = isTransparent || (isResting && !wasResting) ? undefined : previous;
    const colors = base ? fullFrame.map((color, i) => (color === base[i] ? 0 : color)) : fullFrame;
    const palette = exactPalette(fullFrame) ?? palettes.choose(fullFrame, colors);
    if (palette.join() !== lookup.palette.join()) lookup = createPaletteLookup(palette);
    const indices = toIndices(lookup, { colors, palette, depth: 8, x: 0, y: 0, width });
    file.writeFrame(indices, width, height, {
      palette: [...palette, 0].map((color) => [0, 8, 16].map((shift) => (color >> shift) & 255)),
      delay: 1000 / FPS,
      transparent: true,
      transparentIndex: palette.length,
      dispose: isTransparent ? DISPOSE_CLEAR : DISPOSE_KEEP,
    });
    [previous, wasResting] = [fullFrame, isResting];
  }
  file.finish();
  return { blob: new Blob([file.bytesView()], { type: 'image/gif' }), extension: '.gif' };
}
