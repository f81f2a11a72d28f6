import { build } from 'esbuild';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { findBackdrop } from '../../src/bake/logo/backdrop.js';
import { cutOut } from '../../src/bake/logo/cutout.js';
import { hash } from '../../src/core/math/random.js';
import { largestDifference, paint } from '../support/pictures.js';
import { pixelOf } from './run.js';

const RING = '<circle cx="40" cy="40" r="21.3" fill="none" stroke-width="13" stroke="INK"/>';
const alphasOf = ({ data }) => data.filter((_, at) => at % 4 === 3);

async function decoded(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}
const drawn = (body, side = 80) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 80 80">${body}</svg>`,
    ),
  );
const on = (background, body, side) =>
  drawn(`<rect width="80" height="80" fill="${background}"/>${body}`, side);
const asJpeg = async (image) => decoded(sharp(await image.jpeg({ quality: 75 }).toBuffer()));

it.each([
  ['#000000', '#ffffff'],
  ['#e0202a', '#ffffff'],
  ['#ffd23c', '#102040'],
])('gives a ring of %s on %s its own alpha back, hole and all', async (ink, background) => {
  const ring = RING.replace('INK', ink);
  const [flat, truth] = [await decoded(on(background, ring)), await decoded(drawn(ring))];
  const backdrop = findBackdrop(flat);
  expect(backdrop).toBe(Number.parseInt(background.slice(1), 16));
  const cut = cutOut(flat, backdrop);
  expect(largestDifference(alphasOf(cut), alphasOf(truth))).toBeLessThanOrEqual(16);
  const color = pixelOf(truth, 19, 40);
  const soft = cut.data.filter(
    (_, at) => at % 4 < 3 && cut.data[at | 3] > 0 && cut.data[at | 3] < 255,
  );
  expect(soft.length).toBeGreaterThan(300);
  expect(
    largestDifference(
      soft,
      soft.map((_, at) => color[at % 3]),
    ),
  ).toBeLessThanOrEqual(4);
});

it.each(['#000000', '#1848b0', '#e0202a'])(
  'leaves no ringing or fringe around a JPEG of %s',
  async (ink) => {
    const ring = RING.replace('INK', ink);
    const jpeg = await asJpeg(on('#fff', ring, 160));
    const cut = cutOut(jpeg, findBackdrop(jpeg));
    const [strays, holes, fringe] = [[], [], []];
    for (let y = 0; y < 160; y++) {
      for (let x = 0; x < 160; x++) {
        const outside = Math.abs(Math.hypot(x - 79.5, y - 79.5) - 42.6) - 13;
        const [, green, , alpha] = pixelOf(cut, x, y);
        if (outside > 2.5 && alpha > 0) strays.push([x, y]);
        if (outside < -3 && alpha < 255) holes.push([x, y]);
        // No ink here has more than 72 of green, and the backdrop has 255.
        if ((green * alpha) / 255 > 110) fringe.push([x, y]);
      }
    }
    expect({ strays, holes, fringe }).toEqual({ strays: [], holes: [], fringe: [] });
  },
);

it('keeps a pale area solid to its corners, even beside black', async () => {
  const body = '<path d="M10 10h30v60H10z"/><path d="M40 10h30v60H40z" fill="#e4e8ee"/>';
  const cut = cutOut(await decoded(on('#fff', body)), 0xffffff);
  for (const [x, y] of [
    [43, 40],
    [55, 40],
    [69, 10],
    [69, 69],
  ])
    expect(pixelOf(cut, x, y)).toEqual([0xe4, 0xe8, 0xee, 255]);
  expect(alphasOf(cut).filter(Boolean)).toHaveLength(3600);
});

it('keeps the outline of pixel art, whose colour is no blend', () => {
  const ringOf = (x, y) => Math.max(Math.abs(x - 8), Math.abs(y - 8));
  const colors = [...Array(4).fill([0, 255, 0, 255]), [200, 180, 250, 255]];
  const cut = cutOut(
    paint(17, 17, (x, y) => colors[ringOf(x, y)] ?? [255, 0, 255, 255]),
    0xff00ff,
  );
  expect([3, 4, 5].map((x) => pixelOf(cut, x, 8).slice(1))).toEqual([
    [0, 255, 0],
    [180, 250, 255],
    [255, 0, 255],
  ]);
});

it('finds the backdrop of a gradient logo, and of one that touches the border', async () => {
  const fill =
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>';
  for (const radius of [30, 41]) {
    const logo = on('#fff', `${fill}<circle cx="40" cy="40" r="${radius}" fill="url(#g)"/>`, 200);
    expect(findBackdrop(await asJpeg(logo))).toBe(0xffffff);
  }
});

const grainy = (x, y) => [...[x, y, 90].map((level) => level + (hash(x, y) & 31)), 255];
const isFrame = (x, y) => Math.min(x, y, 119 - x, 119 - y) < 10;

it.each([
  ['a photograph', grainy],
  [
    'a photograph in a white frame',
    (x, y) => (isFrame(x, y) ? [255, 255, 255, 255] : grainy(x, y)),
  ],
  ['a scene under a plain sky', (_, y) => (y < 90 ? [80, 160, 255, 255] : [0, 120, 0, 255])],
  ['art with a clear edge', (x, y) => [0, 0, 0, isFrame(x, y) ? 0 : 255]],
  ['one colour', () => [255, 0, 0, 255]],
])('finds no backdrop in %s', (_, colorAt) => {
  expect(findBackdrop(paint(120, 120, colorAt))).toBeUndefined();
});

it('needs nothing outside its folder, so that a page can use it', async () => {
  const { metafile } = await build({
    entryPoints: ['src/bake/logo/*.ts'],
    outdir: 'unused',
    bundle: true,
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).map((path) => path.replace(/[^/]*$/, ''));
  expect(new Set(folders)).toEqual(new Set(['src/bake/logo/']));
});
