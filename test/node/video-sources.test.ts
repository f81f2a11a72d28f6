// Video as cameras, editors and recorders leave it, and its sound.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { probeFrames, writeFrames } from '../../src/node/index.js';
import { describeWith } from '../support/programs.js';
import {
  expectQuarters,
  expectRefusal,
  ffmpeg,
  NEVER_PULLED,
  quarters,
  readAll,
  solid,
  useFolder,
} from './support.js';

const { at, put, shared } = useFolder();
afterEach(() => vi.unstubAllEnvs());

const SRGB = [
  [150, 60, 60],
  [60, 140, 80],
  [60, 70, 150],
  [128, 128, 128],
];
const opaque = (colors) => colors.map((color) => [...color, 255]);
const times = (matrix, color) =>
  matrix.map((row) => row.reduce((sum, weight, i) => sum + weight * color[i], 0));
/** From linear BT.709: ITU-R BT.2087, and SMPTE EG 432-1. */
const TO_PRIMARIES = {
  bt2020: [
    [0.6274, 0.3293, 0.0433],
    [0.0691, 0.9195, 0.0114],
    [0.0164, 0.088, 0.8956],
  ],
  smpte432: [
    [0.8225, 0.1775, 0],
    [0.0332, 0.9668, 0],
    [0.0171, 0.0724, 0.9105],
  ],
};
/** From light, where white is 1 and 203 nits, to a signal: ITU-R BT.2100. */
const TO_SIGNAL = {
  bt709: (light) => light ** (1 / 2.4),
  smpte2084(light) {
    const power = (light * 0.0203) ** (2610 / 16384);
    return ((3424 / 4096 + (2413 / 128) * power) / (1 + (2392 / 128) * power)) ** (2523 / 32);
  },
  'arib-std-b67'(light) {
    const scene = (light * 0.203) ** (1 / 1.2);
    return scene <= 1 / 12
      ? Math.sqrt(3 * scene)
      : 0.17883277 * Math.log(12 * scene - 0.28466892) + 0.55991073;
  },
};

/** Four quarters of linear BT.709 light, encoded here, and only packed into YUV by ffmpeg. */
function wideClip(name, width, lights, transfer, primaries, isTagged = true) {
  const signals = lights.map((light) =>
    times(TO_PRIMARIES[primaries], light).map((part) => 65535 * TO_SIGNAL[transfer](part)),
  );
  const samples = Uint16Array.from({ length: width * 64 * 3 }, (_, i) => {
    const [x, y] = [Math.floor(i / 3) % width, Math.floor(i / 3 / width)];
    return signals[+(x >= width / 2) + 2 * +(y >= 32)][i % 3];
  });
  const [matrix, space] = primaries === 'bt2020' ? ['bt2020', 'bt2020nc'] : ['bt709', 'bt709'];
  const tags = isTagged
    ? `color_primaries=${primaries}:colorspace=${space}`
    : 'color_primaries=unknown:colorspace=unknown';
  const filters = `scale=out_color_matrix=${matrix},format=yuv420p10le,setparams=color_trc=${transfer}:${tags}`;
  const flags = isTagged ? `-color_primaries ${primaries} -colorspace ${space}` : '';
  ffmpeg(
    [
      `-f rawvideo -pix_fmt rgb48le -s ${width}x64 -i`,
      `-vf ${filters} -color_trc ${transfer} ${flags} -crf 4`,
      '',
    ],
    put('raw', samples),
    at(name),
  );
  return at(name);
}

const soundOf = (path, track = 0) =>
  ffmpeg`-i ${path} -map ${`0:a:${track}`} -ac 1 -ar 8000 -f u8 -`;
/** The seconds at which sound starts after a silence. */
function onsetsIn(samples) {
  const loud = [...samples.keys()].filter((i) => samples[i] > 160);
  return loud.filter((i, n) => n === 0 || i - loud[n - 1] > 400).map((i) => i / 8000);
}
const near = (seconds) => seconds.map((each) => expect.closeTo(each, 1.5));
const beep = (from, length) =>
  `aevalsrc=sin(3000*t)*between(t\\,${from}\\,${from + 0.1}):d=${length}`;
const frames = (count) =>
  Array(count).fill({ pixels: solid(16, 16, [9, 9, 9, 255]), duration: 0.1 });
const lengthOf = (list) => list.reduce((sum, { duration }) => sum + duration, 0);

describeWith('ffmpeg', 'colour', () => {
  it.each([
    ["a phone's HDR", 'a.mov', 96, 'arib-std-b67', 'bt2020'],
    ['HDR of an odd width', 'a.webm', 97, 'arib-std-b67', 'bt2020'],
    ['HDR with only its transfer tagged', 'a.mov', 96, 'smpte2084', 'bt2020', false],
    ['Display P3', 'a.mov', 96, 'bt709', 'smpte432'],
  ])('brings %s back to sRGB', async (_, name, width, ...how) => {
    const lights = SRGB.map((color) => color.map((level) => (level / 255) ** 2.4));
    const [{ pixels }] = await readAll(wideClip(name, width, lights, ...how));
    expectQuarters(pixels, quarters(width, 64, 0, opaque(SRGB)), 3);
  });

  it('keeps highlights apart, up to ten times white', async () => {
    const lights = [0, 1, 3, 10].map((light) => [light, light, light]);
    const [{ pixels }] = await readAll(wideClip('a.mov', 96, lights, 'smpte2084', 'bt2020'));
    const greys = [0, 215, 244, 255].map((level) => [level, level, level]);
    expectQuarters(pixels, quarters(96, 64, 0, opaque(greys)), 3);
  });
});

describeWith('ffmpeg', 'size and timing', () => {
  it('never stretches a clean aperture, whether or not this ffmpeg crops to it', async () => {
    ffmpeg`-f lavfi -i ${'color=red:s=96x64:d=0.1,drawbox=40:24:16:16:white:fill'} -pix_fmt yuv420p ${at('a.mov')}`;
    const file = readFileSync(at('a.mov'));
    const start = file.lastIndexOf('avcC') - 4;
    const clap = Buffer.alloc(40);
    for (const [i, word] of [40, 0x636c6170, 48, 1, 64, 1, 0, 1, 0, 1].entries())
      clap.writeUInt32BE(word, 4 * i);
    for (const box of ['moov', 'trak', 'mdia', 'minf', 'stbl', 'stsd', 'avc1']) {
      const size = file.lastIndexOf(box, start) - 4;
      file.writeUInt32BE(file.readUInt32BE(size) + 40, size);
    }
    const [{ pixels }] = await readAll(
      put('b.mov', Buffer.concat([file.subarray(0, start), clap, file.subarray(start)])),
    );
    const whites = pixels.data.filter((level, i) => i % 4 === 1 && level > 128);
    expect([pixels.height, whites.length]).toEqual([64, 256]);
  });

  it('times a Theora file by its frames, though some packets only repeat one', async () => {
    const [frames, info] = [
      await readAll('test/node/repeats.ogv'),
      await probeFrames('test/node/repeats.ogv'),
    ];
    expect(frames).toHaveLength(info.frameCount);
    expect([lengthOf(frames), info.duration]).toEqual([expect.closeTo(1.3), expect.closeTo(1.3)]);
  });

  it.each(['mpeg2video', 'libx264'])(
    'starts a cut %s stream, and its sound, at the first whole frame',
    async (codec) => {
      ffmpeg`-f lavfi -i testsrc2=s=64x48:r=30:d=2 -f lavfi -i ${beep(1.2, 2)} -c:v ${codec} -g 15 -bf 0 -sc_threshold 0 -pix_fmt yuv420p -muxdelay 0 -pes_payload_size 0 ${at('whole.ts')}`;
      const places = execFileSync('ffprobe', [
        '-v',
        'error',
        '-select_streams',
        'v',
        '-show_entries',
        'packet=pos',
        '-of',
        'json',
        at('whole.ts'),
      ]);
      const path = put(
        'cut.ts',
        readFileSync(at('whole.ts')).subarray(Number(JSON.parse(places).packets[7].pos) - 50),
      );
      const read = await readAll(path);
      expect([read.length, (await probeFrames(path)).frameCount]).toEqual([45, 45]);
      await writeFrames(at('a.mp4'), read, { audio: { path } });
      expect(onsetsIn(soundOf(at('a.mp4')))).toEqual(near([0.7]));
    },
  );
});

describeWith('ffmpeg', 'sound', () => {
  it.each([
    ['mp4', 0, [0.3, 1.3, 2.3]],
    ['webm', 1.5, [0.8, 1.8]],
  ])(
    'repeats in %s with the picture, from %f s, though it is shorter',
    async (format, start, onsets) => {
      shared(
        'in.mp4',
        (to) => ffmpeg`-f lavfi -i color=s=16x16:d=1 -f lavfi -i ${beep(0.3, 0.6)} ${to}`,
      );
      await writeFrames(at(`a.${format}`), frames(25), {
        audio: { path: at('in.mp4'), start, repeatEvery: 1 },
      });
      expect(onsetsIn(soundOf(at(`a.${format}`)))).toEqual(near(onsets));
    },
  );

  it.each([
    ['mp4', undefined],
    ['webm', undefined],
    ['mp4', 0.7],
  ])('keeps every track in %s', async (format, repeatEvery) => {
    shared(
      'in.mov',
      (to) =>
        ffmpeg`-f lavfi -i color=s=16x16:d=1 -f lavfi -i ${beep(0.4, 1)} -f lavfi -i ${beep(0.5, 1)} -map 0 -map 1 -map 2 -c:a:0 aac -c:a:1 pcm_s16le ${to}`,
    );
    const path = at(`a.${format}`);
    await writeFrames(path, frames(10), { audio: { path: at('in.mov'), repeatEvery } });
    expect([0, 1].map((track) => onsetsIn(soundOf(path, track)))).toEqual([
      near([0.4]),
      near([0.5]),
    ]);
  });
});

it.runIf(process.platform !== 'win32').each([
  ['4.4.2-0ubuntu0.22.04.1', ''],
  ['N-100000-gabcdef', 'libavformat    58. 76.100 / 58. 76.100'],
])('names an ffmpeg %s that is too old, and the version needed', async (version, libraries) => {
  chmodSync(
    put('ffmpeg', `#!/bin/sh\necho "ffmpeg version ${version}"\necho "${libraries}"`),
    0o755,
  );
  vi.stubEnv('PATH', at());
  const cause = new RegExp(`version ${version}.*5\\.1 or later`);
  await expectRefusal(writeFrames(at('a.mp4'), NEVER_PULLED), 'a.mp4', 'no-ffmpeg', cause);
  await expectRefusal(
    readAll(put('in.mp4', '\0\0\0\x10ftypisom\0\0\0\0')),
    'in.mp4',
    'no-ffmpeg',
    cause,
  );
});
