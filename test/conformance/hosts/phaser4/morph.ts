import { expect, it } from 'vitest';
import { expectSameBytes } from '../../../support/pictures.js';
import { RESAMPLED } from '../../limits.js';

export function morph({ run, close }) {
  it.each(['turned in a container', 'under a camera filter', 'stirred by the mouse'])(
    'matches the CPU when %s',
    async (way) => {
      const pairs = await run(async (way) => {
        const { scene, camera, frame } = await startGame();
        camera.setZoom(way.includes('mouse') ? 2 : 1).setScroll(100, -50);
        const options = { pointerRadius: 14 };
        const object = fx.addMorph(scene, 150, -20, 'flag', 'ring', options);
        const model = new cpu.Morph(art.flag, art.ring, options);
        if (way.includes('container'))
          scene.add
            .container(150, -20, [object.setPosition(0).setRotation(0.5)])
            .setScale(1.7, 1.1);
        if (way.includes('filter')) camera.filters.internal.addColorMatrix();
        if (way.includes('mouse')) {
          model.pointer = { x: 8, y: 12 };
          object.pointer = scene.input.activePointer;
          object.pointer.position.set(44, 34);
        }
        return [0.15, 0.45, 0.8].map((progress) => {
          object.progress = progress;
          const picture = frame();
          const { a, b, c, d, tx, ty } = object.getWorldTransformMatrix();
          const matrix = chain(at(-12, -9), new cpu.Matrix(a, b, c, d, tx, ty), viewOf(camera));
          return [
            picture,
            onCpu(picture, (target) => cpu.drawMorph(target, model, progress, matrix)),
          ];
        });
      }, way);
      for (const [index, pair] of pairs.entries())
        await close(`morph-${way}-${index}`, pair, RESAMPLED);
    },
  );

  it('gives each game object back as it arrives at it, and takes it as it leaves', async () => {
    const states = await run(async () => {
      const { scene, step } = await startGame();
      const [from, to] = ['flag', 'ring'].map((key) => scene.add.image(40, 30, key));
      const morph = fx.addMorph(from, to, { duration: 1 / 60 });
      return [() => morph.play(), step, () => morph.reverse(), step].map((action) => {
        action();
        return [from, morph, to].map(({ visible }) => +visible).join('');
      });
    });
    expect(states).toEqual(['010', '001', '010', '100']);
  });

  it('is at each end the Image that Phaser draws: trimmed, flipped, tinted and drawn textures too', async () => {
    const pairs = await run(async () => {
      const { scene, frame } = await startGame();
      const trimmed = scene.textures
        .get('noise')
        .add('cut', 0, 3, 5, 18, 12)
        .setTrim(30, 24, 9, 2, 18, 12);
      const drawn = scene.textures
        .addDynamicTexture('drawn', 40, 30)
        .stamp('ring', null, 15, 12)
        .render();
      const pairs = [];
      for (const [from, to] of [
        ['flag', 'ring'],
        [trimmed, drawn],
      ]) {
        const dress = (object) =>
          from === trimmed ? object.setFlipX(true).setTint(0xff00ff).setScale(2) : object;
        for (const [progress, image] of [from, to].entries()) {
          const objects = [
            () => Object.assign(fx.addMorph(scene, 48, 32, from, to), { progress }),
            () => scene.add.image(48, 32, image.texture ?? image, image.name),
          ];
          pairs.push(
            objects.map((add) => {
              const object = dress(add());
              const picture = frame();
              object.destroy();
              return picture;
            }),
          );
        }
      }
      return pairs;
    });
    for (const [morph, image] of pairs) {
      expect(image.data.some(Boolean)).toBe(true);
      expectSameBytes(morph.data, image.data, 96);
    }
  });

  it("reads an object whatever flags of the game's own it has", async () => {
    const counts = await run(async () => {
      const { scene } = await startGame();
      return [{}, { isTrail: true }].map((flags) => {
        const add = () => Object.assign(scene.add.image(40, 30, 'flag'), flags);
        return fx.addMorph(add(), add()).morph.count;
      });
    });
    expect(counts[0]).toBeGreaterThan(0);
    expect(counts[1]).toBe(counts[0]);
  });

  it('takes a tint mode as an Image does', async () => {
    const pairs = await run(async () => {
      const { scene, frame } = await startGame();
      const { FILL, ADD } = Phaser.TintModes;
      return [
        [FILL, 0xffffff],
        [ADD, 0x4000ff],
      ].map(([mode, tint]) =>
        [
          () => fx.addMorph(scene, 48, 32, 'flag', 'ring'),
          () => scene.add.image(48, 32, 'flag'),
        ].map((add) => {
          const object = add().setTint(tint).setTintMode(mode);
          const picture = frame();
          object.destroy();
          return picture;
        }),
      );
    });
    for (const [morph, image] of pairs) expectSameBytes(morph.data, image.data, 96);
  });

  it.each([
    ['faded', { alpha: 0.6 }],
    ['added', { blendMode: 1 }],
  ])('does not pile up repeated particles when %s', async (name, look) => {
    const [morph, image] = await run(async (look) => {
      const { scene, camera, frame } = await startGame();
      camera.setViewport(8, 4, 80, 56).setBackgroundColor(0x102030);
      const object = Object.assign(fx.addMorph(scene, 40, 20, 'flag', 'sunset'), look);
      const morph = frame();
      object.destroy();
      Object.assign(scene.add.image(40, 20, 'flag'), look);
      return [morph, frame()];
    }, look);
    await close(`morph-${name}`, [morph, image], {
      mean: 0.1,
      within: 1,
      outliers: 0,
    });
  });

  it('takes the size of a model that replaces its images', async () => {
    const sizes = await run(async () => {
      const object = (await openScene()).addMorph([art.dot, art.ring]);
      return [object.width, object.set(new cpu.Morph(art.flag, art.ring)).width];
    });
    expect(sizes).toEqual([4, 24]);
  });

  it("puts a model's origin at its own, and emits complete when a play arrives", async () => {
    const { log, pair } = await run(async () => {
      const { scene, frame } = await startGame();
      const model = new cpu.Morph(art.flag, art.ring);
      const object = fx.addMorph(scene, 38, 24, model, { duration: 0.5 });
      const log = [];
      object.on('complete', (progress) => log.push(progress)).play();
      const picture = frame(0.125);
      frame(1);
      frame(1);
      const draw = (target) => cpu.drawMorph(target, model, 0.25, at(38, 24));
      return { log, pair: [picture, onCpu(picture, draw)] };
    });
    expect(log).toEqual([1]);
    await close('morph-model', pair, RESAMPLED);
  });
}
