import { BitmapData } from 'blitfx';

const PALETTE = {
  w: 0xfff4f6ff,
  s: 0xff9aa3d0,
  d: 0xff474a86,
  c: 0xff4fe0ff,
  r: 0xffff4f8b,
  o: 0xffff9a3c,
  y: 0xfffff2a0,
};

const HULL = [
  'rrr...............',
  '.rrr..............',
  '.dwwr....cccc.....',
  '.dwwwwwwccwccc....',
  'ddswwwwwwcccccww..',
  'ddsswrrrrwwwwwwwwr',
  'ddssssssssssssss..',
  '.ddsrrrsdddd......',
  '..rrrrd...........',
  '.rrr..............',
];
const FLAMES = [
  { 4: '...ooy', 5: 'oooyyy', 6: '...ooy' },
  { 4: '....oy', 5: '..ooyy', 6: '....oy' },
];

/** Two 24×10 frames of a ship that faces right. */
export const shipFrames = FLAMES.map((flame) => {
  const bitmap = new BitmapData(24, HULL.length, true, 0);
  for (const [y, hull] of HULL.entries()) {
    const row = [...((flame[y] ?? '......') + hull)];
    for (const [x, letter] of row.entries()) bitmap.setPixel32(x, y, PALETTE[letter] ?? 0);
  }
  return bitmap;
});
