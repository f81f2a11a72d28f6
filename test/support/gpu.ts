// Compares what a GPU drew with what the CPU drew. A picture is `{ width, height, data }`: RGBA bytes,
// top row first, in an array or a typed array. Compare premultiplied with premultiplied
// (`storedBytes` gives a bitmap's), since straight colour magnifies the error of faint pixels.
import { saveMismatch } from './golden.js';

function asPixels({ width, height, data }) {
  return { width, height, data: Uint8ClampedArray.from(data) };
}

/**
 * Measures over the pixels that show in either picture, so that empty space cannot hide a fault.
 * `background` is the [r, g, b, a] that counts as empty.
 */
export function measureDifference(actual, expected, within, background = [0, 0, 0, 0]) {
  const found = { shown: 0, mean: 0, outliers: 0, largest: 0 };
  for (let at = 0; at < expected.data.length; at += 4) {
    let [shows, total, largest] = [false, 0, 0];
    for (let channel = 0; channel < 4; channel++) {
      const [mine, theirs] = [actual.data[at + channel], expected.data[at + channel]];
      shows ||= mine !== background[channel] || theirs !== background[channel];
      total += Math.abs(mine - theirs);
      largest = Math.max(largest, Math.abs(mine - theirs));
    }
    if (!shows) continue;
    found.shown++;
    found.mean += total / 4;
    found.outliers += largest > within ? 1 : 0;
    found.largest = Math.max(found.largest, largest);
  }
  found.mean /= found.shown;
  return found;
}

/**
 * Passes if the mean error is at most `mean` levels, and at most `outliers` pixels (by default 1% of
 * those that show) have a channel more than `within` levels off. Two blank pictures fail. A failure
 * leaves images in test-results/. GPU_REPORT=1 leaves them always, and prints the figures.
 */
export async function expectCloseToCpu(name, gpu, cpu, limits = {}) {
  const [actual, expected] = [asPixels(gpu), asPixels(cpu)];
  const sizeOf = ({ width, height, data }) => `${width}×${height} in ${data.length} bytes`;
  if (sizeOf(actual) !== sizeOf(expected)) {
    throw new Error(`${name}: the GPU drew ${sizeOf(actual)}, and the CPU ${sizeOf(expected)}`);
  }
  const { mean = 1, within = 4, background } = limits;
  const found = measureDifference(actual, expected, within, background);
  const { outliers = Math.floor(found.shown / 100) } = limits;
  const passes = found.mean <= mean && found.outliers <= outliers;
  const report =
    `${name}: of ${found.shown} pixels that show, the mean error is ${found.mean.toFixed(3)} ` +
    `(limit ${mean}) and ${found.outliers} are more than ${within} off (limit ${outliers}); ` +
    `the worst is ${found.largest} off`;
  if (!passes || process.env.GPU_REPORT) await saveMismatch(name, actual, expected);
  if (!passes) throw new Error(`${report}. See test-results/${name}.*.png`);
  if (process.env.GPU_REPORT) console.log(report);
  return found;
}
