// Exports as Aseprite lays them out, whose tags do not count the frames that are listed.
import { beforeEach, expect, it } from 'vitest';
import { paint } from '../support/pictures.js';
import { expectRefusal, milliseconds, pixelAt, pngOf, readAll, useFolder } from './support.js';

const { put } = useFolder();
/** The top row tells the column. The bottom row is half clear. */
beforeEach(async () =>
  put('a.png', await pngOf(paint(16, 2, (x, y) => (y ? [0, 200, 0, 128] : [x, 0, 0, 255])))),
);

const tagsOf = (text) =>
  text.split(', ').map((tag) => {
    const [name, from, to] = tag.split(/[ -]/);
    return { name, from: Number(from), to: Number(to), direction: 'forward' };
  });

/** A hash, written out so that its keys may repeat. In `names`, `walk 0,1` is two frames. */
function exported(names, tags, meta = {}, rowOf = () => 0) {
  const frames = names
    .flatMap((name) => {
      const [, stem, numbers, ending] = /^(.*?)([\d,]*)(\.\w+)?$/.exec(name);
      return numbers.split(',').map((number) => stem + number + (ending ?? ''));
    })
    .map((name, x) => {
      const frame = { frame: { x, y: rowOf(name), w: 1, h: 1 }, duration: 50 };
      return `${JSON.stringify(name)}: ${JSON.stringify(frame)}`;
    });
  const about = { app: 'https://www.aseprite.org/', frameTags: tags && tagsOf(tags), ...meta };
  return put('a.json', `{ "frames": { ${frames} }, "meta": ${JSON.stringify(about)} }`);
}

const columns = async (path, tag) =>
  (await readAll(path, { tag })).map(({ pixels }) => pixels.data[0]).join('');

// biome-ignore format: a table
it.each([
  ['split tags that overlap', ['h #idle 0,1,2.aseprite', 'h #walk 0,1,2.aseprite'], 'idle 0-2, walk 1-3', '012 345'],
  ['split tags, with frames untagged', ['h #idle 0,1.aseprite', 'h #walk 0,1,2.aseprite'], 'idle 1-2, walk 4-6', '01 234'],
  ['split tags, with empty frames skipped', ['h #idle 0,2.aseprite', 'h #walk 1,2.aseprite'], 'idle 0-2, walk 3-5', '01 23'],
  ['split tags named by number alone', ['0,1,2', '0,1'], 'idle 0-2, walk 1-2', '012 34'],
  ['split tags under a title that is a tag', ['run_idle_0,1', 'run_run_0,1', 'run_run_fast_0'], 'idle 2-3, run 3-4, run_fast 7-7', '01 23 4'],
  ['split tags numbered by the timeline', ['h 1,2,4,5,6.aseprite'], 'idle 1-2, walk 4-6', '01 234'],
  ['names that count within nested tags', ['all_0', 'hit_0,1', 'all_3'], 'all 0-3, hit 1-2', '0123 12'],
  ['repeated keys, with a frame untagged', ['0,1', '0,1,4'], 'idle 0-1, walk 2-3', '01 23'],
  ['split tags that overlap and skip', ['h #idle 0,2.aseprite', 'h #walk 0,1,2,3.aseprite'], 'idle 0-2, walk 2-5', '01 2345'],
  ['names with a size after the number', ['h_0_32x32', 'h_1_32x32', 'h_2_32x32'], 'idle 0-0, walk 1-2', '0 12'],
  ['numbers that follow a numbered tag', ['hit11,12', 'hit23,24'], 'hit1 0-1, hit2 2-3', '01 23'],
  ['the only tag, on its own', ['h 0,1.aseprite'], 'walk 3-4', '01'],
  ['a part of the timeline', ['h 2,3,4,5,6.aseprite'], 'idle 2-3, walk 4-6', '01 234'],
  ['a part that leaves room for its tags', ['h 2,3,4,5,6,7,8.aseprite'], 'idle 2-3, walk 4-5', '01 23'],
  ['a part that is numbered from 1', ['h_3,4,5,6'], 'idle 2-3, walk 4-5', '01 23'],
  ['the whole, numbered from 1', ['h_1,2,3,4'], 'idle 0-1, walk 2-3', '01 23'],
  ['empty frames skipped', ['h 0,2,3,5.aseprite'], 'idle 0-2, walk 3-5', '01 23'],
  ['several files', ['h 0,1,2,3.aseprite', 'slime 0,1,2.aseprite'], 'idle 0-1, walk 2-3, hop 0-1', '01 23 45'],
  ['several files, one of a single frame', ['key.aseprite', 'h 0,1,2.aseprite'], 'idle 0-1, walk 2-2', '12 3'],
  ['several files under one name', ['0,1,2', '0,1,2,3'], 'idle 1-2, hop 0-3', '12 3456'],
])('plays the tags of %s', async (_, names, tags, expected) => {
  const path = exported(names, tags);
  const played = await Promise.all(tagsOf(tags).map(({ name }) => columns(path, name)));
  expect(played.join(' ')).toBe(expected);
});

// biome-ignore format: a table
it.each([
  ['a part that was numbered anew', ['h 0,1,2,3.aseprite'], 'idle 0-1, walk 2-5', /Export all frames/],
  ['a tag that was not exported', ['h 4,5,6.aseprite'], 'idle 0-3, walk 4-6', /none of those/],
  ['a part that is named after another tag', ['h_walk_4,5,6'], 'idle 0-2, walk 3-5', /none of those/],
  ['another tag than the one split off', ['h #walk 0,1.aseprite'], 'idle 0-1, walk 2-3', /none of those/],
  ['gaps that the tags may or may not count', ['h 0,2,3,4.aseprite'], 'idle 0-1, walk 2-3', /Ignore Empty/],
  ['a tag that fits either of two files', ['h 0,1,2.aseprite', 'slime 0,1.aseprite'], 'idle 0-1', /Export each/],
  ['a tag that two files have', ['h 0,1.aseprite', 'slime 0,1,2.aseprite'], 'idle 0-1, idle 0-2', /Export each/],
])('refuses %s, and plays the sheet without a tag', async (_, names, tags, cause) => {
  const path = exported(names, tags);
  await expectRefusal(columns(path, 'idle'), path, 'invalid', cause);
  expect(await columns(path)).toMatch(/^01/);
});

const layersOf = (...names) => ({ layers: names.map((name) => ({ name, blendMode: 'normal' })) });
const hatRow = (name) => +/hat|Layer 2/.test(name);

it.each([
  [['h (body) 0,1,2.aseprite', 'h (hat) 0,1,2.aseprite'], layersOf('body', 'hat')],
  [['body_0,1,2', 'hat_0,1,2'], layersOf('body', 'hat')],
  [['arm_0,1,2', 'arm hat_0,1,2'], layersOf('arm', 'arm hat')],
  [['me_me_0,1,2.aseprite', 'me_hat_0,1,2.aseprite'], layersOf('me', 'hat')],
  [['h Layer 1 0,1,2', 'h Layer 2 0,1,2'], layersOf('Layer 1', 'Layer 2')],
  [
    ['body0,1,2', 'hat0,1,2'],
    { layers: [{ name: 'g' }, { name: 'body', group: 'g' }, { name: 'hat' }] },
  ],
])('puts the split layers %j together', async (names, meta) => {
  const path = exported(names, 'idle 0-0, walk 1-2', meta, hatRow);
  const frames = await readAll(path, { tag: 'walk' });
  expect(frames.map(({ pixels }) => pixelAt(pixels, 0, 0))).toEqual([
    [0, 100, 0, 255],
    [1, 100, 0, 255],
  ]);
  expect(milliseconds(await readAll(path))).toEqual([50, 50, 50]);
});

it('puts layers together though each lacks its empty frames', async () => {
  const path = exported(['body_0,2', 'hat_1,2'], undefined, layersOf('body', 'hat'), hatRow);
  const frames = await readAll(path);
  expect(frames.map(({ pixels }) => pixelAt(pixels, 0, 0))).toEqual([
    [0, 0, 0, 255],
    [0, 200, 0, 128],
    [0, 100, 0, 255],
  ]);
});

it.each([
  [
    'that blend',
    ['body_0,1', 'hat_0,1'],
    { layers: [{ name: 'body' }, { name: 'hat', blendMode: 'multiply' }] },
  ],
  ['that are not listed', ['body_0,1', 'hat_0,1'], {}],
  ['that are not named', ['0,1', '0,1'], layersOf('body', 'hat')],
])('refuses layers %s', async (_, names, meta) => {
  const path = exported(names, 'idle 0-1', meta);
  await expectRefusal(readAll(path), path, 'unsupported', /Export it again without "Split Layers"/);
});

it('takes no file, tag or copy for a layer', async () => {
  const files = exported(
    ['h (1) 0,1.aseprite', 'h (2) 0,1.aseprite'],
    undefined,
    layersOf('Layer 1', 'Layer 1'),
  );
  expect(await columns(files)).toBe('0123');
  const tags = exported(['idle_0,1', 'walk_0,1'], 'idle 0-1, walk 2-3', layersOf('idle', 'walk'));
  expect([await columns(tags), await columns(tags, 'walk')]).toEqual(['0123', '23']);
});
