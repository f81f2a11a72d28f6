// The flags that make a finished clip.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { boundsWhere, crop, visibleArea } from '../../src/bake/raster.js';
import { BitmapData, Crt, drawCrt } from '../../src/index.js';
import { probeFrames } from '../../src/node/index.js';
import { itIfLong } from '../support/long.js';
import { expectSameBytes, largestDifference, paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { disc, pixelOf, useCli } from './run.js';

const { bake, folder, path, read, run, runApart, save } = useCli();

const PHOTO = paint(160, 120, (x, y) => [x >> 2, y >> 2, 60, 255]);
const changeIn = (frame, from = PHOTO) =>
  boundsWhere(frame, (i) => [0, 1, 2].some((c) => frame.data[i * 4 + c] !== from.data[i * 4 + c]));

beforeAll(async () => {
  await save('photo.png', [PHOTO]);
  await save('black.png', [disc([0, 0, 0])]);
  await save('thirds.png', [paint(90, 30, (x) => [x < 30 ? 255 : 0, x < 60 ? 200 : 0, 0, 255])]);
});

describe('--over', () => {
  it.each([
    ['center', 80, 60],
    ['top-left', 19, 17],
    ['Bottom-Right', 140, 102],
    ['bottom', 80, 102],
  ])('puts a logo at the %s, and leaves the rest alone', async (place, x, y) => {
    const line = `morph disc.png --over photo.png --place ${place} --scale 0.84 --once --fps 1`;
    const area = changeIn((await bake(line)).at(-1));
    expect(area.width).toBeLessThanOrEqual(20);
    expect(
      largestDifference([area.x + area.width / 2, area.y + area.height / 2], [x, y]),
    ).toBeLessThan(2);
  });

  it.each(['morph disc.png', 'afterimage flag.png', 'haze'])(
    'starts %s --at a time',
    async (line) => {
      const frames = await bake(`${line} --over photo.png --at 1s --duration 2 --fps 4`);
      const hasChanged = frames.map((frame) => changeIn(frame) !== undefined);
      expect([...hasChanged.slice(0, 4), hasChanged[6]]).toEqual([
        false,
        false,
        false,
        false,
        true,
      ]);
    },
  );

  it('fills a long clip with the rest, unless --hold is given', async () => {
    const line = 'morph disc.png --over photo.png --duration 10 --fps 1';
    const [filled, held] = [await bake(line), await bake(`${line} --hold 1`)];
    for (const frame of filled.slice(3, 8)) expectSameBytes(frame.data, filled[2].data, 160);
    expect([filled[8], held[2], held[6]].map((frame) => !!changeIn(frame))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('gives a halo only to art that would be lost', async () => {
    const restOf = async (art) =>
      (await bake(`morph ${art} --over photo.png --once --fps 1`)).at(-1);
    const isBright = ({ data }) => data.some((level, at) => at % 4 === 0 && level > 120);
    const [dark, chosen] = [await restOf('black.png'), await restOf('black.png --color black')];
    expect([isBright(dark), isBright(chosen), pixelOf(dark, 80, 60)]).toEqual([
      true,
      false,
      [0, 0, 0, 255],
    ]);
  });

  const lightestOf = ({ data }) => Math.max(...data.filter((_, at) => at % 4 === 0));
  const white = (width, height) => paint(width, height, () => [255, 255, 255, 255]);

  it('colours text for the bars, if that is where it stands', async () => {
    await save('snow.png', [white(80, 20)]);
    const line = 'morph text:Hi --over snow.png --size 80x160 --place bottom --once --fps 1';
    const bar = crop((await bake(line)).at(-1), { x: 0, y: 100, width: 80, height: 60 });
    const solid = bar.data.filter((level, at) => at % 4 === 0 && level === 255);
    expect(solid.length).toBeGreaterThan(30);
  });

  it('colours text for the time when it shows, and not for a fade from black', async () => {
    const black = paint(80, 60, () => [0, 0, 0, 255]);
    await save('dawn.gif', [black, ...Array(9).fill(white(80, 60))]);
    const { data } = (await bake('morph text:Hi --over dawn.gif --duration 1 --once')).at(-1);
    const ink = data.filter((level, at) => at % 4 === 0 && level < 25);
    expect(ink.length).toBeGreaterThan(100);
  });

  it('gives a halo to art that a third of its background would hide', async () => {
    const shade = (x) => (x < 66 ? 0 : 200);
    await save('shade.png', [paint(160, 120, (x) => [shade(x), shade(x), shade(x), 255])]);
    const rest = (await bake('morph black.png --over shade.png --once --fps 1')).at(-1);
    expect(lightestOf(crop(rest, { x: 0, y: 0, width: 66, height: 120 }))).toBeGreaterThan(120);
  });

  it('repeats a short animation under the whole effect', async () => {
    expect(await bake('morph disc.png --over walk.gif --fps 5')).toHaveLength(28);
  });
});

it.each(['morph flag.png', 'afterimage flag.png', 'haze --caption REC', 'residual walk.gif'])(
  '--crt shows %s as the library would',
  async (command) => {
    const options = { preset: 'arcade', loop: 1 };
    writeFileSync(path('tube.json'), JSON.stringify(options));
    const line = `${command} --size 64x48 --fps 10 --duration 1 --frames 5`;
    const [[plain], [shown]] = [await bake(line), await bake(`${line} --crt tube.json`)];
    const screen = new BitmapData(64, 48, false);
    drawCrt(screen, BitmapData.fromPixels(plain), new Crt(options), 0.5);
    expectSameBytes(shown.data, screen.toPixels().data, 64);
  },
);

describe('--caption', () => {
  const stamp = async (text, ...flags) =>
    (
      await bake([
        'crt',
        'photo.png',
        '--scale',
        '1',
        '--intensity',
        '0',
        '--caption',
        text,
        ...flags,
      ])
    )[0];

  it('stands at the bottom left, and takes markup as text', async () => {
    const [plain, marked] = [changeIn(await stamp('A')), changeIn(await stamp("<b>A</b>'%"))];
    expect([plain.x < 20, plain.y > 90]).toEqual([true, true]);
    expect(marked.width).toBeGreaterThan(6 * plain.width);
  });

  it('wraps, and stays inside the picture', async () => {
    const { x, y, width, height } = changeIn(await stamp('a long caption '.repeat(13)));
    expect([x > 0, y > 0, x + width < 160, y + height < 120, height > 30]).not.toContain(false);
  });

  it('goes through the CRT with the picture', async () => {
    const [plain, shown] = [await stamp('REC'), await stamp('REC', '--intensity', '1')];
    const screen = new BitmapData(160, 120, false);
    drawCrt(screen, BitmapData.fromPixels(plain), new Crt(), 0);
    expectSameBytes(shown.data, screen.toPixels().data, 160);
  });
});

it('long text wraps into a block, unless it has line breaks of its own', async () => {
  const flags = '--scale 1 --once --duration 0.1 --fps 10 --background transparent'.split(' ');
  const shapeOf = async (text) =>
    visibleArea((await bake(['morph', `text:${text}`, ...flags])).at(-1));
  const [short, long] = [await shapeOf('Type high'), await shapeOf('Type high '.repeat(5))];
  expect(long.width).toBeLessThan(3 * short.width);
  expect(long.height).toBeGreaterThan(2 * short.height);
  const line = 'Type high '.repeat(5).trim();
  const [one, two] = [await shapeOf(`${line}\n`), await shapeOf(`${line}\n${line}`)];
  expect(Math.min(one.width, two.width)).toBeGreaterThan(4 * short.width);
  expect(one.height).toBeLessThan(1.5 * short.height);
  expect(two.height).toBeGreaterThan(1.5 * short.height);
});

it('--fit cover keeps the middle, where contain adds bars', async () => {
  const line = 'crt thirds.png --intensity 0 --size 30';
  const [[covered], [contained]] = [await bake(`${line} --fit cover`), await bake(line)];
  for (const at of [0, 29]) expect(pixelOf(covered, at, at)).toEqual([0, 200, 0, 255]);
  expect([pixelOf(contained, 2, 2), pixelOf(contained, 2, 15)]).toEqual([
    [0, 0, 0, 255],
    [255, 200, 0, 255],
  ]);
});

it('--start skips frames of an animation', async () => {
  const line = 'crt walk.gif --scale 1 --intensity 0 --background transparent';
  const frames = await bake(`${line} --start 300ms`);
  expect([frames.length, visibleArea(frames[0]).x]).toEqual([5, 18]);
});

it.each([
  ['morph disc.png --place top', /--place needs --over/],
  ['morph disc.png --over photo.png --place middle', /--place .*'middle'.*one of center/],
  ['morph disc.png --over photo.png --at 3 --duration 2', /--at 3 is past the end/],
  ['morph disc.png --over nowhere.mp4', /nowhere\.mp4: no such file/],
  ['morph Hello', /Hello: no such file.*text:Hello/],
  ['crt photo.png --fit cover', /--fit cover needs a --size/],
  ['crt photo.png --start 1', /--start .*moving input/],
  ['crt walk.gif --start 0:05', /walk\.gif: --start 5 is past the end/],
  ['crt photo.png --audio song.mp3', /--audio needs a format with sound/],
  ['haze --crt vsh', /--crt .*'vsh'.*vhs/],
  ['haze --over photo.png --force -o photo.png', /photo\.png: .*input/],
])('refuses %s', async (line, cause) => {
  const before = readdirSync(folder);
  const { status, stderr } = await run(line.includes(' -o ') ? line : `${line} -o no.gif`);
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(cause), before]);
});

it.each([
  ['morph disc.png --background transparent --frames 0', /no transparency.*--background is black/],
  ['crt photo.png --scale 1 --crt vhs', /--crt .*second.*--preset/],
])('says what %s will do', async (line, note) => {
  expect((await run(`${line} --force -o noted.jpg`)).stdout).toMatch(note);
});

describe('a default file', () => {
  const errorOf = (frame, exact) =>
    frame.data.reduce((sum, level, at) => sum + Math.abs(level - exact.data[at]), 0);
  const line = 'morph disc.png sunset.png --scale 1 --size 96 --fps 10';
  beforeAll(() => save('sunset.png', [paint(64, 64, (x, y) => [255 - y * 2, x * 3, 90 + y, 255])]));

  it('shows a gradient at rest in a GIF as well as that frame alone', async () => {
    const [exact] = await bake(`${line} --frames 26`);
    const [alone] = await bake(`${line} --frames 26`, 'gif');
    const frames = await bake(line, 'gif');
    expect(errorOf(frames[26], exact)).toBeLessThanOrEqual(1.02 * errorOf(alone, exact));
  });

  it('is a WebP that is a fraction of the lossless one, and steady at rest', async () => {
    await run(`${line} -o lossy.webp`);
    await run(`${line} --quality 100 -o exact.webp`);
    expect(statSync(path('lossy.webp')).size).toBeLessThan(statSync(path('exact.webp')).size / 3);
    const [lossy, exact] = [await read('lossy.webp'), await read('exact.webp')];
    expect(lossy).toHaveLength(52);
    expectSameBytes(lossy[27].data, lossy[25].data, 96);
    expect(errorOf(lossy[27], exact[27]) / (96 * 96 * 3)).toBeLessThan(2);
  });

  it('has the logo as the thumbnail of a reveal, and still loops through nothing', async () => {
    const reveal = 'morph flag.png --scale 1 --size 64 --fps 10 --background transparent';
    const frames = await bake(reveal, 'gif');
    expect(visibleArea(frames[0])).toMatchObject({ width: 30, height: 20 });
    expect(visibleArea(frames[26])).toBeUndefined();
    expectSameBytes(frames.at(-1).data, frames[0].data, 64);
    expect(visibleArea((await bake(`${reveal} --once`, 'gif'))[0])).toBeDefined();
  });
});

describeWith('ffmpeg', 'footage with sound', () => {
  const ffmpeg = (line) =>
    execFileSync('ffmpeg', ['-v', 'error', ...line.split(' ')], { cwd: folder });
  const soundOf = (name) => ffmpeg(`-i ${name} -ac 1 -ar 8000 -f u8 -`);
  const toneStart = (sound) => sound.findIndex((level) => Math.abs(level - 128) > 30) / 8000;

  beforeAll(() => {
    // Frame n is grey of level 12n, and the tone starts at 1.2 s.
    const picture = 'color=s=96x64:r=10:d=2,format=rgb24,geq=r=12*N:g=12*N:b=12*N,format=yuv420p';
    const tone = 'aevalsrc=gt(t\\,1.2)*sin(2000*t):d=2';
    ffmpeg(
      `-f lavfi -i ${picture} -f lavfi -i ${tone} -g 8 clip.mp4 -c:v libx264 clip.ts -map 1 tone.wav`,
    );
  });

  it('keeps its length and sound under a logo, a caption and a tape', async () => {
    const flags = '--size 9:16 --fit cover --crt VHS --caption PLAY';
    expect(await run(`morph disc.png --over clip.mp4 ${flags} -o post.mp4`)).toMatchObject({
      stderr: '',
    });
    const info = { width: 64, height: 114, frameCount: 20, duration: expect.closeTo(2, 3) };
    expect(await probeFrames(path('post.mp4'))).toMatchObject(info);
    expect(toneStart(soundOf('post.mp4'))).toBeCloseTo(1.2, 1);
  });

  it.each(['clip.mp4', 'clip.ts'])('--start finds the exact frame of %s', async (name) => {
    const frames = await bake(`crt ${name} --intensity 0 --start 1.1`);
    expect([frames.length, Math.round(frames[0].data[0] / 12)]).toEqual([9, 11]);
  });

  it('--start skips the sound too, in each repeat', async () => {
    await run('crt clip.mp4 --start 1 --duration 2 -o late.mp4');
    const sound = soundOf('late.mp4');
    expect(toneStart(sound)).toBeCloseTo(0.2, 1);
    expect(toneStart(sound.subarray(8800))).toBeCloseTo(0.1, 1);
  });

  it('--audio sets the sound, or removes it', async () => {
    await run('haze --size 16 --duration 1.5 --audio tone.wav -o scored.mp4');
    expect(toneStart(soundOf('scored.mp4'))).toBeCloseTo(1.2, 1);
    await run('crt clip.mp4 --audio none -o silent.mp4');
    expect((await probeFrames(path('silent.mp4'))).hasAudio).toBe(false);
    expect((await run('haze --audio silent.mp4 -o no.mp4')).stderr).toMatch(
      /silent\.mp4: .*no sound/,
    );
  });

  it('writes an opaque WebM without alpha, and a transparent one with it', async () => {
    const line = 'morph disc.png --size 64 --frames 0 --background';
    const cornerOn = async (color) => pixelOf((await bake(`${line} ${color}`, 'webm'))[0], 1, 1);
    expect(largestDifference(await cornerOn('c04020'), [192, 64, 32, 255])).toBeLessThan(3);
    expect((await cornerOn('transparent'))[3]).toBe(0);
    await run(`${line} black -o opaque.webm`);
    const report = execFileSync('ffprobe', ['-v', 'error', '-show_streams', path('opaque.webm')]);
    expect(String(report)).not.toMatch(/alpha_mode/i);
  });

  it('a refusal after the video is opened ends the process', async () => {
    ffmpeg('-f lavfi -i testsrc2=s=704x396:d=1 -preset ultrafast wide.mp4');
    const { status, stderr } = await runApart('morph disc.png --over wide.mp4 --hold 5 -o no.mp4');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/--hold 5 .*no time to move/)]);
    expect((await run('crt wide.mp4 --frames 0 -o small.gif')).stdout).toMatch(
      /Shrank.*640×360, 1/s,
    );
  });

  itIfLong('memory is flat at ten times the length', async () => {
    const report =
      'data:text/javascript,process.on(%22exit%22,()=>console.log(process.resourceUsage().maxRSS))';
    async function peak(seconds) {
      ffmpeg(`-y -f lavfi -i testsrc2=s=480x270:d=${seconds} -preset ultrafast long.mp4`);
      const line = 'morph disc.png --over long.mp4 --crt classic --caption REC --jobs 1';
      const env = { ...process.env, NODE_OPTIONS: `--import=${report}` };
      const { stdout, status } = await runApart(`${line} -q --force -o long-post.mp4`, env);
      expect(status).toBe(0);
      return Number(stdout);
    }
    expect((await peak(50)) / (await peak(5))).toBeLessThan(1.3);
  });
});
