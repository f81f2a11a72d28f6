// Samples the footage behind an effect, so that text can take a colour that shows there and other
// art can get a halo. The first frame alone would mislead, as many clips fade in from black.
import { type Place, placeIn, scaleSize, scaleToFit, square } from '../../bake/fit.js';
import { type ColorsBehind, summariseColors } from '../../bake/logo/background.js';
import { rgbOf } from '../../bake/logo/color.js';
import { createPixels, crop, drawOver } from '../../bake/raster.js';
import type { Pixels, Size } from '../../index.js';
import { chooseFootageBackground } from './footage.js';
import { firstFrame, openInput } from './input.js';
import type { Input } from './input-types.js';
import { reframe } from './resize.js';
import type { Settings } from './settings.js';

const THUMBNAIL_SIZE = square(48);
/** When moving footage is sampled, as fractions of the time for which the effect shows. */
const SAMPLE_TIMES = [0.25, 0.5, 0.75];

/** Says that the middle `part` of the footage shows at `size`, and where the art lies on it. */
interface Composition {
  part: Size;
  size: Size;
  /** The whole picture, which is larger than `size` if the footage has bars beside it. */
  picture: Size;
  artBox: Size;
  place: Place;
}

/** Returns the footage as it is from several moments of the effect on. */
async function momentsOf(footage: Input, settings: Settings, maxSeconds: number): Promise<Input[]> {
  const { path, frameCount, duration, skippedSeconds = 0 } = footage;
  if (frameCount === 1 || !duration) return [footage];
  const { output, signal, at = 0, duration: length = duration } = settings;
  const seconds = Math.max(0, Math.min(length - at, maxSeconds));
  const startAt = (fraction: number): number =>
    skippedSeconds + Math.max(0, ((at + fraction * seconds) % duration) - 0.001);
  return Promise.all(
    SAMPLE_TIMES.map((fraction) => openInput(path, { output, signal, start: startAt(fraction) })),
  );
}

/** Returns a thumbnail of what lies under the art's box in the first frame of `footage`. */
async function patchOf(
  footage: Input,
  { part, size, picture, artBox, place }: Composition,
  settings: Settings,
): Promise<Pixels> {
  const scale = scaleToFit(picture, THUMBNAIL_SIZE);
  const frame = await firstFrame(reframe(footage, part, scaleSize(size, scale)));
  const background = chooseFootageBackground(settings, frame);
  const thumbnail = createPixels(scaleSize(picture, scale));
  const fill = [...rgbOf(background === 'transparent' ? 0x000000 : background), 255];
  for (let at = 0; at < thumbnail.data.length; at += 4) thumbnail.data.set(fill, at);
  const middle = placeIn(frame, thumbnail, 'center');
  drawOver(thumbnail, frame, middle.x, middle.y);
  const patch = scaleSize(artBox, scale);
  return crop(thumbnail, { ...placeIn(patch, thumbnail, place), ...patch });
}

/** The effect shows from `at` to the end of the result, but for no more than `maxSeconds`. */
export async function sampleColorsBehind(
  footage: Input,
  composition: Composition,
  settings: Settings,
  maxSeconds: number,
): Promise<ColorsBehind> {
  const moments = await momentsOf(footage, settings, maxSeconds);
  return summariseColors(
    await Promise.all(moments.map((moment) => patchOf(moment, composition, settings))),
  );
}
