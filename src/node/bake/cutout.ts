// Saves a logo without its backdrop or its margins.
import { scaleSize, scaleToFit } from '../../bake/fit.js';
import { isOpaque, visibleArea } from '../../bake/raster.js';
import { writeAndMeasure } from '../write/write-frames.js';
import { firstFrame, openInput } from './input.js';
import { checkOutputSize } from './limits.js';
import { trimArt } from './morph/art.js';
import { OptionError } from './option-error.js';
import type { BakeResult } from './options.js';
import { PREVIEW_SIZE, prepareArt } from './prepare-art.js';
import { outputHasExtension, type Settings } from './settings.js';

export const CUTOUT_FORMATS = ['.png', '.webp', '.avif'];

export async function bakeCutout(path: string, settings: Settings): Promise<BakeResult> {
  const { output, size, force, signal } = settings;
  if (!CUTOUT_FORMATS.some((extension) => outputHasExtension(extension, settings))) {
    throw new Error(
      `${output}: a cut-out needs a still with alpha, so use ${CUTOUT_FORMATS.join(', ')}.`,
    );
  }
  const { inputs } = await prepareArt([await openInput(path, settings)], settings);
  const [input] = inputs;
  if (input.frameCount > 1) throw new Error(`${path}: it moves, and only a still can be cut out.`);
  const whole = await firstFrame(input, PREVIEW_SIZE);
  // An SVG that fills its canvas is a tile, which is whole as it is.
  const isTile = input.kind === 'vector' && settings.cutout === 'auto';
  if (settings.cutout !== 'none' && !isTile && isOpaque(whole)) {
    const reason =
      settings.cutout === 'auto'
        ? 'no logo on a plain colour was found'
        : 'that colour is not in it';
    throw new OptionError(`${path}: ${reason}. Name the colour to cut out with "cutout", or none.`);
  }
  if (!visibleArea(whole)) throw new Error(`${path}: nothing shows in it.`);
  const art = await trimArt(input);
  const scale = size ? scaleToFit(art, size) : 1;
  checkOutputSize(settings, scaleSize(art, scale));
  const pixels = await art.renderAt(scale);
  const options = { overwrite: force, protect: input.files, signal };
  const bytes = await writeAndMeasure(output, [{ pixels }], options);
  settings.onProgress?.(1, 1);
  return { width: pixels.width, height: pixels.height, frames: 1, duration: 0, bytes };
}
