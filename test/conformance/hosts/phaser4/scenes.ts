// A CRT and a morph that span scenes, and the pointer under a CRT.
import { expect, it } from 'vitest';
import { EXACT, RESAMPLED } from '../../limits.js';

/** Gives the page `addScene`, which adds a scene with a `create`. It is removed when the test ends. */
function defineScenes() {
  globalThis.addScene = ({ game }, key, create, starts = true) =>
    game.scene.add(key, { create }, starts);
}

export function scenes({ run, close, click }) {
  it('keeps one CRT on the game across scenes and their cameras, with the HUD flat', async () => {
    await run(defineScenes);
    const pairs = await run(async () => {
      const host = await openScene({ rate: 10 });
      const { game, scene, frame } = host;
      scene.add.image(64, 40, 'screen');
      addScene(
        host,
        'Next',
        function () {
          this.cameras.add(64, 10, 50, 40).setBackgroundColor(0x204080);
          this.add.image(20, 20, 'banner');
        },
        false,
      );
      const hud = addScene(host, 'Hud', function () {
        this.add.image(4, 4, 'dot');
      });
      // The second takes the place of the first.
      fx.addCrt(game);
      const crt = fx.addCrt(game, { except: ['Hud'], preset: 'glitch' });
      const pair = (seconds) => {
        const actual = frame(0.1);
        crt.active = hud.sys.settings.visible = false;
        const flat = storedBitmap(frame(0));
        crt.active = hud.sys.settings.visible = true;
        return [
          actual,
          onCpu(actual, (target) => {
            cpu.drawCrt(target, flat, crt.crt, seconds);
            target.draw(bitmapOf(art.dot), at(2, 2));
          }),
        ];
      };
      const pairs = [pair(0.1)];
      scene.scene.switch('Next');
      pairs.push(pair(0.2));
      crt.destroy();
      return pairs;
    });
    for (const [i, pair] of pairs.entries()) await close(`game-crt-${i}`, pair, RESAMPLED);
  });

  it.each(['game', 'camera'])(
    'takes clicks where things show, with a CRT on the %s and a flat HUD',
    async (target) => {
      await run(defineScenes);
      const shows = await run(async (target) => {
        const host = await openScene();
        const { game, scene, frame } = host;
        pin(game.canvas);
        game.scale.refresh();
        globalThis.clicks = [];
        const button = ({ add }, label, color, x) =>
          add
            .rectangle(x, 10, 4, 4, color)
            .setInteractive()
            .on('pointerdown', ({ x, y, worldX, downX }) =>
              clicks.push([label, { x, y, worldX }, downX]),
            );
        scene.cameras.main.setScroll(100, 0);
        button(scene, 'curved', 0xff0000, 112);
        addScene(host, 'Hud', function () {
          button(this, 'flat', 0x00ff00, 116);
        });
        globalThis.crt =
          target === 'game'
            ? fx.addCrt(game, { ...BULGE, except: ['Hud'] })
            : fx.addCrt(scene.cameras.main, BULGE);
        frame();
        return [0, 1].map((channel) => middleOf(frame(), channel));
      }, target);
      // Where it lies in the flat picture, nothing shows.
      for (const { x, y } of [...shows, { x: 11, y: 9 }]) await click(Math.round(x), Math.round(y));
      await run(() => crt.destroy());
      await click(12, 10);
      const near = (value) => expect.closeTo(value, -0.4);
      expect(shows[0].y).toBeGreaterThan(12);
      expect(
        await run(() => {
          document.body.replaceChildren();
          return clicks;
        }),
      ).toEqual([
        ['curved', { x: near(12), y: near(10), worldX: near(112) }, near(12)],
        ['flat', { x: 116, y: 10, worldX: 116 }, 116],
        ['curved', { x: 12, y: 10, worldX: 112 }, 12],
      ]);
    },
  );

  it.each([false, true])(
    'morphs into the next scene with no flash, and with a CRT on the game: %s',
    async (hasCrt) => {
      await run(defineScenes);
      const { frames, states, before, after } = await run(async (hasCrt) => {
        const host = await openScene();
        const { game, scene, frame } = host;
        const crt = hasCrt && Object.assign(fx.addCrt(game), { timeScale: 0 });
        scene.add.image(40, 30, 'banner');
        const next = addScene(
          host,
          'Next',
          function ({ x }) {
            this.add.image(x, 50, 'ring');
            this.updates = 0;
            this.events.on('update', () => this.updates++);
          },
          false,
        );
        const frames = [frame()];
        const before = game.events.listenerCount('poststep');
        const calls = [0, 1].map(() =>
          fx.morphScene(scene, 'Next', { duration: 1, data: { x: 90 } }),
        );
        frames.push(frame(0));
        for (let wait = 0; wait < 60; wait++) await new Promise((resolve) => setTimeout(resolve));
        frames.push(frame(0), frame(0.5), frame(0.499999));
        const states = [scene.sys.isActive(), next.updates === 1];
        frames.push(frame(0.1));
        states.push(...(await Promise.all(calls)), await fx.morphScene(scene, 'Next'));
        frames.push(frame());
        states.push(next.updates);
        const after = game.events.listenerCount('poststep');
        if (crt) crt.destroy();
        return { frames, states, before, after };
      }, hasCrt);
      const [old, waiting, first, middle, last, landed, real] = frames;
      for (const [i, pair] of [
        [waiting, old],
        [first, old],
        [last, real],
        [landed, real],
      ].entries()) {
        await close(`scene-morph-${hasCrt}-${i}`, pair, EXACT);
      }
      for (const end of [old, real]) expect(middle.data.join()).not.toBe(end.data.join());
      expect([...states, after]).toEqual([false, true, true, true, false, 2, before]);
    },
  );

  it('refuses an unknown scene unharmed, and resolves to false if the next is stopped', async () => {
    await run(defineScenes);
    const outcomes = await run(async () => {
      const host = await openScene();
      const { scene, frame } = host;
      const next = addScene(host, 'Next', () => {}, false);
      const refused = await fx.morphScene(scene, 'Nxet').catch(String);
      const done = fx.morphScene(scene, 'Next');
      frame();
      next.scene.stop();
      frame();
      return [refused, await done];
    });
    expect(outcomes).toEqual([
      expect.stringMatching(
        /^RangeError: key must be the key of a scene \(.*Next\), but is "Nxet"/,
      ),
      false,
    ]);
  });
}
