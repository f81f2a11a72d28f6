import { mkdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { PNG_SIGNATURE } from '../../src/bake/file-type.js';
import { FileError, probeFrames, writeFrames } from '../../src/node/index.js';
import { pngChunk, pngChunks, uint32s } from '../../src/node/png-chunks.js';
import { expectSameBytes, paint, speckle } from '../support/pictures.js';
import {
  BLUE,
  CLEAR,
  crossing,
  expectQuarters,
  expectRefusal,
  GREEN,
  milliseconds,
  pixelAt,
  pngOf,
  quarters,
  RED,
  readAll,
  sharpOf,
  solid,
  useFolder,
  visible,
} from './support.js';

const { at, put } = useFolder();
const signature = Buffer.from(PNG_SIGNATURE, 'latin1');
const header = (width, height) =>
  pngChunk('IHDR', uint32s(width, height), Buffer.of(8, 6, 0, 0, 0));

describe('stills', () => {
  it.each(['png', 'jpeg', 'webp', 'avif', 'tiff', 'gif'])(
    'reads %s under any name',
    async (format) => {
      const path = put('-café 100%d.dat[1]', await sharpOf(quarters(64, 48))[format]().toBuffer());
      const [frame, ...rest] = await readAll(path);
      expectQuarters(frame.pixels, quarters(64, 48), 6);
      expect([frame.duration, rest]).toEqual([undefined, []]);
      expect(await probeFrames(path)).toMatchObject({ kind: 'still', width: 64, frameCount: 1 });
    },
  );

  it('turns a photograph upright and converts its profile', async () => {
    const stored = sharpOf(quarters(32, 48)).rotate(270).withMetadata({ orientation: 6 });
    const path = put('a.jpg', await stored.withIccProfile('p3').jpeg({ quality: 98 }).toBuffer());
    expect(await probeFrames(path)).toMatchObject({ width: 32, height: 48 });
    expectQuarters((await readAll(path))[0].pixels, quarters(32, 48), 4);
  });

  it("applies a grey picture's profile at 8 and at 16 bits", async () => {
    // The least profile for grey: a header, and a curve with a gamma of 1.
    const profile = Buffer.alloc(156);
    profile.write('\0\0\0\x9c\0\0\0\0\x02\x10\0\0mntrGRAYXYZ ', 'latin1');
    profile.write('acsp', 36);
    profile.set(uint32s(0xf6d6, 0x10000, 0xd32d), 68);
    profile.write('\0\0\0\x01kTRC\0\0\0\x90\0\0\0\x0ccurv', 128, 'latin1');
    for (const [depth, type, samples, alpha, level = 188] of [
      [8, 0, [128], 255],
      [16, 0, [128, 128], 255],
      [16, 4, [128, 128, 64, 64], 64],
      [16, 4, [10, 160, 255, 255], 255, 57],
    ]) {
      const chunks = [
        pngChunk('IHDR', uint32s(1, 1), Buffer.of(depth, type, 0, 0, 0)),
        pngChunk('iCCP', Buffer.from('linear\0\0'), deflateSync(profile, { level: 0 })),
        pngChunk('IDAT', deflateSync(Buffer.of(0, ...samples))),
        pngChunk('IEND'),
      ];
      const [{ pixels }] = await readAll(put('a.png', Buffer.concat([signature, ...chunks])));
      expect([...pixels.data]).toEqual([level, level, level, alpha]);
    }
  });

  it.each([
    ['jpg', [0, 0, 0, 255]],
    ['avif', CLEAR],
  ])('writes one frame as .%s, and refuses more', async (format, clear) => {
    const pixels = quarters(32, 32, 0, [RED, GREEN, BLUE, CLEAR]);
    await writeFrames(at(`a.${format}`), [{ pixels }]);
    expectQuarters(
      (await readAll(at(`a.${format}`)))[0].pixels,
      quarters(32, 32, 0, [RED, GREEN, BLUE, clear]),
      4,
    );
    await expectRefusal(
      writeFrames(at(`b.${format}`), crossing()),
      `b.${format}`,
      'unsupported',
      /one frame/,
    );
  });

  it.each([0.6, 10_000])(
    'rasterises an SVG of %f units a pixel at the size asked for',
    async (unit) => {
      const box = `viewBox="0 0 ${4 * unit} ${2 * unit}"`;
      const path = put(
        'a.svg',
        `<svg xmlns="http://www.w3.org/2000/svg" ${box}><rect width="${unit}" height="${2 * unit}" fill="#e02828"/></svg>`,
      );
      const size = { width: 400, height: 400 };
      expect(await probeFrames(path, { size })).toMatchObject({ kind: 'vector', height: 200 });
      const [{ pixels }] = await readAll(path, { size });
      expect([pixelAt(pixels, 99, 50), pixelAt(pixels, 100, 50)[3]]).toEqual([RED, 0]);
    },
  );

  it('says what to do with an SVG of less than a pixel', async () => {
    const path = put('a.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 .4 .2"/>');
    await expect(probeFrames(path)).rejects.toThrow(/a\.svg.*Give it a width and a height/);
  });
});

describe('animations', () => {
  it.each(['gif', 'webp'])(
    'composes %s as libvips does, and times it as browsers do',
    async (format) => {
      const stack = Buffer.concat(
        crossing()
          .filter((_, i) => i !== 2)
          .map(({ pixels }) => Buffer.from(pixels.data)),
      );
      const raw = { width: 25, height: 65, channels: 4, pageHeight: 13 };
      const options = { delay: [10, 20, 70, 500, 30], lossless: true };
      const file = await sharp(stack, { raw })[format](options).toBuffer();
      const frames = await readAll(put('a', file));
      expectSameBytes(
        visible(Buffer.concat(frames.map(({ pixels }) => Buffer.from(pixels.data)))),
        visible(stack),
        25,
      );
      expect(milliseconds(frames)).toEqual([100, 20, 70, 500, 30]);
      expect((await probeFrames(at('a'))).duration).toBeCloseTo(0.72);
    },
  );

  it('reads a GIF that lacks only its trailer', async () => {
    await writeFrames(at('a.gif'), crossing());
    const cut = put('b.gif', readFileSync(at('a.gif')).subarray(0, -1));
    expect(await readAll(cut)).toEqual(await readAll(at('a.gif')));
  });

  it("follows APNG's blending and disposal, and skips its poster", async () => {
    const dataOf = async (pixels) => {
      const png = await pngOf(pixels);
      const { start, end } = [...pngChunks((i, n) => png.subarray(i, i + n))].find(
        ({ type }) => type === 'IDAT',
      );
      return png.subarray(start, end);
    };
    const frame = async (pixels, x, dispose, blend) => [
      pngChunk('fcTL', uint32s(0, pixels.width, 1, x, 0, 5 << 16), Buffer.of(dispose, blend)),
      pngChunk('fdAT', uint32s(0), await dataOf(pixels)),
    ];
    const chunks = [
      header(2, 1),
      pngChunk('acTL', uint32s(4, 0)),
      pngChunk('IDAT', await dataOf(solid(2, 1, GREEN))),
      ...(await frame(solid(2, 1, RED), 0, 0, 0)),
      ...(await frame(solid(1, 1, [0, 0, 0, 128]), 1, 2, 1)),
      ...(await frame(solid(1, 1, [9, 9, 9, 128]), 0, 1, 0)),
      ...(await frame(solid(1, 1, CLEAR), 1, 0, 1)),
      pngChunk('IEND'),
    ];
    const frames = await readAll(put('a.png', Buffer.concat([signature, ...chunks])));
    expect(frames.map(({ pixels }) => [...pixels.data])).toEqual([
      [...RED, ...RED],
      [...RED, 112, 20, 20, 255],
      [9, 9, 9, 128, ...RED],
      [...CLEAR, ...RED],
    ]);
    expect(milliseconds(frames)).toEqual([50, 50, 50, 50]);
  });
});

describe('folders and grids', () => {
  it('plays numbered files in numeric order, and ignores the rest', async () => {
    for (const [name, color] of [
      ['f10.PNG', BLUE],
      ['f2.png', GREEN],
      ['f1.png', RED],
      ['cover.png', RED],
    ]) {
      put(name, await pngOf(solid(2, 2, color)));
    }
    for (const name of ['._f1.png', 'f1.png.meta']) put(name, 'x');
    expect((await readAll(at())).map(({ pixels }) => pixelAt(pixels, 0, 0))).toEqual([
      RED,
      GREEN,
      BLUE,
    ]);
    expect((await probeFrames(at())).files).toContain(at('f10.PNG'));
    const odd = put('f11.png', await pngOf(solid(3, 2, RED)));
    await expectRefusal(readAll(at()), odd, 'invalid', /3×2.*2×2/);
  });

  it.each([
    { columns: 2, rows: 2 },
    { width: 3, height: 2 },
  ])('cuts the grid %o, without its blank end', async (grid) => {
    const path = put('a.png', await pngOf(quarters(6, 4, 0, [RED, CLEAR, BLUE, CLEAR])));
    const frames = await readAll(path, { grid });
    expect(frames.map(({ pixels }) => pixels)).toEqual(
      [RED, CLEAR, BLUE].map((color) => solid(3, 2, color)),
    );
    await expectRefusal(
      readAll(path, { grid: { columns: 4, rows: 1 } }),
      path,
      'invalid',
      /divide/,
    );
  });
});

describe('refusals', () => {
  it.each([
    ['empty', '', /empty/],
    ['unsupported', '<!doctype html><title>Not found</title>', /not an image/],
    ['unsupported', '\0\0\0\x18ftypheic\0\0\0\0mif1heic', /HEIC.*JPEG/],
    ['too-large', Buffer.concat([signature, header(30_000, 30_000)]), /30000×30000.*limit/],
    [
      'too-large',
      Buffer.concat([signature, header(1, 1), pngChunk('acTL', uint32s(2e6, 0))]),
      /frames/,
    ],
  ])('refuses a file as %s', async (code, bytes, cause) => {
    await expectRefusal(readAll(put('a.png', bytes)), 'a.png', code, cause);
  });

  it('refuses what is not there, and options that make no sense', async () => {
    await expectRefusal(readAll(at('a.png')), 'a.png', 'missing');
    mkdirSync(at('none'));
    await expectRefusal(readAll(at('none')), 'none', 'empty');
    const path = put('a.png', await pngOf(paint(1, 1, () => RED)));
    await expectRefusal(readAll(path, { tag: 'run' }), path, 'invalid', /no tags/);
    await expect(readAll(path, { tags: 'run' })).rejects.toThrow(/no option "tags"/);
    await expect(readAll(path, { grid: { columns: 0, rows: 1 } })).rejects.toThrow(/"grid"/);
  });

  it.each(['png', 'jpeg', 'webp', 'gif', 'avif'])('refuses a truncated %s', async (format) => {
    const file = await sharpOf(speckle(64, 64, 1, true))
      [format]()
      .toBuffer();
    for (const share of [0.3, 0.6, 0.95]) {
      await expectRefusal(
        readAll(put('a', file.subarray(0, file.length * share))),
        'a',
        'truncated',
      );
    }
  });

  it.each(['gif', 'png', 'webp'])(
    'meets any cut or damage to an animated %s with a FileError',
    async (format) => {
      await writeFrames(at(`a.${format}`), crossing());
      const file = readFileSync(at(`a.${format}`));
      // A GIF that is cut between two frames is a whole, shorter one.
      const place = fc
        .integer({ min: 16, max: file.length - 5 })
        .filter((index) => file.readUIntBE(index, 3) !== 0x21f904);
      const property = fc.asyncProperty(place, fc.nat(255), async (index, byte) => {
        await expectRefusal(readAll(put('cut', file.subarray(0, index))), 'cut', 'truncated');
        await readAll(put('damaged', file.with(index, byte))).catch((error) =>
          expect(error).toBeInstanceOf(FileError),
        );
      });
      await fc.assert(property, { numRuns: 25 });
    },
  );
});
