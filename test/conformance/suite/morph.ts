import { expect, it } from 'vitest';
import { EXACT, isBlank, over, RESAMPLED, ROUNDING } from '../limits.js';

const STOPS = [0, 0.08, 0.25, 0.5, 0.61, 0.85, 1];
const TURNED = { x: 52, y: 2, scaleX: 1.3, scaleY: 1.3, rotation: 0.4 };

/** The host's morph, beside a model made from the same pixels, at each progress. */
async function burst({
  stops,
  names = ['banner', 'ring'],
  options,
  pose = { x: 40, y: 22 },
  ...rest
}) {
  const { pointer, camera, size, ...settings } = rest;
  const scene = await openScene(settings);
  scene.look(camera);
  const images = names.map((name) => art[name]);
  const effect = scene.addMorph(images, options, pose);
  const model = Object.assign(new cpu.Morph(images[0], images.slice(1), options), { pointer });
  if (pointer) scene.point(effect, pointer);
  const pairs = [];
  for (const progress of stops) {
    if (size && progress === 0.5) scene.resize(...size);
    scene.seek(effect, progress);
    const draw = (target) =>
      cpu.drawMorph(target, model, progress, chain(matrixOf(pose), scene.view));
    pairs.push([await scene.shoot(), onCpu(scene.size, draw, scene.background)]);
  }
  return pairs;
}

export function morph({ backend, run, close, reduceMotion, hasGpu, drawsToShow }) {
  const between = { x: 40.5, y: 22.25 };
  // The limit is for the two ends. Under a turn, single precision settles a few near ties the other way.
  it.each([
    ['the defaults', EXACT, {}],
    ['classic', EXACT, { options: { preset: 'classic' } }],
    [
      'classic, turned',
      RESAMPLED,
      { options: { preset: 'classic', particleSize: 3 }, pose: TURNED },
    ],
    ['dust', EXACT, { names: ['clear', 'photo', 'banner', 'clear'], options: { preset: 'dust' } }],
    ['embers', EXACT, { options: { preset: 'embers' } }],
    [
      'straight paths',
      EXACT,
      { names: ['speckle', 'photo'], options: { scatter: 0, stagger: 0 }, pose: between },
    ],
    [
      'blocks',
      EXACT,
      { names: ['speckle', 'banner'], options: { particleSize: 5 }, pose: between },
    ],
    [
      'blocks that swirl and fade',
      EXACT,
      { options: { particleSize: 3, shape: 'swirl', fade: 0.5 } },
    ],
    [
      'a chain',
      EXACT,
      { names: ['speckle', 'banner', 'ring'], options: { sweep: 'right', seed: 9 } },
    ],
    [
      'a chain from nothing to nothing',
      EXACT,
      {
        names: ['clear', 'noise', 'photo', 'clear'],
        options: { shape: 'wind', sweep: 'left', pairing: 'color' },
      },
    ],
    ['a pointer', RESAMPLED, { pointer: { x: 20, y: 15, strength: 0.8 } }],
    [
      'a pointer at a zoom',
      RESAMPLED,
      {
        pointer: { x: 6, y: 11 },
        options: { pointerRadius: 14 },
        camera: { x: 30, y: 20, zoom: 2 },
      },
    ],
    ['enlargement', EXACT, { pose: { x: 18, y: 10, scaleX: 1.5, scaleY: 1.5 } }],
    [
      'reduction, upside down',
      EXACT,
      {
        names: ['photo', 'banner'],
        options: { particleSize: 2 },
        pose: { x: 40, y: 60, scaleX: 0.75, scaleY: -0.75 },
      },
    ],
    [
      'a turn and a flip',
      RESAMPLED,
      { pose: { x: 90, y: 30, rotation: 0.3, scaleX: -1.4, scaleY: 1.2 } },
    ],
    [
      'a turned swirl',
      RESAMPLED,
      { names: ['photo', 'banner'], options: { shape: 'swirl', fade: 0.6 }, pose: TURNED },
    ],
    [
      'turned blocks',
      RESAMPLED,
      {
        names: ['banner', 'photo'],
        options: {
          particleSize: 3,
          easing: 'back',
          colorBlend: 'late',
          toAt: hasGpu ? { x: 9.3, y: -4.6 } : { x: 9, y: -5 },
        },
        pose: TURNED,
      },
    ],
    [
      'scroll and zoom',
      EXACT,
      {
        camera: { x: 130, y: -30, zoom: 2 },
        pose: { x: 140, y: -28 },
        options: { particleSize: 2 },
      },
    ],
    ['a resize on the way', EXACT, { size: [121, 75] }],
    ['resolution 1.5', RESAMPLED, { resolution: 1.5 }],
    ['resolution 2', EXACT, { resolution: 2 }],
    ['white behind it', RESAMPLED, { background: 0xffffff }],
  ])('matches the CPU with %s', async (label, atEnds, scene) => {
    const pairs = await run(burst, { stops: STOPS, ...scene });
    for (const [i, pair] of pairs.entries()) {
      const isEnd = STOPS[i] % 1 === 0;
      const limits = over(scene.background, isEnd ? atEnds : RESAMPLED);
      if (isEnd && scene.names?.[0] === 'clear') expect(pair.map(isBlank)).toEqual([true, true]);
      else await close(`morph-${label}-${STOPS[i]}`, pair, limits);
    }
  });

  it('cross-fades under reduced motion, with no pointer, unless told not to', async () => {
    await reduceMotion();
    const [fadingIn, fadingOut, bursting] = await run(async () => {
      const scene = await openScene();
      const toAt = { x: 30, y: -6 };
      // The smaller image repeats its particles, which must not stack up as they fade.
      const images = [art.noise, art.flag];
      const effect = scene.addMorph(images, { toAt }, { x: 30, y: 20 });
      const pointer = { x: 20, y: 15 };
      scene.point(effect, pointer);
      const faded = async (progress, alphas) => {
        scene.seek(effect, progress);
        const [from, to] = [at(30, 20), at(60, 14)].map((place, i) =>
          onCpu(scene.size, (target) => target.draw(bitmapOf(images[i]), place)),
        );
        // Where both images are opaque, so is their weighted sum.
        const data = Array.from(
          from.data,
          (level, i) => level * alphas[0] + to.data[i] * alphas[1],
        );
        return [await scene.shoot(), { ...from, data }];
      };
      const pairs = [await faded(0.25, [0.75, 0.25]), await faded(0.75, [0.25, 0.75])];
      effect.respectReducedMotion = false;
      const model = Object.assign(new cpu.Morph(...images, { toAt }), { pointer });
      const draw = (target) => cpu.drawMorph(target, model, 0.75, at(30, 20));
      return [...pairs, [await scene.shoot(), onCpu(scene.size, draw)]];
    });
    await close('morph-fading-in', fadingIn, ROUNDING);
    await close('morph-fading-out', fadingOut, ROUNDING);
    await close('morph-unreduced', bursting, RESAMPLED);
  });

  if (!hasGpu) return;

  it('enlarges a cloud with few grains, and uploads under 8 kB a frame for it', async () => {
    const { uploadedBytes, pair } = await run(async () => {
      const scene = await openScene();
      const pose = { x: -330, y: -200, scaleX: 200, scaleY: 200 };
      const data = new Uint8ClampedArray(48).map((_, at) => (at % 4 === 3 ? 255 : 255 - 3 * at));
      const image = { width: 4, height: 3, data };
      const options = { scatter: 1 };
      const effect = scene.addMorph([image, image], options, pose);
      scene.seek(effect, 0.2);
      await scene.shoot();
      scene.seek(effect, 0.3);
      meters.traffic.uploadedBytes = 0;
      scene.tick();
      const { uploadedBytes } = meters.traffic;
      const draw = (target) =>
        cpu.drawMorph(target, new cpu.Morph(image, image, options), 0.3, matrixOf(pose));
      return { uploadedBytes, pair: [await scene.shoot(), onCpu(scene.size, draw)] };
    });
    expect(uploadedBytes).toBeLessThan(8000);
    await close('morph-enlarged-cloud', pair, RESAMPLED);
  });

  it('uploads 20,000 particles once, and draws them in one call', async () => {
    const { count, first, next, pair } = await run(async () => {
      const scene = await openScene();
      const data = new Uint8ClampedArray(8e4).map((_, at) => (at % 4 === 3 ? 255 : (at * 7) % 251));
      const image = { width: 200, height: 100, data };
      const options = { pairing: 'random', scatter: 0 };
      meters.traffic.uploadedBytes = 0;
      const effect = scene.addMorph([image, image], options, { x: -100, y: -40 });
      await scene.shoot();
      const first = meters.traffic.uploadedBytes;
      scene.seek(effect, 0.97);
      Object.assign(meters.traffic, { uploadedBytes: 0, draws: 0 });
      scene.tick();
      const next = { ...meters.traffic };
      const actual = await scene.shoot();
      const draw = (target) =>
        cpu.drawMorph(target, new cpu.Morph(image, image, options), 0.97, at(-100, -40));
      return {
        count: effect.morph.count,
        first,
        next,
        pair: [actual, onCpu(actual, draw)],
      };
    });
    expect([count, next.draws]).toEqual([20_000, 1 + drawsToShow]);
    expect(first).toBeGreaterThanOrEqual(24 * count);
    // A frame uploads the table of waves. On WebGPU, uniforms also travel in buffers.
    expect(next.uploadedBytes).toBeLessThanOrEqual(4096 + (backend === 'webgpu' ? 1024 : 0));
    await close('morph-many', pair, RESAMPLED);
  });
}
