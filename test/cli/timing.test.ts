import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { pixelOf, useCli } from './run.js';

const { bake, path, run } = useCli();

const SMALL = '--scale 1 --size 32x32 --fps 10 --background transparent';
const isSame = (first, second) => Buffer.from(first.data).equals(Buffer.from(second.data));
const isBlank = ({ data }) => data.every((value, at) => at % 4 < 3 || value === 0);
const countOf = (frames, picture) => frames.filter((frame) => isSame(frame, picture)).length;
const restOn = async (name) => (await bake(`morph ${name} ${name} ${SMALL} --frames 0`))[0];
let [disc, flag] = [];
beforeAll(async () => {
  [disc, flag] = [await restOn('disc.png'), await restOn('flag.png')];
});

describe('one input is a reveal', () => {
  it('that gathers from nothing, rests, and leaves', async () => {
    const frames = await bake(`morph flag.png ${SMALL}`);
    expect(frames).toHaveLength(52);
    expect([0, 10, 26, 40].map((i) => isBlank(frames[i]))).toEqual([true, false, false, false]);
    // The rest is frames 20 to 32. A morph eases so gently that a frame beside them may match too.
    expect(countOf(frames.slice(20, 33), flag)).toBe(13);
    expect(countOf([...frames.slice(0, 19), ...frames.slice(34)], flag)).toBe(0);
  });

  it('that stays with --once, even with no rest', async () => {
    const frames = await bake(`morph flag.png ${SMALL} --once --hold 0 --duration 0.5`);
    expect([frames.length, isBlank(frames[0])]).toEqual([5, true]);
    expect(isSame(frames[4], flag)).toBe(true);
  });
});

it.each([
  ['--hold 1.02', 59],
  ['--hold 1.02 --duration 3', 30],
  ['--hold 1.02 --once', 40],
])('%s rests for a second on each image', async (flags, length) => {
  const frames = await bake(`morph disc.png flag.png ${SMALL} ${flags}`);
  expect(frames).toHaveLength(length);
  for (const picture of [disc, flag]) expect([10, 11]).toContain(countOf(frames, picture));
  expect(isSame(frames.at(-1), flags.includes('once') ? flag : disc)).toBe(true);
});

it('--once writes a file that does not loop', async () => {
  await run('crt walk.gif --scale 1 --once -o once.gif');
  expect(await sharp(path('once.gif')).metadata()).toMatchObject({ pages: 8, loop: 1 });
});

it('residual --once starts with no ghosts of its end', async () => {
  const [first] = await bake('residual walk.gif --count 3 --once --background transparent');
  expect([1, 43].map((x) => pixelOf(first, x, 3)[3])).toEqual([255, 0]);
});
