// Art that would be lost in the footage behind it, such as a black name at night, gets a soft halo.
// The halo is part of the image, so it bursts into particles with it.
import {
  type ColorsBehind,
  contrastingTextColor,
  findHidingColor,
} from '../../../bake/logo/background.js';
import { rgbOf } from '../../../bake/logo/color.js';
import { createPixels, drawOver, isOpaque, paste } from '../../../bake/raster.js';
import type { Pixels } from '../../../index.js';
import { toSharpImage } from '../../sharp.js';

/** The blur's standard deviation, as a fraction of the art's mean side. */
const BLUR_FRACTION = 0.02;
/** The blurred alpha is multiplied by this, so that the halo is dense beside a thin stroke too. */
const GAIN = 3;
const MAX_ALPHA = 220;

/** Returns the art with a halo that contrasts with the colour that would hide it, if any would. */
export async function withHaloIfLost(art: Pixels, behind: ColorsBehind): Promise<Pixels> {
  const hidingColor = isOpaque(art) ? undefined : findHidingColor(art, behind);
  if (hidingColor === undefined) return art;
  const sigma = Math.max(1, BLUR_FRACTION * Math.sqrt(art.width * art.height));
  const margin = Math.ceil(3 * sigma);
  const size = { width: art.width + 2 * margin, height: art.height + 2 * margin };
  const padded = await toSharpImage(paste(createPixels(size), art, margin, margin));
  const blurred = await padded.blur(sigma).extractChannel('alpha').raw().toBuffer();
  const [halo, color] = [createPixels(size), rgbOf(contrastingTextColor(hidingColor))];
  for (let i = 0; i < blurred.length; i++) {
    halo.data.set(color, i * 4);
    halo.data[i * 4 + 3] = Math.min(MAX_ALPHA, GAIN * blurred[i]);
  }
  drawOver(halo, art, margin, margin);
  return halo;
}
