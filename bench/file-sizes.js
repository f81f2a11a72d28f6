// The size and error of the default two-logo bake. The GIF may be no larger than the last release's,
// and the WebP must be smaller than the GIF.
import { readFrames } from 'blitfx/node';
import { figure, tableHead } from './report.js';
import { isInstalled } from './workbench.js';

const BLOCK = 8;
const GIFSICLE_LEVELS = [10, 20, 40, 80, 160, 320, 640, 1280];
export const TWO_LOGOS = 'morph word.png planet.png';

/** Root mean squares in levels: of pixels, and of the means of blocks, which is what shows from afar. */
async function errorOf(file, exactFolder, fps) {
  const exact = readFrames(exactFolder)[Symbol.asyncIterator]();
  let [pixelSquares, blockSquares, count] = [0, 0, 0];
  for await (const { pixels, duration } of readFrames(file)) {
    const { width, height, data } = pixels;
    const columns = Math.ceil(width / BLOCK);
    // gifsicle joins frames that are alike.
    for (let repeat = Math.round(duration * fps); repeat > 0; repeat--) {
      const wanted = (await exact.next()).value.pixels.data;
      const sums = new Int32Array(columns * Math.ceil(height / BLOCK) * 3);
      for (let y = 0, at = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at += 4) {
          const block = (Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)) * 3;
          for (let c = 0; c < 3; c++) {
            const error = data[at + c] - wanted[at + c];
            pixelSquares += error * error;
            sums[block + c] += error;
          }
        }
      }
      for (const sum of sums) blockSquares += (sum / BLOCK) ** 2;
      count += width * height * 3;
    }
  }
  await exact.return();
  return { pixel: Math.sqrt(pixelSquares / count), block: Math.sqrt(blockSquares / count) };
}

function printRow(work, who, { size, pixel, block }, target = '') {
  console.log(`| ${[work, who, ...[size, pixel, block].map(figure), target].join(' | ')} |`);
}

/** Returns a function that runs a command, and compares its output with the lossless frames. */
function createMeasurer({ run, path, megabytes }, program, fps) {
  const exact = `${program}-${fps}/`;
  run(`${program} ${TWO_LOGOS} --fps ${fps} --force -o ${exact}`);
  return async (file, command = `${program} ${TWO_LOGOS} --force`) => {
    run(`${command} -o ${file}`);
    return { size: megabytes(file), ...(await errorOf(path(file), path(exact), fps)) };
  };
}

/** Prints gifsicle's first level that is as far off as `ours` by each measure, or else its last. */
async function reportGifsicle(measure, ours) {
  printRow('', '`--quality 100`', await measure('plain.gif', `blitfx ${TWO_LOGOS} --quality 100`));
  let unmatched = ['pixel', 'block'];
  for (const level of GIFSICLE_LEVELS) {
    const theirs = await measure('theirs.gif', `gifsicle -O3 --lossy=${level} plain.gif`);
    const left = unmatched.filter((kind) => theirs[kind] < ours[kind]);
    if (left.length < unmatched.length || level === GIFSICLE_LEVELS.at(-1))
      printRow('', `\`gifsicle -O3 --lossy=${level}\``, theirs);
    if (left.length === 0) return;
    unmatched = left;
  }
}

export async function reportFileSizes(workbench) {
  const targetOf = (text, holds) => `${text}${holds ? '' : ' **missed**'}`;
  console.log(tableHead('Bake', 'By', 'MB', 'Error of pixels', 'Of 8×8 blocks', 'Target'));
  const measureGif = createMeasurer(workbench, 'blitfx', 25);
  const gif = await measureGif('ours.gif');
  const old = workbench.hasRelease && (await createMeasurer(workbench, 'release', 25)('old.gif'));
  const gifTarget = old ? targetOf('≤ the release', gif.size <= old.size) : '';
  printRow('Two logos, to GIF', 'default', gif, gifTarget);
  if (old) printRow('', 'release', old);
  if (isInstalled('gifsicle')) await reportGifsicle(measureGif, gif);
  const webp = await createMeasurer(workbench, 'blitfx', 30)('ours.webp');
  printRow('Two logos, to WebP', 'default', webp, targetOf('< the GIF', webp.size < gif.size));
}
