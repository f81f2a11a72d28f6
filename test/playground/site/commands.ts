// The preview, the saved file and the printed command must all give the same frames.
import { execFile, execFileSync } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { MAIN } from '../../cli/run.js';
import { IS_LONG } from '../../support/long.js';
import { paint } from '../../support/pictures.js';
import { describeWith } from '../../support/programs.js';
import {
  buttonOf,
  DOWNLOADS,
  download,
  enter,
  fileAt,
  framesOf,
  give,
  makeClip,
  meanError,
  noticesOf,
  press,
  previewOf,
  probe,
} from '../support.js';

const logo = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><path d="M15 10h60L30 50z" fill="${color}"/></svg>`;

async function logoOnWhite(name, color) {
  const bytes = await sharp(Buffer.from(logo(color)))
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
  return { name, type: '', bytes };
}

/** A bar that steps sideways, in frames of unequal lengths. */
async function animation() {
  const { data, ...size } = paint(24, 4 * 16, (x, y) =>
    Math.floor(x / 6) === y >> 4 ? [255, 60 * (y >> 4), 40, 255] : [0, 0, 0, 0],
  );
  const raw = { ...size, channels: 4, pageHeight: 16 };
  const bytes = await sharp(data, { raw })
    .gif({ delay: [100, 300, 200, 400] })
    .toBuffer();
  return { name: 'walk.gif', type: '', bytes };
}

const FILES = {
  // The shell must take this name as it is.
  video: () => fileAt(makeClip(`${DOWNLOADS}/source.mov`), "-it's my $clip.MOV"),
  logo: () => logoOnWhite('logo.jpg', '#e02060'),
  other: () => logoOnWhite('other.jpg', '#1060c0'),
  animation,
};

/** Each case has a link, its files, and whether it is quick enough for every run. */
const CASES = [
  ['crt?preset=vhs&view.size=64x128', ['video'], true],
  ['crt?bezel=1&view.size=96x128&view.fit=contain', ['video']],
  ['crt?preset=terminal&swayX=0.05,0.05,0.05&view.size=120x90&view.format=gif', ['logo']],
  ['crt?preset=composite&view.size=96x64', ['animation']],
  ['residual?count=6&fadeTo=ff00ff', ['video'], true],
  ['residual?count=6&view.key=light&view.threshold=0.8&view.format=gif', ['video']],
  ['residual?count=2&view.size=96x64', ['animation']],
  ['residual?count=40&blendMode=add&smoothing=true&view.size=160x90', ['logo']],
  ['afterimage?count=5&interval=0.13&view.size=160x90&view.format=gif', ['logo'], true],
  ['afterimage?spacing=11&endScale=1.5&view.size=360x200', ['animation']],
  ['morph?scatter=20&view.size=121x90&view.format=gif', ['logo', 'other'], true],
  ['morph?scatter=20&toAt=20,-9&view.size=120x90', ['logo', 'other']],
  ['morph?preset=dust&view.size=120x90&view.mode=dissolve&view.backdrop=clear', ['logo']],
  ['morph?view.size=120x90&view.mode=dissolve&view.format=gif', ['logo']],
  ['morph?view.size=120x90&view.mode=assemble', ['logo']],
  ['morph?view.size=120x90&view.mode=assemble&view.format=gif', ['logo']],
].filter(([, , isQuick]) => isQuick || IS_LONG);

/** Runs a command as a visitor would, in the folder that holds the saved pictures. */
async function run(command) {
  const output = `${DOWNLOADS}/${command.match(/\S+$/)}`;
  await rm(output, { force: true });
  const script = `npx() { shift; "$NODE" "$MAIN" "$@"; }\n${command}`;
  const env = { ...process.env, NODE: process.execPath, MAIN };
  await promisify(execFile)('sh', ['-c', script], { cwd: DOWNLOADS, env });
  return output;
}

/** Returns each frame with the time at which it ends. A GIF joins frames that are the same. */
function timedFramesOf(path) {
  const flags = ['-v', 'error', '-select_streams', 'v', '-show_entries', 'packet=pts_time'];
  const text = execFileSync('ffprobe', [...flags, '-of', 'csv=p=0', path], { encoding: 'utf8' });
  const starts = text.trim().split(/\s+/).map(Number.parseFloat);
  const frames = framesOf(path);
  return (seconds) => frames[starts.findLastIndex((start) => start <= seconds + 0.006)];
}

/** Colour is compared where it shows, because a transparent pixel may hold any. */
function premultiplied({ data }) {
  return {
    data: Array.from(data, (level, at) => (at % 4 === 3 ? level : (level * data[at | 3]) / 255)),
  };
}

export function describeCommands(openSite) {
  describeWith('ffmpeg', 'the preview, the saved file and the command', () => {
    it.each(CASES)('agree for %s with %s', async (link, kinds) => {
      const page = await openSite(`#v1/${link}`);
      const slots = await page.locator('.slot:not([hidden])').all();
      for (const [index, kind] of kinds.entries()) {
        const file = await FILES[kind]();
        await writeFile(`${DOWNLOADS}/${file.name}`, file.bytes);
        await give(page, await slots[index].getAttribute('aria-label'), file);
      }
      for (const slot of slots) await download(page, buttonOf(slot, 'Save'));
      await press(page, 'CLI');
      const command = await page.locator('.code code').textContent();
      const [baked, { path: saved }] = await Promise.all([
        run(command),
        download(page, page.locator('.save')),
      ]);

      const describe = (path) => {
        const { video, audio } = probe(path);
        return [path.split('.').at(-1), video.width, video.height, !!audio];
      };
      expect(describe(saved)).toEqual(describe(baked));
      const { seconds } = probe(baked);
      expect(probe(saved).seconds).toBeCloseTo(seconds, 1);
      const [bakedAt, savedAt] = [baked, saved].map(timedFramesOf);
      // A preview between two frames shows the earlier one only for footage, which lasts 1 s.
      const moments = seconds > 1.1 ? [0, 1.2, 1.8] : [0.5, 0.76];
      const error = (first, second) => meanError(premultiplied(first), premultiplied(second));
      const previews = [];
      for (const moment of moments) {
        await enter(page, 'Time', `${moment}`);
        previews.push(await previewOf(page));
      }
      // The GIFs come from one encoder, so they are compared with each other. The videos come from
      // two, so the command is run again without loss, and compared with the preview.
      const isGif = saved.endsWith('.gif');
      const losslessAt =
        !isGif && timedFramesOf(await run(command.replace(/\S+$/, 'lossless.apng')));
      // The browser and ffmpeg turn a video's chroma into RGB slightly differently.
      const tolerance = kinds.includes('video') ? 1.5 : 0.15;
      for (const [i, moment] of moments.entries()) {
        const pair = isGif ? [savedAt(moment), bakedAt(moment)] : [previews[i], losslessAt(moment)];
        expect(error(...pair)).toBeLessThan(tolerance);
        const errors = previews.map((preview) => error(preview, savedAt(moment)));
        expect([errors[i], errors[i] < 6]).toEqual([Math.min(...errors), true]);
      }
      expect(await noticesOf(page)).toEqual([]);
    });
  });
}
