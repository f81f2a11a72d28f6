// Tests that a designer's own files can be morphed without first being prepared in an editor.
import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { visibleArea } from '../../src/bake/raster.js';
import { paint, speckle } from '../support/pictures.js';
import { pixelOf, useCli } from './run.js';
import { tinyFont } from './tiny-font.js';

const { bake, path, read, run, runApart, save } = useCli();

const svg = (side, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 100 100">${body}</svg>`;
const middleOf = (frame) => pixelOf(frame, frame.width >> 1, frame.height >> 1);
/** Returns the frame that a morph holds for each input. Using few particles keeps it quick. */
const rests = (inputs, flags = '') =>
  bake([
    'morph',
    ...inputs,
    ...`--particle-size 16 --scatter 0 --fps 1 --duration ${inputs.length}`.split(' '),
    ...(inputs.length === 1 ? ['--once'] : []),
    ...(Array.isArray(flags) ? flags : flags.split(' ').filter(Boolean)),
  ]);
/** With --scale the images are not trimmed or matched in size, which is quicker still. */
const SMALL = '--scale 0.3';
const CLEAR = '--background transparent';

beforeAll(async () => {
  const disc = (fill) => `<circle cx="40" cy="55" r="20" fill="${fill}"/>`;
  const logo = svg(300, `<rect width="100" height="100" fill="#fff"/>${disc('#1848b0')}`);
  await sharp(Buffer.from(logo)).jpeg().toFile(path('logo.jpg'));
  await sharp(Buffer.from(svg(820, disc('#e0202a')))).toFile(path('large.png'));
  // When this SVG is rasterised to fit a square, its edge covers only part of a pixel.
  writeFileSync(
    path('boxed.svg'),
    logo.replace('height="300" viewBox="0 0 100 100"', 'height="274" viewBox="0 0 100 91.333"'),
  );
  writeFileSync(path('black.svg'), svg(24, '<circle cx="70" cy="30" r="6"/>'));
  writeFileSync(path('dot.svg'), svg(60, disc('#000')));
  await save('photo.png', [speckle(40, 30, 0, true)]);
  writeFileSync(path('bar.ttf'), tinyFont('Blitfx Bar'));
});

describe('the cutout command', () => {
  const cut = async (line) => {
    expect(await run(`cutout ${line} -o cut.png --force`)).toMatchObject({ status: 0 });
    return (await read('cut.png'))[0];
  };

  it('saves a logo trimmed and clear, at its own size or another, and repainted', async () => {
    const logo = await cut('logo.jpg');
    for (const side of [logo.width, logo.height]) expect(side).toBeCloseTo(120, -1);
    expect([pixelOf(logo, 2, 2)[3], middleOf(logo)[3]]).toEqual([0, 255]);
    const dot = await cut('black.svg --color ffd23c --size 500x200');
    // Vector art is trimmed again once it is drawn, which can take a pixel from each side.
    expect([198, 199, 200]).toContain(dot.height);
    expect([dot.width, middleOf(dot)]).toEqual([dot.height, [255, 210, 60, 255]]);
  });

  it('keeps a mark, says what it did, and obeys --holes', async () => {
    const badge = `<rect width="100" height="100" fill="#fff"/><circle cx="50" cy="50" r="40" fill="teal"/><path d="M38 30l34 20-34 20z" fill="#fff"/>`;
    await sharp(Buffer.from(svg(200, badge))).toFile(path('badge.png'));
    expect((await runApart('cutout badge.png -o told.png')).stdout).toMatch(
      /^badge\.png: cut out #ffffff .*kept it in 1 enclosed area\..*--holes/,
    );
    expect(middleOf((await read('told.png'))[0])).toEqual([255, 255, 255, 255]);
    expect(middleOf(await cut('badge.png --holes CLEAR'))[3]).toBe(0);
  });

  it("keeps an SVG's own tile, here and in a morph", async () => {
    const tile = '<rect width="100" height="100" fill="#0ad"/><path d="M60 60h30v30H60z"/>';
    writeFileSync(path('tile.svg'), svg(64, tile));
    expect(pixelOf(await cut('tile.svg --size 64'), 1, 1)).toEqual([0, 0xaa, 0xdd, 255]);
    const [frame] = await rests(['tile.svg'], `${SMALL} ${CLEAR}`);
    expect(middleOf(frame)).toEqual([0, 0xaa, 0xdd, 255]);
  });

  it('finds a thin mark on a long strip', async () => {
    await save('strip.png', [
      paint(2000, 30, (x, y) =>
        x > 9 && x < 1990 && y > 1 && y < 11 ? [200, 0, 0, 255] : [255, 255, 255, 255],
      ),
    ]);
    expect(await cut('strip.png')).toMatchObject({ width: 1980, height: 9 });
  });

  it.each([
    ['photo.png -o cut.webp', /no logo on a plain colour/],
    ['logo.jpg --cutout 00ff00 -o cut.webp', /that colour is not in it/],
    ['logo.jpg --holes some -o cut.webp', /--holes.*auto, keep/],
    ['logo.jpg --holes keep --cutout none -o cut.webp', /--holes needs a --cutout/],
    ['logo.jpg -o cut.jpg', /needs a still with alpha/],
    ['logo.jpg -o large.png', /Add --force/],
    ['large.png -o large.png --force', /input/],
  ])('refuses %s', async (line, message) => {
    expect(await run(`cutout ${line}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});

describe('--cutout', () => {
  it.each(['logo.jpg', 'boxed.svg'])('makes the white around %s the background', async (name) => {
    const [onWhite] = await rests([name], SMALL);
    const [onBlack] = await rests([name], `${SMALL} --background black`);
    expect(pixelOf(onWhite, 0, 0)).toEqual([255, 255, 255, 255]);
    expect(Math.max(...new Set(onBlack.data.filter((_, at) => at % 4 === 0)))).toBeLessThan(80);
    expect(middleOf(onBlack)[2]).toBeGreaterThan(160);
  });

  it('leaves a photograph whole, and a logo too when it is none', async () => {
    for (const [name, flags, shape] of [
      ['photo.png', '', 4 / 3],
      ['logo.jpg', '--cutout none', 1],
    ]) {
      const [frame] = await rests([name], `${CLEAR} ${flags}`);
      const { width, height } = visibleArea(frame);
      expect(width / height).toBeCloseTo(shape, 1);
      expect(frame.data.filter((alpha, at) => at % 4 === 3 && alpha === 255)).toHaveLength(
        width * height,
      );
    }
  });

  it('does not take a background that would hide another image', async () => {
    const [frame] = await rests(['logo.jpg', 'disc.png'], SMALL);
    expect(pixelOf(frame, 0, 0)[0]).toBeLessThan(128);
  });

  it('cuts a named colour from every frame of a sprite', async () => {
    const keyed = (left) =>
      paint(12, 4, (x) => (x >= left && x < left + 4 ? [0, 200, 0, 255] : [255, 0, 255, 255]));
    await save('keyed.gif', [keyed(0), keyed(8)], 0.5);
    const frames = await bake(
      `afterimage keyed.gif --cutout f0f --scale 1 --alpha 0 --fps 2 ${CLEAR}`,
    );
    for (const frame of frames) expect(visibleArea(frame)).toMatchObject({ width: 4, height: 4 });
  });
});

it('trims logos of unlike size and margin, and matches them', async () => {
  const frames = await rests(['logo.jpg', 'black.svg', 'large.png'], CLEAR);
  for (const frame of frames) {
    const { x, y, width, height } = visibleArea(frame);
    const errors = [
      width - 320,
      height - 320,
      2 * x + width - frame.width,
      2 * y + height - frame.height,
    ];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(6);
  }
});

it('refuses a morph that is too large for a sheet before it draws the frames', async () => {
  const line = 'morph dot.svg --particle-size 8 --size 1000x1000 --duration 600 -o huge.json';
  expect((await run(line)).stderr).toMatch(/too large for a sheet.*Lower --size/);
});

it('keeps the squares of pixel art when it matches them', async () => {
  const checks = (side) => paint(side, side, (x, y) => [((x + y) % 2) * 255, 0, 0, 255]);
  for (const side of [30, 33]) await save(`checks-${side}.png`, [checks(side)]);
  const frames = await rests(['checks-30.png', 'checks-33.png'], CLEAR);
  expect(frames.map((frame) => visibleArea(frame).width)).toEqual([300, 297]);
});

it('--color repaints art of one colour and no other, on a background that shows it', async () => {
  const frames = await rests(['dot.svg', 'logo.jpg', 'photo.png'], `${SMALL} --color ffd23c`);
  expect(frames.slice(0, 2).map(middleOf)).toEqual(Array(2).fill([255, 0xd2, 0x3c, 255]));
  expect(middleOf(frames[2])).not.toEqual(middleOf(frames[0]));
  expect(pixelOf(frames[0], 0, 0)[0]).toBeLessThan(40);
});

describe('text', () => {
  const shapeOf = (frame) => visibleArea(frame).width / visibleArea(frame).height;

  it('stays text, whatever its characters', async () => {
    const words = ['A', '<b>A</b>', '&', '&amp;', `"'$(x) %s \\`].map((word) => `text:${word}`);
    const [letter, tagged, ampersand, entity] = (await rests(words, `${SMALL} ${CLEAR}`)).map(
      shapeOf,
    );
    expect(tagged).toBeGreaterThan(4 * letter);
    expect(entity).toBeGreaterThan(3 * ampersand);
  });

  it('is set in a font file, and in --color', async () => {
    const [frame] = await rests(['text:A'], `--scale 1 --font bar.ttf --color 00ff80 ${CLEAR}`);
    expect(shapeOf(frame)).toBeCloseTo(2, 1);
    expect(middleOf(frame)).toEqual([0, 255, 128, 255]);
  });

  it('is set in a family and a style', async () => {
    const shapeIn = async (font) =>
      shapeOf(
        (await rests(['text:illi'], ['--font', font, ...`--scale 1 ${CLEAR}`.split(' ')]))[0],
      );
    const plain = await shapeIn('sans-serif');
    expect(await shapeIn('monospace')).toBeGreaterThan(1.5 * plain);
    expect(await shapeIn('sans-serif Bold')).toBeGreaterThan(1.05 * plain);
  });

  it('is dark beside a logo on white, and light alone', async () => {
    const [, beside] = await rests(['logo.jpg', 'text:A'], `${SMALL} --font bar.ttf`);
    const [alone] = await rests(['text:A'], `${SMALL} --font bar.ttf`);
    expect([beside, alone].map((frame) => [pixelOf(frame, 0, 0)[0], middleOf(frame)[0]])).toEqual([
      [255, 0x12],
      [0x12, 255],
    ]);
  });

  it('never replaces its font, and names one that is cut short', async () => {
    writeFileSync(path('font.png'), readFileSync(path('bar.ttf')));
    expect((await run('crt text:A --font ./font.png --force -o font.png')).stderr).toMatch(/input/);
    writeFileSync(path('cut.ttf'), readFileSync(path('bar.ttf')).subarray(0, 150));
    expect((await run('crt text:A --font cut.ttf -o cut.png')).stderr).toMatch(
      /cut\.ttf: .*not a whole/,
    );
  });
});
