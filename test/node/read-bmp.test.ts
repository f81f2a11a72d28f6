import { expect, it } from 'vitest';
import { BLUE, CLEAR, expectRefusal, RED, readAll, useFolder } from './support.js';

const { put } = useFolder();
const words = (...values) => [...new Uint8Array(Int32Array.from(values).buffer)];
const shorts = (...values) => [...new Uint8Array(Uint16Array.from(values).buffer)];
const [R, B] = [RED, BLUE].map((color) => color.slice(0, 3).reverse());
const PALETTE = [...R, 0, ...B, 0];

/** A 3×2 BMP. `extra` is the masks or the palette. */
function bmp({ depth, data, compression = 0, height = 2, extra = [], length = 40 }) {
  const info =
    length === 12
      ? [...words(12), ...shorts(3, height, 1, depth)]
      : words(length, 3, height, 1 | (depth << 16), compression, 0, 0, 0, 0, 0);
  const head = [...info, ...extra];
  while (head.length < length) head.push(0);
  return Buffer.of(66, 77, ...words(0, 0, 14 + head.length), ...head, ...data);
}

const PICTURE = [RED, BLUE, BLUE, BLUE, BLUE, RED];
const [top, bottom] = [
  [...R, ...B, ...B, 0, 0, 0],
  [...B, ...B, ...R, 0, 0, 0],
];
const withAlpha = (alpha) => [B, B, R, R, B, B].flatMap((color) => [...color, alpha]);
const halfClear = PICTURE.map((color) => color.with(3, 128));
const pure = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

it.each([
  ['24-bit', { depth: 24, data: [...bottom, ...top] }],
  ['top-down', { depth: 24, height: -2, data: [...top, ...bottom] }],
  ['1-bit', { depth: 1, extra: PALETTE, data: words(0b11000000, 0b01100000) }],
  ['4-bit', { depth: 4, extra: PALETTE, data: [0x11, 0, 0, 0, 0x01, 0x10, 0, 0] }],
  ['8-bit', { depth: 8, extra: PALETTE, data: [1, 1, 0, 0, 0, 1, 1, 0] }],
  ['OS/2', { depth: 8, length: 12, extra: [...R, ...B], data: [1, 1, 0, 0, 0, 1, 1, 0] }],
  ['32-bit with unused alpha', { depth: 32, data: withAlpha(0) }],
  ['32-bit with alpha', { depth: 32, data: withAlpha(128) }, halfClear],
  [
    'version 5',
    {
      depth: 32,
      length: 124,
      compression: 3,
      extra: words(0xff0000, 0xff00, 0xff, 0xff000000),
      data: withAlpha(128),
    },
    halfClear,
  ],
  ['5-5-5', { depth: 16, height: 1, data: shorts(0x7c00, 0x3e0, 0x1f, 0) }, pure],
  [
    '5-6-5',
    {
      depth: 16,
      height: 1,
      compression: 3,
      extra: words(0xf800, 0x7e0, 0x1f),
      data: shorts(0xf800, 0x7e0, 0x1f, 0),
    },
    pure,
  ],
  [
    'RLE8',
    { depth: 8, compression: 1, extra: PALETTE, data: [2, 1, 1, 0, 0, 0, 0, 3, 0, 1, 1, 0, 0, 1] },
  ],
  [
    'RLE4',
    {
      depth: 4,
      compression: 2,
      extra: PALETTE,
      data: [0, 3, 0x11, 0, 0, 0, 2, 0x01, 1, 0x10, 0, 1],
    },
  ],
  [
    'RLE with a jump',
    { depth: 8, compression: 1, extra: PALETTE, data: [0, 2, 2, 1, 1, 1, 0, 1] },
    [CLEAR, CLEAR, BLUE, CLEAR, CLEAR, CLEAR],
  ],
])('reads a BMP: %s', async (_, fields, expected = PICTURE) => {
  const file = bmp(fields);
  const [{ pixels }] = await readAll(put('a.bmp', file));
  expect([...pixels.data]).toEqual(expected.flat());
  await expectRefusal(readAll(put('cut.bmp', file.subarray(0, -5))), 'cut.bmp', 'truncated');
});

it('refuses a BMP that is too large or that wraps a JPEG', async () => {
  await expectRefusal(
    readAll(put('a.bmp', bmp({ depth: 24, height: 20_000, data: [] }))),
    'a.bmp',
    'too-large',
  );
  await expectRefusal(
    readAll(put('a.bmp', bmp({ depth: 0, compression: 4, data: [] }))),
    'a.bmp',
    'unsupported',
  );
});
