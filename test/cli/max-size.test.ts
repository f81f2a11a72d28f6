import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { parseBytes } from '../../src/node/bake/values.js';
import { expectSameBytes, paint } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import { useCli } from './run.js';

const { bake, folder, path, read, run, save } = useCli();

const LINE = 'crt scene.png --scale 1 --fps 25 --duration 0.28 --noise 0.1 --quality 100';
const sizeOf = (name) => statSync(path(name)).size;
const lengthOf = (frames) => frames.reduce((sum, { duration }) => sum + duration, 0);

/** Bakes within a number of bytes, and returns what the command printed about it. */
async function fit(name, bytes, line = LINE) {
  const { status, stdout, stderr } = await run(
    `${line} --max-size ${Math.floor(bytes)} --force -o ${name}`,
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(sizeOf(name)).toBeLessThanOrEqual(bytes);
  return /^To fit .*: (.*)\.$/m.exec(stdout)?.[1];
}

beforeAll(async () => {
  await save('scene.png', [paint(96, 72, (x, y) => [x * 2, y * 3, (x * y) & 255, 255])]);
  await run(`${LINE} -o whole.gif`);
});

it('reads sizes as sites write them', () => {
  const sizes = ['2MB', '2.01mb', '500kB', '500 KB', '8M', '1MiB', '999'];
  expect(sizes.map(parseBytes)).toEqual([2e6, 2.01e6, 5e5, 5e5, 8e6, 2 ** 20, 999]);
});

it('changes nothing that fits to the byte', async () => {
  expect(await fit('same.gif', sizeOf('whole.gif'))).toBeUndefined();
  expect(readFileSync(path('same.gif'))).toEqual(readFileSync(path('whole.gif')));
});

it('lowers quality, then rate, then size, says so, and keeps the length', async () => {
  async function expectFit(bytes, wording, frameCount) {
    const said = await fit('fit.gif', bytes);
    const frames = await read('fit.gif');
    expect(said).toMatch(wording);
    expect([frames.length, lengthOf(frames)]).toEqual([frameCount, expect.closeTo(0.28, 5)]);
    expect(`${frames[0].width}×${frames[0].height}`).toBe(/\d+×\d+/.exec(said)?.[0] ?? '96×72');
  }
  await run(`${LINE} --quality 50 -o rough.gif`);
  await expectFit(sizeOf('whole.gif') - 1, /^quality \d+$/, 7);
  await expectFit(sizeOf('rough.gif') * 0.9, /^quality 50, 12\.5 frames a second$/, 4);
  await expectFit(sizeOf('rough.gif') / 4, /^quality 50, 12\.5 frames a second, .* of 96×72$/, 4);
});

it.each([
  ['webp', ''],
  ['apng', ''],
  ['jpg', ' --frames 0'],
])('holds for .%s', async (type, flags) => {
  await run(`${LINE}${flags} -o whole.${type}`);
  expect(await fit(`small.${type}`, sizeOf(`whole.${type}`) / 6, LINE + flags)).toBeDefined();
});

it('counts every file of a folder', async () => {
  expect((await run(`${LINE} --max-size 20kB -o frames/`)).status).toBe(0);
  const sizes = readdirSync(path('frames')).map((name) => sizeOf(`frames/${name}`));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(20_000);
});

it('ends a single play on its last frame at a lower rate', async () => {
  const line = 'morph disc.png flag.png --scale 1 --once --hold 0 --fps 24 --duration 0.5';
  const whole = await bake(line);
  await run(`${line} -o once.png`);
  expect(await fit('once.png', sizeOf('once.png') * 0.8, line)).toMatch(/^\d+ frames a second$/);
  expectSameBytes((await read('once.png')).at(-1).data, whole.at(-1).data);
});

it('writes nothing if it cannot, and says why', async () => {
  writeFileSync(path('kept.gif'), 'precious');
  const before = readdirSync(folder);
  expect(await run(`${LINE} --max-size 200 --force -o kept.gif`)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^blitfx: kept\.gif: cannot fit --max-size 200 bytes: it is \d+ kB even at quality 50, .*32×24.*\n$/,
    ),
  });
  expect([readdirSync(folder), readFileSync(path('kept.gif'), 'utf8')]).toEqual([
    before,
    'precious',
  ]);
});

describeWith('ffmpeg', 'video', () => {
  it('holds for .mp4', async () => {
    expect(await fit('small.mp4', 5000)).toMatch(/^quality/);
  });
});
