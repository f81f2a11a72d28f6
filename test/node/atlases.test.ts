// Where a sheet's rectangles really lie, in each format.
import { beforeEach, describe, expect, it } from 'vitest';
import { probeFrames } from '../../src/node/index.js';
import { paint } from '../support/pictures.js';
import { CLEAR, expectRefusal, pngOf, readAll, solid, useFolder } from './support.js';

const { at, put } = useFolder();
const place = (x, y) => [x, y, 0, 255];
beforeEach(async () => put('a.png', await pngOf(paint(12, 10, place))));

const pixelsOf = async (path, options) =>
  (await readAll(path, options)).map(({ pixels }) => pixels);
/** A frame in which a box shows `source(x, y)`, counted from the box's corner. */
const framed = (width, height, [left, top, w, h], source) =>
  paint(width, height, (x, y) =>
    x >= left && x < left + w && y >= top && y < top + h ? source(x - left, y - top) : CLEAR,
  );
const rect = (x, y, w, h) => ({ x, y, w, h });
const json = (frame, meta = {}) => put('a.json', JSON.stringify({ frames: [frame], meta }));

describe('JSON', () => {
  it('refuses a sheet that is nested too deeply, by that name', () => {
    const deep = `{"frames":[{"filename":${'['.repeat(50_000)}${']'.repeat(50_000)}}]}`;
    return expectRefusal(readAll(put('a.json', deep)), 'a.json', 'too-large', /nested/);
  });

  it('leaves out inner padding, around a trimmed frame too', async () => {
    const frame = {
      frame: rect(1, 0, 7, 6),
      trimmed: true,
      spriteSourceSize: rect(2, 1, 3, 2),
      sourceSize: { w: 6, h: 4 },
    };
    expect(await pixelsOf(json(frame))).toEqual([
      framed(6, 4, [2, 1, 3, 2], (x, y) => place(x + 3, y + 2)),
    ]);
  });

  it('ignores the trim of a frame that says it has none', async () => {
    const frame = {
      frame: rect(1, 2, 3, 2),
      trimmed: false,
      spriteSourceSize: rect(2, 1, 3, 2),
      sourceSize: { w: 6, h: 4 },
    };
    expect(await pixelsOf(json(frame))).toEqual([paint(3, 2, (x, y) => place(x + 1, y + 2))]);
  });

  it('keeps every pixel that a fractional rectangle touches, in its place', async () => {
    const frame = {
      frame: rect(2.5, 1, 2, 2.5),
      spriteSourceSize: rect(1.5, 1, 2, 2.5),
      sourceSize: { w: 5.5, h: 4 },
    };
    expect(await pixelsOf(json(frame))).toEqual([
      framed(6, 4, [1, 1, 3, 3], (x, y) => place(x + 2, y + 1)),
    ]);
  });

  it('lets a fraction lie past the edge of a page whose size was rounded down', async () => {
    expect(await pixelsOf(json({ frame: rect(11, 0, 1.5, 1) }))).toEqual([
      framed(2, 1, [0, 0, 1, 1], () => place(11, 0)),
    ]);
  });

  it('finds an image that was renamed with it, but takes no namesake of another size', async () => {
    const frame = { frame: rect(3, 0, 1, 1) };
    const renamed = json(frame, { image: 'old.png', size: { w: 12, h: 10 } });
    expect(await pixelsOf(renamed)).toEqual([solid(1, 1, place(3, 0))]);
    expect((await probeFrames(renamed)).files).toContain(at('a.png'));
    const other = json(frame, { image: 'old.png', size: { w: 5, h: 5 } });
    await expectRefusal(readAll(other), other, 'missing', /old\.png/);
    // A later export has taken the old name.
    put('old.png', await pngOf(solid(5, 5, place(9, 9))));
    expect(await pixelsOf(other)).toEqual([solid(1, 1, place(9, 9))]);
    const stale = json(frame, { image: 'old.png', size: { w: 12, h: 10 } });
    expect(await pixelsOf(stale)).toEqual([solid(1, 1, place(3, 0))]);
  });
});

describe('Sparrow XML', () => {
  const TRIM = 'frameX="-2" frameY="-1" frameWidth="6" frameHeight="4"';
  const XML = `\ufeff<?xml version="1.0"?>\r\n<!-- <SubTexture name="old"/> -->
    <TextureAtlas imagePath="stale.png">
      <SubTexture name="R&amp;D0000" x="1" y="2" width="3" height="2" ${TRIM} pivotX="3" pivotY="4"/>
      <SubTexture name='R&amp;D0001' x="5" y="0" width="2" height="3" rotated="true" ${TRIM}/>
      <SubTexture name="dot" x="0" y="0" width="1" height="1"/>
    </TextureAtlas>`;

  it.each(['a.xml', 'a.txt'])('restores trim, rotation and pivots from %s', async (name) => {
    const frames = await readAll(put(name, XML), { tag: 'R&D' });
    expect(frames).toEqual([
      {
        pixels: framed(6, 4, [2, 1, 3, 2], (x, y) => place(x + 1, y + 2)),
        pivot: { x: 0.5, y: 1 },
      },
      { pixels: framed(6, 4, [2, 1, 3, 2], (x, y) => place(6 - y, x)), pivot: { x: 0.5, y: 1 } },
    ]);
  });

  it('reads the first version, and mirrors a flipped frame with its trim', async () => {
    const entries = ['', 'flipX="true"', 'flipY="true"', 'flipX="true" flipY="true"'].map(
      (flips, i) =>
        `<SubTexture name="a${i}" x="1" y="2" w="3" h="2" ${TRIM.replace('"4"', '"5"')} ${flips}/>`,
    );
    expect(
      await pixelsOf(put('a.xml', `<TextureAtlas>${entries.join('')}</TextureAtlas>`)),
    ).toEqual([
      framed(6, 5, [2, 1, 3, 2], (x, y) => place(1 + x, 2 + y)),
      framed(6, 5, [1, 1, 3, 2], (x, y) => place(3 - x, 2 + y)),
      framed(6, 5, [2, 2, 3, 2], (x, y) => place(1 + x, 3 - y)),
      framed(6, 5, [1, 2, 3, 2], (x, y) => place(3 - x, 3 - y)),
    ]);
  });

  it("keeps Animate's numbered animations apart", async () => {
    const entries = ['hit10000', 'hit20000', 'hit20001'].map(
      (name) => `<SubTexture name="${name}" x="0" y="0" width="1" height="1"/>`,
    );
    const path = put('a.xml', `<TextureAtlas>${entries.join('')}</TextureAtlas>`);
    expect((await probeFrames(path)).tags).toEqual(['hit1', 'hit2']);
  });

  it.each([
    ['truncated', XML.slice(0, -40), /truncated/],
    ['invalid', XML.replace('x="5"', 'x="five"'), /"R&D0001" needs a number as its x/],
    ['invalid', Buffer.from(XML, 'utf16le'), /UTF-8/],
    ['unsupported', '<TextureAtlas><sprite n="a"/></TextureAtlas>', /Export it as Sparrow/],
  ])('refuses one as %s', (code, text, cause) =>
    expectRefusal(readAll(put('a.xml', text)), 'a.xml', code, cause),
  );
});

describe('a libGDX or Spine atlas', () => {
  const OLD = `\na.png\nsize: 12, 10\nformat: RGBA8888\nrepeat: none
run\n  rotate: true\n  xy: 5, 0\n  size: 3, 2\n  orig: 6, 5\n  offset: 2, 2\n  index: 10
run\n  rotate: false\n  xy: 1, 2\n  size: 3, 2\n  orig: 6, 5\n  offset: 2, 2\n  index: 9\n`;
  const NEW = `a.png\r\nsize:12,10\r\nrun\r\nindex:10\r\nbounds:5,0,3,2\r\noffsets:2,2,6,5\r\nrotate:90\r
run\r\nindex:9\r\nbounds:1,2,3,2\r\noffsets:2,2,6,5\r\n`;

  it.each([
    ['a.atlas', OLD],
    ['a.atlas.txt', NEW],
    ['a.pack', OLD],
  ])('restores %s, whose offsets count from the bottom', async (name, text) => {
    expect(await pixelsOf(put(name, text), { tag: 'run' })).toEqual([
      framed(6, 5, [2, 1, 3, 2], (x, y) => place(x + 1, y + 2)),
      framed(6, 5, [2, 1, 3, 2], (x, y) => place(5 + y, 2 - x)),
    ]);
  });

  it('reads several pages, and one whose colour is premultiplied', async () => {
    put('b.png', await pngOf(solid(1, 1, [100, 50, 0, 128])));
    const path = put(
      'a.atlas',
      'a.png\nfx_1\nbounds:3,4,1,1\n\nb.png\npma:true\nfx_2\nbounds:0,0,1,1',
    );
    expect(await pixelsOf(path)).toEqual([
      solid(1, 1, place(3, 4)),
      solid(1, 1, [199, 100, 0, 128]),
    ]);
  });

  it.each([
    ['unsupported', 'Dear reader', /no region/],
    ['invalid', NEW.replace('1,2,3,2', '1,2,3'), /"run" needs 4 numbers as its bounds/],
    ['invalid', NEW.replace(':90', ':45'), /right angle/],
  ])('refuses one as %s', (code, text, cause) =>
    expectRefusal(readAll(put('a.atlas', text)), 'a.atlas', code, cause),
  );
});

describe('a grid', () => {
  const corners = async (grid) =>
    (await pixelsOf(at('a.png'), { grid }))
      .map(({ width, height, data }) => `${width}×${height}@${data[0]},${data[1]}`)
      .join(' ');

  it.each([
    [{ width: 4, height: 3, margin: 1, spacing: 2 }, '4×3@1,1 4×3@7,1 4×3@1,6 4×3@7,6'],
    [{ columns: 2, rows: 2, margin: 1, spacing: 2 }, '4×3@1,1 4×3@7,1 4×3@1,6 4×3@7,6'],
    [{ width: 5, height: 8, margin: 2 }, '5×8@2,2 5×8@7,2'],
    [{ width: 4, height: 7, spacing: 1 }, '4×7@0,0 4×7@5,0'],
  ])('is cut by %o', async (grid, expected) => expect(await corners(grid)).toBe(expected));

  it('is refused if it does not fit, or has a key that is unknown', async () => {
    await expectRefusal(corners({ width: 5, height: 5 }), 'a.png', 'invalid', /margin or spacing/);
    await expectRefusal(
      corners({ width: 12, height: 5, margin: 1 }),
      'a.png',
      'invalid',
      /margin of 1/,
    );
    await expect(corners({ width: 4, height: 5, padding: 1 })).rejects.toThrow(
      /no option "padding"/,
    );
    await expect(corners({ width: 4, height: 5, rows: 2 })).rejects.toThrow(/no option "rows"/);
    await expect(corners({ width: 4, height: 5, margin: -1 })).rejects.toThrow(/grid\.margin/);
    await expect(readAll(at('a.png'), { size: { width: 1, height: 1, fit: 1 } })).rejects.toThrow(
      /"fit"/,
    );
  });
});
