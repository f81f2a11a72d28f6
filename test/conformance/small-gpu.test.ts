// A real WebGL1 context that reports the limits of a weaker GPU.
import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { openHost } from './harness.js';

const CASES = [
  ['MAX_VERTEX_TEXTURE_IMAGE_UNITS', 0, 'morph', /UNITS of \d, but the limit is 0/],
  ['MAX_TEXTURE_SIZE', 2048, 'morph', /table of particles is too large at 3072×1.*limit is 2048/],
  ['MAX_FRAGMENT_UNIFORM_VECTORS', 16, 'crt', /VECTORS of \d+, but the limit is 16/],
  ['precision', 0, 'morph', /needs highp floats in the fragment stage/],
];

describeWith('chromium', 'a WebGL1 GPU that lacks what a shader needs', () => {
  const open = useChromium([], { isJoined: true });

  it.each(['pixi8', 'phaser4'])('is named in an error by %s', async (host) => {
    const page = await openHost(open, host);
    await page.evaluate(() => {
      const { prototype } = WebGLRenderingContext;
      const { getParameter, getShaderPrecisionFormat } = prototype;
      globalThis.lowered = {};
      prototype.getParameter = function (name) {
        return name === this[lowered.name] ? lowered.limit : getParameter.call(this, name);
      };
      prototype.getShaderPrecisionFormat = function (...args) {
        const format = getShaderPrecisionFormat.apply(this, args);
        return lowered.name === 'precision' ? { precision: 0 } : format;
      };
      return start('webgl1');
    });
    for (const [name, limit, effect, message] of CASES) {
      const error = await page.evaluate(
        async ([name, limit, effect]) => {
          globalThis.lowered = { name, limit };
          const scene = await openScene({ isFresh: true });
          scene.addSprite(art.flag).place({ x: 20, y: 20 });
          return refusal(() => {
            if (effect === 'crt') scene.addCrt({ preset: 'vhs' });
            else scene.addMorph([art.flag, art.ring], {});
            scene.tick();
          });
        },
        [name, limit, effect],
      );
      expect(error).toMatch(message);
    }
    await page.close();
  });
});
