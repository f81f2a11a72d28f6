import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { describeWith } from '../../support/programs.js';
import {
  buttonOf,
  DOWNLOADS,
  download,
  enter,
  eventually,
  fieldOf,
  fileAt,
  framesOf,
  give,
  hand,
  hashOf,
  makeClip,
  meanError,
  noticesOf,
  pixelOf,
  press,
  previewOf,
  probe,
  savedFrame,
} from '../support.js';

const near = (color) => [...color, 255].map((level) => expect.closeTo(level, -1.2));
const [RED, GREEN] = [
  [0x80, 0x20, 0x20],
  [0x20, 0x80, 0x20],
];
const clip = (name, flags) => fileAt(makeClip(`${DOWNLOADS}/${name}`, flags));

function meanVolumeOf(path) {
  const bytes = execFileSync('ffmpeg', ['-v', 'error', '-i', path, ...'-ac 1 -f s8 -'.split(' ')]);
  return new Int8Array(bytes).reduce((sum, level) => sum + Math.abs(level), 0) / bytes.length;
}

export function describeVideo(openSite) {
  describeWith('ffmpeg', "the visitor's video", () => {
    it.each([
      ['clip.MOV', '-c:v libx264 -c:a aac -f mov'],
      ['camera.mov', '-c:v libx264 -c:a pcm_s16le'],
      ['clip.webm', '-c:v libvpx-vp9 -c:a libvorbis'],
    ])('%s is saved at its own size, rate and length, with its sound', async (name, flags) => {
      const page = await openSite('#v1/crt?intensity=0');
      await give(page, 'Picture', await clip(name, flags));
      const summary = await page.locator('.summary').textContent();
      expect(summary).toMatch(/^160×96, 1.0 s at 24 fps, with sound: up to about \d+ kB/);
      const { path, bytes } = await download(page, buttonOf(page, 'Save video'));
      const { video, audio, seconds } = probe(path);
      expect(video).toMatchObject({
        width: 160,
        height: 96,
        r_frame_rate: '24/1',
        color_range: 'tv',
        color_space: 'bt709',
      });
      expect([seconds, audio.codec_name]).toEqual([
        expect.closeTo(1, 1),
        expect.stringMatching(/aac|opus/),
      ]);
      expect(meanVolumeOf(path) / meanVolumeOf(`${DOWNLOADS}/${name}`)).toBeCloseTo(1, 0.7);
      expect(bytes.length).toBeLessThan(1100 * summary.match(/(\d+) kB/)[1]);
      const [saved, source] = [framesOf(path), framesOf(`${DOWNLOADS}/${name}`)];
      expect(saved).toHaveLength(24);
      for (const index of [0, 1, 12, 23])
        expect(meanError(saved[index], source[index])).toBeLessThan(1.5);
      expect(await noticesOf(page)).toEqual([]);
    });

    it('fills a size of another shape, or gets black bars though it starts dark', async () => {
      for (const [effect, slot] of [
        ['crt?intensity=0&', 'Picture'],
        ['residual?', 'Sprite or video'],
      ]) {
        const page = await openSite(`#v1/${effect}view.size=54x96&view.time=0.5`);
        await give(page, slot, await clip('clip.mp4'));
        expect(pixelOf(await previewOf(page), 4, 4)).toEqual(near(GREEN));
        await enter(page, 'Fit', 'contain');
        for (const renderer of ['GPU', 'CPU']) {
          await press(page, renderer);
          const whole = await savedFrame(page);
          expect([pixelOf(whole, 4, 4), pixelOf(whole, 4, 34)]).toEqual([
            [0, 0, 0, 255],
            near(RED),
          ]);
        }
      }
    });

    it('gets residual trails behind what moves in it, in whatever order it is shown', async () => {
      const page = await openSite('#residual', { isFresh: true });
      await give(page, 'Sprite or video', await clip('clip.mp4'));
      expect(await buttonOf(page, 'Ghosts').getAttribute('aria-pressed')).toBe('true');
      await enter(page, 'count', '8');
      await enter(page, 'Time', '0.7');
      const direct = await previewOf(page);
      // The square is at x = 96 to 112. Behind it is its trail, and ahead of it the bare scene.
      expect(pixelOf(direct, 88, 48)[0]).toBeGreaterThan(110);
      expect(pixelOf(direct, 135, 48)).toEqual(near([0x20, 0x20, 0x80]));
      expect(pixelOf(direct, 88, 10)).toEqual(near(GREEN));
      for (const seconds of ['0.2', '0.4', '0.6', '0.7']) await enter(page, 'Time', seconds);
      // A ghost that has faded away leaves a trace in the soft edges that were stamped over it.
      expect(meanError(await previewOf(page), direct)).toBeLessThan(0.02);
      await press(page, 'GPU');
      expect(meanError(await savedFrame(page), direct)).toBeLessThan(0.3);
      await press(page, 'CPU');
      await enter(page, 'Threshold', '1');
      expect(pixelOf(await previewOf(page), 88, 48)).toEqual(near(GREEN));
      await eventually(() => hashOf(page)).toContain('view.threshold=1');
    });

    it('is not saved, with a message in plain words, if its middle is damaged', async () => {
      const page = await openSite('#v1/crt?view.size=54x96&view.time=0');
      const file = await clip('keys.mp4', '-c:v libx264 -g 1 -an -movflags +faststart');
      const { length } = file.bytes;
      file.bytes.fill(0xff, Math.round(0.8 * length), Math.round(0.9 * length));
      await give(page, 'Picture', file);
      await press(page, 'Save video');
      await eventually(() => noticesOf(page)).toContainEqual(
        expect.stringMatching(
          /^It could not be saved. The video is damaged: it cannot be decoded after 0.\d s.$/,
        ),
      );
    });

    it('is refused in plain words wherever it is cut short', async () => {
      const page = await openSite('#v1/crt?view.size=54x96');
      const kinds = [
        ['front.mp4'],
        ['back.mp4', '-c:v libx264 -an'],
        ['clip.webm', '-c:v libvpx-vp9 -c:a libvorbis'],
      ];
      for (const [kind, flags] of kinds) {
        const { bytes } = await clip(kind, flags);
        for (const fraction of [0.02, 0.3, 0.6, 0.85]) {
          const name = `${fraction} ${kind}`;
          const cut = bytes.subarray(0, Math.round(fraction * bytes.length));
          await hand(fieldOf(page, 'Picture'), 'drop', [{ name, type: 'video/mp4', bytes: cut }]);
          await eventually(() => noticesOf(page)).toEqual([
            expect.stringMatching(`“${name}” could not be used. It is (damaged or )?cut short`),
          ]);
        }
      }
    });
  });
}
