// Choosing a GIF's colours. A colour is 0xffBBGGRR, and 0 stands for no pixel.

/** One of the 256 entries is kept for transparency. */
const MAX_COLORS = 255;
const SAMPLES = 12_288;
const TRIAL_SAMPLES = 768;
const GAMUT_WEIGHT = 3;
const REVIEW_EVERY = 12;
/** How many times the error of a whole scene one part of it may have. */
const UNEVENNESS = 2;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** A new palette must cut the squared error to this share, since each change shifts every colour a little. */
const WORTH_A_CHANGE = 0.7;
const FAINT_STEP = 2;
const SHADED_SHARE = 0.1;

/** The most that a channel differs. */
export function distance(first: number, second: number): number {
  const red = Math.abs((first & 255) - (second & 255));
  const green = Math.abs(((first >> 8) & 255) - ((second >> 8) & 255));
  const blue = Math.abs(((first >> 16) & 255) - ((second >> 16) & 255));
  return Math.max(red, green, blue);
}

/** Every colour of an image, in order, if they fit in a palette. */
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

/** Whether many of an image's steps are faint, as in a glow or a haze, and unlike those of flat art. */
export function isShaded(colors: Int32Array): boolean {
  let steps = 0;
  let faint = 0;
  for (let i = 1; i < colors.length; i++) {
    if (colors[i] === colors[i - 1]) continue;
    steps++;
    if (distance(colors[i], colors[i - 1]) <= FAINT_STEP) faint++;
  }
  return faint > steps * SHADED_SHARE;
}

/**
 * Picks among the pixels that are there. It steps by the golden ratio, so that no stripe of a pattern
 * is missed and any stretch of the result is a fair sample.
 */
function sample(colors: Int32Array, count: number): Int32Array {
  const samples = new Int32Array(Math.min(count, colors.length * 2));
  let taken = 0;
  for (let i = 0; taken < samples.length && i < samples.length * 4; i++) {
    const place = i * GOLDEN_RATIO;
    const color = colors[Math.floor((place - Math.floor(place)) * colors.length)];
    if (color !== 0) samples[taken++] = color;
  }
  return taken < samples.length ? sample(withoutHoles(colors), count) : samples;
}

function withoutHoles(colors: Int32Array): Int32Array {
  const present = new Int32Array(colors.length);
  let count = 0;
  for (let i = 0; i < colors.length; i++) if (colors[i] !== 0) present[count++] = colors[i];
  return present.subarray(0, count);
}

function joined(first: Int32Array, second: Int32Array): Int32Array {
  const both = new Int32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/**
 * One colour from each of the 16³ cells of the colour cube that a picture uses, several times over.
 * A fair sample alone leaves a small thing of a rare hue, such as a character's hair, grey.
 */
function gamutOf(colors: Int32Array): Int32Array {
  const cells = new Int32Array(4096);
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    if (color !== 0)
      cells[((color >> 4) & 0xf) | ((color >> 8) & 0xf0) | ((color >> 12) & 0xf00)] = color;
  }
  const used = withoutHoles(cells);
  return Int32Array.from({ length: used.length * GAMUT_WEIGHT }, (_, i) => used[i % used.length]);
}

interface Cluster {
  colors: Int32Array;
  means: number[];
  /** The channel that varies most, and the squared error of all three. */
  widest: number;
  error: number;
}

function clusterOf(colors: Int32Array): Cluster {
  const means: number[] = [];
  const errors = [0, 8, 16].map((shift) => {
    let sum = 0;
    let squares = 0;
    for (let i = 0; i < colors.length; i++) {
      const value = (colors[i] >> shift) & 255;
      sum += value;
      squares += value * value;
    }
    means.push(sum / colors.length);
    return squares - (sum * sum) / colors.length;
  });
  const widest = errors.indexOf(Math.max(...errors));
  return { colors, means, widest, error: errors[0] + errors[1] + errors[2] };
}

function split({ colors, means, widest }: Cluster): Cluster[] {
  let low = 0;
  for (let i = 0; i < colors.length; i++) {
    const color = colors[i];
    if (((color >> (widest * 8)) & 255) > means[widest]) continue;
    colors[i] = colors[low];
    colors[low++] = color;
  }
  return [clusterOf(colors.subarray(0, low)), clusterOf(colors.subarray(low))];
}

/** The mean, unless most of the cluster is one colour: a flat area then stays flat and exact. */
function colorOf({ colors, means }: Cluster): number {
  let [leader, lead, votes] = [0, 0, 0];
  for (let i = 0; i < colors.length; i++) {
    if (lead === 0) leader = colors[i];
    lead += colors[i] === leader ? 1 : -1;
  }
  for (let i = 0; i < colors.length; i++) if (colors[i] === leader) votes++;
  if (votes * 2 > colors.length) return leader;
  const [red, green, blue] = means.map(Math.round);
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/** Splits the cluster with the most error until the palette is full. */
function quantize(colors: Int32Array): Int32Array {
  const clusters = [clusterOf(colors)];
  while (clusters.length < MAX_COLORS) {
    let worst = 0;
    for (let i = 1; i < clusters.length; i++)
      if (clusters[i].error > clusters[worst].error) worst = i;
    if (clusters[worst].error < 0.25) break;
    clusters.splice(worst, 1, ...split(clusters[worst]));
  }
  return Int32Array.from(clusters, colorOf).sort();
}

/** The mean squared distance from each colour to its nearest entry. */
function errorOf(palette: Int32Array, colors: Int32Array): number {
  let total = 0;
  for (let at = 0; at < colors.length; at++) {
    const color = colors[at];
    let least = 1 << 20;
    for (let i = 0; i < palette.length; i++) {
      const entry = palette[i];
      const blue = ((color >> 16) & 255) - ((entry >> 16) & 255);
      if (blue * blue >= least) {
        // A palette is sorted, and so in order of blue.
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

/** Keeps one palette for as long as a fresh one would be little better. */
export class PaletteChooser {
  private palette?: Int32Array;
  /** Its error when it was last set against a fresh one, and the frames since. */
  private settledError = 0;
  private age = 0;

  /** A palette for the `drawn` pixels of a `whole` frame. It serves the rest too, so that it can last. */
  choose(whole: Int32Array, drawn: Int32Array): Int32Array {
    const trial = sample(drawn, TRIAL_SAMPLES);
    const error = this.palette ? errorOf(this.palette, trial) : Number.POSITIVE_INFINITY;
    const isSettled = error * WORTH_A_CHANGE <= this.settledError && ++this.age < REVIEW_EVERY;
    if (this.palette && isSettled) return this.palette;
    const samples = joined(sample(whole, SAMPLES), sample(drawn, SAMPLES));
    const fresh = quantize(joined(samples, gamutOf(whole)));
    const freshError = errorOf(fresh, trial);
    const scene = sample(whole, TRIAL_SAMPLES);
    const freshSceneError = errorOf(fresh, scene);
    // Ground that a sprite uncovers should look as it did before, and not better.
    const isPoor = error > freshSceneError * UNEVENNESS && freshError < error * WORTH_A_CHANGE;
    if (
      !this.palette ||
      isPoor ||
      freshSceneError < errorOf(this.palette, scene) * WORTH_A_CHANGE
    ) {
      this.palette = fresh;
    }
    this.settledError = this.palette === fresh ? freshError : error;
    this.age = 0;
    return this.palette;
  }
}
