import { expect, it } from 'vitest';
import { RESAMPLED } from '../../limits.js';

export function residual({ run, close, compare }) {
  it.each(['in moved containers', 'with a scroll factor'])('matches the CPU %s', (way) =>
    compare(
      `residual-${way}`,
      RESAMPLED,
      async (isContained) => {
        const { scene, camera, frame } = await startGame();
        const sprite = scene.add.image(0, 0, 'flag').setOrigin(0);
        const source = isContained ? scene.add.container(7, -3, [sprite]) : sprite;
        const factor = isContained ? 1 : 0.5;
        if (isContained) scene.add.container(-7, 3, [source]);
        sprite.setScrollFactor(factor);
        fx.addResidual(source, { count: 30 });
        const surface = new cpu.ResidualSurface({ count: 30 });
        for (let tick = 0; tick < 12; tick++) {
          sprite.setPosition(5000 + tick * 4, tick * 2 - 3000);
          camera.setScroll((4990 + tick) / factor, (tick - 3012) / factor);
          surface.step();
          surface.stamp(bitmapOf(art.flag), at(sprite.x, sprite.y));
          frame();
        }
        sprite.setVisible(false);
        const picture = frame(0);
        const view = at(-camera.scrollX * factor, -camera.scrollY * factor);
        return [picture, onCpu(picture, (target) => cpu.drawResidual(target, surface, view))];
      },
      way.includes('containers'),
    ),
  );

  it('trails a group, a layer and a shape for two cameras far apart', async () => {
    const found = await run(async () => {
      const { scene, camera, frame } = await startGame();
      camera.setSize(48, 64);
      const far = scene.cameras.add(48, 0, 48, 64).setScroll(9000, 0);
      const group = scene.add.group();
      const layer = scene.add.layer();
      const trails = [group, layer].map((source) => fx.addResidual(source, { count: 3 }));
      const movers = [group.create(0, 10, 'dot'), scene.add.rectangle(9000, 30, 4, 4, 0xff00ff)];
      layer.add(movers[1]);
      let picture;
      for (let tick = 0; tick < 5; tick++) {
        for (const mover of movers) mover.x += 8;
        picture = frame();
      }
      scene.cameras.remove(far);
      const alone = shown(frame(0));
      group.destroy(true);
      const draining = shown(frame());
      frame(1);
      return {
        both: shown(picture),
        alone,
        draining,
        destroyed: trails.map((trail) => trail.isDestroyed),
      };
    });
    expect(found).toEqual({ both: 128, alone: 64, draining: 48, destroyed: [true, false] });
  });

  it.each(['graphics', 'text', 'emitter', 'filtered', 'trailed'])(
    'stamps what Phaser draws of: %s',
    async (kind) => {
      const [stamp, live] = await run(async (kind) => {
        const { scene, camera, frame } = await startGame();
        camera.setScroll(300, 200);
        const make = {
          graphics: () => scene.add.graphics().fillStyle(0x40ff80).fillRect(320, 210, 30, 20),
          text: () => scene.add.text(320, 210, 'Go'),
          emitter: () => scene.add.particles(330, 220, 'flag', { emitting: false, lifespan: 1e9 }),
          filtered: () => scene.add.container(330, 220, [scene.add.image(0, 0, 'flag')]),
          trailed: () => scene.add.container(330, 220, [scene.add.image(0, 0, 'flag')]),
        };
        const object = make[kind]();
        object.explode?.(1);
        if (kind === 'filtered')
          object.enableFilters().filters.internal.addColorMatrix().colorMatrix.negative();
        const live = frame();
        if (kind === 'trailed')
          fx.addAfterimage(object.first, { interval: 0.01, offset: { x: 9, y: 9 } });
        frame(0.1);
        fx.addResidual(object);
        frame();
        object.setVisible(false);
        return [frame(0), live];
      }, kind);
      await close(`stamp-${kind}`, [stamp, live], {
        mean: 0.1,
        within: 1,
        outliers: 0,
      });
    },
  );

  it('stamps a faded layer as it does a faded container', async () => {
    const [layer, container] = await run(async () => {
      const { scene, frame } = await startGame();
      return ['layer', 'container'].map((kind) => {
        const holder = scene.add[kind]().setAlpha(0.5);
        const image = scene.add.image(20, 30, 'flag').setAlpha(1, 0.5, 1, 0.5);
        holder.add([image, scene.add.rectangle(60, 30, 8, 8, 0xff0000)]);
        const residual = fx.addResidual(holder, { count: 30 });
        frame();
        image.x += 15;
        const picture = frame();
        residual.destroy();
        holder.destroy();
        return [...picture.data];
      });
    });
    expect(container.some(Boolean)).toBe(true);
    expect(layer).toEqual(container);
  });
}
