import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { BitmapData, Crt, drawCrt, makeHaze } from '../../src/index.js';
import { probeFrames } from '../../src/node/index.js';
import { expectSameBytes, flag, paint, speckle } from '../support/pictures.js';
import { disc, pixelOf, squareAt, useCli } from './run.js';

const { bake, save, path, run, read } = useCli();

function change({ data: first }, { data: second }) {
  let sum = 0;
  for (let i = 0; i < first.length; i++) sum += Math.abs(first[i] - second[i]);
  return sum;
}
const brightness = ([red, green, blue]) => (red + green + blue) / 3;

function borderColors({ width, height, data }) {
  const words = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const colors = new Set([...words.subarray(0, width), ...words.subarray(-width)]);
  for (let y = 0; y < height; y++) colors.add(words[y * width]).add(words[(y + 1) * width - 1]);
  return [...colors];
}

function onColor(pixels, color) {
  const bitmap = new BitmapData(pixels.width, pixels.height, false, color);
  bitmap.draw(BitmapData.fromPixels(pixels));
  return bitmap.toPixels();
}

describe('with no flag that changes the look', () => {
  it.each([
    'morph disc.png flag.png --fps 10',
    'afterimage flag.png --scale 1',
    'afterimage disc.png --scale 1 --velocity 300,0',
  ])('%s moves, loops without a jump, and has room', async (line) => {
    const frames = await bake(line);
    const steps = frames.slice(1).map((frame, i) => change(frame, frames[i]));
    expect(Math.max(...steps)).toBeGreaterThan(10_000);
    expect(change(frames.at(-1), frames[0])).toBeLessThan(Math.max(...steps) / 2);
    if (!line.includes('velocity')) expect(new Set(frames.flatMap(borderColors)).size).toBe(1);
  });

  it('the background is dark behind white art, light behind black, and between behind both', async () => {
    await save('ink.png', [disc([0, 0, 0])]);
    const lines = ['disc.png disc.png', 'ink.png ink.png', 'disc.png ink.png'];
    const [dark, light, between] = await Promise.all(
      lines.map(async (names) =>
        brightness(pixelOf((await bake(`morph ${names} --frames 0`))[0], 0, 0)),
      ),
    );
    expect(dark).toBeLessThan(40);
    expect(light).toBeGreaterThan(220);
    expect(Math.abs(between - 128)).toBeLessThan(40);
  });

  it('demo bakes three animations, and may replace those but no other', async () => {
    const demo = async () => {
      const { status, stderr } = await run('demo -o .');
      return status === 0 || stderr;
    };
    writeFileSync(path('afterimage.gif'), readFileSync(path('walk.gif')));
    expect(await demo()).toMatch(/afterimage\.gif: .*--force/);
    expect(existsSync(path('morph.gif'))).toBe(false);
    expect(await run('demo -o . --force --quality 100 --jobs 1')).toMatchObject({
      status: 0,
      stderr: '',
    });
    for (const name of ['morph', 'crt', 'afterimage']) {
      const { frameCount } = await probeFrames(path(`${name}.gif`));
      expect(frameCount).toBeGreaterThan(20);
      const frames = await read(`${name}.gif`, (frameCount >> 2) + 1);
      expect(change(frames[0], frames.at(-1))).toBeGreaterThan(10_000);
    }
    // The demo checks the last file only after it has recognised the others as its own.
    const edited = readFileSync(path('afterimage.gif'));
    writeFileSync(path('afterimage.gif'), edited.with(20, edited[20] ^ 1));
    expect(await demo()).toMatch(/afterimage\.gif: .*--force/);
  });

  it('crt makes a still of a still, unless the format or a flag asks for motion', async () => {
    const counts = [];
    for (const [flags, extension] of [
      ['', 'png'],
      ['', 'jpg'],
      [' --duration 0.1', 'png'],
      ['', 'apng'],
    ]) {
      counts.push((await bake(`crt flag.png --scale 1${flags}`, extension)).length);
    }
    expect(counts).toEqual([1, 1, 3, 60]);
  });

  it('cuts a grid with a margin and spacing', async () => {
    const frames = await bake(
      'crt flag.png --grid 8x18px --grid-margin 1 --grid-spacing 2 --scale 1',
    );
    expect(frames).toMatchObject(Array(3).fill({ width: 8, height: 18 }));
  });
});

describe('morph', () => {
  it('rests on each image of a chain in turn', async () => {
    const images = [1, 2, 3].map((seed) => speckle(12, 8, seed));
    for (const [i, image] of images.entries()) await save(`chain-${i}.png`, [image]);
    const frames = await bake(
      'morph chain-0.png chain-1.png chain-2.png --scale 1 --size 12x8 --background 204060 --fps 4 --duration 3',
    );
    expect(frames).toHaveLength(12);
    for (const [i, image] of images.entries())
      expectSameBytes(frames[i * 4].data, onColor(image, 0x204060).data, 12);
  });

  it('fits its burst into a given size', async () => {
    const frames = await bake('morph disc.png flag.png --size 64x48 --fps 5');
    expect(frames[0]).toMatchObject({ width: 64, height: 48 });
    expect(new Set(frames.flatMap(borderColors)).size).toBe(1);
  });
});

describe('crt', () => {
  it('gives what the library does, with flags over the config file', async () => {
    const image = speckle(40, 30, 0, true);
    await save('scene.png', [image]);
    writeFileSync(
      path('look.json'),
      '\ufeff{\r\n  "preset": "classic",\r\n  "seed": 5,\r\n  "flicker": 1\r\n}',
    );
    const frames = await bake(
      'crt scene.png --config look.json --flicker 0.5 --scale 1 --fps 10 --duration 1',
    );
    const expected = new BitmapData(40, 30);
    drawCrt(
      expected,
      BitmapData.fromPixels(image),
      new Crt({ preset: 'classic', seed: 5, flicker: 0.5, loop: 1 }),
      0.3,
    );
    expectSameBytes(frames[3].data, expected.toPixels().data, 40);
  });

  it('enlarges, letterboxes, and keeps transparency when asked', async () => {
    expect((await bake('crt flag.png --scale 3 --frames 0'))[0]).toMatchObject({
      width: 90,
      height: 60,
    });
    const [boxed] = await bake('crt flag.png --size 60x80 --background transparent --frames 0');
    expect([boxed.width, boxed.height, pixelOf(boxed, 5, 5)[3], pixelOf(boxed, 5, 40)[3]]).toEqual([
      60, 80, 0, 255,
    ]);
  });

  it("keeps an animation's timing, unless given a rate or a length", async () => {
    const durations = async (flags) =>
      (await bake(`crt walk.gif --scale 1${flags}`)).map(({ duration }) =>
        Math.round(duration * 1000),
      );
    expect(await durations('')).toEqual(Array(8).fill(100));
    expect(await durations(' --fps 20')).toEqual(Array(16).fill(50));
    const repeated = await bake(
      'crt walk.gif --scale 1 --fps 10 --duration 1.2 --intensity 0 --background transparent',
    );
    expectSameBytes(repeated[9].data, squareAt(6).data, 48);
  });
});

describe('afterimage', () => {
  beforeAll(() => save('dot.png', [paint(3, 3, () => [255, 255, 255, 255])]));

  it('shows ghosts in the given tint', async () => {
    const [frame] = await bake(
      'afterimage disc.png --scale 1 --path orbit --tint 00ff00 --background black --frames 0',
    );
    const ghostly = Array.from({ length: frame.width * frame.height }, (_, i) =>
      pixelOf(frame, i, 0),
    ).filter(([red, green, blue]) => green > 0 && red + blue === 0);
    expect(ghostly.length).toBeGreaterThan(300);
  });

  it.each(['--interval 0.07', '--spacing 13'])('closes its loop with %s', async (flags) => {
    const frames = await bake(
      `afterimage dot.png --scale 1 --size 90x90 --path orbit --background transparent --duration 1 ${flags}`,
    );
    const gained = frames.map(
      ({ data }, i) =>
        data.filter((alpha, at) => at % 4 === 3 && alpha > 0 && frames.at(i - 1).data[at] === 0)
          .length,
    );
    // Ghosts stay where they were born, so a frame gains only the sprite and one new ghost.
    expect(Math.max(...gained)).toBeLessThanOrEqual(18);
    expect(frames[0].data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length).toBeGreaterThan(
      60,
    );
  });

  it('turns the sprite round only when told which way it faces', async () => {
    const moving = async (flags) =>
      (
        await bake(
          `afterimage flag.png --scale 1 --velocity -100,0 --size 40x20 --duration 0.5 --fps 4 --alpha 0 --frames 1${flags}`,
        )
      )[0];
    const [plain, turned] = [await moving(''), await moving(' --facing right')];
    const pole = pixelOf(flag(30, 20), 0, 0);
    expect([pixelOf(plain, 7, 1), pixelOf(turned, 32, 1)]).toEqual([pole, pole]);
  });
});

describe('residual', () => {
  const lit = (frame, isLit) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((step) => isLit(pixelOf(frame, step * 6 + 1, 3)));

  it('leaves count ghosts, and carries them round the loop', async () => {
    const frames = await bake('residual walk.gif --count 3 --background transparent');
    expect([
      lit(frames[5], (pixel) => pixel[3] > 0),
      lit(frames[1], (pixel) => pixel[3] > 0),
    ]).toEqual([
      [2, 3, 4, 5],
      [0, 1, 6, 7],
    ]);
  });

  it.each(['motion', 'light'])(
    'finds what moves in opaque footage by %s, and leaves the scenery alone',
    async (key) => {
      const scenery = (x, y) => [10, 20 + y, 60 + x, 255];
      await save(
        `${key}.png`,
        Array.from({ length: 8 }, (_, step) => squareAt(step * 6, scenery)),
        0.1,
      );
      const frames = await bake(
        `residual ${key}.png --count 2${key === 'light' ? ' --key light' : ''}`,
      );
      expect(lit(frames[5], ([red]) => red > 10)).toEqual([3, 4, 5]);
      expect([pixelOf(frames[5], 31, 3), pixelOf(frames[5], 25, 0)]).toEqual([
        [255, 200, 0, 255],
        scenery(25, 0),
      ]);
    },
  );
});

it('haze is the texture itself as .png, and drifts otherwise', async () => {
  const [texture, ...more] = await bake('haze --size 64x32 --seed 4 --scale 20');
  expect(more).toEqual([]);
  expectSameBytes(
    texture.data,
    makeHaze({ width: 64, height: 32, seed: 4, scale: 20 }).toPixels().data,
    64,
  );
  const frames = await bake('haze --size 64x32 --scale 20 --fps 4 --duration 1');
  expect(pixelOf(frames[1], 20, 9)).toEqual(pixelOf(frames[0], 4, 9));
  expect(change(frames[0], frames[1])).toBeGreaterThan(1000);
});

it.each([
  'morph disc.png flag.png --scale 1 --fps 2',
  'crt walk.gif --flicker 0.5 --scale 2',
  'afterimage walk.gif --scale 1 --fps 4 --spacing 9',
  'residual walk.gif',
])('--frames gives exactly those frames of %s', async (line) => {
  const [whole, part] = await Promise.all([bake(line), bake(`${line} --frames 3-6`)]);
  expect(part).toHaveLength(4);
  for (const [i, frame] of part.entries())
    expectSameBytes(frame.data, whole[i + 3].data, frame.width);
});
