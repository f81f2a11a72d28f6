import { expect, it } from 'vitest';
import { expectSameBytes, largestDifference } from '../../../support/pictures.js';

export function crt({ run, close }) {
  it('filters one camera, centred on it, and leaves a second untouched', async () => {
    const { plain, filtered, expected } = await run(async () => {
      const { scene, camera, frame } = await startGame({ width: 80, height: 120 });
      scene.add.image(0, 0, 'sunset').setOrigin(0);
      camera.setSize(80, 60);
      const lower = scene.cameras.add(0, 60, 80, 60);
      const plain = frame();
      const crt = new cpu.Crt({ seed: 4 });
      fx.addCrt(lower, crt);
      const draw = (target) => cpu.drawCrt(target, bitmapOf(art.sunset), crt, 0.1);
      return { plain, filtered: frame(0.1), expected: onCpu(lower, draw) };
    });
    const half = 80 * 60 * 4;
    expectSameBytes(filtered.data.subarray(0, half), plain.data.subarray(0, half), 80);
    const lower = { ...expected, data: filtered.data.subarray(half) };
    await close('crt-second-camera', [lower, expected], { mean: 1, within: 4 });
  });

  it('filters a game object, with room for its fringes', async () => {
    const [gpu, expected] = await run(async () => {
      const { scene, frame } = await startGame({ width: 36, height: 26 });
      const image = scene.add.image(4, 2, 'flag').setOrigin(0);
      const source = storedBitmap(frame());
      const crt = new cpu.Crt({ preset: 'classic', offsetX: [3, 0, -3], offsetY: [1, 0, -1] });
      fx.addCrt(image, crt).setPaddingOverride(-4, -2, 8, 6);
      return [frame(0.2), onCpu(source, (target) => cpu.drawCrt(target, source, crt, 0.2))];
    });
    await close('crt-object', [gpu, expected], { mean: 1, within: 4 });
  });

  it.each(['an image', 'a container', 'a container with a size', 'a layer'])(
    'hit-tests through the CRT of %s',
    async (kind) => {
      const { shown, flat, hits } = await run(async (kind) => {
        const { game, scene, camera, frame } = await startGame({ width: 160, height: 120 });
        // With any filter on an object that has no size, Phaser 4.2 forgets where the viewport is.
        const [left, top] = Phaser.VERSION.startsWith('4.2.') ? [0, 0] : [6, 4];
        camera.setViewport(left, top, 150, 112).setScroll(30, 10);
        // The picture is black, with one red spot that can be clicked.
        const canvas = scene.textures.createCanvas('spot', 60, 44);
        canvas.context.fillRect(0, 0, 60, 44);
        Object.assign(canvas.context, { fillStyle: '#f00' }).fillRect(4, 4, 4, 4);
        canvas.refresh();
        const spot = new Phaser.Geom.Rectangle(4, 4, 4, 4);
        const image = scene.add
          .image(0, 0, 'spot')
          .setInteractive(spot, Phaser.Geom.Rectangle.Contains);
        let owner = image;
        if (kind.includes('container')) owner = scene.add.container(0, 0, [image]);
        if (kind.includes('size')) owner.setSize(60, 44);
        (kind === 'a layer' ? image : owner).setPosition(96, 62).setScale(2.2).setAngle(8);
        if (kind === 'a layer') owner = scene.add.layer([image]);
        const flat = middleOf(frame(), 0);
        const crt = fx.addCrt(owner, { ...BULGE, bezel: 1 });
        if (kind === 'an image') crt.setPaddingOverride(-3, -2, 4, 6);
        // The bezel reflects the spot, but only the spot itself is this bright.
        const picture = frame();
        const shown = middleOf(
          { ...picture, data: picture.data.map((level) => (level > 200) * 255) },
          0,
        );
        const pointer = game.input.activePointer;
        const hits = [shown, flat].map(({ x, y }) => {
          pointer.position.set(x, y);
          return scene.input.hitTestPointer(pointer).length;
        });
        return { shown, flat, hits };
      }, kind);
      expect(Math.hypot(shown.x - flat.x, shown.y - flat.y)).toBeGreaterThan(7);
      expect(hits).toEqual([1, 0]);
    },
  );

  it('scales its lengths by a resolution that changes', async () => {
    const { wide, dense, narrow } = await run(async () => {
      const { scene, camera, frame } = await startGame();
      scene.add.image(0, 0, 'sunset').setOrigin(0);
      const filter = fx.addCrt(camera, { preset: 'classic' });
      const shifted = (shift, resolution) => {
        Object.assign(filter.set({ offsetX: [shift, 0, -shift] }), { resolution });
        return frame(0).data;
      };
      return {
        wide: shifted(6, 1),
        dense: [shifted(4, 1.5), shifted(3, 2)],
        narrow: shifted(3, 1),
      };
    });
    for (const picture of dense) expectSameBytes(picture, wide, 96);
    expect(largestDifference(narrow, wide)).toBeGreaterThan(100);
  });
}
