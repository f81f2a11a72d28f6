// Reduces a sample of colours to a palette, by splitting clusters at their means.

/** The distinct colours of a sample, with how often each occurs. Clusters reorder both lists. */
interface Histogram {
  colors: Int32Array;
  counts: Int32Array;
}

/** A range of the histogram. */
interface Cluster {
  start: number;
  end: number;
  /** The bit offset of the channel that varies most, and that channel's mean. */
  widestShift: number;
  widestMean: number;
  /** The summed squared error of all three channels. */
  error: number;
  color: number;
}

/** Counting repeats once makes a plain background cost one entry instead of most of the sample. */
function histogramOf(samples: Int32Array): Histogram {
  const bits = 33 - Math.clz32(samples.length);
  // Each slot of this hash table holds an index into the histogram, plus one.
  const slots = new Int32Array(1 << bits);
  const [colors, counts] = [new Int32Array(samples.length), new Int32Array(samples.length)];
  let length = 0;
  for (let i = 0; i < samples.length; i++) {
    const color = samples[i];
    let slot = Math.imul(color, 0x9e3779b1) >>> (32 - bits);
    while (slots[slot] !== 0 && colors[slots[slot] - 1] !== color)
      slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === 0) {
      colors[length] = color;
      slots[slot] = ++length;
    }
    counts[slots[slot] - 1]++;
  }
  return { colors: colors.subarray(0, length), counts };
}

function clusterOf({ colors, counts }: Histogram, start: number, end: number): Cluster {
  const [means, errors] = [new Float64Array(3), new Float64Array(3)];
  let [total, commonest] = [0, start];
  for (let i = start; i < end; i++) {
    total += counts[i];
    if (counts[i] > counts[commonest]) commonest = i;
  }
  for (let channel = 0; channel < 3; channel++) {
    let sum = 0;
    let squares = 0;
    for (let i = start; i < end; i++) {
      const value = (colors[i] >> (channel * 8)) & 255;
      sum += counts[i] * value;
      squares += counts[i] * value * value;
    }
    means[channel] = sum / total;
    errors[channel] = squares - sum * means[channel];
  }
  const widest = errors.indexOf(Math.max(errors[0], errors[1], errors[2]));
  const mean =
    0xff000000 | (Math.round(means[2]) << 16) | (Math.round(means[1]) << 8) | Math.round(means[0]);
  return {
    start,
    end,
    widestShift: widest * 8,
    widestMean: Math.floor(means[widest]),
    error: errors[0] + errors[1] + errors[2],
    // A colour that is over half of its cluster is used as it is, so that a flat area stays exact.
    color: counts[commonest] * 2 > total ? colors[commonest] : mean,
  };
}

function split(histogram: Histogram, { start, end, widestShift, widestMean }: Cluster): Cluster[] {
  const { colors, counts } = histogram;
  let low = start;
  for (let i = start; i < end; i++) {
    const color = colors[i];
    if (((color >> widestShift) & 255) > widestMean) continue;
    const count = counts[i];
    colors[i] = colors[low];
    counts[i] = counts[low];
    colors[low] = color;
    counts[low++] = count;
  }
  return [clusterOf(histogram, start, low), clusterOf(histogram, low, end)];
}

/** Splits the cluster with the most error until the palette is full. Returns the sorted palette. */
export function quantize(samples: Int32Array, maxColors: number): Int32Array {
  const histogram = histogramOf(samples);
  const clusters = [clusterOf(histogram, 0, histogram.colors.length)];
  while (clusters.length < maxColors) {
    let worst = 0;
    for (let i = 1; i < clusters.length; i++)
      if (clusters[i].error > clusters[worst].error) worst = i;
    if (clusters[worst].error < 0.25) break;
    clusters.splice(worst, 1, ...split(histogram, clusters[worst]));
  }
  return Int32Array.from(clusters, ({ color }) => color).sort();
}
