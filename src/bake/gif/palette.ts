// Chooses a GIF's palettes. A colour is 0xffBBGGRR, and 0 stands for a pixel that is not drawn.
import { quantize } from './quantize.js';

/** One of the 256 entries is kept for transparency. */
const MAX_COLORS = 255;
/** How many pixels are sampled to build a palette, and to measure a palette's error. */
const PALETTE_SAMPLES = 12_288;
const ERROR_SAMPLES = 768;
/** How many times `gamutOf` repeats each colour. */
const GAMUT_WEIGHT = 3;
/** The palette is compared with a fresh one at least once in this many frames. */
const REVIEW_INTERVAL = 12;
/** The drawn pixels may have this multiple of the whole frame's error before a change is due. */
const MAX_LOCAL_ERROR_RATIO = 2;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/**
 * A new palette must cut the squared error to this fraction of the old one's, because each change
 * of palette shifts every colour slightly.
 */
const REQUIRED_ERROR_RATIO = 0.7;
/**
 * An image is shaded if over `SHADED_FRACTION` of its colour steps are this many levels or less.
 */
const FAINT_STEP = 2;
const SHADED_FRACTION = 0.1;

/** Returns the largest difference between two colours in any one channel. */
export function maxChannelDifference(first: number, second: number): number {
  const red = Math.abs((first & 255) - (second & 255));
  const green = Math.abs(((first >> 8) & 255) - ((second >> 8) & 255));
  const blue = Math.abs(((first >> 16) & 255) - ((second >> 16) & 255));
  return Math.max(red, green, blue);
}

/** Returns all the colours of an image, sorted, or undefined if they do not fit in a palette. */
export function exactPalette(colors: Int32Array): Int32Array | undefined {
  const slots = new Int32Array(4096);
  const found: number[] = [];
  for (let i = 0, last = 0; i < colors.length; i++) {
    const color = colors[i];
    if (color === last || color === 0) continue;
    last = color;
    let slot = Math.imul(color, 0x9e3779b1) >>> 20;
    while (slots[slot] !== 0 && slots[slot] !== color) slot = (slot + 1) & 4095;
    if (slots[slot] === 0 && found.push(color) > MAX_COLORS) return undefined;
    slots[slot] = color;
  }
  return Int32Array.from(found).sort();
}

/**
 * Whether many of the steps between neighbouring pixels are faint. They are in a glow or a haze,
 * but not in flat-coloured art.
 */
export function isShaded(colors: Int32Array): boolean {
  let steps = 0;
  let faint = 0;
  for (let i = 1; i < colors.length; i++) {
    if (colors[i] === colors[i - 1]) continue;
    steps++;
    if (maxChannelDifference(colors[i], colors[i - 1]) <= FAINT_STEP) faint++;
  }
  return faint > steps * SHADED_FRACTION;
}

/**
 * Samples the pixels that are not 0. Stepping by the golden ratio avoids aliasing with a striped
 * pattern, and makes any stretch of the result a fair sample.
 */
function sampleColors(colors: Int32Array, count: number): Int32Array {
  const samples = new Int32Array(Math.min(count, colors.length * 2));
  let taken = 0;
  for (let i = 0; taken < samples.length && i < samples.length * 4; i++) {
    const place = i * GOLDEN_RATIO;
    const color = colors[Math.floor((place - Math.floor(place)) * colors.length)];
    if (color !== 0) samples[taken++] = color;
  }
  return taken < samples.length ? sampleColors(withoutZeros(colors), count) : samples;
}

function withoutZeros(colors: Int32Array): Int32Array {
  const present = new Int32Array(colors.length);
  let count = 0;
  for (let i = 0; i < colors.length; i++) if (colors[i] !== 0) present[count++] = colors[i];
  return present.subarray(0, count);
}

function concat(first: Int32Array, second: Int32Array): Int32Array {
  const both = new Int32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/**
 * Returns one colour from each of the colour cube's 16³ cells that the image uses, repeated several
 * times. With a fair sample alone, a small area of a rare hue, such as a character's hair, would
 * turn grey.
 */
function gamutOf(colors: Int32Array): Int32Array {
  const cells = new Int32Array(4096);
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    if (color !== 0)
      cells[((color >> 4) & 0xf) | ((color >> 8) & 0xf0) | ((color >> 12) & 0xf00)] = color;
  }
  const used = withoutZeros(cells);
  return Int32Array.from({ length: used.length * GAMUT_WEIGHT }, (_, i) => used[i % used.length]);
}

/** Returns the mean squared distance from each colour to its nearest palette entry. */
function meanSquaredError(palette: Int32Array, colors: Int32Array): number {
  let total = 0;
  for (let at = 0; at < colors.length; at++) {
    const color = colors[at];
    let least = 1 << 20;
    for (let i = 0; i < palette.length; i++) {
      const entry = palette[i];
      const blue = ((color >> 16) & 255) - ((entry >> 16) & 255);
      if (blue * blue >= least) {
        // A sorted palette is in order of blue, so the remaining entries are even further away.
        if (blue < 0) break;
        continue;
      }
      const red = (color & 255) - (entry & 255);
      const green = ((color >> 8) & 255) - ((entry >> 8) & 255);
      const error = red * red + green * green + blue * blue;
      if (error < least) least = error;
    }
    total += least;
  }
  return total / Math.max(1, colors.length);
}

function paletteFor(whole: Int32Array, drawn: Int32Array): Int32Array {
  const samples = concat(
    sampleColors(whole, PALETTE_SAMPLES),
    sampleColors(drawn, PALETTE_SAMPLES),
  );
  return quantize(concat(samples, gamutOf(whole)), MAX_COLORS);
}

/** Keeps one palette for as long as a fresh one would be little better. */
export class PaletteChooser {
  private palette?: Int32Array;
  /** The palette's error when it was last compared with a fresh one, and the frames since then. */
  private reviewedError = 0;
  private framesSinceReview = 0;
  private hasChangedSinceRest = false;

  /**
   * Returns a palette for the `drawn` pixels of a `whole` frame. The palette covers the rest of the
   * frame too, so that later frames can keep using it.
   */
  choose(whole: Int32Array, drawn: Int32Array): Int32Array {
    const drawnSample = sampleColors(drawn, ERROR_SAMPLES);
    const error = this.palette
      ? meanSquaredError(this.palette, drawnSample)
      : Number.POSITIVE_INFINITY;
    const canSkipReview =
      error * REQUIRED_ERROR_RATIO <= this.reviewedError &&
      ++this.framesSinceReview < REVIEW_INTERVAL;
    if (this.palette && canSkipReview) return this.palette;
    const fresh = paletteFor(whole, drawn);
    const freshError = meanSquaredError(fresh, drawnSample);
    const wholeSample = sampleColors(whole, ERROR_SAMPLES);
    const freshWholeError = meanSquaredError(fresh, wholeSample);
    // Background that a sprite uncovers should look as it did before, and not better. So the drawn
    // pixels force a change only if their error is well above that of the whole frame.
    const isPoor =
      error > freshWholeError * MAX_LOCAL_ERROR_RATIO && freshError < error * REQUIRED_ERROR_RATIO;
    if (
      !this.palette ||
      isPoor ||
      freshWholeError < meanSquaredError(this.palette, wholeSample) * REQUIRED_ERROR_RATIO
    ) {
      this.hasChangedSinceRest ||= this.palette !== undefined;
      this.palette = fresh;
    }
    this.reviewedError = this.palette === fresh ? freshError : error;
    this.framesSinceReview = 0;
    return this.palette;
  }

  /**
   * Returns the palette that a resting frame would have if it were saved alone, and keeps it from
   * then on. Returns undefined if one palette has served since the last rest, and still serves.
   */
  chooseForRest(whole: Int32Array): Int32Array | undefined {
    const fresh = paletteFor(whole, whole);
    const sample = sampleColors(whole, PALETTE_SAMPLES);
    const freshError = meanSquaredError(fresh, sample);
    const kept = this.hasChangedSinceRest ? undefined : this.palette;
    if (kept && freshError >= meanSquaredError(kept, sample) * REQUIRED_ERROR_RATIO)
      return undefined;
    this.palette = fresh;
    this.reviewedError = freshError;
    this.hasChangedSinceRest = false;
    return fresh;
  }
}
