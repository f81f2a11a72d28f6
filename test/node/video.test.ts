import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { probeFrames, writeFrames } from '../../src/node/index.js';
import { uint32s } from '../../src/node/png-chunks.js';
import { describeWith } from '../support/programs.js';
import {
  expectQuarters,
  expectRefusal,
  ffmpeg,
  milliseconds,
  pixelAt,
  pngOf,
  quarters,
  readAll,
  useFolder,
} from './support.js';

const { at, put, shared } = useFolder();

function streamsOf(path) {
  return JSON.parse(execFileSync('ffprobe', ['-v', 'error', '-of', 'json', '-show_streams', path]))
    .streams;
}

/** Six frames at 30 a second of a picture, through the given flags. */
async function film(name, flags, pixels = quarters(96, 64)) {
  const still = put('still.png', await pngOf(pixels));
  ffmpeg(['-loop 1 -framerate 30 -i', `-frames:v 6 ${flags}`, ''], still, at(name));
  return at(name);
}

describeWith('ffmpeg', 'reading video', () => {
  it.each([
    ['a.mkv', '-pix_fmt yuv420p'],
    ['a.avi', '-c:v mpeg4 -q:v 2 -bf 2'],
    ['a.ts', '-pix_fmt yuv420p -flags +ildct'],
    ['a.mov', '-c:v qtrle'],
  ])('reads %s at its exact rate', async (name, flags) => {
    const frames = await readAll(await film(name, flags));
    expect(frames.map(({ duration }) => duration.toFixed(5))).toEqual(Array(6).fill('0.03333'));
    expectQuarters(frames[5].pixels, quarters(96, 64), 6);
  });

  it.each(['mp4', 'mkv', 'ts'])(
    'does not repeat a rest before the last frame of a .%s',
    async (type) => {
      const idle = "select='lt(n,10)+eq(n,39)'";
      const path = at(`idle.${type}`);
      ffmpeg`-f lavfi -i testsrc2=s=64x48:r=20:d=2 -vf ${idle} -fps_mode vfr -pix_fmt yuv420p ${path}`;
      expect(milliseconds(await readAll(path))).toEqual([...Array(9).fill(50), 1500, 50]);
    },
  );

  it('sees a file afresh once it has been replaced', async () => {
    const path = await film('a.mp4', '-pix_fmt yuv420p');
    expect(await probeFrames(path)).toMatchObject({ width: 96 });
    put('a.mp4', readFileSync(await film('b.mp4', '-pix_fmt yuv420p', quarters(48, 64))));
    expectQuarters((await readAll(path))[0].pixels, quarters(48, 64), 6);
  });

  it('plays a trimmed, turned clip with wide pixels as a player would', async () => {
    const stored = await film('a.mp4', '-vf transpose=1,scale=32:96,setsar=2 -pix_fmt yuv420p');
    ffmpeg`-ss 0.065 -i ${stored} -c copy ${at('b.mov')}`;
    // No flag sets the track's matrix in every version of ffmpeg.
    const file = readFileSync(at('b.mov'));
    file.set(uint32s(0, 0xffff0000, 0, 0x10000, 0), file.lastIndexOf('tkhd') + 44);
    put('b.mov', file);
    expect(await probeFrames(at('b.mov'))).toMatchObject({
      kind: 'video',
      width: 96,
      height: 64,
      frameCount: 4,
    });
    const frames = await readAll(at('b.mov'));
    expect(frames).toHaveLength(4);
    expectQuarters(frames[0].pixels, quarters(96, 64), 6);
  });

  it('takes untagged high definition for BT.709', async () => {
    const path = await film(
      'a.mp4',
      '-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p',
      quarters(32, 720),
    );
    expectQuarters((await readAll(path))[0].pixels, quarters(32, 720), 4);
  });

  it.each([
    ['a.mp4', '-movflags +faststart'],
    ['b.mp4', ''],
    ['a.mkv', ''],
  ])('refuses a truncated %s', async (name, flags) => {
    const file = readFileSync(await film(name, `-vf noise=alls=60:allf=t ${flags}`));
    await expectRefusal(readAll(put(name, file.subarray(0, file.length * 0.8))), name, 'truncated');
  });
});

describeWith('ffmpeg', 'writing video', () => {
  const clip = (durations, width = 64, height = 48) =>
    durations.map((duration, i) => ({ pixels: quarters(width, height, i), duration }));

  it.each(['mp4', 'webm'])('keeps uneven timing in %s, to the last frame', async (format) => {
    const path = at(`-concat:é %03d|$(x).${format}`);
    await writeFrames(path, clip([0.5, 0.04, 0.2, 0.02, 0.04, 1.3]));
    const frames = await readAll(path);
    expect(milliseconds(frames)).toEqual([500, 40, 200, 20, 40, 1300]);
    for (const [i, { pixels }] of frames.entries()) expectQuarters(pixels, quarters(64, 48, i), 6);
  });

  it('writes MP4 that any player takes, padding an odd size with its own edge', async () => {
    await writeFrames(at('a.mp4'), clip(Array(3).fill(1001 / 30_000), 65, 49));
    const [stream] = streamsOf(at('a.mp4'));
    expect(stream).toMatchObject({
      width: 66,
      height: 50,
      pix_fmt: 'yuv420p',
      color_space: 'bt709',
      color_primaries: 'bt709',
      color_transfer: 'bt709',
      color_range: 'tv',
      avg_frame_rate: '30000/1001',
    });
    expect(stream.level).toBeLessThanOrEqual(31);
    const [{ pixels }] = await readAll(at('a.mp4'));
    expect(pixelAt(pixels, 65, 49)[0]).toBeGreaterThan(230);
  });

  it('keeps soft alpha in ProRes', async () => {
    const soft = quarters(
      32,
      32,
      0,
      [0, 64, 160, 255].map((alpha) => [224, 40, 40, alpha]),
    );
    await writeFrames(at('a.mov'), [{ pixels: soft }]);
    expectQuarters((await readAll(at('a.mov')))[0].pixels, soft, 2);
  });

  it.each(['mp4', 'webm'])('writes one frame of one pixel as %s', async (format) => {
    await writeFrames(at(`a.${format}`), clip([2], 1, 1));
    expect(milliseconds(await readAll(at(`a.${format}`)))).toEqual([2000]);
    if (format !== 'webm') return;
    // Only this container has identifiers that would differ between runs.
    await writeFrames(at('again.webm'), clip([2], 1, 1), { jobs: 1 });
    expect(readFileSync(at('again.webm'))).toEqual(readFileSync(at('a.webm')));
  });

  it.each([
    ['mp4', 0],
    ['mp4', 0.3],
    ['webm', 0.3],
    ['mov', 0.3],
  ])('carries sound into %s from %f s, cut to the picture', async (format, start) => {
    const beepAtHalf = 'aevalsrc=sin(3000*t)*gte(t\\,0.5):d=3';
    shared('in.mp4', (to) => ffmpeg`-f lavfi -i color=s=16x16:d=3 -f lavfi -i ${beepAtHalf} ${to}`);
    const path = at(`a.${format}`);
    await writeFrames(path, clip(Array(10).fill(0.1)), { audio: { path: at('in.mp4'), start } });
    const samples = ffmpeg`-i ${path} -ac 1 -ar 8000 -f u8 -`;
    expect(Math.abs(samples.findIndex((value) => value > 160) / 8000 - (0.5 - start))).toBeLessThan(
      0.015,
    );
    expect(Math.abs(samples.length / 8000 - 1)).toBeLessThan(0.05);
    expect(milliseconds(await readAll(path))).toEqual(Array(10).fill(100));
  });
});

describeWith('ffmpeg', 'ProRes', () => {
  it('marks every frame as version 1, with alpha and no reserved bit', async () => {
    const frames = Array(5).fill({ pixels: quarters(96, 64) });
    await writeFrames(at('alpha.mov'), frames);
    const file = readFileSync(at('alpha.mov'));
    // SMPTE RDD 36 puts the version in byte 3 of the frame header, and the alpha type in byte 17.
    const headers = [...file.toString('latin1').matchAll(/icpf/g)].map(({ index }) => [
      file[index + 4 + 3],
      file[index + 4 + 17],
    ]);
    expect(headers).toEqual(Array(5).fill([1, 2]));
    expectQuarters((await readAll(at('alpha.mov')))[4].pixels, frames[4].pixels, 6);
  });
});
