import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { bake } from '../../src/node/index.js';
import { useCli } from '../cli/run.js';

const { folder, path, read, run } = useCli();
const morph = (options) =>
  bake({ effect: 'morph', inputs: [path('flag.png')], output: path('no.gif'), ...options });

it('writes what the command writes, and describes it', async () => {
  const steps = [];
  const result = await morph({
    output: path('called.gif'),
    size: { width: 64, height: 48 },
    duration: '0.4s',
    background: 0x102030,
    scatter: 9,
    crt: { preset: 'vhs' },
    onProgress: (done, total) => steps.push([done, total]),
  });
  const flags = '--size 64x48 --duration 0.4 --background 102030 --scatter 9 --crt vhs';
  await run(`morph flag.png ${flags} -o typed.gif`);
  expect(readFileSync(path('called.gif'))).toEqual(readFileSync(path('typed.gif')));
  const bytes = statSync(path('called.gif')).size;
  expect(result).toEqual({
    width: 64,
    height: 48,
    frames: 10,
    duration: expect.closeTo(0.4),
    bytes,
  });
  expect(steps).toEqual(Array.from({ length: 10 }, (_, i) => [i + 1, 10]));
});

it.each([
  [{ effect: 'blur' }, TypeError, /"effect" must be one of morph/],
  [{ inputs: 'flag.png' }, TypeError, /"inputs" must be a list/],
  [{ output: undefined }, TypeError, /"output"/],
  [{ scater: 3 }, TypeError, /no option "scater".*Did you mean scatter/],
  [{ effect: 'crt', over: 'clip.mp4' }, TypeError, /no option "over" for crt/],
  [{ once: 'yes' }, TypeError, /"once" must be true or false/],
  [{ fps: Number.NaN }, RangeError, /"fps"/],
  [{ background: 0x1000000 }, RangeError, /"background"/],
  [{ stagger: 7 }, RangeError, /"stagger" must be a number from 0 to 1/],
  [{ crt: { flicker: 7 } }, RangeError, /"crt".*"flicker"/],
  [{ maxSize: 20, duration: 0.1, size: 32 }, RangeError, /cannot fit "maxSize"/],
])('refuses %o by name', async (options, type, message) => {
  const error = await morph(options).catch((thrown) => thrown);
  expect([error, error.message]).toEqual([expect.any(type), expect.stringMatching(message)]);
  expect(existsSync(path('no.gif'))).toBe(false);
});

it.each([
  ['nowhere.json', undefined, 'missing'],
  ['empty.json', '', 'empty'],
  ['comma.json', '{ "scatter": 4, }', 'invalid'],
  ['typo.json', '{ "scater": 4 }', 'invalid'],
])('refuses the config %s with a FileError', async (name, text, code) => {
  if (text !== undefined) writeFileSync(path(name), text);
  await expect(morph({ config: path(name) })).rejects.toMatchObject({ path: path(name), code });
});

it('keeps an existing file, and leaves nothing when it is aborted', async () => {
  await expect(morph({ output: path('disc.png') })).rejects.toMatchObject({ code: 'exists' });
  const stop = new AbortController();
  const aborted = morph({ signal: stop.signal, onProgress: () => stop.abort('enough') });
  await expect(aborted).rejects.toBe('enough');
  expect(existsSync(path('no.gif'))).toBe(false);
});

it.each(['esm', 'cjs'])(
  'writes a GIF from a bundle in %s, which has no workers',
  async (format) => {
    const contents = `
    import { writeFrames } from 'blitfx/node';
    import { Threads } from './dist/node/threads.js';
    // A long GIF starts its workers after a while. This starts them at once.
    const { run } = Threads.prototype;
    Threads.prototype.run = async function (task) {
      await this.start();
      return run.call(this, task);
    };
    const pixels = { width: 1, height: 1, data: new Uint8ClampedArray([9, 9, 9, 255]) };
    writeFrames('${format}.gif', [{ pixels }, { pixels }, { pixels }], { jobs: 2 });`;
    const outfile = path(format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
    const stdin = { contents, resolveDir: process.cwd() };
    const options = { bundle: true, platform: 'node', external: ['*.node'], logLevel: 'error' };
    await build({ ...options, stdin, outfile, format });
    execFileSync(process.execPath, [outfile], { cwd: folder });
    expect(await read(`${format}.gif`)).toHaveLength(3);
  },
);
