import { expect, it } from 'vitest';
import { EXACT, onEachRenderer, RESAMPLED, ROUNDING } from './support.js';

/** Filters a sprite from the first frame, and gives the CPU what PixiJS draws without the filter. */
async function television({
  options = {},
  time = 0.3,
  picture = 'screen',
  size,
  resolution = 1,
  nearest,
  chained,
  scroll = 0,
  shownTime = time,
}) {
  if (nearest) PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
  const sprite = app.stage.addChild(
    new PIXI.Sprite({ texture: textureOf(art[picture]), x: picture === 'screen' ? 0 : 30 }),
  );
  app.stage.x = -scroll;
  sprite.x += scroll;
  const filter = fx.addCrt(app, options);
  if (chained) app.stage.filters = [filter, new PIXI.AlphaFilter()];
  filter.time = time;
  if (size) app.render();
  app.renderer.resize(...(size ?? [128, 80]), resolution);
  if (size) sprite.setSize(...size);
  const actual = await shoot();
  PIXI.TextureStyle.defaultOptions.scaleMode = 'linear';
  filter.enabled = false;
  const { width, height, data } = await shoot();
  const source = cpu.BitmapData.fromPixels({
    width,
    height,
    data: Uint8ClampedArray.from(data, (level, at) =>
      at % 4 === 3 ? level : (level * 255) / data[at | 3],
    ),
  });

  // The options' lengths are in CSS pixels here, and in real ones on the CPU.
  const { respectReducedMotion: _, ...look } = options;
  const { offsetX, glowRadius, pitch } = new cpu.Crt(look).options;
  const dense = {
    offsetX: offsetX.map((x) => x * resolution),
    glowRadius: glowRadius * resolution,
    pitch: pitch * resolution,
  };
  const crt = new cpu.Crt(resolution === 1 ? look : { ...look, ...dense });
  return [actual, onCpu((target) => cpu.drawCrt(target, source, crt, shownTime))];
}

onEachRenderer('a PixiJS CRT', ({ run, compare, close, reduceMotion }) => {
  it.each([
    ['arcade', RESAMPLED, {}],
    ['classic', ROUNDING, { options: { preset: 'classic', seed: 5 } }],
    ['a glitch', RESAMPLED, { options: { preset: 'glitch', burstInterval: 1, burstDuration: 1 } }],
    ['no intensity', EXACT, { options: { intensity: 0 } }],
    [
      // The CPU's 8-bit steps show most at the hard, split edges that make up this small picture.
      'transparency',
      { ...RESAMPLED, outliers: 20 },
      { picture: 'banner', options: { offsetX: [-2, 0, 2], noise: 0.2 } },
    ],
    ['a scrolled stage', RESAMPLED, { scroll: 50 }],
    ['a resize', RESAMPLED, { size: [101, 67] }],
    ['resolution 1.5', RESAMPLED, { resolution: 1.5, options: { pitch: 3 } }],
    ['resolution 2', RESAMPLED, { resolution: 2, options: { pitch: 3 } }],
    ['nearest as the default', ROUNDING, { nearest: true, options: { preset: 'classic' } }],
    ['another filter after it', RESAMPLED, { chained: true }],
  ])('matches the CPU with %s', (label, limits, scene) =>
    compare(`crt-${label}`, limits, television, scene),
  );

  it('serves two containers of different sizes at once, given a model', () =>
    compare('crt-shared', RESAMPLED, async () => {
      const crt = new cpu.Crt({ preset: 'glitch', intensity: 0.8 });
      const filters = new fx.CrtFilter(app, crt);
      const places = [
        [art.banner, 5, 9],
        [art.ring, 70, 30],
      ];
      for (const [pixels, x, y] of places)
        app.stage.addChild(new PIXI.Sprite({ texture: textureOf(pixels), x, y, filters }));
      const actual = await shoot();
      filters.destroy();
      return [
        actual,
        onCpu((target) => {
          for (const [pixels, x, y] of places) {
            const bitmap = cpu.BitmapData.fromPixels(pixels);
            cpu.drawCrt(bitmap, bitmap, crt, 0);
            target.draw(bitmap, new cpu.Matrix(1, 0, 0, 1, x, y));
          }
        }),
      ];
    }));

  it('tweens its intensity up from an option of 0, and leaves the stage when destroyed', async () => {
    const [tweened, given, overshot, plain, destroyed, left] = await run(async () => {
      app.stage.addChild(new PIXI.Sprite(textureOf(art.screen)));
      const plain = await shoot();
      const filter = fx.addCrt(app, { intensity: 0 });
      filter.intensity = 0.5;
      const tweened = await shoot();
      filter.intensity = -0.1;
      const overshot = await shoot();
      filter.destroy();
      const destroyed = await shoot();
      const left = app.stage.filters.length;
      fx.addCrt(app, { intensity: 0.5 });
      return [tweened, await shoot(), overshot, plain, destroyed, left];
    });
    expect(tweened).not.toEqual(plain);
    await close('crt-tweened', [tweened, given], EXACT);
    await close('crt-overshot', [overshot, plain], EXACT);
    await close('crt-destroyed', [destroyed, plain], EXACT);
    expect(left).toBe(0);
  });

  it.each([
    ['holds still', true, 0],
    ['moves if told to', false, 0.3],
  ])('under reduced motion %s', async (label, respectReducedMotion, shownTime) => {
    await reduceMotion();
    await compare(`crt-${label}`, ROUNDING, television, {
      options: { preset: 'classic', respectReducedMotion },
      shownTime,
    });
  });
});
