import { expect, it } from 'vitest';
import { measureDifference } from '../../support/gpu.js';
import { EXACT, RESAMPLED, ROUNDING } from '../limits.js';

/** Shows a picture on a CRT from the first frame, and gives the CPU what the host draws without. */
async function television({ options = {}, picture = 'screen', size, camera, ...rest }) {
  const { shownTime = 0.3, ...settings } = rest;
  const scene = await openScene({ rate: 10, ...settings });
  scene.look(camera);
  scene.addSprite(art[picture]).placeCorner(scene.camera.x + (picture === 'screen' ? 0 : 30), 0);
  const effect = scene.addCrt(options);
  scene.tick(3);
  if (size) scene.resize(...size);
  const actual = await scene.shoot();
  scene.remove(effect);
  const source = storedBitmap(await scene.shoot());

  // The options' lengths are in the scene's pixels here, and in real ones on the CPU.
  const { resolution } = scene;
  const { respectReducedMotion: _, ...look } = options;
  const { offsetX, glowRadius, pitch } = new cpu.Crt(look).options;
  const dense = {
    offsetX: offsetX.map((x) => x * resolution),
    glowRadius: glowRadius * resolution,
    pitch: pitch && pitch * resolution,
  };
  const crt = new cpu.Crt(resolution === 1 ? look : { ...look, ...dense });
  return [actual, onCpu(actual, (target) => cpu.drawCrt(target, source, crt, shownTime))];
}

export function crt({ run, close, compare, reduceMotion, hasGpu, hasClock }) {
  const classic = { preset: 'classic', seed: 5 };
  // A stage has only real pixels.
  const dense = [
    ['resolution 1.5', RESAMPLED, { resolution: 1.5, options: { pitch: 3 } }],
    ['resolution 2', RESAMPLED, { resolution: 2, options: { pitch: 3 } }],
    [
      'a split at resolution 2',
      ROUNDING,
      { resolution: 2, options: { ...classic, offsetX: [3, 0, -3] } },
    ],
  ];
  it.each([
    ['arcade', RESAMPLED, {}],
    ['arcade in a smooth game', RESAMPLED, { smooth: true }],
    ['classic', ROUNDING, { options: classic }],
    ['classic in a smooth game', ROUNDING, { options: classic, smooth: true }],
    ['a glitch', RESAMPLED, { options: { preset: 'glitch', burstInterval: 1, burstDuration: 1 } }],
    ['S-Video', RESAMPLED, { options: { feed: 'svideo' } }],
    ['composite', RESAMPLED, { options: { preset: 'composite' } }],
    ['tape', RESAMPLED, { options: { preset: 'vhs', burstInterval: 1, burstDuration: 1 } }],
    ['tape alone', RESAMPLED, { options: { preset: 'vhs', tube: false, dropouts: 1 } }],
    ['few lines', RESAMPLED, { options: { lines: 7, glowRadius: 40 } }],
    ['a terminal', RESAMPLED, { options: { preset: 'terminal', phosphor: 'amber', mask: 0.4 } }],
    ['a dot mask', RESAMPLED, { options: { maskType: 'dot', mask: 0.6, pitch: 7, glow: 0 } }],
    ['a bezel', RESAMPLED, { options: { bezel: 1 } }],
    ['a narrow bezel on flat glass', RESAMPLED, { options: { bezel: 0.5, curvature: 0 } }],
    ['a collapsing picture', RESAMPLED, { options: { power: 0.8 } }],
    ['a shrinking line', RESAMPLED, { options: { preset: 'terminal', power: 0.45 } }],
    ['no intensity', EXACT, { options: { intensity: 0 } }],
    // The CPU's 8-bit steps show most at the hard, split edges that make up this small picture.
    [
      'transparency',
      { ...RESAMPLED, outliers: 20 },
      { picture: 'banner', options: { offsetX: [-2, 0, 2], noise: 0.2 } },
    ],
    [
      'a translucent split',
      RESAMPLED,
      { picture: 'flag', camera: { zoom: 2 }, options: { ...classic, offsetX: [2, 0, -2] } },
    ],
    ['scroll', RESAMPLED, { camera: { x: 50 } }],
    ['a zoom of 1.5', RESAMPLED, { camera: { zoom: 1.5 } }],
    ['a zoom of 2', RESAMPLED, { camera: { zoom: 2 } }],
    ['a resize to odd sides', RESAMPLED, { size: [101, 67] }],
    ['a resize to a power of two', RESAMPLED, { size: [64, 64] }],
    ...(hasGpu ? dense : []),
  ])('matches the CPU with %s', (label, limits, scene) =>
    compare(`crt-${label}`, limits, television, scene),
  );

  if (hasGpu) {
    it('gives art at a resolution of 4 the lines that the CPU gives it at 4×', async () => {
      const pair = await run(async () => {
        const scene = await openScene({ resolution: 4 });
        scene.addSprite(art.screen).placeCorner(0, 0);
        scene.addCrt({});
        const actual = await scene.shoot();
        const draw = (target) => cpu.drawCrt(target, bitmapOf(art.screen), new cpu.Crt(), 0);
        return [actual, onCpu(actual, draw)];
      });
      await close('crt-dense', pair, RESAMPLED);
    });
  }

  it('takes a model, at first and later', async () => {
    const pairs = await run(async () => {
      const scene = await openScene();
      scene.addSprite(art.screen).placeCorner(0, 0);
      const models = [{ seed: 4 }, { preset: 'classic', offsetX: [4, 0, -4] }].map(
        (look) => new cpu.Crt(look),
      );
      const effect = scene.addCrt(models[0]);
      const pairs = [];
      for (const model of models) {
        if (effect.crt !== model) effect.crt = model;
        const draw = (target) => cpu.drawCrt(target, bitmapOf(art.screen), model, 0);
        pairs.push([await scene.shoot(), onCpu(scene.size, draw)]);
      }
      return pairs;
    });
    for (const [i, pair] of pairs.entries()) await close(`crt-model-${i}`, pair, RESAMPLED);
  });

  it('tweens its intensity up from an option of 0, and leaves the picture when removed', async () => {
    const [tweened, given, overshot, plain, removed] = await run(async () => {
      const scene = await openScene();
      scene.addSprite(art.screen).placeCorner(0, 0);
      const plain = await scene.shoot();
      const effect = scene.addCrt({ intensity: 0 });
      effect.intensity = 0.5;
      const tweened = await scene.shoot();
      effect.intensity = -0.1;
      const overshot = await scene.shoot();
      scene.remove(effect);
      const removed = await scene.shoot();
      scene.addCrt({ intensity: 0.5 });
      return [tweened, await scene.shoot(), overshot, plain, removed];
    });
    expect(tweened).not.toEqual(plain);
    await close('crt-tweened', [tweened, given], EXACT);
    await close('crt-overshot', [overshot, plain], EXACT);
    await close('crt-removed', [removed, plain], EXACT);
  });

  if (hasClock) {
    it.each(['arcade', 'classic'])(
      'bursts at once on %s as the CPU does, and eases back',
      async (preset) => {
        const [calm, hit, later, over, expected] = await run(async (preset) => {
          const scene = await openScene({ rate: 10 });
          scene.addSprite(art.screen).placeCorner(0, 0);
          const effect = scene.addCrt({ preset });
          const after = (ticks) => {
            scene.tick(ticks);
            effect.time = 0;
            return scene.shoot();
          };
          const calm = await after(0);
          effect.burst({ duration: 0.35 });
          const { addCrt, Sprite, Stage } = await load('/dist/hosts/stage/index.js');
          const stage = new Stage(scene.size);
          stage.add(new Sprite(bitmapOf(art.screen)));
          addCrt(stage.camera, { preset }).burst();
          const expected = pictureOf(stage.render());
          stage.dispose();
          return [calm, await after(0), await after(3), await after(1), expected];
        }, preset);
        const change = (picture) => measureDifference(picture, calm, 0).mean;
        expect(change(hit)).toBeGreaterThan(8);
        expect(change(later)).toBeGreaterThan(0);
        expect(change(later)).toBeLessThan(change(hit) / 4);
        await close(`crt-burst-${preset}`, [hit, expected], RESAMPLED);
        await close(`crt-burst-over-${preset}`, [over, calm], EXACT);
      },
    );

    it.each([false, true])('switches off and on, with reduced motion: %s', async (isReduced) => {
      if (isReduced) await reduceMotion();
      const { on, half, off, again, arrivals } = await run(async () => {
        const scene = await openScene({ rate: 10 });
        scene.addSprite(art.screen).placeCorner(0, 0);
        const effect = scene.addCrt({ bar: 0, swayX: [0, 0, 0] });
        const after = (ticks) => {
          scene.tick(ticks);
          return scene.shoot();
        };
        const on = await after(0);
        const switchedOff = effect.powerOff();
        const [half, off] = [await after(4), await after(5)];
        const switchedOn = effect.powerOn();
        const again = await after(9);
        return { on, half, off, again, arrivals: [await switchedOff, await switchedOn] };
      });
      const brightest = ({ data, width }, rows) =>
        Math.max(...data.slice(0, rows * width * 4).filter((_, at) => at % 4 < 3));
      // Halfway, a collapsed picture has left the top rows, and a fading one has not.
      const remaining = brightest(half, 20) / brightest(on, 20);
      expect(remaining > 0.4 && remaining < 0.8).toBe(isReduced);
      expect(remaining === 0).toBe(!isReduced);
      expect([brightest(off, off.height), arrivals]).toEqual([0, [true, true]]);
      await close('crt-on-again', [again, on], EXACT);
    });

    it('does not burst under reduced motion', async () => {
      await reduceMotion();
      await compare('crt-no-burst', EXACT, async () => {
        const scene = await openScene();
        scene.addSprite(art.screen).placeCorner(0, 0);
        const effect = scene.addCrt({ preset: 'classic' });
        const calm = await scene.shoot();
        effect.burst();
        return [await scene.shoot(), calm];
      });
    });
  }

  it.each([
    ['holds still', true, 0],
    ['moves if told to', false, 0.3],
  ])('under reduced motion %s', async (label, respectReducedMotion, shownTime) => {
    await reduceMotion();
    const options = { ...classic, respectReducedMotion };
    await compare(`crt-${label}`, ROUNDING, television, { options, shownTime });
  });
}
