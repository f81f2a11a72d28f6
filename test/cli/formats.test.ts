import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { probeFrames } from '../../src/node/index.js';
import { expectSameBytes, largestDifference, paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { pixelOf, squareAt, useCli } from './run.js';

const { bake, run, runApart, read, save, path, folder } = useCli();
const lengthOf = (frames) => frames.reduce((sum, { duration }) => sum + duration, 0);

it('jobs split by --frames fill one folder as a whole run does', async () => {
  const line = 'morph disc.png flag.png --scale 1 --fps 4 --duration 2';
  await Promise.all(['0-2', '3-7'].map((range) => runApart(`${line} --frames ${range} -o parts/`)));
  const [whole, parts] = [await bake(line), await read('parts')];
  expect(readdirSync(path('parts'))).toHaveLength(8);
  for (const [i, frame] of parts.entries()) expectSameBytes(frame.data, whole[i].data, frame.width);
});

it('a GIF asked for 60 frames a second gets 50, and keeps its length', async () => {
  const frames = await bake('crt flag.png --scale 1 --fps 60 --duration 1', 'gif');
  expect([frames.length, lengthOf(frames)]).toEqual([50, expect.closeTo(1, 5)]);
});

it('a sprite sheet comes out transparent, and goes back in', async () => {
  const { stdout } = await run('residual walk.gif -o sheet.json');
  expect(stdout).toMatch(/^sheet\.json: 48×8, 8 frames, 0\.8 s/);
  expect(pixelOf((await read('sheet.json'))[0], 0, 0)[3]).toBe(0);
  expect((await run('crt sheet.json --force -o sheet.png')).stderr).toMatch(/input/);
  expect(await bake('crt sheet.json --tag sheet --scale 1')).toHaveLength(8);
});

it('morph gives --tag to the sheet, and not to a plain image beside it', async () => {
  await run('residual walk.gif -o tagged.json');
  expect(await bake('morph tagged.json disc.png --tag tagged --scale 1 --frames 0-1')).toHaveLength(
    2,
  );
  const { stderr } = await run('morph flag.png disc.png --tag tagged -o none.png');
  expect(stderr).toMatch(/flag.png.*no tag/);
});

it('an SVG of vast units is drawn at the size at which it is used', async () => {
  const rectangle = '<rect width="10000" height="10000" fill="red"/>';
  writeFileSync(
    path('vast.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20000 10000">${rectangle}</svg>`,
  );
  const [frame] = await bake(
    'crt vast.svg --size 40x20 --intensity 0 --background black --frames 0-0',
  );
  expect([19, 20].map((x) => pixelOf(frame, x, 10)[0])).toEqual([255, 0]);
});

it('afterimage leaves room for ghosts that grow', async () => {
  const frames = await bake(
    'afterimage flag.png --scale 1 --end-scale 3 --falloff 0 --fps 10 --background transparent',
  );
  const edgeAlphas = frames
    .flatMap((frame) => [
      ...Array.from({ length: frame.width }, (_, x) => [
        pixelOf(frame, x, 0),
        pixelOf(frame, x, frame.height - 1),
      ]),
      ...Array.from({ length: frame.height }, (_, y) => [
        pixelOf(frame, 0, y),
        pixelOf(frame, frame.width - 1, y),
      ]),
    ])
    .flat()
    .map((pixel) => pixel[3]);
  expect(new Set(edgeAlphas)).toEqual(new Set([0]));
});

it.each(['2x1', '48x8px'])('--grid %s cuts a plain sheet', async (grid) => {
  await save(`${grid}.png`, [
    paint(96, 8, (x, y) => pixelOf(squareAt(x < 48 ? 0 : 20), x % 48, y)),
  ]);
  const frames = await bake(
    `crt ${grid}.png --grid ${grid} --scale 1 --intensity 0 --background transparent`,
  );
  expect(frames).toHaveLength(2);
  expectSameBytes(frames[1].data, squareAt(20).data, 48);
});

it('an SVG is rasterised at the size used, so its edges are sharp', async () => {
  writeFileSync(
    path('half.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="1.5" height="4" fill="#fff"/></svg>',
  );
  const [frame] = await bake(
    'morph half.svg half.svg --scale 20 --size 80x80 --background black --frames 0',
  );
  expect([pixelOf(frame, 29, 40), pixelOf(frame, 30, 40)]).toEqual([
    [255, 255, 255, 255],
    [0, 0, 0, 255],
  ]);
});

describeWith('ffmpeg', 'video through the command line', () => {
  const ffmpeg = (line) =>
    execFileSync('ffmpeg', ['-v', 'error', ...line.split(' ')], { cwd: folder });
  /** Seconds of the file's sound that pass before the tone starts. */
  function toneStart(name) {
    const bytes = ffmpeg(`-i ${name} -ac 1 -ar 8000 -f u8 -`);
    return bytes.findIndex((level) => Math.abs(level - 128) > 30) / 8000;
  }

  beforeAll(() => {
    ffmpeg(
      '-f lavfi -i testsrc2=size=64x48:rate=60:duration=1 -f lavfi -i aevalsrc=gt(t\\,0.6)*sin(2000*t):duration=1 clip.mp4',
    );
  });

  it.each(['crt', 'residual'])('%s keeps its size, timing and sound', async (command) => {
    expect((await run(`${command} clip.mp4 -o ${command}.mp4`)).status).toBe(0);
    expect(await probeFrames(path(`${command}.mp4`))).toMatchObject({
      width: 64,
      height: 48,
      frameCount: 60,
      duration: expect.closeTo(1, 3),
    });
    expect(toneStart(`${command}.mp4`)).toBeCloseTo(0.6, 1);
  });

  it('a .mov is ProRes 4444, clear around a logo that was on white', async () => {
    const isInk = (x, y) => Math.min(x, y, 23 - x, 23 - y) > 5;
    await save('boxed.png', [
      paint(24, 24, (x, y) => (isInk(x, y) ? [40, 200, 72, 255] : [255, 255, 255, 255])),
    ]);
    await run('morph boxed.png --scale 1 --size 33x33 --once --duration 0.1 -o logo.mov');
    const fields = '-v error -of csv=p=0 -show_entries stream=codec_name,profile,color_space'.split(
      ' ',
    );
    expect(`${execFileSync('ffprobe', [...fields, path('logo.mov')])}`).toMatch(
      /^prores,4444,bt709/,
    );
    const frames = await read('logo.mov');
    expect(frames).toMatchObject(Array(3).fill({ width: 33, duration: expect.closeTo(1 / 30, 5) }));
    expect(pixelOf(frames[2], 6, 6)[3]).toBe(0);
    expect(largestDifference(pixelOf(frames[2], 16, 16), [40, 200, 72, 255])).toBeLessThanOrEqual(
      2,
    );
  });

  it('a part keeps its own part of the sound', async () => {
    await run('crt clip.mp4 --frames 24-59 -o part.mp4');
    expect(toneStart('part.mp4')).toBeCloseTo(0.2, 1);
  });

  it('a longer --duration repeats the sound with the picture', async () => {
    await run('crt clip.mp4 --duration 2 --fps 10 --frames 11-19 -o again.mp4');
    expect(toneStart('again.mp4')).toBeCloseTo(0.5, 1);
  });

  it('a --duration loses no frame of a video that mostly rests', async () => {
    const frames = await bake(['crt', resolve('test/node/repeats.ogv'), '--duration', '0.5']);
    expect(frames).toHaveLength(15);
  });

  it('60 frames a second keeps its length as a GIF', async () => {
    expect(lengthOf(await bake('crt clip.mp4', 'gif'))).toBeCloseTo(1, 5);
  });
});
