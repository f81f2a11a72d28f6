import { beforeEach, expect, it } from 'vitest';
import { probeFrames } from '../../src/node/index.js';
import { paint } from '../support/pictures.js';
import { expectRefusal, milliseconds, pixelAt, pngOf, readAll, useFolder } from './support.js';

const { at, put } = useFolder();
/** Each pixel of the page tells where it is. */
const page = (blue = 0) => pngOf(paint(8, 4, (x, y) => [x, y, blue, 255]));
beforeEach(async () => put('héro.png', await page()));

const cell = (x, more = {}) => ({ frame: { x, y: 0, w: 1, h: 1 }, ...more });
const sheet = (frames, meta = {}, more = {}) =>
  JSON.stringify({ frames, meta: { image: 'héro.png', ...meta }, ...more }, null, 1);
const order = async (path, tag) =>
  (await readAll(path, { tag })).map(({ pixels }) => pixels.data[0] + pixels.data[2]);
const timeline = (numbers) =>
  Object.fromEntries(numbers.map((n, x) => [`héro ${n}.aseprite`, cell(x, { duration: 10 + x })]));
const frameTags = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'].map((name) => ({
  name,
  from: 1,
  to: 3,
  direction: name,
}));

it("plays Aseprite's tags in each direction, with its durations", async () => {
  const path = put('a.json', sheet(timeline([8, 9, 10, 11]), { frameTags }));
  expect(milliseconds(await readAll(path))).toEqual([10, 11, 12, 13]);
  expect(await Promise.all(frameTags.map(({ name }) => order(path, name)))).toEqual([
    [1, 2, 3],
    [3, 2, 1],
    [1, 2, 3, 2],
    [3, 2, 1, 2],
  ]);
  await expectRefusal(order(path, 'run'), path, 'invalid', /tags are forward, reverse/);
});

it('refuses Aseprite exports whose tags would play the wrong frames', async () => {
  const path = put('a.json', sheet(timeline([0, 1, 3, 4]), { frameTags }));
  await expectRefusal(order(path, 'forward'), path, 'invalid', /Ignore Empty/);
  put('a.json', sheet(timeline(['(Body) 0', '(Hat) 0']), { frameTags }));
  await expectRefusal(order(path), path, 'unsupported', /Split Layers/);
});

it('keeps the order of the file, unless a formatter has sorted its keys as text', async () => {
  expect(await order(put('a.json', sheet(timeline([9, 8, 10]))))).toEqual([0, 1, 2]);
  expect(await order(put('a.json', sheet(timeline([10, 8, 9]))))).toEqual([1, 2, 0]);
});

it.each([
  [
    ['idle0', 'say \\"1\\"', '2', '3'],
    [0, 1, 2, 3],
  ],
  [
    ['2', '0', '1'],
    [0, 1, 2],
  ],
  [
    ['10', '8', '9'],
    [1, 2, 0],
  ],
])('plays frames that are named %j in the order %j', async (names, expected) => {
  const frames = names.map((name, x) => `"${name}": ${JSON.stringify(cell(x, { duration: 50 }))}`);
  const text = `{ "frames": { ${frames} }, "meta": { "image": "héro.png" } }`;
  expect(await order(put('a.json', text))).toEqual(expected);
});

it('restores trimmed and rotated frames', async () => {
  const frame = {
    frame: { x: 1, y: 0, w: 3, h: 2 },
    rotated: true,
    spriteSourceSize: { x: 2, y: 1, w: 6, h: 5 },
    sourceSize: { w: 6, h: 5 },
    pivot: { x: 0.5, y: 1 },
  };
  const [{ pixels, pivot }] = await readAll(put('a.json', sheet([frame])));
  // Turned clockwise, the top left corner was stored at the top right.
  expect(pixels).toEqual(
    paint(6, 5, (x, y) =>
      x >= 2 && x < 5 && y >= 1 && y < 3 ? [3 - y, x - 2, 0, 255] : [0, 0, 0, 0],
    ),
  );
  expect(pivot).toEqual({ x: 0.5, y: 1 });
});

it('lines frames of unequal size up on their pivots', async () => {
  const tall = { frame: { x: 4, y: 0, w: 3, h: 4 }, anchor: { x: 1, y: 1 } };
  const frames = await readAll(put('a.json', sheet([cell(7, { anchor: { x: 0, y: 1 } }), tall])));
  expect(frames.map(({ pivot }) => pivot)).toEqual([
    { x: 0.75, y: 1 },
    { x: 0.75, y: 1 },
  ]);
  expect(pixelAt(frames[0].pixels, 3, 3)).toEqual([7, 0, 0, 255]);
  expect(pixelAt(frames[1].pixels, 2, 3)).toEqual([6, 3, 0, 255]);
});

it("takes a pivot from Aseprite's slices", async () => {
  const slices = [{ keys: [{ frame: 0, bounds: { x: 1, y: 1 }, pivot: { x: 1, y: 3 } }] }];
  const path = put('a.json', sheet([{ frame: { x: 0, y: 0, w: 8, h: 4 } }], { slices }));
  expect((await readAll(path))[0].pivot).toEqual({ x: 0.25, y: 1 });
});

it('joins a multipack of either kind, in the order of the names', async () => {
  put('b.png', await page(100));
  const [first, second] = [
    { run_10: cell(3), run_1: cell(1) },
    { run_2: cell(2), idle_1: cell(0) },
  ];
  const animations = { back: ['run_10', 'run_2', 'run_10'] };
  put('a.json', sheet(first, { related_multi_packs: ['b.json'] }, { animations }));
  put('b.json', sheet(second, { image: 'b.png', related_multi_packs: ['a.json'] }, { animations }));
  const listed = (frames) =>
    Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }));
  put(
    'c.json',
    JSON.stringify({
      textures: [
        { image: 'héro.png', frames: listed(first) },
        { image: 'b.png', frames: listed(second) },
      ],
    }),
  );
  for (const name of ['a.json', 'b.json', 'c.json'])
    expect(await order(at(name))).toEqual([100, 1, 102, 3]);
  expect(await order(at('b.json'), 'back')).toEqual([3, 102, 3]);
  expect(await order(at('c.json'), 'run')).toEqual([1, 102, 3]);
  expect((await probeFrames(at('a.json'))).files.sort()).toEqual(
    ['a.json', 'b.json', 'b.png', 'héro.png'].map(at),
  );
});

it.each(['héro.png'.normalize('NFD'), 'HÉRO.PNG', 'C:\\Art\\héro.png', '.\\héro.png'])(
  'reads JSON from Windows that names %s',
  async (image) => {
    const tags = [{ name: 'été'.normalize('NFD'), from: 1, to: 1 }];
    const text = sheet(timeline([0, 1]), { image, frameTags: tags }).replaceAll('\n', '\r\n');
    expect(await order(put('a.JSON', `\ufeff${text}`), 'été')).toEqual([1]);
  },
);

it.each([
  ['invalid', sheet([cell(0)]).slice(0, -9), /incomplete/],
  ['invalid', Buffer.from(sheet([cell(0)]), 'latin1'), /UTF-8/],
  ['invalid', sheet([cell(8)]), /outside/],
  ['invalid', sheet({ run: cell('1') }), /"run".*frame\.x/],
  ['unsupported', '{"name":"x"}', /"frames"/],
  ['unsupported', sheet([cell(0)], { app: 'blitfx', version: '2' }), /Update/],
  ['empty', sheet([]), /empty/],
  ['missing', sheet([cell(0)], { image: 'gone.png' }), /gone\.png/],
  ['too-large', sheet([cell(0, { sourceSize: { w: 1e5, h: 1e5 } })]), /limit/],
])('refuses a sheet as %s', async (code, text, cause) => {
  await expectRefusal(readAll(put('a.json', text)), 'a.json', code, cause);
});
