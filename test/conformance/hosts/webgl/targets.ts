import { expect, it } from 'vitest';
import { RESAMPLED } from '../../limits.js';

export function targets({ run, close, compare }) {
  it('runs a CRT from a region of one framebuffer to a viewport of another', async () => {
    const { picture, outside } = await run(() => {
      const screens = new Screens(72, 54);
      const { gl } = screens;
      const [first, second] = [createTarget(screens.gl, 40, 30), createTarget(screens.gl, 100, 80)];
      const renderer = new fx.CrtRenderer(gl);
      renderer.intensity = 0;
      renderer.draw(new fx.ImageTexture(gl, art.atlas), 0, first);
      renderer.intensity = 1;
      const viewport = { framebuffer: second.framebuffer, x: 20, y: 7, width: 72, height: 54 };
      renderer.draw({ ...first, x: 9, y: 5, width: 24, height: 18 }, 1, viewport);
      cpu.drawCrt(screens.bitmap, bitmapOf(art.flag), renderer.crt, 1);
      return { picture: screens.both(viewport), outside: screens.read({ ...second, width: 20 }) };
    });
    await close('crt-region', picture, RESAMPLED);
    expect(Math.max(...outside.data)).toBe(0);
  });

  it('draws a million particles in one call', async () => {
    const { calls, pair } = await run(() => {
      const data = new Uint8ClampedArray(4e6).map((_, at) => (at % 4 === 3 ? 255 : at % 251));
      const morph = new cpu.Morph({ width: 1000, height: 1000, data }, art.banner, {
        preset: 'classic',
        pairing: 'random',
      });
      const screens = new Screens(64, 64);
      const renderer = new fx.MorphRenderer(screens.gl, morph);
      const calls = [];
      watch(screens.gl, /^(draw|buffer|tex)/, (name) => calls.push(name));
      renderer.draw(0.1, pose(-800, -800));
      cpu.drawMorph(screens.bitmap, morph, 0.1, pose(-800, -800));
      return { calls, pair: screens.both() };
    });
    // The two uploads are the frame's tables of poses and colour weights.
    expect(calls).toEqual(['texImage2D', 'texImage2D', 'drawElementsInstanced']);
    await close('morph-million', pair, RESAMPLED);
  });

  it("draws particles that outgrow a GPU's largest texture in several calls", async () => {
    const { draws, pair } = await run(() => {
      const screens = new Screens(128, 80);
      const { gl } = screens;
      const getParameter = gl.getParameter.bind(gl);
      gl.getParameter = (name) => (name === gl.MAX_TEXTURE_SIZE ? 3072 : getParameter(name));
      // A texture of that size holds 3,072 rows of 512 particles, and these are 1% more.
      const data = new Uint8ClampedArray(4 * 1260 ** 2).map((_, at) =>
        at % 4 === 3 ? 255 : at % 251,
      );
      const morph = new cpu.Morph({ width: 1260, height: 1260, data }, art.banner, {
        preset: 'classic',
        pairing: 'random',
        particleSize: 1,
      });
      const view = pose(-1000, -1150);
      meters.traffic.draws = 0;
      new fx.MorphRenderer(gl, morph).draw(0.02, view);
      cpu.drawMorph(screens.bitmap, morph, 0.02, view);
      return { draws: meters.traffic.draws, pair: screens.both() };
    });
    expect(draws).toBe(2);
    await close('morph-pages', pair, RESAMPLED);
  });

  it('stretches a translucent picture over a larger target', () =>
    compare('crt-stretched', RESAMPLED, () => {
      const screens = new Screens(144, 108);
      const renderer = new fx.CrtRenderer(screens.gl);
      renderer.draw(new fx.ImageTexture(screens.gl, art.banner), 0.7);
      cpu.drawCrt(screens.bitmap, bitmapOf(art.banner), renderer.crt, 0.7);
      return screens.both();
    }));
}
