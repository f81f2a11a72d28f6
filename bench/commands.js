// Whole commands, from file to file, beside ffmpeg doing the nearest job, or beside fewer cores.
import { readFileSync, writeFileSync } from 'node:fs';
import { reportFileSizes, TWO_LOGOS } from './file-sizes.js';
import { RATIO_HEAD, ratioLines } from './report.js';
import { isInstalled, withWorkbench } from './workbench.js';

const ROUNDS = 5;
const FLOOR = 'ffmpeg, only re-encoding our result';
/** The settings with which blitfx writes MP4. */
const H264 = '-c:v libx264 -preset veryfast -bf 0 -crf 18 -threads 8 -pix_fmt yuv420p';
/** Moving shapes and gradients under fixed grain, so that no frame fits a small palette. */
const footage = (size, seconds) =>
  `ffmpeg -f lavfi -i testsrc2=size=${size}:rate=30:duration=${seconds},gblur=sigma=3,noise=alls=10 ${H264} in.mp4`;

/** A bake on two cores, and on one. Without `taskset`, it has every core beside `--jobs 1`. */
function onCores(name, line, extension, target) {
  const bake = (who) => `blitfx ${line} --force -o ${who}.${extension}`;
  const isPinned = isInstalled('taskset');
  const pin = (cores) => (isPinned ? `taskset -c ${cores} ` : '');
  return {
    name,
    targets: target,
    lines: {
      blitfx: pin('0,1') + bake('ours'),
      ...(isPinned && target['one core'] && { 'one core': pin('0') + bake('pinned') }),
      '`--jobs 1`': pin('0,1') + bake('alone').replace(' --force', ' --jobs 1 --force'),
    },
    isSameFile: true,
  };
}

/** Small triangles in a tenth as many classes, as a map or a traced picture has. */
function styledSvg(pathCount) {
  const list = (length, item) => Array.from({ length }, (_, i) => item(i)).join('');
  const classCount = pathCount / 10;
  const rules = list(classCount, (i) => `.c${i}{fill:hsl(${i % 360} 80% 50%)}`);
  const paths = list(
    pathCount,
    (i) => `<path class="c${i % classCount}" d="M${(i * 4) % 1000} ${(i / 250) * 5}h4v4z"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000"><style>${rules}</style>${paths}</svg>`;
}

/** Each line ends in its output. */
const createJobs = (hasRelease) => [
  {
    name: 'The default GIF of two logos',
    targets: { release: { cost: 0.5 } },
    lines: {
      blitfx: `blitfx ${TWO_LOGOS} --force -o ours.gif`,
      ...(hasRelease && { release: `release ${TWO_LOGOS} --force -o old.gif` }),
    },
  },
  {
    name: '`crt --preset classic`, 150 frames of 720p, MP4 to MP4',
    targets: { [FLOOR]: { cost: 1.35 } },
    prepare: footage('1280x720', 5),
    lines: {
      blitfx: 'blitfx crt in.mp4 --preset classic --force -o ours.mp4',
      [FLOOR]: `ffmpeg -i ours.mp4 ${H264} again.mp4`,
    },
  },
  {
    name: '120 frames of 640×360, MP4 to GIF',
    targets: { ffmpeg: { cost: 1.5 } },
    prepare: footage('640x360', 4),
    lines: {
      blitfx: 'blitfx crt in.mp4 --intensity 0 --force -o ours.gif',
      ffmpeg:
        'ffmpeg -i in.mp4 -filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse theirs.gif',
    },
  },
  onCores(
    'Bound by drawing: 1,000 ghosts, 360 frames of 640×480, to MP4',
    'afterimage ninja.png --count 1000 --interval 0.002 --smoothing --end-scale 2 --path orbit --size 640x480 --duration 12',
    'mp4',
    { 'one core': { faster: 1.6 } },
  ),
  onCores('Bound by encoding: two logos, to GIF', TWO_LOGOS, 'gif', {
    'one core': {},
  }),
  {
    name: '`cutout` of an SVG with 50,000 paths and 5,000 classes',
    targets: { 'a tenth of it': { cost: 12 } },
    files: { 'large.svg': styledSvg(50_000), 'tenth.svg': styledSvg(5000) },
    lines: {
      blitfx: 'blitfx cutout large.svg --force -o large.png',
      'a tenth of it': 'blitfx cutout tenth.svg --force -o tenth.png',
    },
  },
  onCores('A small bake: 20 frames of 256×160, to GIF', 'crt title.png --scale 1 --fps 10', 'gif', {
    '`--jobs 1`': { cost: 1.05 },
  }),
];

function timeJob({ name, files = {}, prepare, lines, isSameFile }, { run, path }, rounds) {
  for (const [file, text] of Object.entries(files)) writeFileSync(path(file), text);
  if (prepare) run(prepare);
  const times = Object.fromEntries(Object.keys(lines).map((who) => [who, []]));
  for (let round = 0; round < rounds; round++)
    for (const [who, line] of Object.entries(lines)) times[who].push(run(line));
  const [ours, ...others] = Object.values(lines).map((line) =>
    readFileSync(path(line.split(' ').at(-1))),
  );
  if (isSameFile && !others.every((bytes) => bytes.equals(ours)))
    throw new Error(`${name}: the bytes depend on the cores or the jobs.`);
  return times;
}

export function reportCommands(release, isWanted) {
  return withWorkbench(async (workbench) => {
    console.log(RATIO_HEAD);
    for (const job of createJobs(workbench.hasRelease).filter(isWanted)) {
      if (Object.keys(job.lines).length < 2) continue;
      console.log(ratioLines(job, timeJob(job, workbench, ROUNDS)).join('\n'));
    }
    console.log();
    if (isWanted({ name: 'File sizes' })) await reportFileSizes(workbench);
  }, release);
}
