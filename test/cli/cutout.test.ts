import { build } from 'esbuild';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { findBackdrop } from '../../src/bake/logo/backdrop.js';
import {
  NEAR_BLACK,
  OFF_WHITE,
  pickBackgroundColor,
  SLATE_GREY,
} from '../../src/bake/logo/background.js';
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
  const cut = cutOut(flat, backdrop).pixels;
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
    const cut = cutOut(jpeg, findBackdrop(jpeg)).pixels;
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
  const cut = cutOut(await decoded(on('#fff', body)), 0xffffff).pixels;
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
  ).pixels;
  expect([3, 4, 5].map((x) => pixelOf(cut, x, 8).slice(1))).toEqual([
    [0, 255, 0],
    [180, 250, 255],
    [255, 0, 255],
  ]);
});

describe('holes', () => {
  const ARROW = '<path d="M16 33l13 7-13 7z" fill="#fff"/>';
  const BADGE = `<rect x="4" y="26" width="34" height="28" rx="6" fill="#1560d0"/>${ARROW}`;
  const letterAt = (x) =>
    `<circle cx="${x}" cy="40" r="5.5" fill="none" stroke="#111" stroke-width="3.4"/>`;
  const LOGO = BADGE + letterAt(50) + letterAt(67);
  const cut = async (body, holes?, decode = decoded) =>
    cutOut(await decode(on('#fff', body, 400)), 0xffffff, holes);
  const alphasAt = ({ pixels }, columns) => columns.map((x) => pixelOf(pixels, 5 * x, 200)[3]);

  it.each([decoded, asJpeg])('keeps the mark on a badge, and clears letters (%#)', async (as) => {
    const result = await cut(LOGO, 'auto', as);
    expect(alphasAt(result, [1, 20, 50, 67])).toEqual([0, 255, 0, 0]);
    expect(result).toMatchObject({ keptHoles: 1, clearedHoles: 2, hasShadow: false });
    // The mark's anti-aliased edge must not leave a translucent seam.
    const row = Array.from({ length: 30 * 5 }, (_, x) => pixelOf(result.pixels, 30 + x, 190)[3]);
    expect(new Set(row)).toEqual(new Set([255]));
    expect(alphasAt(await cut(BADGE, 'auto', as), [20])).toEqual([255]);
  });

  it('keeps all or clears all when it is told to', async () => {
    expect(alphasAt(await cut(LOGO, 'keep'), [1, 20, 50])).toEqual([0, 255, 255]);
    expect(alphasAt(await cut(LOGO, 'clear'), [1, 20, 50])).toEqual([0, 0, 0]);
  });

  const stroked = (d, width) =>
    `<path d="${d}" fill="none" stroke="#111" stroke-width="${width}"/>`;
  const DISC = '<circle cx="40" cy="40" r="34" fill="#c01840"/>';
  it.each([
    ['a dot on a disc', `${DISC}<circle cx="40" cy="40" r="8" fill="#fff"/>`, 40, 255],
    ['a white O on a disc', DISC + RING.replace('INK', '#fff').replace('13', '8'), 19, 255],
    [
      'a disc on a square',
      '<path d="M8 8h64v64H8z"/><circle cx="40" cy="40" r="19" fill="#fff"/>',
      40,
      255,
    ],
    [
      'a cross that stands on the rim',
      `${DISC}<path d="M36 80V46H24v-9h12V22h8v15h12v9H44v34z" fill="#fff"/>`,
      40,
      255,
    ],
    ['a lone C', stroked('M58 33A19 19 0 1 0 58 47', 12), 40, 0],
    ['a lone P', stroked('M24 78V22h18a16 16 0 0 1 0 32H24', 10), 40, 0],
    ['a lone A', stroked('M14 74L40 14l26 60M22 56h36', 9), 40, 0],
    ['a frame around a mark', `${stroked('M6 6h68v68H6z', 2)}${letterAt(40)}`, 20, 0],
  ])('judges %s', async (_, body, x, alpha) => {
    expect(alphasAt(await cut(body), [x])).toEqual([alpha]);
  });

  it('clears a key colour everywhere', async () => {
    const keyed = await decoded(on('#f0f', BADGE.replace('#fff', '#f0f'), 400));
    expect(alphasAt(cutOut(keyed, 0xff00ff), [8, 20])).toEqual([255, 0]);
  });
});

describe('shadows', () => {
  const withShadow = (body) =>
    `<filter id="f" x="-1" y="-1" width="3" height="3"><feDropShadow dx="0" dy="4" stdDeviation="2.5" flood-opacity="0.5"/></filter><g filter="url(#f)">${body}</g>`;
  /** Returns the green of the image over a mid grey, in which a halo or a hole shows. */
  const overGrey = ({ data }) =>
    alphasOf({ data }).map((alpha, i) => 100 + ((data[4 * i + 1] - 100) * alpha) / 255);

  it.each([
    ['a disc', '<circle cx="40" cy="36" r="24" fill="#20a050"/>', decoded],
    ['a disc in a JPEG', '<circle cx="40" cy="36" r="24" fill="#1848b0"/>', asJpeg],
    ['a letter, and its counter', RING.replace('INK', '#1848b0'), decoded],
    [
      'a white card',
      '<path d="M16 14h48v48H16z" fill="#fff"/><path d="M30 30h20v9H30z"/>',
      decoded,
    ],
  ])('makes the shadow of %s dark and translucent', async (name, body, decode) => {
    const art = withShadow(body).replace('dy="4"', name.includes('card') ? 'dy="1"' : 'dy="4"');
    const { pixels, hasShadow } = cutOut(await decode(on('#fff', art, 240)), 0xffffff);
    const truth = overGrey(await decoded(drawn(art, 240)));
    const wrong = overGrey(pixels).filter((level, i) => Math.abs(level - truth[i]) > 24);
    expect(hasShadow).toBe(true);
    expect(wrong.length).toBeLessThan(0.004 * 240 * 240);
  });

  it('leaves no opaque speck where the art meets its darkest shadow', async () => {
    const art = withShadow('<circle cx="40.1" cy="30" r="22" fill="#d02"/>').replace(
      'dy="4"',
      'dy="9"',
    );
    const { data } = cutOut(await decoded(on('#fff', art, 300)), 0xffffff).pixels;
    expect(
      data.filter((green, at) => at % 4 === 1 && green > 99 && data[at + 2] > 200),
    ).toHaveLength(0);
  });

  it('leaves the grey shading inside a picture opaque', async () => {
    const belly =
      '<linearGradient id="g"><stop stop-color="#ddd"/><stop offset="1" stop-color="#666"/></linearGradient><circle cx="40" cy="38" r="26"/><path d="M14 38a26 26 0 0 0 52 0z" fill="#f80"/><circle cx="40" cy="38" r="17" fill="url(#g)"/>';
    const { pixels, hasShadow } = cutOut(
      await decoded(on('#fff', withShadow(belly), 240)),
      0xffffff,
    );
    expect([hasShadow, pixelOf(pixels, 120, 114)[3]]).toEqual([true, 255]);
  });

  it('leaves a gradient that fades to the backdrop opaque', async () => {
    const metal =
      '<linearGradient id="g"><stop stop-color="#fff"/><stop offset="1" stop-color="#555"/></linearGradient><path d="M10 10h60v60H10z" fill="url(#g)"/><circle cx="40" cy="40" r="9"/>';
    const { pixels, hasShadow } = cutOut(await asJpeg(on('#fff', metal, 240)), 0xffffff);
    expect([hasShadow, pixelOf(pixels, 120, 60)[3]]).toEqual([false, 255]);
  });
});

describe('the automatic background', () => {
  const FACE = '<circle cx="40" cy="32" r="30" fill="#ff8a20"/>';
  it.each([
    ['a black name below a bright mark', `${FACE}<path d="M20 70h40v2H20z"/>`, OFF_WHITE],
    ['a black name that touches the mark', `${FACE}<path d="M10 60h60v3H10z"/>`, OFF_WHITE],
    ['a dark grey name', `${FACE}<path d="M20 70h40v2H20z" fill="#4c4c4c"/>`, OFF_WHITE],
    ['a white name below it', `${FACE}<path d="M20 70h40v2H20z" fill="#fff"/>`, NEAR_BLACK],
    ['black inside it', `${FACE}<circle cx="40" cy="32" r="22"/>`, NEAR_BLACK],
    [
      'black and white',
      '<path d="M5 5h60v50H5z"/><path d="M9 70h9v2H9z" fill="#fff"/>',
      SLATE_GREY,
    ],
  ])('shows %s', async (_, body, color) => {
    expect(pickBackgroundColor([await decoded(drawn(body, 400))])).toBe(color);
  });

  it('stays dark behind a sprite with a black contour', () => {
    const colors = [...Array(6).fill([250, 200, 90, 255]), [0, 0, 0, 255]];
    const ringOf = (x, y) => Math.max(Math.abs(x - 8), Math.abs(y - 8));
    const sprite = paint(17, 17, (x, y) => colors[ringOf(x, y)] ?? [0, 0, 0, 0]);
    expect(pickBackgroundColor([sprite])).toBe(NEAR_BLACK);
  });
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
