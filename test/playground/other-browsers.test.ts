// The main path through the site, in Firefox and WebKit: load a video, preview it, and save it.
import { writeFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveCheckout } from '../../scripts/chromium.js';
import { LAUNCHERS } from '../../scripts/other-browsers.js';
import { IS_LONG } from '../support/long.js';
import { describeWith } from '../support/programs.js';
import { buildSite, decode, framesOf, makeClip, pixelOf, probe } from './support.js';

const SITE = 'test-results/playground-elsewhere';
const CLIP = `${SITE}/clip.MOV`;
const GREEN = [0x20, 0x80, 0x20, 255].map((level) => expect.closeTo(level, -1.5));

/** Runs in the page. Returns the preview, the saved file and any notices. */
async function loadAndSave({ clip, saves }) {
  const find = (selector) => document.querySelector(selector);
  const notices = () =>
    [...document.querySelectorAll('#notices > div p')].map((each) => each.textContent);
  const nextFrame = () => new Promise(requestAnimationFrame);
  async function until(isDone) {
    do await nextFrame().then(nextFrame);
    while (!isDone() && notices().length === 0);
  }
  await until(() => find('.readout b'));
  const transfer = new DataTransfer();
  transfer.items.add(new File([await (await fetch(clip)).arrayBuffer()], 'clip.MOV'));
  Object.assign(find('[type=file]'), { files: transfer.files }).dispatchEvent(new Event('change'));
  await until(() => find('.slot').textContent.includes('clip.MOV') && !find('.viewer').ariaBusy);
  const preview = find('.frame > [role=img]').toDataURL();
  if (!saves) return { preview, notices: notices() };
  let address;
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  find('.save').click();
  await until(() => address);
  const saved = address && [...new Uint8Array(await (await fetch(address)).arrayBuffer())];
  return { preview, saved, notices: notices() };
}

// The drivers are used directly, because the site's policy forbids the `eval` of every-browser.ts.
function describeBrowser(browserName) {
  describeWith(browserName, `in ${browserName}`, () => {
    let [server, driver] = [];
    beforeAll(async () => {
      server = await serveCheckout();
      driver = await LAUNCHERS[browserName](server.origin);
    });
    afterAll(async () => {
      await driver?.close();
      server?.close();
    });

    async function run(link, saves) {
      await driver.goto(`${server.origin}/${SITE}/index.html#v1/${link}&view.time=0.5`);
      const call = `(${loadAndSave})(${JSON.stringify({ clip: `/${CLIP}`, saves })})`;
      const { preview, saved, notices } = JSON.parse(
        await driver.run(`${call}.then(JSON.stringify)`),
      );
      expect(notices).toEqual([]);
      const path = `${SITE}/saved`;
      if (saved) await writeFile(path, Uint8Array.from(saved));
      return { preview: await decode(Buffer.from(preview.split(',')[1], 'base64')), path };
    }

    it('crops it to a portrait, and saves it with its sound', async () => {
      // Debian 12's WebKitGTK crashes on any page that asks about a video encoder.
      const saves = browserName !== 'webkit';
      const { preview, path } = await run('crt?intensity=0&view.size=48x96', saves);
      expect([pixelOf(preview, 4, 4), pixelOf(preview, 43, 90)]).toEqual([GREEN, GREEN]);
      if (!saves) return;
      const { video, audio } = probe(path);
      expect([video.r_frame_rate, video.color_range, audio.codec_name]).toEqual([
        '24/1',
        'tv',
        'aac',
      ]);
      expect(pixelOf(framesOf(path)[12], 4, 4)).toEqual(GREEN);
    });

    it('trails what moves in it, and saves that as a GIF', async () => {
      const { preview, path } = await run('residual?count=8&view.format=gif', true);
      const frames = framesOf(path);
      expect(frames).toHaveLength(24);
      for (const frame of [preview, frames[12]]) {
        expect(pixelOf(frame, 64, 48)[0]).toBeGreaterThan(110);
        expect(pixelOf(frame, 64, 10)).toEqual(GREEN);
      }
    });
  });
}

describe.runIf(IS_LONG)('the playground', () => {
  describeWith('ffmpeg', "with the visitor's video", () => {
    beforeAll(async () => {
      await buildSite(SITE);
      makeClip(CLIP);
    });
    for (const browserName of Object.keys(LAUNCHERS)) describeBrowser(browserName);
  });
});
