// The size and error of default bakes, beside the format's own quality, and beside gifsicle.
import { writeFileSync } from 'node:fs';
import { readFrames } from 'blitfx/node';
import { figure, tableHead } from './report.js';
import { isInstalled } from './workbench.js';

const BLOCK = 8;
const GIFSICLE_LEVELS = [10, 20, 40, 80, 160, 320, 640, 1280];
const WHITE_LOGOS = {
  'star.svg': '<path d="M50 0 62 36H100L69 58 81 95 50 72 19 95 31 58 0 36H38Z"/>',
  'ring.svg': '<circle cx="50" cy="50" r="38" fill="none" stroke="#fff" stroke-width="24"/>',
};
const GIF = { extension: 'gif', fps: 25, plainQuality: 100 };
const WEBP = { extension: 'webp', fps: 30, plainQuality: 100 };
const MP4 = { extension: 'mp4', fps: 30, plainQuality: 80 };

/** A target is the most `megabytes`, or the least `shrink` from the format's own quality. */
const BAKES = [
  { ...GIF, line: 'morph word.png planet.png', megabytes: 2.5 },
  { ...WEBP, line: 'morph word.png planet.png', megabytes: 2 },
  { ...GIF, line: 'morph star.svg ring.svg', megabytes: 2.5 },
  { ...GIF, line: 'haze', shrink: 3 },
  { ...MP4, line: 'morph word.png planet.png --size 1080x1080', shrink: 3 },
];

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

async function reportBake(bake, { run, path, megabytes }) {
  const { line, extension, fps, plainQuality } = bake;
  run(`blitfx ${line} --fps ${fps} --force -o exact/`);
  async function measure(command, name) {
    run(`${command} -o ${name}.${extension}`);
    const error = await errorOf(path(`${name}.${extension}`), path('exact'), fps);
    return { size: megabytes(`${name}.${extension}`), ...error };
  }
  const print = (work, who, { size, pixel, block }, target = '') =>
    console.log(`| ${[work, who, ...[size, pixel, block].map(figure), target].join(' | ')} |`);
  const ours = await measure(`blitfx ${line} --force`, 'ours');
  const plain = await measure(`blitfx ${line} --quality ${plainQuality} --force`, 'plain');
  const most = bake.megabytes ?? plain.size / bake.shrink;
  const target = `≤ ${figure(most)}${ours.size <= most ? '' : ' **missed**'}`;
  print(`\`${line}\`, .${extension}`, 'default', ours, target);
  print('', `\`--quality ${plainQuality}\``, plain);
  if (extension !== 'gif' || !isInstalled('gifsicle')) return;
  // Its first level that is as far off as ours by each measure, or its last.
  let unmatched = ['pixel', 'block'];
  for (const level of GIFSICLE_LEVELS) {
    const theirs = await measure(`gifsicle -O3 --lossy=${level} plain.gif`, 'theirs');
    const left = unmatched.filter((kind) => theirs[kind] < ours[kind]);
    if (left.length < unmatched.length || level === GIFSICLE_LEVELS.at(-1))
      print('', `\`gifsicle -O3 --lossy=${level}\``, theirs);
    if (left.length === 0) return;
    unmatched = left;
  }
}

export async function reportFileSizes(workbench) {
  for (const [name, shape] of Object.entries(WHITE_LOGOS)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="#fff">${shape}</svg>`;
    writeFileSync(workbench.path(name), svg);
  }
  console.log(tableHead('Bake', 'By', 'MB', 'Error of pixels', 'Of 8×8 blocks', 'Target'));
  for (const bake of BAKES) await reportBake(bake, workbench);
}
