import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readFrames, writeFrames } from '../../src/node/index.js';
import { itIfLong } from '../support/long.js';
import { speckle } from '../support/pictures.js';
import { describeWith } from '../support/programs.js';
import {
  crossing,
  expectRefusal,
  milliseconds,
  NEVER_PULLED,
  quarters,
  readAll,
  useFolder,
} from './support.js';

const { at, put, list } = useFolder();
const ENTRY = new URL('../../dist/node/index.js', import.meta.url).href;
const overwrite = true;
afterEach(() => vi.unstubAllEnvs());

/** The programs that this process has started and not yet seen end. */
const running = () => process.getActiveResourcesInfo().filter((name) => name === 'ProcessWrap');
const expectNoneRunning = () => vi.waitFor(() => expect(running()).toEqual([]));

/** A script for a fresh Node, which writes `count` frames of noise and prints its peak memory or its error. */
function writerScript(path, count, side, isNoisy = true) {
  return `
    import { randomBytes } from 'node:crypto';
    import { writeFrames } from ${JSON.stringify(ENTRY)};
    const pixels = { width: ${side}, height: ${side}, data: new Uint8Array(${side * side * 4}).fill(255).fill(128, 0, 16_384) };
    function* frames() {
      for (let i = 0; i < ${count}; i++) {
        if (${isNoisy}) pixels.data.set(randomBytes(16_384).map((value) => value | 128));
        yield { pixels };
      }
    }
    await writeFrames(${JSON.stringify(path)}, frames(), { overwrite: true }).then(
      () => console.log(process.resourceUsage().maxRSS),
      (error) => console.log(error.code, error.message),
    );`;
}

function losesNothing(names) {
  async function* thenWait(end) {
    for (let i = 0; i < 8; i++) yield { pixels: speckle(32, 32, i) };
    await end();
  }

  it.each(names)('leaves %s whole after a failure or an abort', async (name) => {
    const path = name.endsWith('/') ? at(name) : put(name, 'old');
    const before = list();
    await expect(
      writeFrames(
        path,
        thenWait(() => Promise.reject(new Error('No more.'))),
        { overwrite },
      ),
    ).rejects.toThrow('No more.');
    const controller = new AbortController();
    const stall = () => new Promise(() => setTimeout(() => controller.abort(), 20));
    await expect(
      writeFrames(path, thenWait(stall), { overwrite, signal: controller.signal }),
    ).rejects.toMatchObject({ name: 'AbortError' });
    expect(list()).toEqual(before);
    for (const old of before) expect(readFileSync(at(old), 'utf8')).toBe('old');
    await expectNoneRunning();
  });

  it.skipIf(process.platform === 'win32').each(names)(
    'leaves %s whole when the disk is full',
    (name) => {
      const path = name.endsWith('/') ? at(name) : put(name, 'old');
      const before = list();
      const node = [process.execPath, '--input-type=module', '-e', writerScript(path, 20, 64)];
      const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...node], {
        encoding: 'utf8',
      });
      expect(stdout).toMatch(/^system .*file too large/i);
      expect(list()).toEqual(before);
      for (const old of before) expect(readFileSync(at(old), 'utf8')).toBe('old');
    },
  );

  it.each(names.filter((name) => name !== 'a.json' && name !== 'a.webm'))(
    'streams %s in flat memory',
    (name) => {
      const peak = (count) =>
        Number(
          execFileSync(process.execPath, [
            '--input-type=module',
            '-e',
            writerScript(at(name), count, 320, false),
          ]),
        );
      expect(peak(400) / peak(40)).toBeLessThan(1.5);
    },
  );
}

describe('before the first frame', () => {
  it('refuses an unknown extension, a missing folder, a folder and an existing file', async () => {
    await expectRefusal(writeFrames(at('a.mpg'), NEVER_PULLED), 'a.mpg', 'unsupported', /\.gif/);
    for (const name of ['no/a.gif', 'no/frames/'])
      await expectRefusal(writeFrames(at(name), NEVER_PULLED), name, 'missing');
    mkdirSync(at('b.gif'));
    await expectRefusal(writeFrames(at('b.gif'), NEVER_PULLED, { overwrite }), 'b.gif', 'invalid');
    put('a.png', 'old');
    for (const name of ['a.png', 'a.json'])
      await expectRefusal(writeFrames(at(name), NEVER_PULLED), 'a.png', 'exists');
  });

  it('refuses video without ffmpeg', async () => {
    vi.stubEnv('PATH', at());
    await expectRefusal(writeFrames(at('a.mp4'), NEVER_PULLED), 'a.mp4', 'no-ffmpeg', /Install/);
    await expectRefusal(readAll(put('a.ogv', 'OggS')), 'a.ogv', 'no-ffmpeg', /Install/);
  });

  it('protects an input under every name', async () => {
    const protect = [put('in.png', 'input')];
    symlinkSync(at('in.png'), at('soft.gif'));
    linkSync(at('in.png'), at('hard.gif'));
    linkSync(at('in.png'), at('frame-00007.png'));
    for (const name of ['in.png', 'soft.gif', 'hard.gif', 'in.json', './']) {
      await expect(
        writeFrames(at(name), NEVER_PULLED, { overwrite, protect }),
      ).rejects.toMatchObject({ code: 'protected' });
    }
  });
});

describe('writing', () => {
  losesNothing(['a.gif', 'a.png', 'a.webp', 'a.json', 'frames/']);

  it.each(['a.gif', 'a.png', 'a.webp', 'a.json', 'frames/'])(
    'lets the producer of %s reuse its pixels',
    async (name) => {
      const pixels = quarters(8, 6);
      const turns = [0, 1, 1, 2, 3];
      function* frames() {
        for (const turn of turns) {
          pixels.data.set(quarters(8, 6, turn).data);
          yield { pixels };
        }
      }
      await writeFrames(at(name), frames());
      expect((await readAll(at(name))).map((frame) => frame.pixels)).toEqual(
        turns.map((turn) => quarters(8, 6, turn)),
      );
    },
  );

  it('writes through a link, and keeps the mode of the file that it replaces', async () => {
    put('real.png', 'old');
    execFileSync('chmod', ['640', at('real.png')]);
    symlinkSync(at('real.png'), at('link.png'));
    await writeFrames(
      at('link.png'),
      [
        { pixels: quarters(2, 2), duration: 90 },
        ...crossing().map(() => ({ pixels: quarters(2, 2) })),
      ],
      { overwrite, fps: 25 },
    );
    expect([
      lstatSync(at('link.png')).isSymbolicLink(),
      statSync(at('real.png')).mode & 0o777,
    ]).toEqual([true, 0o640]);
    expect(milliseconds(await readAll(at('real.png'))).slice(0, 2)).toEqual([90_000, 40]);
  });

  it('replaces a whole sequence, and adds a numbered part to one', async () => {
    await writeFrames(at('f/'), crossing());
    put('f/notes.txt', 'mine');
    await expectRefusal(writeFrames(at('f/'), NEVER_PULLED), 'frame-00000.png', 'exists');
    await writeFrames(at('f/'), crossing().slice(0, 1), { overwrite });
    await writeFrames(at('f/'), crossing().slice(0, 1), { firstNumber: 9 });
    expect(list('f')).toEqual(['frame-00000.png', 'frame-00009.png', 'notes.txt']);
  });

  it('refuses no frames, frames of two sizes, and bad values', async () => {
    const write = (frames, options) => writeFrames(at('a.gif'), frames, options);
    await expectRefusal(write([]), 'a.gif', 'empty');
    await expectRefusal(
      write([2, 3].map((side) => ({ pixels: quarters(side, 2) }))),
      'a.gif',
      'invalid',
      /3×2/,
    );
    await expect(write([{ pixels: quarters(2, 2), duration: -1 }])).rejects.toThrow(RangeError);
    await expect(write(crossing(), { fps: 0 })).rejects.toThrow(/"fps"/);
    await expect(write(crossing(), { jobs: 0 })).rejects.toThrow(/"jobs"/);
    await expect(write(crossing(), { force: true })).rejects.toThrow(/no option "force"/);
    expect(list()).toEqual([]);
  });
});

describeWith('ffmpeg', 'video', () => {
  losesNothing(['a.mp4', 'a.webm']);

  it('ends ffmpeg when the reader stops early', async () => {
    await writeFrames(at('a.mp4'), Array(30).fill({ pixels: quarters(320, 240) }));
    for await (const _ of readFrames(at('a.mp4'))) {
      expect(running()).not.toEqual([]);
      break;
    }
    await expectNoneRunning();
  });

  it('opens no address that an input names', async () => {
    const server = createServer((_, response) => response.end());
    let connections = 0;
    server.on('connection', () => connections++);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${server.address().port}/a`;
    const playlist = put(
      'list.m3u8',
      `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${url}.ts\n#EXT-X-ENDLIST\n`,
    );
    const frames = [{ frame: { x: 0, y: 0, w: 1, h: 1 } }];
    try {
      for (const path of [
        url,
        playlist,
        put('list.mp4', `ffconcat version 1.0\nfile ${url}\n`),
        put('a.json', JSON.stringify({ frames, meta: { image: `${url}.png` } })),
      ]) {
        await expect(readAll(path)).rejects.toMatchObject({ name: 'FileError' });
      }
      for (const path of [url, playlist]) {
        await expect(
          writeFrames(at('a.mp4'), NEVER_PULLED, { audio: { path } }),
        ).rejects.toMatchObject({ name: 'FileError' });
      }
      for (const link of [
        `<style>@import url(${url}.css);</style>`,
        `<image href="${url}.png"/>`,
      ]) {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">${link}</svg>`;
        await expect(readAll(put('a.svg', svg))).rejects.toThrow(url);
      }
      expect(connections).toBe(0);
      await fetch(url);
      expect(connections).toBe(1);
    } finally {
      server.close();
    }
  });
});

describe('temporary files', () => {
  const hidden = () => list().filter((name) => name.startsWith('.'));
  const writeAnother = () => writeFrames(at('b.png'), [{ pixels: quarters(8, 8) }], { overwrite });

  it('are left while their process runs, and removed by the next write once it is killed', async () => {
    const script = writerScript(at('a.png'), 1e6, 64);
    const child = spawn(process.execPath, ['--input-type=module', '-e', script]);
    const closed = once(child, 'close');
    try {
      await vi.waitFor(() => expect(hidden()).toHaveLength(1), { timeout: 20_000 });
      await writeAnother();
    } finally {
      child.kill('SIGKILL');
      await closed;
    }
    expect(hidden()).toHaveLength(1);
    await writeAnother();
    expect(list()).toEqual(['b.png']);
  });

  it("are removed after a day if they are another machine's, and no other file is", async () => {
    const names = ['.blitfx-00000000-1-0000000000000000.tmp', '.blitfx-notes.tmp'];
    for (const name of [...names, '.blitfx-0123456789abcdef.tmp']) utimesSync(put(name, ''), 0, 0);
    put(names[0], 'still being written');
    await writeAnother();
    expect(hidden()).toEqual(names);
  });
});

itIfLong(
  'writes a large sheet in much less memory than its page takes',
  () => {
    const peakOf = (count) =>
      1024 *
      Number(
        execFileSync(process.execPath, [
          '--input-type=module',
          '-e',
          writerScript(at('s.json'), count, 1000),
        ]),
      );
    const pageBytes = 100 * 1000 * 1000 * 4;
    expect(peakOf(100) - peakOf(2)).toBeLessThan(0.7 * pageBytes);
  },
  120_000,
);
