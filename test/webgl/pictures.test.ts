import { expect, it } from 'vitest';
import { describeWith } from '../support/programs.js';
import { expectAlike, usePage } from './support.js';

function drawTube({ options, image = 'scene', size = [240, 180], seconds = 0.7 }) {
  const screens = new Screens(...size);
  const crt = new cpu.Crt(options);
  screens.clear();
  cpu.drawCrt(screens.bitmap, cpu.BitmapData.fromPixels(art[image]), crt, seconds);
  new gpu.CrtRenderer(screens.gl, crt).draw(new gpu.ImageTexture(screens.gl, art[image]), seconds);
  const result = screens.both();
  screens.close();
  return result;
}

function drawParticles({ options, progress, view = [40, 30], zoom = 1, argb, pointer, chain }) {
  const screens = new Screens(144 * zoom, 108 * zoom);
  const morph = new cpu.Morph(art.banner, chain ? [art.specks, art.flag] : art.specks, options);
  morph.pointer = pointer ?? null;
  const matrix = pose(...view);
  matrix.scale(zoom, zoom);
  screens.clear(argb);
  cpu.drawMorph(screens.bitmap, morph, progress, matrix);
  new gpu.MorphRenderer(screens.gl, morph).draw(progress, matrix);
  const result = screens.both();
  screens.close();
  return result;
}

describeWith('chromium', 'the CRT and the morph in WebGL', () => {
  const suite = usePage();
  const exact = { mean: 0, within: 0, outliers: 0 };

  it.each([
    ['arcade', { options: {} }],
    ['classic', { options: { preset: 'classic' }, size: [80, 60] }],
    ['glitch', { options: { preset: 'glitch', burstDuration: 1.5 } }],
    ['translucent', { options: {}, image: 'banner', size: [192, 144] }],
    ['resolution 1', { options: {}, size: [80, 60] }],
    ['resolution 1.5', { options: {}, size: [120, 90] }],
    ['resolution 2', { options: {}, size: [160, 120] }],
    ['off', { options: { intensity: 0 }, image: 'banner', size: [64, 48] }, exact],
  ])('the CRT matches the CPU: %s', async (name, scene, limits) => {
    await expectAlike(`crt ${name}`, await suite.page.evaluate(drawTube, scene), limits);
  });

  it('runs a CRT from a region of one framebuffer to a viewport of another', async () => {
    const { picture, outside } = await suite.page.evaluate(() => {
      const screens = new Screens(72, 54);
      const { gl } = screens;
      const [first, second] = [screens.createTarget(40, 30), screens.createTarget(100, 80)];
      const renderer = new gpu.CrtRenderer(gl);
      renderer.intensity = 0;
      renderer.draw(new gpu.ImageTexture(gl, art.atlas), 0, first);
      renderer.intensity = 1;
      const viewport = { framebuffer: second.framebuffer, x: 20, y: 7, width: 72, height: 54 };
      renderer.draw({ ...first, x: 9, y: 5, width: 24, height: 18 }, 1, viewport);
      cpu.drawCrt(screens.bitmap, cpu.BitmapData.fromPixels(art.flag), renderer.crt, 1);
      return { picture: screens.both(viewport), outside: screens.read({ ...second, width: 20 }) };
    });
    await expectAlike('crt region', picture);
    expect(Math.max(...outside.data)).toBe(0);
  });

  it('measures a dense source in the pixels that the options speak of', async () => {
    const picture = await suite.page.evaluate(() => {
      const screens = new Screens(80, 60);
      const shifted = (by) => new cpu.Crt({ preset: 'classic', offsetX: [-by, 0, by] });
      const renderer = new gpu.CrtRenderer(screens.gl, shifted(2));
      renderer.resolution = 1.5;
      renderer.draw(new gpu.ImageTexture(screens.gl, art.scene), 0);
      cpu.drawCrt(screens.bitmap, cpu.BitmapData.fromPixels(art.scene), shifted(3), 0);
      return screens.both();
    });
    await expectAlike('crt dense', picture);
  });

  it.each([
    ['start', { progress: 0 }, exact],
    ['end', { progress: 1 }, exact],
    ['cloud', { progress: 0.45 }],
    ['on white', { progress: 0.8, argb: 0xffffffff, options: { shape: 'swirl', fade: 0.5 } }],
    ['blocks', { progress: 0.3, options: { particleSize: 4 } }],
    ['chain', { progress: 0.8, chain: true, options: { particleSize: 3 } }],
    ['pointer', { progress: 0, pointer: { x: 20, y: 20 } }],
    ['turned', { progress: 0.2, view: [60, 10, -1.1, 0.9, -1.2] }],
    ['resolution 1.5', { progress: 0.6, zoom: 1.5 }],
    ['resolution 2', { progress: 0.6, zoom: 2 }],
  ])('the morph matches the CPU: %s', async (name, scene, limits) => {
    await expectAlike(`morph ${name}`, await suite.page.evaluate(drawParticles, scene), limits);
  });

  it('draws a million particles in one call, and uploads nothing', async () => {
    const { calls, picture } = await suite.page.evaluate(() => {
      const data = Uint8ClampedArray.from({ length: 4e6 }, (_, i) => (i % 4 === 3 ? 255 : i % 251));
      const image = { width: 1000, height: 1000, data };
      const morph = new cpu.Morph(image, art.banner, { pairing: 'random' });
      const screens = new Screens(64, 64);
      const renderer = new gpu.MorphRenderer(screens.gl, morph);
      const calls = [];
      watch(screens.gl, /^(draw|buffer|tex)/, (name, args) =>
        calls.push([name, (args[1] / 6) * args[4]]),
      );
      renderer.draw(0.1, pose(-800, -800));
      cpu.drawMorph(screens.bitmap, morph, 0.1, pose(-800, -800));
      return { calls, picture: screens.both() };
    });
    expect(calls).toEqual([['drawElementsInstanced', 1024 * Math.ceil(1e6 / 1024)]]);
    await expectAlike('morph million', picture);
  });

  it('holds the CRT still and cross-fades the morph for reduced motion, unless told not to', async () => {
    await suite.page.emulateMedia({ reducedMotion: 'reduce' });
    const pictures = await suite.page.evaluate(() => {
      const screens = new Screens(80, 60);
      const { gl, bitmap } = screens;
      const [scene, banner] = [art.scene, art.banner].map(cpu.BitmapData.fromPixels);
      const crt = new cpu.Crt({ preset: 'classic' });
      // The smaller image repeats its particles, which must not stack up as they fade.
      const morph = new cpu.Morph(art.scene, art.banner, { toAt: { x: 0, y: 0 } });
      const pictures = {};
      const toAt = { x: 60, y: 0 };
      for (const respectReducedMotion of [true, false]) {
        const options = { respectReducedMotion };
        new gpu.CrtRenderer(gl, crt, options).draw(new gpu.ImageTexture(gl, art.scene), 0.3);
        cpu.drawCrt(bitmap, scene, crt, respectReducedMotion ? 0 : 0.3);
        pictures[`crt ${respectReducedMotion}`] = screens.both();
        screens.clear();
        new gpu.MorphRenderer(gl, morph, options).draw(0.25);
        if (respectReducedMotion) {
          bitmap.draw(scene);
          bitmap.draw(banner, null, new cpu.ColorTransform(1, 1, 1, 0.5));
        } else cpu.drawMorph(bitmap, morph, 0.25);
        pictures[`morph ${respectReducedMotion}`] = screens.both();
      }
      screens.clear();
      new gpu.MorphRenderer(gl, new cpu.Morph(art.banner, art.scene, { toAt })).draw(0.75);
      bitmap.draw(banner, null, new cpu.ColorTransform(1, 1, 1, 0.5));
      bitmap.draw(scene, pose(toAt.x, toAt.y));
      return { ...pictures, 'morph fading out': screens.both() };
    });
    await suite.page.emulateMedia({ reducedMotion: null });
    for (const [name, picture] of Object.entries(pictures))
      await expectAlike(`calm ${name}`, picture);
  });
});
